// Agents that the server plays, and guests.
#include <algorithm>

#include "experiments/agents/roster.hpp"
#include "experiments/session/rehearsal.hpp"
#include "models/agents/classic.hpp"
#include "tests/lab/fake_lab.hpp"
#include "tests/lab/transcript.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// What the puppets of one test have seen, and how they are to misbehave.
struct Strings {
  std::vector<std::vector<Turn>> observed;    ///< By puppet, in the order of their making.
  std::function<Act(const Turn&)> first_act;  ///< Replaces one act.
  bool fail_to_observe = false;
};

/// Its offers depend on how many rounds it has observed, so a lost or repeated one shows.
class Puppet final : public Agent {
 public:
  explicit Puppet(Strings& strings) : strings_(strings), number_(strings.observed.size()) {
    strings.observed.emplace_back();
  }

  Act act(const Turn& turn) override {
    if (const auto replacement = std::exchange(strings_.first_act, nullptr)) return replacement(turn);
    return random_agent()->act({turn.view, turn.partner, turn.seed + strings_.observed[number_].size()});
  }
  void observe(const Turn& ended) override {
    strings_.observed[number_].push_back(ended);
    if (strings_.fail_to_observe) throw AgentFailure("out of memory");
  }

 private:
  Strings& strings_;
  std::size_t number_;
};

const std::string in_pairs = "[matching]\nrule = \"partner\"\ngroup_size = 2\n";

/// Each person answers a puppet's offers, in four periods.
std::shared_ptr<const Study> puppet_study(Strings& strings, AgentEntry entry = {},
                                          const std::string& settings = in_pairs, int people = 1) {
  auto study = std::make_shared<Study>(*study_with(
      "periods = 4\n" + settings,
      condition_toml("table", 2 * people,
                     "agent_role = \"proposer\"\nagent_seats.random = " + std::to_string(people))));
  entry.name = "random";
  entry.learns = true;
  entry.make = [&strings](const AgentStart& /*start*/) { return std::make_unique<Puppet>(strings); };
  study->agents["random"] = std::make_shared<AgentEntry>(entry);
  return study;
}

FakeSeat& join_guest(FakeLab& lab, const std::string& token = "a-long-token-of-a-guest") {
  return lab.greet({.code = FakeLab::code, .token = token, .agent = "visitor"});
}

std::shared_ptr<const Study> guest_study() {
  return study_with(
      "periods = 4\nconsent = \"c.md\"\ninstructions = \"c.md\"\n[guests]\nmost = 1\ntime_limit = 5\n"
      "[payment]\ncurrency = \"EUR\"\nshow_up_fee = 5\nper_point = 0.01\n" +
          in_pairs,
      condition_toml("task", 2), {{"c.md", "Hello"}});
}

std::string all_sent_to(const FakeSeat& seat) {
  std::string all;
  for (const std::string& message : seat.received) all += message;
  return all;
}

TEST_CASE("an agent observes each of its rounds once, and acts the same live, simulated and after restarts") {
  Strings strings;
  const auto study = puppet_study(strings);
  FakeLab calm(study);
  calm.fill(1);
  calm.play_on();
  REQUIRE(calm.session().complete());
  REQUIRE(strings.observed.size() == 1);
  REQUIRE(strings.observed[0].size() == 4);
  for (int round = 0; round < 4; ++round) {
    const Match& match = calm.session().match(round);
    CHECK(strings.observed[0][round].view == match.lens.view(match.bargain, Side::proposer));
    CHECK(strings.observed[0][round].partner == strings.observed[0][0].partner);
  }

  Session simulated(study, 1);
  rehearse(simulated, [](const std::vector<Entry>& /*entries*/) {});
  CHECK(strings.observed.back().size() == 4);

  FakeLab shaken(study);
  shaken.fill(1);
  while (shaken.play(shaken.seats[0])) {
    shaken.crash();
    shaken.reconnect_all();
  }
  CHECK(strings.observed.size() > 5);
  CHECK(transcript(shaken.session()) == transcript(calm.session()));
  for (int round = 0; round < 4; ++round)
    CHECK(simulated.match(round).bargain.history() == calm.session().match(round).bargain.history());
}

TEST_CASE("among strangers an agent cannot tell that a partner has come again") {
  Strings strings;
  FakeLab lab(puppet_study(strings, {}, "[matching]\nrule = \"random-stranger\"\n", 2));
  lab.fill(2);
  lab.play_on();
  REQUIRE(strings.observed.size() == 2);
  std::set<int> partners;
  for (const Turn& ended : strings.observed[0]) partners.insert(ended.partner);
  CHECK(partners.size() == 4);
}

