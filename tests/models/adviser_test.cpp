#include "models/adviser/adviser.hpp"

#include "game/domain_scenario.hpp"
#include "game/generator.hpp"
#include "game/lens.hpp"
#include "game/priorities.hpp"
#include "game/random.hpp"
#include "game/trails_scenario.hpp"
#include "models/agents/outlook.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using wire::Advice;
using wire::Plotted;
using AdvisedScenario = std::shared_ptr<const Scenario>;

DomainCase advised_case(int issues, int values, Random& random) {
  std::vector<Issue> all(issues);
  DomainCase facts{.points = 100};
  for (int issue = 0; issue < issues; ++issue) {
    all[issue] = {std::to_string(issue), std::vector<std::string>(values)};
    for (int value = 0; value < values; ++value) all[issue].values[value] = std::string(value + 1, 'v');
    for (const Side side : both_sides) {
      facts.profiles[side].weights.push_back((0.2 + 0.8 * random.uniform()) / issues);
      for (double& worth : facts.profiles[side].evaluations.emplace_back(values)) worth = random.uniform();
      facts.profiles[side].reservation = 0.4 * random.uniform();
    }
  }
  facts.domain = Domain(all);
  return facts;
}

Lens advised_lens(ViewKind kind, bool secret, const Scenario& scenario) {
  return {.kind = kind, .cell_order = Random(1).permutation(scenario.outcome_count()), .secret = secret};
}

Bargain advised_bargain(AdvisedScenario scenario, int turns = 8) {
  return Bargain(std::move(scenario), {.kind = ProtocolKind::alternating, .turns = turns});
}

void offer_in_turn(Bargain& bargain, Outcome outcome) {
  bargain.play(
      bargain.checked({bargain.turn().value(), {ActKind::offer, bargain.scenario().terms(outcome)}}));
}

Outcome any_offer(const Scenario& scenario, Random& random) {
  const Outcome outcome = random.below(scenario.outcome_count());
  return outcome == scenario.status_quo() ? 0 : outcome;
}

/// The proposer's views, open and private and of every kind, through random offers on a domain and a game.
std::vector<std::pair<Bargain, Lens>> advised_situations() {
  Random random(3);
  std::vector<std::pair<Bargain, Lens>> all;
  const std::vector<AdvisedScenario> scenarios{
      std::make_shared<DomainScenario>(advised_case(3, 3, random)),
      std::make_shared<DomainScenario>(advised_case(3, 3, random)),
      std::make_shared<TrailsScenario>(generate_games({.own_goals = true}, 1, 5)[0])};
  for (const AdvisedScenario& scenario : scenarios) {
    for (const ViewKind kind : {ViewKind::task, ViewKind::table, ViewKind::task_with_payoffs}) {
      for (const bool secret : {false, true, true}) {
        const Lens lens = advised_lens(kind, secret, *scenario);
        Bargain bargain = advised_bargain(scenario, 7);
        if (random.chance(0.5)) {
          for (const Side side : both_sides) bargain.say(side, true_priorities(lens.view(bargain, side)));
        }
        all.emplace_back(bargain, lens);
        while (bargain.turns_used() < 6) {
          offer_in_turn(bargain, any_offer(*scenario, random));
          all.emplace_back(bargain, lens);
        }
      }
    }
  }
  return all;
}

TEST_CASE("an outlook has the scenario's scores, and the other's where they are open") {
  for (const auto& [bargain, lens] : advised_situations()) {
    if (bargain.turns_used() != 2) continue;
    const Scenario& scenario = bargain.scenario();
    Outlook outlook;
    outlook.update(lens.view(bargain, Side::responder));
    std::vector<double> own(scenario.outcome_count());
    std::vector<double> theirs = own;
    for (Outcome outcome = 0; outcome < scenario.outcome_count(); ++outcome) {
      const Outcome seen = outlook.find(lens.name(scenario, outcome));
      REQUIRE(outlook.terms(seen) == lens.name(scenario, outcome));
      own[seen] = scenario.scores(outcome).responder;
      theirs[seen] = scenario.scores(outcome).proposer;
    }
    CHECK(outlook.own() == own);
    CHECK(std::ssize(outlook.ranked()) == std::ssize(own) - (scenario.status_quo() ? 1 : 0));
    CHECK(std::ranges::is_sorted(outlook.ranked(), {},
                                 [&](Outcome each) { return std::pair(-own[each], each); }));
    if (lens.secret) continue;
    const auto [worst, best] = std::ranges::minmax(theirs);
    CHECK(outlook.other()[1] == Approx((theirs[1] - worst) / (best - worst)).margin(1e-12));
    CHECK(outlook.other_no_deal() == Approx((scenario.no_deal().proposer - worst) / (best - worst)));
  }
}

