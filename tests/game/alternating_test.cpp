#include <map>

#include "game/closing.hpp"
#include "game/generator.hpp"
#include "game/lens.hpp"
#include "game/move_class.hpp"
#include "game/priorities.hpp"
#include "game/random.hpp"
#include "game/trails_scenario.hpp"
#include "tests/game/sample_domain.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

Bargain negotiation(Procedure procedure, const std::vector<Act>& acts = {}) {
  procedure.kind = ProtocolKind::alternating;
  Bargain bargain(std::make_shared<DomainScenario>(pay_and_car()), procedure);
  for (const Act& act : acts) bargain.play(bargain.checked({bargain.turn().value(), act}));
  return bargain;
}

Game game_with_goals(Square proposer, Square responder) {
  return {.board = Board({"RGB", "BRG", "GBR"}),
          .goal = responder,
          .players = {{{0, 0}, Chips::parse("GGRB"), proposer}, {{1, 1}, Chips::parse("GY"), responder}}};
}

TEST_CASE("the sides alternate, and the last turn can only accept or reject") {
  using Kinds = std::vector<ActKind>;
  CHECK(negotiation({.turns = 3}).legal(Side::proposer) == Kinds{ActKind::offer, ActKind::walk_away});
  CHECK(negotiation({.turns = 3}, {bid(4)}).legal(Side::responder) ==
        Kinds{ActKind::offer, ActKind::accept, ActKind::walk_away});
  CHECK(negotiation({.turns = 3}, {bid(4), bid(1)}).legal(Side::proposer) ==
        Kinds{ActKind::accept, ActKind::reject});
  CHECK(negotiation({.turns = 3}, {bid(4), bid(1), {ActKind::reject}}).fate() == Fate::deadline);
  CHECK(negotiation({.turns = 3}, {bid(4), {ActKind::walk_away}}).scores() == BySide<Score>{10, 25});
  CHECK(negotiation({.turns = 3}, {bid(4), bid(3), {ActKind::accept}}).scores() == BySide<Score>{40, 70});
  CHECK_THROWS_WITH(negotiation({.turns = 3}, {bid(6)}), Mentions("from 0 to 5"));
}

TEST_CASE("a discount shrinks a deal and no deal alike, by the turns or the time used, whichever is more") {
  // The third of five turns is half way, and 0.64 to the power of a half is 0.8.
  const Procedure turns{.turns = 5, .discount = 0.64};
  CHECK(negotiation(turns, {bid(4), bid(3), {ActKind::accept}}).scores().responder == Approx(56));
  CHECK(negotiation(turns, {bid(4), bid(3), {ActKind::walk_away}}).scores().responder == Approx(20));

  Bargain timed = negotiation({.turns = 5, .time_limit = 1000, .discount = 0.64}, {bid(3)});
  timed.set_elapsed(100);
  CHECK(timed.progress() == 0.25);
  timed.set_elapsed(500);
  timed.play({Side::responder, {ActKind::accept}});
  CHECK(timed.scores().proposer == Approx(32));
}

TEST_CASE("in Colored Trails a discount shrinks only the benefit, and an offer must change something") {
  // Alone they score 100 and -5; if the proposer gives R, -15 and 110.
  Bargain bargain(std::make_shared<TrailsScenario>(game_with_goals({2, 2}, {2, 2})),
                  {.kind = ProtocolKind::alternating, .turns = 2, .discount = 0.2});
  CHECK_THROWS_WITH(bargain.checked({Side::proposer, {ActKind::offer, Exchange{}}}),
                    Mentions("change something"));
  bargain.play({Side::proposer, {ActKind::offer, Exchange{Chips::parse("R"), {}}}});
  bargain.play({Side::responder, {ActKind::accept}});
  CHECK(bargain.scores().proposer == Approx(77));
  CHECK(bargain.scores().responder == Approx(18));
}