TEST_CASE("an agent that crashes or acts illegally is named, and forfeits that round only") {
  const bool crashes = GENERATE(true, false);
  Strings strings;
  strings.first_act = [&](const Turn& /*turn*/) -> Act {
    if (crashes) throw AgentFailure("it broke\nbadly");
    return {ActKind::accept};
  };
  FakeLab lab(puppet_study(strings));
  FakeSeat& person = lab.join("pc1");
  const std::string reason = crashes ? "it broke badly" : "illegal act: ";
  CHECK(person.view().ending->fate == Fate::dropout);
  CHECK_THAT(lab.reports, Mentions(R"(Agent "random" at seat agent-2 forfeits period 1: )" + reason));
  CHECK_THAT(lab.overview().agent_faults.at(0).text, Mentions(reason));
  CHECK(lab.overview().agent_faults.at(0).forfeited_by == "random");
  lab.play_on();
  CHECK_THAT(all_sent_to(person), !Mentions(reason) && !Mentions("random"));

  const SessionRecords records = records_of(lab.log.read().session);
  REQUIRE(records.complete);
  CHECK_THAT(records.rounds[0].forfeit, Mentions(reason));
  CHECK(records.rounds[0].scores == records.rounds[0].no_deal);
  CHECK(std::ranges::count(records.rounds, Fate::dropout, &RoundRecord::fate) == 1);
}

TEST_CASE("a failure while observing is named, and costs no round") {
  Strings strings{.fail_to_observe = true};
  FakeLab lab(puppet_study(strings));
  lab.fill(1);
  lab.play_on();
  CHECK(lab.session().failures().size() == 4);
  CHECK_THAT(lab.reports, Mentions("failed after a round: out of memory"));
  CHECK(std::ranges::count(records_of(lab.session()).rounds, Fate::dropout, &RoundRecord::fate) == 0);
}

