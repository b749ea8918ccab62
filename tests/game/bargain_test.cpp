#include "game/bargain.hpp"

#include "game/generator.hpp"
#include "game/lens.hpp"
#include "game/random.hpp"
#include "game/trails_scenario.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

/// Alone they score 100 and -5; if the proposer gives R, -15 and 110.
Bargain example_bargain() {
  const Game game{.id = "secret",
                  .board = Board({"RGB", "BRG", "GBR"}),
                  .goal = {2, 2},
                  .players = {{{0, 0}, Chips::parse("GGRB")}, {{1, 1}, Chips::parse("GY")}}};
  return Bargain(std::make_shared<TrailsScenario>(game));
}

Move offer_of(const char* give, const char* take) {
  return {Side::proposer, {ActKind::offer, Exchange{Chips::parse(give), Chips::parse(take)}}};
}

TEST_CASE("an accepted offer is binding, and a rejected one changes nothing") {
  Bargain accepted = example_bargain();
  accepted.play(accepted.checked(offer_of("R", "")));
  Bargain rejected = accepted;
  accepted.play(accepted.checked({Side::responder, {ActKind::accept}}));
  rejected.play(rejected.checked({Side::responder, {ActKind::reject}}));
  CHECK(accepted.scores() == BySide<Score>{-15, 110});
  CHECK(rejected.scores() == BySide<Score>{100, -5});
  CHECK(rejected.fate() == Fate::rejected);
}

TEST_CASE("an offer is recorded net, and one that nets to nothing is no offer") {
  CHECK(example_bargain().checked(offer_of("GR", "G")) == offer_of("R", ""));
  CHECK(example_bargain().checked(offer_of("G", "G")).act.kind == ActKind::pass);
}

TEST_CASE("an illegal act is refused with its reason") {
  const Bargain bargain = example_bargain();
  CHECK_THROWS_WITH(bargain.checked(offer_of("Y", "")), Mentions("not held"));
  CHECK_THROWS_WITH(bargain.checked({Side::responder, {ActKind::accept}}), Mentions("not your turn"));
  CHECK_THROWS_WITH(bargain.checked({Side::proposer, {ActKind::accept}}), Mentions("not possible now"));
  CHECK_THROWS_WITH(bargain.checked({Side::proposer, {ActKind::offer, Cell{1}}}), Mentions("give"));
}

TEST_CASE("feedback that hides the fate hides it from the proposer, history included") {
  Bargain bargain = example_bargain();
  bargain.play(offer_of("R", ""));
  bargain.play({Side::responder, {ActKind::reject}});
  const Lens lens{.feedback = {false, false, false}};
  CHECK(lens.view(bargain, Side::proposer).ending == Ending{});
  CHECK(lens.view(bargain, Side::proposer).history.size() == 1);
  CHECK(lens.view(bargain, Side::responder).ending == Ending{.fate = Fate::rejected});
}

TEST_CASE("random play through a table ends, and pays what the chosen cell showed") {
  Random random(5);
  int agreements = 0;
  for (const Game& game : generate_games({}, 300, 9)) {
    Bargain bargain(std::make_shared<TrailsScenario>(game));
    const Lens lens{.kind = ViewKind::table,
                    .cell_order = random.permutation(bargain.scenario().outcome_count())};
    Option chosen;
    while (const auto side = bargain.turn()) {
      const View view = lens.view(bargain, *side);
      REQUIRE(lens.view(bargain, other(*side)).legal.empty());
      Act act{view.legal.at(random.below(static_cast<int>(view.legal.size())))};
      if (act.kind == ActKind::offer) {
        chosen = view.options.at(random.below(static_cast<int>(view.options.size())));
        act.terms = chosen.terms;
      } else if (const Terms* standing = view.standing_offer()) {
        REQUIRE(*standing == chosen.terms);
      }
      bargain.play(bargain.checked({*side, lens.translate(bargain, act)}));
    }
    const bool agreed = bargain.fate() == Fate::agreed;
    agreements += agreed ? 1 : 0;
    REQUIRE(bargain.scores() ==
            (agreed ? BySide<Score>{chosen.own, chosen.other} : bargain.scenario().no_deal()));
  }
  CHECK(agreements > 40);
}

}  // namespace
}  // namespace ctlab