TEST_CASE("a private view is the same whatever the other side wants, and an open one is not") {
  DomainCase changed = pay_and_car();
  changed.profiles.responder = changed.profiles.proposer;
  changed.notes.responder = "another";
  using Pair = std::array<std::shared_ptr<const Scenario>, 2>;
  for (const Pair& pair :
       {Pair{std::make_shared<DomainScenario>(pay_and_car()), std::make_shared<DomainScenario>(changed)},
        Pair{std::make_shared<TrailsScenario>(game_with_goals({2, 2}, {0, 1})),
             std::make_shared<TrailsScenario>(game_with_goals({2, 2}, {2, 0}))}}) {
    for (const ViewKind kind : {ViewKind::task, ViewKind::table, ViewKind::task_with_payoffs}) {
      for (const bool secret : {false, true}) {
        const Lens lens{
            .kind = kind, .cell_order = Random(1).permutation(pair[0]->outcome_count()), .secret = secret};
        const Procedure procedure{.kind = ProtocolKind::alternating, .turns = 4};
        CHECK((lens.view(Bargain(pair[0], procedure), Side::proposer) ==
               lens.view(Bargain(pair[1], procedure), Side::proposer)) == secret);
      }
    }
  }
}

TEST_CASE("a side hears the other's priorities only after stating its own") {
  Bargain bargain = negotiation({.turns = 4});
  const Priorities stated = true_priorities(Lens{}.view(bargain, Side::responder));
  CHECK(stated.ranking == std::vector{0, 1});
  bargain.say(Side::responder, stated);
  CHECK(Lens{}.view(bargain, Side::proposer).asides.empty());
  bargain.say(Side::proposer, Priorities{});
  CHECK(Lens{}.view(bargain, Side::proposer).asides.size() == 2);
  CHECK_THROWS_WITH(check_priorities({{1, 1}}, Lens{}.view(bargain, Side::proposer)),
                    Mentions("at most once"));
}

TEST_CASE("the closing offer is better for both, and there is none on the frontier") {
  const DomainScenario scenario(pay_and_car());
  CHECK(better_for_both(scenario, 0) == 3);
  CHECK(better_for_both(scenario, 2) == 5);
  for (const Outcome efficient : {1, 3, 4, 5}) CHECK_FALSE(better_for_both(scenario, efficient));
}

TEST_CASE("each pair of signs has its class of move") {
  using enum MoveClass;
  const std::array<std::array<MoveClass, 3>, 3> by_own_and_other{
      {{unfortunate, concession, concession}, {unfortunate, silent, nice}, {selfish, selfish, fortunate}}};
  for (int own = 0; own < 3; ++own) {
    for (int other = 0; other < 3; ++other)
      CHECK(classify_move(own - 1, other - 1) == by_own_and_other.at(own).at(other));
  }
}

TEST_CASE("random alternating play ends by its deadline, and pays what the table showed") {
  Random random(7);
  std::map<Fate, int> fates;
  for (const Game& game : generate_games({}, 300, 3)) {
    const int turns = 2 + random.below(5);
    Bargain bargain(std::make_shared<TrailsScenario>(game),
                    {.kind = ProtocolKind::alternating, .turns = turns});
    const Lens lens{.kind = ViewKind::table,
                    .cell_order = random.permutation(bargain.scenario().outcome_count())};
    BySide<Score> offered;
    while (const auto side = bargain.turn()) {
      const View view = lens.view(bargain, *side);
      REQUIRE(lens.view(bargain, other(*side)).legal.empty());
      Act act{view.legal.at(random.below(static_cast<int>(view.legal.size())))};
      if (act.kind == ActKind::offer) {
        const Option& option = view.options.at(random.below(static_cast<int>(view.options.size())));
        if (option.no_deal) continue;
        act.terms = option.terms;
        offered[*side] = option.own;
        offered[other(*side)] = option.other;
      }
      bargain.play(bargain.checked({*side, lens.translate(bargain, act)}));
    }
    ++fates[*bargain.fate()];
    REQUIRE(bargain.turns_used() <= turns);
    REQUIRE(bargain.scores() == (bargain.fate() == Fate::agreed ? offered : bargain.scenario().no_deal()));
  }
  for (const Fate fate : {Fate::agreed, Fate::walked_away, Fate::deadline}) CHECK(fates[fate] > 10);
}

}  // namespace
}  // namespace ctlab::testing
