#include "game/exchange.hpp"
#include "tests/game/twin.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

TEST_CASE("chips are read in any order and case, and added and removed by colour") {
  const Chips chips = Chips::parse("gGrB");
  CHECK(chips.letters() == "BGGR");
  CHECK(chips.total() == 4);
  CHECK(chips.colors() == std::vector{Color{'B'}, Color{'G'}, Color{'R'}});
  CHECK((chips + Chips::parse("ZA")).letters() == "ABGGRZ");
  CHECK((chips - Chips::parse("GRRY")).letters() == "BG");
  CHECK(chips.contains(Chips::parse("GG")));
  CHECK_FALSE(chips.contains(Chips::parse("RR")));
}

TEST_CASE("what is not a colour is refused, and counts never wrap round") {
  CHECK_THROWS_WITH(Chips::parse("R2"), Mentions("\"2\" is not a colour"));
  CHECK_THROWS_WITH(Chips::parse("É"), Mentions("a special character"));
  CHECK_THROWS_WITH(Chips::parse(std::string(256, 'R')), Mentions("more chips of colour R"));
}

TEST_CASE("a board must be a rectangle of letters within the limit") {
  using Rows = std::vector<std::string>;
  CHECK(Board(Rows{"rgb", "BRG"}).letters() == Rows{"RGB", "BRG"});
  CHECK(Board(Rows(16, std::string(16, 'R'))).contains({15, 15}));
  CHECK_THROWS_WITH(Board(Rows{}), Mentions("no squares"));
  CHECK_THROWS_WITH(Board(Rows{""}), Mentions("no squares"));
  CHECK_THROWS_WITH(Board(Rows{"RG", "R"}), Mentions("row 1 has 1 squares but row 0 has 2"));
  CHECK_THROWS_WITH(Board(Rows{"R G"}), Mentions("not a colour"));
  CHECK_THROWS_WITH(Board(Rows(17, "R")), Mentions("17 by 1; the limit is 16 by 16"));
  CHECK_THROWS_WITH(Board(Rows{std::string(17, 'R')}), Mentions("1 by 17"));
}

TEST_CASE("a game that breaks a rule or a limit is refused with the cause") {
  Game game = twin::worked_example();
  CHECK_NOTHROW(validate(game));
  std::string cause;
  SECTION("goal") {
    game.goal = {3, 0};
    cause = "the goal [3, 0] is off the board";
  }
  SECTION("start") {
    game.players.responder.at = {0, -1};
    cause = "the responder's square [0, -1] is off the board";
  }
  SECTION("own goal") {
    game.players.proposer.goal = Square{0, 3};
    cause = "the proposer's goal [0, 3]";
  }
  SECTION("chips") {
    game.players.proposer.chips = Chips::parse(std::string(41, 'R'));
    cause = "41 chips; the limit is 40";
  }
  SECTION("colours") {
    game.players.proposer.chips = Chips::parse("ACDEF");
    cause = "9 colours; the limit is 8";
  }
  SECTION("exchanges") {
    game.players.proposer.chips = Chips::parse("RRRRGGBBBYYAAACCCDDDEEE");
    cause = "81920 exchanges; the limit is 65536";
  }
  SECTION("negative points") {
    game.rules.scoring.distance = -15;
    cause = "\"distance\" is -15";
  }
  SECTION("too many points") {
    game.rules.scoring.chip = Game::max_points + 1;
    cause = "\"chip\" is 1000001";
  }
  SECTION("id") {
    game.id = "a\nb";
    cause = "control character";
  }
  CHECK_THROWS_WITH(validate(game), Mentions(cause));
}

TEST_CASE("exchanges keep the numbers that session files rely on") {
  // The pool is B, GGG, R, Y, so the strides are 1, 2, 8 and 16.
  const ExchangeSpace space(twin::worked_example());
  CHECK(space.empty_index() == 1 + 2 * 2 + 8);
  CHECK(space.at(0) == Exchange{Chips::parse("BGGR"), {}});
  CHECK(space.at(1) == Exchange{Chips::parse("GGR"), {}});
  CHECK(space.at(21) == Exchange{Chips::parse("R"), Chips::parse("Y")});
  CHECK(space.at(31) == Exchange{{}, Chips::parse("GY")});
}

TEST_CASE("chips of one colour that go both ways cancel, but must be held") {
  const Game game = twin::worked_example();
  const ExchangeSpace space(game);
  const Exchange gross{Chips::parse("GR"), Chips::parse("GY")};
  CHECK(space.find(gross) == 21);
  CHECK(chips_after(game, Side::proposer, gross).letters() == "BGGY");
  CHECK(chips_after(game, Side::responder, gross).letters() == "GR");
  CHECK(space.find({Chips::parse("G"), Chips::parse("G")}) == space.empty_index());
  CHECK_FALSE(space.find({Chips::parse("R"), Chips::parse("R")}));
  CHECK_FALSE(space.find({Chips::parse("GGG"), {}}));
  CHECK_FALSE(space.find({{}, Chips::parse("Z")}));
}

}  // namespace
}  // namespace ctlab
