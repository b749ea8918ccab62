#include <map>

#include "game/claims.hpp"
#include "game/error.hpp"
#include "game/generator.hpp"
#include "game/lens.hpp"
#include "game/random.hpp"
#include "game/trails_scenario.hpp"
#include "tests/game/sample_domain.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using Why = Claim::Kind;

const Act ask_why{ActKind::ask_reason};

Act because(Why kind, int subject, int detail = 0) {
  return {.kind = ActKind::inform, .claim = {kind, subject, detail}};
}

Act taking(ActKind kind, const char* take) { return {kind, Exchange{{}, Chips::parse(take)}}; }

/// The proposer holds R, and reaches its goal, the lower right square, over G or over B. The colours are B,
/// G, R and Y.
std::shared_ptr<const Scenario> two_ways() {
  return std::make_shared<TrailsScenario>(Game{
      .board = Board({"YG", "BR"}),
      .players = {{{0, 0}, Chips::parse("R"), Square{1, 1}}, {{0, 0}, Chips::parse("GBY"), Square{0, 1}}}});
}

Bargain dialogue(std::shared_ptr<const Scenario> scenario, const std::vector<Act>& acts, int turns = 9,
                 bool truthful = true) {
  Bargain bargain(std::move(scenario), {.kind = ProtocolKind::reasons, .turns = turns, .truthful = truthful});
  for (const Act& act : acts) bargain.play(bargain.checked({bargain.turn().value(), act}));
  return bargain;
}

TEST_CASE("a goal is revealed, another path is shown, and conceding makes that the deal") {
  const Bargain bargain = dialogue(two_ways(), {taking(ActKind::offer, "G"),
                                                ask_why,
                                                because(Why::goal, 1, 1),
                                                taking(ActKind::attack, "B"),
                                                {ActKind::concede}});
  CHECK(bargain.fate() == Fate::agreed);
  // Both reach their goals, and the responder keeps Y.
  CHECK(bargain.scores() == BySide<Score>{100, 110});
  // The offer, the question, its answer and the last move.
  CHECK(bargain.turns_used() == 4);
  CHECK(bargain.progress() == 0.375);
}

TEST_CASE("after insisting the offer stands, and after conceding to a doubt the same side offers anew") {
  std::vector<Act> acts{taking(ActKind::offer, "G"), ask_why, because(Why::problem, 1), {ActKind::attack}};
  acts.push_back({ActKind::insist});
  CHECK(dialogue(two_ways(), acts).legal(Side::responder) ==
        std::vector{ActKind::offer, ActKind::accept, ActKind::walk_away});
  acts.back() = {ActKind::concede};
  CHECK(dialogue(two_ways(), acts).legal(Side::proposer) == std::vector{ActKind::offer, ActKind::walk_away});
}

TEST_CASE("nobody may ask unless a withdrawal and a new offer would still fit") {
  CHECK_THROWS_WITH(dialogue(two_ways(), {taking(ActKind::offer, "G"), ask_why}, 5),
                    Mentions("not possible now"));
  CHECK(dialogue(two_ways(), {taking(ActKind::offer, "G"), ask_why}, 6).turn() == Side::proposer);
  const Act offer = taking(ActKind::offer, "G");
  const Bargain longest =
      dialogue(two_ways(),
               {offer, ask_why, because(Why::problem, 1), {ActKind::attack}, {ActKind::concede}, offer}, 6);
  CHECK(longest.legal(Side::responder) == std::vector{ActKind::accept, ActKind::reject});
}

