#include "experiments/agents/roster.hpp"

#include <set>

#include "experiments/agents/kinds.hpp"
#include "experiments/study/study_folder.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

Roster roster_from(const std::string& toml) {
  const StudyFiles files{{"study.toml", toml}};
  StudyFolder folder(&files);
  return Roster::read(folder.read_study(), folder);
}

TEST_CASE("a built-in agent needs no entry, and an entry gives one a name and a pace") {
  const Roster roster =
      roster_from("[[agents]]\nname = 'slow'\nkind = 'nash'\nthink = { least = 1.5, most = 4 }");
  CHECK(roster.find("random").kind == "random");
  CHECK(roster.find("slow").kind == "nash");
  CHECK(roster.find("slow").think_least == 1500);
  CHECK_THROWS_WITH(roster.find("nsah"), Mentions("slow, equilibrium, nash"));
}

TEST_CASE("every kind of agent has a name of its own, and says what it needs or can be seated by that name") {
  std::set<std::string> seen;
  for (const AgentKind& kind : agent_kinds()) {
    const std::string name(kind.name);
    INFO(name);
    CHECK(seen.insert(name).second);
    if (kind.needs_settings) {
      REQUIRE_FALSE(kind.keys.empty());
      CHECK_THROWS_WITH(Roster().find(name), Mentions("needs an [[agents]] entry"));
    } else {
      const std::unique_ptr<Agent> agent = Roster().find(name).make(AgentStart{});
      CHECK(agent.get() != nullptr);
    }
  }
}

TEST_CASE("a wrong entry is refused at its line") {
  CHECK_THROWS_WITH(roster_from("[[agents]]\nname = 'mine'"),
                    Mentions("study.toml:2") && Mentions("set kind"));
  CHECK_THROWS_WITH(roster_from("[[agents]]\nname = 'nash'\nmodel = 'm.json'"), Mentions("study.toml:3"));
  CHECK_THROWS_WITH(roster_from("[[agents]]\nname = 'nash'\n[[agents]]\nname = 'nash'"), Mentions("already"));
}

}  // namespace
}  // namespace ctlab
