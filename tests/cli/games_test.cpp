#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "formats/files/game_file.hpp"
#include "game/generator.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

const std::string worked_example_text = R"({"id": "g1", "board": ["RGB", "BRG", "GBR"], "goal": [2, 2],
 "proposer": {"at": [0, 0], "chips": "GGRB"}, "responder": {"at": [1, 1], "chips": "GY"}})";

std::string frozen_games_file() { return source_path("experiments/studies/task-vs-table/games.jsonl"); }

TEST_CASE("games solve prints the worked example in the documented form") {
  const Scratch scratch;
  const Finished run = run_ctlab({"games", "solve", scratch.write("g.jsonl", worked_example_text)});
  REQUIRE(run.status == 0);
  CHECK(std::count(run.out.begin(), run.out.end(), '\n') == 1);
  auto solution = nlohmann::json::parse(run.out);
  const auto& exchanges = solution["exchanges"];
  CHECK(exchanges.size() == 32);
  const auto gift = nlohmann::json::parse(R"({"give": "R", "take": "", "scores": [-15, 110]})");
  CHECK(std::count(exchanges.begin(), exchanges.end(), gift) == 1);
  solution.erase("exchanges");
  CHECK(solution == nlohmann::json::parse(R"({"id": "g1", "no_deal": [100, -5], "dependency": "responder",
                                              "equilibrium": {"give": "", "take": "", "scores": [100, -5]}})"));
}

TEST_CASE("the command in the manual makes the frozen games") {
  const std::string manual = contents_of(source_path("docs/games.md"));
  const std::size_t end = manual.find(" > experiments/studies/task-vs-table/games.jsonl");
  REQUIRE(end != std::string::npos);
  const std::size_t begin = manual.rfind("games generate", end);
  std::istringstream command(manual.substr(begin, end - begin));
  const Finished run = run_ctlab({std::istream_iterator<std::string>(command), {}});
  CHECK(run.status == 0);
  CHECK(run.out == contents_of(frozen_games_file()));
}

TEST_CASE("the frozen games have the published equilibrium mean, and vary who needs whom") {
  const auto solutions =
      nlohmann::json::parse(run_ctlab({"games", "solve", frozen_games_file(), "--json"}).out);
  REQUIRE(solutions.size() == 96);
  std::array<double, 2> mean{};
  std::map<std::string, int> classes;
  for (const auto& game : solutions) {
    ++classes[game["dependency"].get<std::string>()];
    for (const int side : {0, 1}) {
      mean[side] +=
          (game["equilibrium"]["scores"][side].get<int>() - game["no_deal"][side].get<int>()) / 96.0;
    }
  }
  CHECK(mean[0] == Approx(98).margin(5));
  CHECK(mean[1] == Approx(36).margin(5));
  CHECK(classes == std::map<std::string, int>{{"proposer", 32}, {"responder", 32}, {"both", 32}});
}

TEST_CASE("every flag of games generate reaches the generator") {
  std::istringstream command(
      "games generate --count 8 --seed 9 --rows 3 --columns 5 --colors 3 --chips 2 --goal-points 50 "
      "--chip-points 5 --distance-points 7 --movement best-score --id-prefix x --dependencies Neither,both "
      "--no-mutual-benefit --balance --equilibrium-mean 10,2.5");
  const Finished run = run_ctlab({std::istream_iterator<std::string>(command), {}});
  const GeneratorOptions options{.rows = 3,
                                 .columns = 5,
                                 .colors = 3,
                                 .chips = 2,
                                 .rules = {{50, 5, 7}, Movement::best_score},
                                 .id_prefix = "x",
                                 .dependencies = {Dependency::neither, Dependency::both},
                                 .mutual_benefit = false,
                                 .balance = true,
                                 .equilibrium_mean = BySide<double>{10, 2.5}};
  CHECK(run.out == format_games(generate_games(options, 8, 9)));
  CHECK(nlohmann::json::parse(run_ctlab({"games", "generate", "--count", "3", "--json"}).out).size() == 3);
}

TEST_CASE("games show draws from a pipe, and can pick one game") {
  Process shell(
      {"/bin/sh", "-c", R"("$0" games generate --count 3 | "$0" games show - --id g2)", program("ctlab")});
  REQUIRE(shell.wait() == 0);
  CHECK(shell.out().starts_with("g2\n"));
  CHECK_THAT(shell.out(), Mentions("equilibrium") && !Mentions("g3"));
}

TEST_CASE("the games commands exit with 1 on bad input and 2 on wrong usage, and print no results") {
  const Scratch scratch;
  const std::string bad = scratch.write("bad.jsonl", worked_example_text + "\n{}\n");
  const auto refused = [](std::vector<std::string> arguments, int status, const std::string& cause) {
    arguments.insert(arguments.begin(), "games");
    const Finished run = run_ctlab(arguments);
    CHECK(run.status == status);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, Mentions(cause));
  };
  refused({"solve", bad}, 1, "bad.jsonl:3: \"board\": is missing");
  refused({"solve", scratch.path("absent")}, 1, "cannot read");
  refused({"show", frozen_games_file(), "--id", "g97"}, 1, "no game has the id \"g97\"");
  refused({"generate", "--rows", "17"}, 1, "rows is 17");
  refused({"generate", "--movement", "far"}, 2, R"(expected "closest" or "best-score")");
  refused({"generate", "--equilibrium-mean", "98"}, 2, "such as 98,36");
  refused({"solve"}, 2, "FILE");
}

}  // namespace
}  // namespace ctlab::testing
