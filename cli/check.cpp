#include <fmt/format.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/check_design.hpp"
#include "cli/check_listings.hpp"
#include "cli/command.hpp"
#include "experiments/schedule/attendance.hpp"
#include "experiments/schedule/schedule_file.hpp"
#include "experiments/study/review.hpp"
#include "experiments/study/study_file.hpp"

namespace ctlab::cli {

namespace {

struct CheckOptions {
  std::string file;
  bool json = false;
  std::optional<int> present;
  bool schedule = false;
  std::uint64_t seed = 1;
};

/// People are named by their place, not by a seat, since the file's places are dealt to seats anew.
std::string schedule_to_edit(const Study& study, const std::vector<std::string>& labels, Seed seed) {
  Schedule schedule = make_schedule(study, labels, seed);
  if (study.written) schedule.slots = study.written->places->slots;
  for (std::size_t slot = 0; slot < schedule.slots.size() && !study.written; ++slot) {
    if (!schedule.slots[slot].label.empty()) schedule.slots[slot].label = fmt::format("P{}", slot + 1);
  }
  return format_schedule(schedule, study);
}

int check_study(const CheckOptions& options) {
  if (options.schedule && options.json) throw UsageError("--schedule prints CSV; leave out --json");
  if (const int present = options.present.value_or(0); present < 0 || present > 2 * Study::max_seats)
    throw UsageError(fmt::format("--present must be from 0 to {}", 2 * Study::max_seats));
  const Study study = load_study(options.file);
  check_transformers(study, options.file);
  const std::vector<std::string> labels = rehearsal_labels(options.present.value_or(study.open_seats()));
  if (options.schedule) {
    fmt::print("{}", schedule_to_edit(study, labels, options.seed));
    return 0;
  }
  const std::string preview = options.present ? attendance_note(study, labels, options.seed) : "";
  const Review review = review_study(study);
  if (options.json) {
    nlohmann::ordered_json design = design_as_json(study, review);
    if (options.present)
      design["preview"] = turnout_as_json(turnout_of(study, labels, options.seed), preview);
    fmt::print("{}\n", design.dump(2));
  } else {
    print_design(study, review, preview);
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
                        {"--json", &options->json, "Print one JSON object, warnings included"},
                        {"--present", &options->present, "Preview a start with so many people"},
                        {"--schedule", &options->schedule,
                         "Print a drawn schedule as CSV, to edit and name in matching.file"},
                        {"--seed", &options->seed, "The session's seed, for --schedule"}},
          .run = [options] { return check_study(*options); }};
}

}  // namespace ctlab::cli
