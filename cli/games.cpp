// ctlab games generate | solve | show
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "cli/command.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/files/file.hpp"
#include "formats/files/game_drawing.hpp"
#include "formats/files/game_file.hpp"
#include "formats/files/solution_file.hpp"
#include "game/error.hpp"
#include "game/generator.hpp"
#include "game/phrases.hpp"

namespace ctlab::cli {

namespace {

/// Fewer games than this are done before a note of progress could be read.
constexpr int many_games = 20'000;

template <class Enum>
Enum word_of_flag(const std::string& flag, const std::string& word) {
  const auto value = from_name<Enum>(word);
  if (!value)
    throw UsageError(fmt::format("{}: expected {}, found \"{}\"", flag, list_of_names<Enum>(), word));
  return *value;
}

BySide<double> equilibrium_mean_of_flag(const std::string& text) {
  const std::vector<std::string> parts = comma_items(text);
  const auto read = [](const std::string& part, double& number) {
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
    return error == std::errc() && end == part.data() + part.size();
  };
  BySide<double> mean;
  if (parts.size() == 2 && read(parts[0], mean.proposer) && read(parts[1], mean.responder)) return mean;
  throw UsageError(
      fmt::format("--equilibrium-mean: expected two benefits such as 98,36, found \"{}\"", text));
}

/// Prints `describe(game)` for each, between `separator`s.
template <class Describe>
void print_each_game(const std::vector<Game>& games, std::string_view separator, Describe describe) {
  const bool progress =
      games.size() >= many_games && isatty(STDERR_FILENO) != 0 && isatty(STDOUT_FILENO) == 0;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (progress && i % 1000 == 0) fmt::print(stderr, "\r{} of {} games", i, games.size());
    fmt::print("{}{}", i == 0 ? "" : separator, describe(games[i]));
  }
  if (progress) fmt::print(stderr, "\r{0} of {0} games\n", games.size());
}

template <class Describe>
void print_games_as_json(const std::vector<Game>& games, bool one_list, Describe describe) {
  if (one_list) fmt::print("[");
  print_each_game(games, one_list ? ",\n" : "\n", describe);
  fmt::print("{}\n", one_list ? "]" : "");
}

std::vector<Game> games_in(const std::string& file) {
  if (file == "-") return parse_games(read_file("/dev/stdin"), "standard input");
  return parse_games(read_file(file), file);
}

struct GenerateFlags {
  GeneratorOptions options;
  int count = 10;
  Seed seed = 1;
  std::string movement = name_of(options.rules.movement);
  std::string dependencies = "proposer,responder,both";
  std::string equilibrium_mean;
  bool no_mutual_benefit = false;
  bool json = false;
};

int run_generate(const GenerateFlags& flags) {
  GeneratorOptions options = flags.options;
  options.rules.movement = word_of_flag<Movement>("--movement", flags.movement);
  options.dependencies.clear();
  for (const std::string& word : comma_items(lower_case(flags.dependencies))) {
    options.dependencies.push_back(word_of_flag<Dependency>("--dependencies", word));
  }
  options.mutual_benefit = !flags.no_mutual_benefit;
  if (!flags.equilibrium_mean.empty())
    options.equilibrium_mean = equilibrium_mean_of_flag(flags.equilibrium_mean);
  if (flags.count >= many_games && isatty(STDERR_FILENO) != 0) fmt::print(stderr, "Choosing games...\n");
  print_games_as_json(generate_games(options, flags.count, flags.seed), flags.json, format_game);
  return 0;
}

Command games_generate_command() {
  const auto flags = std::make_shared<GenerateFlags>();
  GeneratorOptions& options = flags->options;
  Scoring& scoring = options.rules.scoring;
  return {
      .name = "generate",
      .summary = "Print random games, one JSON object a line",
      .example = "ctlab games generate --count 96 --seed 1 --balance > games.jsonl",
      .arguments = {{"--count", &flags->count, "How many games"},
                    {"--seed", &flags->seed, "The same seed and settings give the same games"},
                    {"--rows", &options.rows, "Rows of the board"},
                    {"--columns", &options.columns, "Columns of the board"},
                    {"--colors", &options.colors, "How many colours"},
                    {"--chips", &options.chips, "Chips in each hand"},
                    {"--goal-points", &scoring.goal, "Points for reaching the goal"},
                    {"--chip-points", &scoring.chip, "Points for each chip left"},
                    {"--distance-points", &scoring.distance, "Points lost for each square short of the goal"},
                    {"--movement", &flags->movement, list_of_names<Movement>()},
                    {"--id-prefix", &options.id_prefix, "What comes before the number in each id"},
                    {"--dependencies", &flags->dependencies,
                     "Who cannot reach the goal alone: any of " + list_of_names<Dependency>()},
                    {"--no-mutual-benefit", &flags->no_mutual_benefit,
                     "Also keep games in which no exchange benefits both"},
                    {"--balance", &options.balance, "Equally many games of each dependency kept"},
                    {"--private-goals", &options.own_goals, "Draw a goal for each player"},
                    {"--equilibrium-mean", &flags->equilibrium_mean,
                     "Mean equilibrium benefit to aim for, as PROPOSER,RESPONDER"},
                    {"--json", &flags->json, "Print one JSON list"}},
      .run = [flags] { return run_generate(*flags); }};
}

Command games_solve_command() {
  const auto file = std::make_shared<std::string>();
  const auto json = std::make_shared<bool>(false);
  return {.name = "solve",
          .summary = "Print the scores of every exchange and the equilibrium offer, a line a game",
          .example = "ctlab games solve games.jsonl",
          .arguments = {{"FILE", file.get(), "Games, or - for standard input", required},
                        {"--json", json.get(), "Print one JSON list"}},
          .run = [file, json] {
            print_games_as_json(games_in(*file), *json, format_solution);
            return 0;
          }};
}

Command games_show_command() {
  const auto file = std::make_shared<std::string>();
  const auto id = std::make_shared<std::string>();
  const auto json = std::make_shared<bool>(false);
  return {.name = "show",
          .summary = "Draw games as text",
          .example = "ctlab games show games.jsonl --id g7",
          .arguments = {{"FILE", file.get(), "Games, or - for standard input", required},
                        {"--id", id.get(), "Draw only this game"},
                        {"--json", json.get(), "Print the games as one JSON list instead"}},
          .run = [file, id, json] {
            std::vector<Game> games = games_in(*file);
            if (!id->empty()) std::erase_if(games, [&](const Game& game) { return game.id != *id; });
            if (games.empty()) throw InputError(fmt::format("{}: no game has the id \"{}\"", *file, *id));
            if (*json) {
              print_games_as_json(games, true, format_game);
            } else {
              print_each_game(games, "\n", draw_game);
            }
            return 0;
          }};
}

}  // namespace

Command games_command() {
  return {.name = "games",
          .summary = "Generate, solve and draw Colored Trails games",
          .example = "ctlab games generate --count 3 --seed 1 | ctlab games show -",
          .subcommands = {games_generate_command(), games_solve_command(), games_show_command()}};
}

}  // namespace ctlab::cli
