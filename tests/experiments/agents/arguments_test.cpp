#include "models/agents/arguments.hpp"

#include <set>

#include "experiments/agents/roster.hpp"
#include "experiments/study/study_folder.hpp"
#include "experiments/study/toml_table.hpp"
#include "game/claims.hpp"
#include "game/trails_scenario.hpp"
#include "models/adviser/adviser.hpp"
#include "models/agents/conceder.hpp"
#include "models/beliefs/belief.hpp"
#include "tests/game/sample_domain.hpp"
#include "tests/models/duels.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

const Lens private_task{.secret = true};

Act asking_for(ActKind kind, const char* take) { return {kind, Exchange{{}, Chips::parse(take)}}; }

Act informing(Claim::Kind kind, int subject, int detail = 0) {
  return {.kind = ActKind::inform, .claim = {kind, subject, detail}};
}

/// The proposer reaches its goal over G or over B. The responder needs its G.
std::shared_ptr<const Scenario> either_path() {
  return std::make_shared<TrailsScenario>(Game{
      .board = Board({"YG", "BR"}),
      .players = {{{0, 0}, Chips::parse("R"), Square{1, 1}}, {{0, 0}, Chips::parse("GBY"), Square{0, 1}}}});
}

/// Of the side whose turn it is after the offer, a question, and `acts`.
View asked_about(std::shared_ptr<const Scenario> scenario, const Act& offer, std::vector<Act> acts,
                 bool truthful = true) {
  Bargain bargain(std::move(scenario), {.kind = ProtocolKind::reasons, .turns = 9, .truthful = truthful});
  acts.insert(acts.begin(), {offer, Act{ActKind::ask_reason}});
  for (const Act& act : acts) bargain.play(bargain.checked({bargain.turn().value(), act}));
  return private_task.view(bargain, bargain.turn().value());
}

Outlook outlook_on(const View& view) {
  Outlook outlook;
  outlook.update(view);
  return outlook;
}

TEST_CASE("a revealed goal becomes the estimate, and one that may be false only gains") {
  const Act offer = asking_for(ActKind::offer, "G");
  const auto chance = [&](const Act& answer, bool truthful) {
    return outlook_on(asked_about(either_path(), offer, {answer}, truthful)).estimate().at(3);
  };
  const Act claim = informing(Claim::Kind::goal, 1, 1);
  CHECK(chance(claim, true) == Approx(1));
  // Sincere half of the time, and else any of four squares: (1/2 + 1/8) against 1/8.
  const double before = chance({ActKind::withhold}, false);
  const double after = chance(claim, false);
  CHECK(after / (1 - after) == Approx(5 * before / (1 - before)));
}

TEST_CASE("a revealed goal is the estimate even where one square stands for a block") {
  const Game game{
      .board = Board(std::vector<std::string>(12, "RGBYRGBYRGBY")),
      .players = {{{0, 0}, Chips::parse("RRRRGGGGBBBBYYYY")}, {{5, 5}, Chips::parse("RRRGGGBBBYYY")}}};
  for (const int place : {2, 3}) {
    const auto belief = goal_belief(game, Side::proposer);
    belief->observe(7);
    belief->hear_claim({Claim::Kind::goal, place, place}, true);
    CHECK(belief->estimate().at(place * 12 + place) == Approx(1));
  }
}

TEST_CASE("claims about issues and about a goal graph come to hold in the estimate") {
  const DomainCase job = pay_and_car();
  const auto belief = bayesian_belief_opposed_to(job.domain, job.profiles.proposer);
  belief->hear_claim({Claim::Kind::goal, 0, 1}, true);
  belief->hear_claim({Claim::Kind::threat, 1}, true);
  const std::vector<Score> utilities = belief->utilities();
  CHECK(std::ranges::max_element(utilities) - utilities.begin() == 3);
  CHECK(belief->estimate().at(1) > 0.5);

  const auto linked = graph_belief({1, 1, 1}, {{{.achieved_by = {0}, .threatened_by = {2}}}});
  linked->hear_claim({Claim::Kind::goal, 0}, true);
  CHECK(linked->utilities() == std::vector<Score>{1, 0.5, 0});
}