TEST_CASE("an outlook that is kept through other rounds equals a fresh one") {
  Outlook kept;
  for (const auto& [bargain, lens] : advised_situations()) {
    const View view = lens.view(bargain, Side::proposer);
    Outlook fresh;
    fresh.update(view);
    kept.update(view);
    CHECK(kept.own() == fresh.own());
    CHECK(kept.offers(Side::responder) == fresh.offers(Side::responder));
    CHECK(kept.other() == fresh.other());
    CHECK(kept.other_no_deal() == fresh.other_no_deal());
    CHECK(kept.estimate() == fresh.estimate());
  }
}

TEST_CASE("counsel is legal, comes only in turn, and never settles for less than no deal") {
  for (const auto& [bargain, lens] : advised_situations()) {
    const Advice advice = advise(lens.view(bargain, Side::proposer));
    REQUIRE(advice.counsel.has_value() == (bargain.turn() == Side::proposer));
    CHECK(advice.estimate.empty() == (!lens.secret || lens.kind == ViewKind::table));
    if (!advice.counsel) continue;
    CHECK_NOTHROW(bargain.checked({Side::proposer, lens.translate(bargain, advice.counsel->as_act())}));
    const Score least = bargain.scenario().no_deal().proposer - 1e-4;
    if (advice.counsel->bid) CHECK(advice.counsel->bid->own >= least);
    if (advice.counsel->act == ActKind::accept) CHECK(advice.offers.back().at.own >= least);
  }
}

TEST_CASE("advice is the same whatever the other's hidden profile or goal") {
  Random random(4);
  const DomainCase facts = advised_case(3, 3, random);
  DomainCase other_facts = facts;
  other_facts.profiles.responder = advised_case(3, 3, random).profiles.responder;
  const Game game = generate_games({.own_goals = true}, 1, 5)[0];
  Game other_game = game;
  other_game.players.responder.goal = {(game.goal_of(Side::responder).row + 2) % 4, 0};
  const std::vector<std::pair<AdvisedScenario, AdvisedScenario>> twins{
      {std::make_shared<DomainScenario>(facts), std::make_shared<DomainScenario>(other_facts)},
      {std::make_shared<TrailsScenario>(game), std::make_shared<TrailsScenario>(other_game)}};
  for (const auto& [scenario, twin] : twins) {
    Bargain one = advised_bargain(scenario);
    Bargain two = advised_bargain(twin);
    while (one.turns_used() < 7) {
      for (const ViewKind kind : {ViewKind::task, ViewKind::table, ViewKind::task_with_payoffs}) {
        for (const bool secret : {false, true}) {
          const Lens lens = advised_lens(kind, secret, *scenario);
          CHECK((advise(lens.view(one, Side::proposer)) == advise(lens.view(two, Side::proposer))) == secret);
        }
      }
      const Outcome offer = any_offer(*scenario, random);
      offer_in_turn(one, offer);
      offer_in_turn(two, offer);
    }
  }
}

