#include "experiments/study/study_file.hpp"

#include <fmt/format.h>

#include "experiments/study/sha256.hpp"
#include "experiments/study/study_conditions.hpp"
#include "experiments/study/study_games.hpp"
#include "formats/files/game_file.hpp"

namespace ctlab {

namespace {

constexpr int newest_study_format = 1;
constexpr std::size_t max_study_name = 300;

/// Comes before all else, since a newer file may have keys that this version would call misspelt.
void check_study_format(const TomlTable& top) {
  const int format = top.integer("format", 1, 9999, 1);
  if (format > newest_study_format) {
    top.fail("format", fmt::format("this study is in format {}, and this ctlab reads up to format {}; use a "
                                   "newer ctlab",
                                   format, newest_study_format));
  }
}

Matching read_matching(const TomlTable& section) {
  section.allow_only({"rule", "roles", "group_size"});
  const Matching usual;
  const Matching matching{.rule = section.choice<Matching::Rule>("rule", usual.rule),
                          .roles = section.choice<Matching::Roles>("roles", usual.roles),
                          .group_size = section.integer("group_size", 0, Study::max_seats, usual.group_size)};
  if (matching.group_size % 2 != 0) {
    section.fail("group_size",
                 fmt::format("matching.group_size is {}; pairs need an even number", matching.group_size));
  }
  return matching;
}

std::string hash_of_study(const Study& study) {
  std::string digests;
  for (const auto& [name, bytes] : study.files) digests += fmt::format("{}  {}\n", sha256(bytes), name);
  return sha256(digests + sha256(format_games(study.games)));
}

Study read_study(StudyFolder folder, std::vector<Game> games) {
  const TomlTable top = folder.read_study();
  check_study_format(top);
  top.allow_only(with_setting_keys({"format", "name", "seed", "periods", "games", "matching", "conditions"}));

  Study study{.name = top.has("name") ? read_name(top, max_study_name) : "Untitled study",
              .seed = top.seed("seed", 1),
              .periods = top.integer("periods", 1, Study::max_periods),
              .matching = read_matching(top.table("matching")),
              .games = std::move(games)};
  study.conditions = read_conditions(top, folder, study);
  read_games(top.table("games"), folder, study);
  study.files = folder.files_read();
  study.hash = hash_of_study(study);
  return study;
}

}  // namespace

Study load_study(const std::filesystem::path& file) { return read_study(StudyFolder(file), {}); }

Study parse_study(const StudyFiles& files, std::vector<Game> games) {
  return read_study(StudyFolder(&files), std::move(games));
}

}  // namespace ctlab
