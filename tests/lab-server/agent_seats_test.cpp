// How a study file seats agents.
#include <fmt/format.h>

#include "experiments/schedule/schedule_file.hpp"
#include "experiments/study/study_agents.hpp"
#include "tests/lab/fake_lab.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

std::map<std::string, int> agents_seated(const Schedule& schedule) {
  std::map<std::string, int> counts;
  for (const Slot& slot : schedule.slots) {
    if (slot.label.empty()) ++counts[slot.agent];
  }
  return counts;
}

TEST_CASE("with agent_role every person always meets an agent, however many come") {
  const std::string role = GENERATE("proposer", "responder", "both");
  const std::string rule = GENERATE("perfect-stranger", "random-stranger", "partner");
  const int present = GENERATE(8, 7, 4);
  CAPTURE(role, rule, present);
  const auto study = study_with(
      fmt::format("periods = 4\n[matching]\nrule = \"{}\"\ngroup_size = 8\n", rule),
      condition_toml("task", 16,
                     fmt::format("agent_seats = {{ nash = 4, random = 4 }}\nagent_role = \"{}\"", role)));
  const Schedule schedule = make_schedule(*study, rehearsal_labels(present), present);
  const auto counts = agents_seated(schedule);
  CHECK(counts.size() == 2);
  CHECK(counts.at("nash") == counts.at("random"));
  for (const Group& group : schedule.groups) {
    std::map<int, int> lead;
    std::set<std::pair<int, int>> met;
    for (const Period& period : group.periods) {
      for (const Pairing& pair : period.pairs) {
        const bool agent_proposes = !schedule.slots[pair.slots.proposer].agent.empty();
        CHECK(agent_proposes == schedule.slots[pair.slots.responder].agent.empty());
        CHECK((role == "both" || agent_proposes == (role == "proposer")));
        const bool fresh = met.insert(std::minmax(pair.slots.proposer, pair.slots.responder)).second;
        CHECK((fresh || rule != "perfect-stranger"));
        ++lead[pair.slots.proposer];
        --lead[pair.slots.responder];
      }
    }
    for (const auto& member : lead) CHECK((role != "both" || std::abs(member.second) <= 1));
  }
}

TEST_CASE("each agent gets its seats, in drawn schedules and in the same ones written out") {
  const std::string seats = "simulated_seats = 2\nagent_seats = { nash = 4, random = 2 }";
  const std::string design = GENERATE("between", "within");
  const std::string conditions = condition_toml("task", 16, seats) + condition_toml("table", 16, seats);
  const std::string top = fmt::format("periods = 1\n[assignment]\ndesign = \"{}\"\n[matching]\n", design);
  const auto study = study_with(top + "group_size = 4\n", conditions);
  const Schedule drawn = make_schedule(*study, rehearsal_labels(study->open_seats()), 5);
  const int times = design == "between" ? 2 : 1;
  const std::map<std::string, int> wanted{{"", 2 * times}, {"nash", 4 * times}, {"random", 2 * times}};
  CHECK(agents_seated(drawn) == wanted);

  const auto written =
      study_with(top + "file = \"s.csv\"\n", conditions, {{"s.csv", format_schedule(drawn, *study)}});
  CHECK(agents_seated(make_schedule(*written, rehearsal_labels(written->open_seats()), 6)) == wanted);
}

TEST_CASE("a study that seats agents senselessly is refused with the cure") {
  const auto refuses = [](const std::string& settings, const std::string& condition,
                          const std::string& cure) {
    CHECK_THROWS_WITH(study_with("periods = 3\n" + settings, condition_toml("task", 4, condition),
                                 {{"s.csv", "period,proposer,responder\n1,a,agent:nash\n1,b,c\n"}}),
                      Mentions("study.toml:") && Mentions(cure));
  };
  refuses("", "agent_seats.nsah = 1", "name one of equilibrium, nash");
  refuses("", "agent_seats = 2", "write it as { nash = 2 }");
  refuses("", "agent_seats = { nash = 3, random = 2 }", "seats counts them too");
  refuses("", "agent_seats.nash = 1\nagent_role = \"proposer\"", "half of the 4 seats");
  refuses("", "agent_seats.nash = 2\nagent_role = \"both\"", "runs out of new partners after 2");
  refuses("[matching]\nfile = \"s.csv\"\n", "agent_seats.random = 1", "but s.csv has 1 nash");
  refuses("[dropouts]\nagent = \"nash\"\n", "", "unless rule = \"stand-in\"");
  refuses("[guests]\nmost = 1\ntime_limit = 0\n", "", "set a limit");
  refuses("deception = true\n", "simulated_seats = 1", "no debriefing");
  refuses("texts.\"disclosure.computer\" = \" \"\n", "agent_seats.nash = 1", "set deception = true");
}

TEST_CASE("check warns of an agent without a seat, and of one that gives a deception away") {
  const auto study =
      study_with("periods = 1\ndeception = true\ndebriefing = \"d.md\"\n[[agents]]\nname = \"random\"\n",
                 condition_toml("task", 2, "agent_seats.nash = 1"), {{"d.md", "It was a program."}});
  const std::vector<std::string> warnings = agent_warnings(*study);
  REQUIRE(warnings.size() == 2);
  CHECK_THAT(warnings[0], Mentions("\"nash\" answers at once"));
  CHECK_THAT(warnings[1], Mentions("\"random\" has no seat"));
}

}  // namespace
}  // namespace ctlab::testing