TEST_CASE("the plot of five outcomes is as by hand") {
  const auto scenario = std::make_shared<DomainScenario>(
      DomainCase{.domain = Domain({{"x", {"a", "b", "c", "d", "e"}}}),
                 .profiles = {{{1}, {{1, 0.9, 0.6, 0, 0.4}}}, {{1}, {{0, 0.5, 0.6, 1, 0.3}}}},
                 .points = 10});
  Bargain bargain = advised_bargain(scenario);
  for (const Outcome offer : {0, 3, 1, 4, 4, 2}) offer_in_turn(bargain, offer);
  const Advice advice = advise(Lens{}.view(bargain, Side::proposer));
  CHECK(advice.outcomes.size() == 5);
  CHECK(advice.frontier ==
        std::vector<Plotted>{{Bid{3}, 0, 1}, {Bid{2}, 6, 0.6}, {Bid{1}, 9, 0.5}, {Bid{0}, 10, 0}});
  CHECK(advice.nash == Plotted{Bid{1}, 9, 0.5});
  CHECK(advice.kalai == Plotted{Bid{2}, 6, 0.6});
  std::vector<std::optional<MoveClass>> moves(advice.offers.size());
  std::ranges::transform(advice.offers, moves.begin(), &wire::PlottedOffer::move);
  CHECK(moves == decltype(moves){std::nullopt, std::nullopt, MoveClass::concession, MoveClass::concession,
                                 MoveClass::unfortunate, MoveClass::fortunate});
}

TEST_CASE("before any offer, the other side is taken to want the opposite, with equal weights") {
  const Profile own{{0.8, 0.2}, {{1, 0}, {1, 0.5}}};
  const auto scenario = std::make_shared<DomainScenario>(
      DomainCase{.domain = Domain({{"x", {"a", "b"}}, {"y", {"a", "b"}}}), .profiles = {own, own}});
  Outlook outlook;
  outlook.update(Lens{.secret = true}.view(advised_bargain(scenario), Side::proposer));
  CHECK(outlook.other() == std::vector{0.0, 0.5, 0.5, 1.0});
  CHECK(outlook.estimate() == std::vector{0.5, 0.5});
}

TEST_CASE("a large plot keeps to its limits, and leaves no outcome far from a point") {
  Random random(5);
  DomainCase facts = advised_case(5, 5, random);
  // Nearly opposed interests give a long frontier.
  facts.profiles.responder.weights = facts.profiles.proposer.weights;
  facts.profiles.responder.evaluations = facts.profiles.proposer.evaluations;
  const double opposition = GENERATE(0.0, 0.9);
  for (std::vector<double>& worths : facts.profiles.responder.evaluations) {
    for (double& worth : worths) worth = std::lerp(random.uniform(), 1 - worth, opposition);
  }
  Bargain bargain = advised_bargain(std::make_shared<DomainScenario>(facts), 100);
  for (Outcome offer = 0; offer < 70; ++offer) offer_in_turn(bargain, offer);
  const View view = Lens{}.view(bargain, Side::proposer);
  const Advice advice = advise(view);
  CHECK(std::ssize(advice.outcomes) <= Advice::max_outcomes);
  CHECK(std::ssize(advice.frontier) <= Advice::max_frontier);
  CHECK(std::ssize(advice.offers) == Advice::max_offers);
  CHECK(advice.offers.back().at.terms == Terms(Bid{69}));
  CHECK(advice.frontier.front().other == 1);
  CHECK(std::ranges::count(advice.frontier, advice.nash.value()) == 1);

  Outlook outlook;
  outlook.update(view);
  const auto [worst, best] = std::ranges::minmax(outlook.own());
  CHECK(advice.frontier.back().own == Approx(best).margin(1e-4));
  const double range = best - worst;
  CHECK(std::ranges::all_of(outlook.ranked(), [&](Outcome outcome) {
    const Plotted at{{}, outlook.own()[outcome], outlook.other()[outcome]};
    const auto near = [&](const Plotted& point) {
      return std::abs(point.own - at.own) < 0.08 * range && std::abs(point.other - at.other) < 0.08;
    };
    const auto beats = [&](const Plotted& point) {
      return at.own > point.own + 1e-4 && at.other > point.other + 1e-4;
    };
    return std::ranges::any_of(advice.outcomes, near) && std::ranges::none_of(advice.frontier, beats);
  }));
}

}  // namespace
}  // namespace ctlab::testing
