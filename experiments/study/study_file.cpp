#include "experiments/study/study_file.hpp"

#include <fmt/format.h>

#include "experiments/study/analysis_plan.hpp"
#include "experiments/study/sha256.hpp"
#include "experiments/study/study_agents.hpp"
#include "experiments/study/study_completion.hpp"
#include "experiments/study/study_conditions.hpp"
#include "experiments/study/study_content.hpp"
#include "experiments/study/study_design.hpp"
#include "experiments/study/study_games.hpp"
#include "experiments/study/study_payment.hpp"
#include "formats/files/game_file.hpp"

namespace ctlab {

namespace {

constexpr int newest_study_format = 1;
constexpr std::size_t max_study_name = 300;

std::string hash_of_study(const Study& study) {
  std::string digests;
  for (const auto& [name, bytes] : study.files) digests += fmt::format("{}  {}\n", sha256(bytes), name);
  return sha256(digests + sha256(format_games(study.games)));
}

Study read_study(StudyFolder folder, std::vector<Game> games) {
  const TomlTable top = folder.read_study();
  top.check_format(newest_study_format, "this study is");
  top.allow_only(
      with_setting_keys({"format", "name", "payment", "completion", "dropouts", "seed", "periods", "games",
                         "domains", "listings", "practice", "matching", "assignment", "attendance",
                         "analysis", "conditions", "agents", "guests", "deception"}));

  Study study{.name = top.has("name") ? read_name(top, max_study_name) : "Untitled study",
              .seed = top.seed("seed", 1),
              .periods = top.integer("periods", 1, Study::max_periods),
              .games = std::move(games)};
  study.conditions = read_conditions(top, folder, study);
  read_design(top, study);
  read_games(top, folder, study);
  read_written_schedule(top, folder, study);
  study.payment = read_payment(top, study.paid_periods());
  study.dropouts = read_dropouts(top.table("dropouts"));
  read_agents(top, folder, study);
  study.completions = read_completions(top.table("completion"));
  // Only checked here, while errors can name the file. It travels in `files`.
  std::ignore = read_analysis_plan(top.table("analysis"), study);
  check_placeholders(study);
  study.files = folder.files_read();
  study.hash = hash_of_study(study);
  return study;
}

}  // namespace

Study load_study(const std::filesystem::path& file) { return read_study(StudyFolder(file), {}); }

std::filesystem::path folder_of_study(const std::filesystem::path& file) {
  const std::filesystem::path whole = std::filesystem::absolute(file);
  return std::filesystem::is_directory(whole) ? whole : whole.parent_path();
}

Study parse_study(const StudyFiles& files, std::vector<Game> games) {
  return read_study(StudyFolder(&files), std::move(games));
}

}  // namespace ctlab
