#include "formats/files/game_file.hpp"

#include "formats/files/game_drawing.hpp"
#include "game/generator.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

/// The worked example, with `more` keys at the front.
std::string example_line(const std::string& more = R"("id": "g1", )") {
  return "{" + more + R"("board": ["RGB", "BRG", "GBR"], "goal": [2, 2], )" +
         R"("proposer": {"at": [0, 0], "chips": "GGRB"}, "responder": {"at": [1, 1], "chips": "GY"}})";
}

std::string example_with(const std::string& old, const std::string& fresh) {
  std::string line = example_line();
  return line.replace(line.find(old), old.size(), fresh);
}

std::vector<Game> games_of(const std::string& text) { return parse_games(text, "g.jsonl"); }

TEST_CASE("a game is read with the default scoring and movement") {
  const Game expected{.id = "g1",
                      .board = Board({"RGB", "BRG", "GBR"}),
                      .goal = {2, 2},
                      .players = {{{0, 0}, Chips::parse("BGGR")}, {{1, 1}, Chips::parse("GY")}},
                      .rules = {{100, 10, 15}, Movement::closest}};
  CHECK(games_of(example_line()) == std::vector{expected});
}

TEST_CASE("games survive being written and read") {
  std::vector<Game> games = generate_games({.columns = 6, .rules = {{7, 0, 3}, Movement::best_score}}, 20, 1);
  games[0].players.responder.goal = Square{3, 5};
  games[1].players.proposer.chips = {};
  games[2].id = "jeu \"é\"";
  CHECK(games_of(format_games(games)) == games);
}

TEST_CASE("a game file as people save or type it reads like a clean one") {
  const std::vector<Game> clean = games_of(example_line());
  CHECK(games_of("\xEF\xBB\xBF" + example_line() + "\r\n") == clean);
  CHECK(games_of("\n \t\r\n  " + example_line() + "\n\n") == clean);
  CHECK(games_of(example_with("GGRB", "bgRg")) == clean);
  CHECK(games_of(example_with("BRG", "brg")) == clean);
  CHECK(games_of(example_with("[2, 2]", "[2.0, 2.0]")) == clean);
  CHECK(games_of(example_line(R"("id": "g1", "movement": " Closest", )")) == clean);
  CHECK(games_of(example_with(R"({"at")", "\n {\"at\"")) == clean);
  CHECK(games_of(example_line("") + "\r" + example_line("") + "\r\n" + example_line("")).back().id ==
        "line-3");
  CHECK(games_of(example_with(R"("proposer")", "\r\n\r\n \"proposer\"")) == clean);
}

TEST_CASE("a game without an id is named after its line") {
  const auto games =
      games_of(example_line("") + "\n\n" + example_line("") + "\n" + example_line(R"("id": 7, )"));
  REQUIRE(games.size() == 3);
  CHECK(games[0].id == "line-1");
  CHECK(games[1].id == "line-3");
  CHECK(games[2].id == "7");
}

TEST_CASE("a bad game is refused with the file, the line and the cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {example_line(R"("id": "first", )"), R"(the id "first" is also on line 1)"},
      {example_with("[2, 2]", "[2, 3]"), "the goal [2, 3] is off the board"},
      {example_with("[2, 2]", "[2.5, 2]"), R"("goal": expected a whole number)"},
      {example_with("GY", "G,Y"), R"("responder.chips": "," is not a colour)"},
      {example_with("BRG", "BR"), R"("board": row 1 has 2 squares)"},
      {example_with(R"("goal": [2, 2], )", ""), R"("goal": is missing)"},
      {example_line(R"("scorng": {}, )"), R"("scorng": is not a known key)"},
      {example_line(R"("movement": "fast", )"), R"("movement": expected "closest" or "best-score")"},
      {example_with("}}", "}"), "not valid JSON: parse error at line 3"},
      {example_with("g1", "\xFF"), "not valid JSON"},
      {"{\"id\": " + std::string(1000, '['), "nested deeper"},
      {example_with("g1", std::string(70'000, 'g')), "longer than the limit of 65536 bytes"},
  }));
  CHECK_THROWS_WITH(games_of(example_line(R"("id": "first", )") + "\n\n" + text + "\n" + example_line("")),
                    Mentions("g.jsonl:3: " + cause));
}

TEST_CASE("a file that is not one game a line says what it is") {
  CHECK_THROWS_WITH(games_of("\n"), Mentions("g.jsonl: holds no games"));
  CHECK_THROWS_WITH(games_of("[" + example_line() + "]"), Mentions("g.jsonl:1: this is a JSON list"));
  CHECK_THROWS_WITH(games_of("My games\n" + example_line()), Mentions("g.jsonl:1: expected a game"));
}

TEST_CASE("a drawing shows the board, the players and what the game is worth") {
  CHECK(draw_game(games_of(example_line()).front()) == R"(g1
      0    1    2
   0  Rp   G    B
   1  B    Rr   G
   2  G    B    R*
  proposer (p)  at [0, 0] with BGGR, goal (*) at [2, 2], scores 100 with no deal
  responder (r) at [1, 1] with GY, goal (*) at [2, 2], scores -5 with no deal
  scoring       100 for the goal, 10 a chip left, -15 a square short; movement closest
  dependency    responder
  equilibrium   no offer
)");
}

}  // namespace
}  // namespace ctlab