TEST_CASE("a false reason or a useless alternative is refused only where claims must be true") {
  const Act offer = taking(ActKind::offer, "G");
  const std::vector<std::vector<Act>> untrue{
      {offer, ask_why, because(Why::goal, 0, 1)},
      {offer, ask_why, because(Why::problem, 3)},
      {offer, ask_why, because(Why::threat, 0)},
      {offer, ask_why, because(Why::goal, 1, 1), taking(ActKind::attack, "Y")}};
  for (const std::vector<Act>& acts : untrue) {
    CHECK_THROWS_WITH(dialogue(two_ways(), acts), Mentions("must"));
    CHECK(dialogue(two_ways(), acts, 9, false).history().size() == acts.size());
  }
  CHECK(dialogue(two_ways(), {offer, ask_why, because(Why::threat, 2)}).history().size() == 3);
  CHECK_THROWS_WITH(dialogue(two_ways(), {offer, ask_why, because(Why::goal, 2, 0)}, 9, false),
                    Mentions("no reason"));
}

TEST_CASE("in a domain the true claims name the best and worst values, and the weightiest issue") {
  const View view =
      Lens{}.view(dialogue(std::make_shared<DomainScenario>(pay_and_car()), {bid(4)}), Side::proposer);
  std::vector<std::string> truths;
  for (const Claim& claim : possible_claims(view)) {
    if (is_true(view, claim)) truths.push_back(describe_claim(view, claim));
  }
  CHECK(truths == std::vector<std::string>{"On Pay, high is best for me", "On Pay, low is worst for me",
                                           "Giving way on Pay would cost me most",
                                           "On Car, yes is best for me", "On Car, no is worst for me"});
  CHECK(meets(view, Side::proposer, {Why::threat, 0}, Bid{5}));
  CHECK_FALSE(meets(view, Side::proposer, {Why::threat, 0}, Bid{2}));
  CHECK(meets(view, Side::proposer, {Why::problem, 0, 0}, Bid{2}));
}

Act any_act(const View& view, const Scenario& scenario, Random& random) {
  Act act{view.legal.at(random.below(static_cast<int>(view.legal.size())))};
  if (act.kind == ActKind::offer || (act.kind == ActKind::attack && random.chance(0.7)))
    act.terms = scenario.terms(random.below(scenario.outcome_count()));
  if (act.kind != ActKind::inform) return act;
  const std::vector<Claim> claims = possible_claims(view);
  act.claim = claims.at(random.below(static_cast<int>(claims.size())));
  return act;
}

TEST_CASE("random dialogues end by their deadline, pay the last terms, and hide the other's goal") {
  Random random(11);
  std::map<ActKind, int> made;
  for (const Game& game : generate_games({.own_goals = true}, 1000, 4)) {
    Game moved = game;
    moved.players.responder.goal = game.players.responder.at;
    const int turns = 4 + random.below(16);
    const bool truthful = random.chance(0.3);
    Bargain bargain = dialogue(std::make_shared<TrailsScenario>(game), {}, turns, truthful);
    Bargain twin = dialogue(std::make_shared<TrailsScenario>(moved), {}, turns, truthful);
    const Lens lens{.secret = true};
    Terms last;
    while (const auto side = bargain.turn()) {
      REQUIRE(lens.view(bargain, Side::proposer) == lens.view(twin, Side::proposer));
      const Act act = any_act(lens.view(bargain, *side), bargain.scenario(), random);
      try {
        bargain.play(bargain.checked({*side, act}));
      } catch (const InputError&) {
        continue;
      }
      twin.play(bargain.history().back());
      ++made[act.kind];
      // No dialogue changes who has the last offer.
      if (act.kind == ActKind::offer) REQUIRE((bargain.turns_used() % 2 == 1) == (*side == Side::proposer));
      if (act.has_terms()) last = act.terms;
      if (act.kind == ActKind::insist) last = *latest_offer(bargain.history());
    }
    REQUIRE(bargain.turns_used() <= turns);
    const Scenario& scenario = bargain.scenario();
    REQUIRE(bargain.scores() ==
            (bargain.fate() == Fate::agreed ? scenario.scores(scenario.find(last)) : scenario.no_deal()));
  }
  for (const ActKind kind :
       {ActKind::inform, ActKind::withhold, ActKind::attack, ActKind::concede, ActKind::insist})
    CHECK(made[kind] >= 3);
}

}  // namespace
}  // namespace ctlab::testing
