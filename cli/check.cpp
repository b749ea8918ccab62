#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "experiments/schedule/matching.hpp"
#include "experiments/study/review.hpp"
#include "experiments/study/study_file.hpp"
#include "game/payoffs.hpp"

namespace ctlab::cli {

namespace {

struct CheckOptions {
  std::string file;
  bool json = false;
};

int rounds_in(const Study& study, const Condition& condition) { return condition.seats / 2 * study.periods; }

int groups_in(const Study& study, const Condition& condition) {
  return condition.seats / group_size(study.matching, condition);
}

std::string matching_in_words(const Study& study) {
  const Matching& matching = study.matching;
  std::string roles = "fixed roles";
  if (matching.roles == Matching::Roles::balanced) {
    const int half = study.periods / 2;
    roles =
        fmt::format("balanced roles (everybody proposes in {} of {})",
                    study.periods % 2 == 0 ? fmt::to_string(half) : fmt::format("{} or {}", half, half + 1),
                    study.periods);
  }
  return fmt::format("{}, {}{}", name_of(matching.rule), roles,
                     matching.group_size == 0 ? "" : fmt::format(", groups of {}", matching.group_size));
}

void print_design_line(std::string_view heading, const std::string& text) {
  fmt::print("{:<14}{}\n", heading, text);
}

void print_games_played(const Study& study, const GamesPlayed& games) {
  print_design_line("Games",
                    fmt::format("{} {}, {}; {} played, {}", study.games.size(),
                                study.games_file.empty() ? "generated" : "from " + study.games_file,
                                name_of(study.game_order), games.count,
                                games.most_rounds == 1 ? "none twice in a condition" : "with repeats"));
  std::vector<std::string> classes;
  for (std::size_t i = 0; i < games.dependencies.size(); ++i) {
    classes.push_back(fmt::format("{} {}", name_of(static_cast<Dependency>(i)), games.dependencies.at(i)));
  }
  print_design_line("Dependency", fmt::to_string(fmt::join(classes, ", ")));
  print_design_line("Equilibrium",
                    fmt::format("mean benefit {:.1f} to the proposer, {:.1f} to the responder",
                                games.equilibrium_mean.proposer, games.equilibrium_mean.responder));
}

void print_study_conditions(const Study& study, const std::vector<Difference>& differences) {
  std::size_t width = std::string_view("Condition").size();
  for (const Condition& condition : study.conditions) width = std::max(width, condition.name.size());
  const auto row = [&](const std::string& name, const auto&... cells) {
    fmt::print("{:<{}}  {:<17}  {:>5}  {:>9}  {:>6}  {:>6}\n", name, width, cells...);
  };
  row("Condition", "View", "Seats", "Simulated", "Groups", "Rounds");
  for (const Condition& condition : study.conditions) {
    row(condition.name, name_of(condition.view), condition.seats, condition.simulated_seats,
        groups_in(study, condition), rounds_in(study, condition));
  }
  if (study.conditions.size() == 1) return;
  fmt::print("\nDifferences between conditions, other than the view:{}\n",
             differences.empty() ? " none" : "");
  for (const auto& [setting, values] : differences) {
    fmt::print("  {}\n", setting);
    for (std::size_t i = 0; i < values.size(); ++i) {
      fmt::print("    {:<{}}  {}\n", study.conditions[i].name, width, values[i]);
    }
  }
}

void print_design(const Study& study, const Review& review) {
  print_design_line("Study", study.name);
  print_design_line("Hash", study.hash);
  print_design_line("Participants", fmt::to_string(study.open_seats()));
  print_design_line("Periods", fmt::to_string(study.periods));
  print_design_line("Matching", matching_in_words(study));
  print_games_played(study, review.games);
  fmt::print("\n");
  print_study_conditions(study, review.differences);
  std::fflush(stdout);  // Warnings come last where both streams go to one place.
  for (const std::string& warning : review.warnings) fmt::print(stderr, "warning: {}\n", warning);
}

nlohmann::ordered_json design_as_json(const Study& study, const Review& review) {
  using Json = nlohmann::ordered_json;
  const GamesPlayed& played = review.games;
  Json games{
      {"file", study.games_file.empty() ? Json() : Json(study.games_file)},
      {"order", name_of(study.game_order)},
      {"count", study.games.size()},
      {"played", played.count},
      {"repeated", played.most_rounds > 1},
      {"equilibrium_mean",
       {{"proposer", played.equilibrium_mean.proposer}, {"responder", played.equilibrium_mean.responder}}}};
  for (std::size_t i = 0; i < played.dependencies.size(); ++i) {
    games["dependencies"][name_of(static_cast<Dependency>(i))] = played.dependencies.at(i);
  }
  Json conditions = Json::array();
  for (const Condition& condition : study.conditions) {
    conditions.push_back({{"name", condition.name},
                          {"view", name_of(condition.view)},
                          {"seats", condition.seats},
                          {"simulated_seats", condition.simulated_seats},
                          {"groups", groups_in(study, condition)},
                          {"rounds", rounds_in(study, condition)}});
  }
  Json differences = Json::array();
  for (const auto& [setting, values] : review.differences) {
    Json& difference = differences.emplace_back(Json{{"setting", setting}});
    for (std::size_t i = 0; i < values.size(); ++i)
      difference["values"][study.conditions[i].name] = values[i];
  }
  return {{"name", study.name},
          {"hash", study.hash},
          {"seed", study.seed},
          {"participants", study.open_seats()},
          {"periods", study.periods},
          {"matching",
           {{"rule", name_of(study.matching.rule)},
            {"roles", name_of(study.matching.roles)},
            {"group_size", study.matching.group_size}}},
          {"games", games},
          {"conditions", conditions},
          {"differences", differences},
          {"warnings", review.warnings}};
}

int check_study(const CheckOptions& options) {
  const Study study = load_study(options.file);
  const Review review = review_study(study);
  if (options.json) {
    fmt::print("{}\n", design_as_json(study, review).dump(2));
  } else {
    print_design(study, review);
  }
  return 0;
}

}  // namespace

Command check_command() {
  const auto options = std::make_shared<CheckOptions>();
  return {.name = "check",
          .summary = "Validate a study, and summarise its design",
          .example = "ctlab check my-study/study.toml",
          .arguments = {{"STUDY", &options->file, "The study file, or its folder", required},
                        {"--json", &options->json, "Print one JSON object, warnings included"}},
          .run = [options] { return check_study(*options); }};
}

}  // namespace ctlab::cli