TEST_CASE("an agent thinks on the session's clock, and never past the turn's limit") {
  Strings strings;
  SECTION("a pause does not count") {
    FakeLab lab(puppet_study(strings, {.think_least = 5000, .think_most = 7000}));
    lab.fill(1);
    lab.pass(4000);
    lab.order({.kind = wire::Order::Kind::pause});
    lab.pass(60'000);
    lab.order({.kind = wire::Order::Kind::resume});
    CHECK(lab.session().match(0).moves.empty());
    lab.pass(3000);
    CHECK(lab.session().match(0).moves.size() == 1);
  }
  SECTION("a limit cuts it short") {
    FakeLab lab(puppet_study(strings, {.think_least = 50'000, .think_most = 70'000},
                             in_pairs + "[time]\npropose = 3\n"));
    lab.fill(1);
    lab.pass(3000);
    CHECK(lab.session().match(0).moves.at(0).at == 2000);
  }
}

TEST_CASE("a program that stalls forfeits at the turn's limit, and does not keep the server from ending") {
  Strings strings;
  FakeLab lab(puppet_study(strings, {.is_program = true}, in_pairs + "[time]\npropose = 3\n"));
  lab.hold_lanes = true;
  lab.fill(1);
  for (int period = 0; period < 4; ++period) {
    lab.pass(3000);
    lab.play_on();
  }
  CHECK(lab.held_lanes.size() == 1);
  CHECK_THAT(lab.reports, Mentions("forfeits period 4: no answer within 3 s"));
  lab.pass(3000);
  CHECK(lab.hub->done());
}

TEST_CASE("a named agent stands in for somebody who leaves") {
  FakeLab lab(study_with("periods = 3\n[dropouts]\nrule = \"stand-in\"\nagent = \"nash\"\n" + in_pairs,
                         condition_toml("task", 2)));
  lab.fill(2);
  CHECK(lab.seats[0].screen.disclosure == wire::Disclosure::stand_in);
  lab.order({.kind = wire::Order::Kind::drop, .seat = lab.seat_of(Side::proposer).hello.label});
  lab.play_on();
  const SessionRecords records = records_of(lab.session());
  REQUIRE(records.complete);
  CHECK(records.rounds[0].kinds.proposer == PersonKind::stand_in);
  CHECK(records.rounds[0].agents.proposer == "nash");
  const Match& first = lab.session().match(0);
  const Bargain fresh(lab.session().scenario(records.rounds[0].game));
  CHECK(first.bargain.history().at(0).act == nash_agent()->act({first.lens.view(fresh, Side::proposer)}));
}

TEST_CASE("people are told of computers without any instructions, and only where they may meet one") {
  FakeLab lab(study_with("periods = 1\n",
                         condition_toml("task", 2, "agent_seats.nash = 1") + condition_toml("table", 2)));
  CHECK(lab.join("first").screen.disclosure == wire::Disclosure::computer);
  lab.fill(2);
  for (const FakeSeat& seat : lab.seats)
    CHECK(seat.screen.disclosure ==
          (seat.view().kind == ViewKind::task ? wire::Disclosure::computer : wire::Disclosure::none));

  FakeLab unplanned(study_with("periods = 1\n", condition_toml("task", 2)));
  const FakeSeat& person = unplanned.join("pc1");
  CHECK(person.screen.disclosure == wire::Disclosure::none);
  unplanned.greet({.code = FakeLab::code, .token = "a-long-token-of-a-bot", .simulated = true});
  CHECK(person.screen.disclosure == wire::Disclosure::computer);
}

TEST_CASE("under deception nothing that a person is sent speaks of a computer before the debriefing") {
  FakeLab lab(study_with(
      "periods = 2\ndeception = true\nconsent = \"c.md\"\ninstructions = \"c.md\"\ndebriefing = \"d.md\"\n"
      "texts.\"disclosure.computer\" = \"Ein computer\"\n" +
          in_pairs,
      condition_toml("task", 2, "agent_seats.nash = 1"),
      {{"c.md", "Hello. {matching} {computer}"}, {"d.md", "{computer}"}}));
  FakeSeat& person = lab.join("pc1");
  lab.play_on();
  REQUIRE(lab.session().complete());
  CHECK_THAT(all_sent_to(person), Mentions("computer program"));
  std::erase_if(person.received,
                [](const std::string& text) { return text.find("\"debriefing\"") != std::string::npos; });
  for (const char* word : {"computer", "agent", "nash", "disclosure", "simulated", "\"seed\""})
    CHECK_THAT(all_sent_to(person), !Mentions(word));
}

TEST_CASE("a guest needs the study's leave") {
  FakeLab closed(study_with("periods = 1\n", condition_toml("task", 2)));
  CHECK_THAT(join_guest(closed).goodbye.value().detail, Mentions("[guests]"));
  FakeLab lab(guest_study());
  CHECK(join_guest(lab).shows<wire::LobbyPage>());
  CHECK_THAT(join_guest(lab, "a-long-token-of-another").goodbye.value().detail, Mentions("guests.most is 1"));
}

TEST_CASE("a guest that returns to the lobby finds its room taken") {
  FakeLab lab(guest_study());
  FakeSeat& first = join_guest(lab);
  lab.disconnect(first);
  CHECK(join_guest(lab, "a-long-token-of-another").shows<wire::LobbyPage>());
  lab.connect(first);
  CHECK_THAT(first.goodbye.value().detail, Mentions("guests.most is 1"));
}

TEST_CASE("an offline guest forfeits as not connected, holds up no result, and can return") {
  FakeLab lab(
      study_with("periods = 4\n[guests]\nmost = 1\ntime_limit = 5\n" + in_pairs, condition_toml("task", 2)));
  FakeSeat& guest = join_guest(lab);
  FakeSeat& person = lab.join("pc1");
  lab.disconnect(guest);
  if (!person.view().legal.empty()) lab.act(person, nash_agent()->act({person.view()}));
  lab.pass(5000);
  CHECK(lab.session().match(0).forfeit == "not connected");
  lab.act(person, wire::Continue{});
  CHECK(lab.session().matches().size() == 2);

  SECTION("it plays on") { lab.connect(guest); }
  SECTION("moving everybody on takes it past one round only") {
    if (!person.view().legal.empty()) lab.act(person, nash_agent()->act({person.view()}));
    CHECK(lab.order({.kind = wire::Order::Kind::move_on}).empty());
    lab.connect(guest);
  }
  lab.play_on();
  const SessionRecords records = records_of(lab.log.read().session);
  REQUIRE(records.complete);
  CHECK(records.rounds.size() == 4);
  CHECK(std::ranges::count(records.rounds, Fate::dropout, &RoundRecord::fate) == 1);
}

TEST_CASE("a guest plays only rounds, gets their options, forfeits what it fumbles, and is not paid") {
  FakeLab lab(guest_study());
  FakeSeat& guest = join_guest(lab);
  FakeSeat& person = lab.join("pc1");
  const auto until_guests_turn = [&] {
    while (!guest.shows<wire::RoundPage>() || guest.view().legal.empty()) {
      const bool to_answer = person.shows<wire::RoundPage>() && !person.view().legal.empty();
      if (to_answer) lab.act(person, nash_agent()->act({person.view()}));
      REQUIRE((to_answer || lab.play(person) || lab.play(guest)));
    }
  };
  until_guests_turn();
  CHECK_FALSE(guest.view().options.empty());
  CHECK(person.view().options.empty());
  CHECK(lab.act(person, wire::Forfeit{"no"}) == "only an agent can forfeit");
  CHECK(lab.act(guest, wire::Forfeit{"division by zero"}).empty());
  until_guests_turn();
  lab.act(guest, Act{ActKind::offer, Cell{3}});
  until_guests_turn();
  lab.pass(5000);
  lab.play_on();

  const SessionRecords records = records_of(lab.log.read().session);
  REQUIRE(records.complete);
  CHECK(records.rounds[0].forfeit == "division by zero");
  CHECK_THAT(records.rounds[1].forfeit, Mentions("illegal act"));
  CHECK(records.rounds[2].forfeit == "no answer within 5 s");
  CHECK(records.rounds[3].forfeit.empty());
  CHECK(lab.visit_of(guest).kind == PersonKind::agent);
  REQUIRE(records.payments.size() == 1);
  CHECK(records.payments[0].label == "pc1");
  CHECK_THAT(all_sent_to(guest), !Mentions("Hello") && !Mentions("payment"));
}

}  // namespace
}  // namespace ctlab::testing
