#include "experiments/study/study_games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/domains/domain_entries.hpp"
#include "experiments/schedule/game_plan.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_practice.hpp"
#include "formats/files/game_file.hpp"
#include "game/error.hpp"
#include "game/generator.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_games_size = 64 * megabyte;
/// Without a `count`; more would keep a large session from starting at once.
constexpr int max_default_count = 10'000;

Scoring read_scoring(const TomlTable& table) {
  table.allow_only({"goal", "chip", "distance"});
  const Scoring usual;
  return {.goal = table.integer("goal", 0, Game::max_points, usual.goal),
          .chip = table.integer("chip", 0, Game::max_points, usual.chip),
          .distance = table.integer("distance", 0, Game::max_points, usual.distance)};
}

GeneratorOptions read_generator(const TomlTable& section) {
  GeneratorOptions options;
  options.rows = section.integer("rows", 1, Board::max_side, options.rows);
  options.columns = section.integer("columns", 1, Board::max_side, options.columns);
  options.colors = section.integer("colors", 1, Game::max_colors, options.colors);
  options.chips = section.integer("chips", 0, Game::max_chips, options.chips);
  options.rules = {.scoring = read_scoring(section.table("scoring")),
                   .movement = section.choice<Movement>("movement", options.rules.movement)};
  options.id_prefix = section.text("id_prefix", options.id_prefix);
  options.dependencies = section.choices<Dependency>("dependencies", options.dependencies);
  if (options.dependencies.empty()) {
    section.fail("dependencies",
                 "games.dependencies is empty; list one or more of " + list_of_names<Dependency>());
  }
  options.mutual_benefit = section.flag("mutual_benefit", options.mutual_benefit);
  options.balance = section.flag("balance", options.balance);
  options.own_goals = section.flag("private_goals", options.own_goals);
  if (section.has("equilibrium_mean")) {
    const TomlTable mean = section.table("equilibrium_mean");
    mean.allow_only({"proposer", "responder"});
    options.equilibrium_mean = {mean.number("proposer", 0, Game::max_points),
                                mean.number("responder", 0, Game::max_points)};
  }
  return options;
}

void generate_study_games(const TomlTable& section, Study& study) {
  const GeneratorOptions options = read_generator(section);
  const int count =
      section.integer("count", 1, Study::max_games, std::min(games_needed(study), max_default_count));
  if (!study.games.empty()) return;
  try {
    study.games = generate_games(options, count, study.seed);
  } catch (const InputError& error) {
    section.fail("", fmt::format("cannot generate the games: {}", error.what()));
  }
}

void read_games_file(const TomlTable& section, StudyFolder& folder, Study& study) {
  for (const std::string& key : section.keys()) {
    if (key == "file" || key == "order" || key == "same_in_groups" || key == "private_goals") continue;
    section.fail(key,
                 fmt::format("games.{} is for generated games, but these come from a file; remove one of "
                             "{} and file",
                             key, key));
  }
  const NamedFile file = folder.read(section, "file", max_games_size);
  study.games_file = file.path;
  if (!study.games.empty()) return;
  study.games = parse_games(file.bytes, file.shown);
  if (std::ssize(study.games) > Study::max_games) {
    section.fail("file", fmt::format("{} holds {} games; the limit is {}", file.shown, study.games.size(),
                                     Study::max_games));
  }
  if (section.flag("private_goals", false) && std::ranges::none_of(study.games, has_own_goals)) {
    section.fail("private_goals",
                 fmt::format("in every game of {} both players have the one goal; make games with "
                             "`ctlab games generate --private-goals`, or remove private_goals",
                             file.shown));
  }
}

void add_practice_domains(const TomlTable& practice, StudyFolder& folder, Study& study) {
  if (practice.has("file"))
    practice.fail(
        "file", "practice.file holds games, and this study plays domains; add [[practice.domains]] instead");
  std::vector<NamedScenario> domains = read_domains(practice, folder, DomainScale::points).scenarios;
  if (std::ssize(domains) < study.practice_games()) {
    practice.fail("periods",
                  fmt::format("each practice period needs a domain of its own, which makes {}, and {} "
                              "are given; add [[practice.domains]] entries",
                              study.practice_games(), domains.size()));
  }
  domains.resize(study.practice_games());
  for (NamedScenario& domain : domains) {
    if (std::ranges::count(study.domains, domain.id, &NamedScenario::id) > 0) {
      practice.fail(
          "domains",
          fmt::format(R"(a practice domain and a paid one are both called "{}"; give one another id)",
                      domain.id));
    }
    study.domains.push_back(std::move(domain));
  }
}

void read_study_domains(const TomlTable& top, StudyFolder& folder, Study& study) {
  study.domains = read_domains(top, folder, DomainScale::points).scenarios;
  add_practice_domains(top.table("practice"), folder, study);
  const std::vector<TomlTable> entries = top.tables("conditions");
  for (std::size_t i = 0; i < entries.size(); ++i) {
    for (const NamedScenario& domain : study.domains) {
      if (const auto obstacle = view_obstacle(study.conditions[i].view, domain))
        entries[i].fail("view", *obstacle);
    }
  }
}

}  // namespace

void read_games(const TomlTable& top, StudyFolder& folder, Study& study) {
  const TomlTable section = top.table("games");
  const bool stored = !study.games.empty();
  section.allow_only({"file", "order", "same_in_groups", "count", "rows", "columns", "colors", "chips",
                      "movement", "scoring", "id_prefix", "dependencies", "mutual_benefit", "balance",
                      "equilibrium_mean", "private_goals"});
  study.game_order = section.choice<GameOrder>("order", study.game_order);
  study.same_games_in_groups = section.flag("same_in_groups", study.same_games_in_groups);
  if (is_haggling(study)) return read_study_listings(top, folder, study);
  if (top.has("domains")) return read_study_domains(top, folder, study);
  if (section.has("file")) {
    read_games_file(section, folder, study);
  } else {
    generate_study_games(section, study);
  }

  const TomlTable practice = top.table("practice");
  if (practice.has("domains"))
    practice.fail("domains", "the paid periods play games, not domains; remove practice.domains");
  const auto file =
      practice.has("file") ? std::optional(folder.read(practice, "file", max_games_size)) : std::nullopt;
  if (stored || study.practice_periods == 0) return;
  const GeneratorOptions options = section.has("file") ? options_like(study.games) : read_generator(section);
  for (Game& game : practice_games(practice, file, options, study)) study.games.push_back(std::move(game));
}

}  // namespace ctlab