TEST_CASE("an agent reveals its goal and concedes another path, and an alternative must beat no deal") {
  const Act offer = asking_for(ActKind::offer, "G");
  const Act claim = informing(Claim::Kind::goal, 1, 1);
  const auto agent = arguing_agent(time_dependent_agent(boulware_exponent), Candour::truthful);
  CHECK(agent->act({asked_about(either_path(), offer, {})}) == claim);
  // Giving up B costs the responder 10 points, so no deal is better for it.
  const View informed = asked_about(either_path(), offer, {claim});
  CHECK_FALSE(best_alternative(outlook_on(informed), informed));
  CHECK(agent->act({asked_about(either_path(), offer, {claim, asking_for(ActKind::attack, "B")})}).kind ==
        ActKind::concede);
  CHECK(agent->act({asked_about(either_path(), offer, {claim, asking_for(ActKind::attack, "Y")}, false)})
            .kind == ActKind::insist);
  CHECK(agent->act({asked_about(either_path(), offer, {claim, {ActKind::attack}})}).kind == ActKind::insist);

  // The worker wants high pay, and the firm keeps the car: (80, 40) in place of (100, 0).
  const View firm = asked_about(std::make_shared<DomainScenario>(pay_and_car()), bid(4),
                                {informing(Claim::Kind::goal, 0, 2)});
  CHECK(best_alternative(outlook_on(firm), firm, 0).value_or(-1) == 5);
}

TEST_CASE("an agent withholds by default, and lies only where it may") {
  const auto answer = [](Candour candour, bool truthful) {
    const View view = asked_about(std::make_shared<DomainScenario>(pay_and_car()), bid(4), {}, truthful);
    const Act act = answer_to_question(outlook_on(view), view, candour);
    if (act.kind == ActKind::withhold) return std::string("none");
    return std::string(is_true(view, act.claim) ? "true" : "false");
  };
  CHECK(answer(Candour::never, false) == "none");
  CHECK(answer(Candour::truthful, false) == "true");
  CHECK(answer(Candour::lying, true) == "true");
  CHECK(answer(Candour::lying, false) == "false");
}

/// `Bargain::checked` throws at an illegal act.
void argue_to_the_end(Bargain bargain, BySide<Agent*> agents, Seed seed, BySide<std::set<ActKind>>& made) {
  while (const std::optional<Side> side = bargain.turn()) {
    const View view = private_task.view(bargain, *side);
    if (seed % 8 == 0) {
      const std::optional<wire::Counsel> counsel = advise(view).counsel;
      REQUIRE(counsel.has_value() != must_reply(view));
      if (counsel) REQUIRE_NOTHROW(bargain.checked({*side, counsel->as_act()}));
    }
    const Act act = agents[*side]->act({view, 0, derive(seed, std::ssize(view.history))});
    made[*side].insert(act.kind);
    bargain.play(bargain.checked({*side, act}));
  }
}

TEST_CASE("every negotiating agent, and the adviser, acts legally against one that argues at random") {
  const std::string kind = GENERATE("mirror", "linear", "emotive", "simulated", "random", "delegate");
  CAPTURE(kind);
  const bool answers = kind == "mirror" || kind == "linear" || kind == "emotive";
  StudyFolder folder("");
  const Roster roster = Roster::read(
      TomlTable::parse("[[agents]]\nname = '" + kind + (answers ? "'\nreasons = 'lying'" : "'"), "t"),
      folder);
  BySide<std::set<ActKind>> made;
  for (int seed = 1; seed <= (kind == "delegate" ? 6 : 60); ++seed) {
    const Bargain start(seed % 3 == 0 ? either_path() : drawn_domain(seed),
                        {.kind = ProtocolKind::reasons, .turns = 12, .truthful = seed % 5 < 3});
    const AgentStart traits{static_cast<Seed>(seed)};
    argue_to_the_end(start, {roster.find(kind).make(traits).get(), roster.find("random").make(traits).get()},
                     seed, made);
  }
  CHECK(made.proposer.contains(ActKind::inform) == (kind != "delegate"));
  CHECK(made.proposer.contains(ActKind::withhold) == !answers);
  if (kind != "simulated" && kind != "random") return;
  for (const ActKind act : {ActKind::ask_reason, ActKind::attack, ActKind::concede, ActKind::insist})
    CHECK(made.proposer.contains(act));
}

}  // namespace
}  // namespace ctlab::testing
