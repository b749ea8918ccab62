#include "experiments/schedule/attendance.hpp"

#include <fmt/format.h>

#include <tuple>

#include "experiments/schedule/assignment.hpp"
#include "experiments/schedule/seat_labels.hpp"

namespace ctlab {

namespace {

/// "2 groups of 11 and 1 group of 10".
std::string groups_in_words(const std::vector<int>& sizes) {
  std::map<int, int, std::greater<>> counts;
  for (const int size : sizes) ++counts[size];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [size, count] : counts)
    parts.push_back(fmt::format("{} group{} of {}", count, count == 1 ? "" : "s", size));
  return fmt::to_string(fmt::join(parts, " and "));
}

std::string who_plays(const Turnout& turnout) {
  std::string words = turnout.playing == turnout.present
                          ? fmt::format("All {} play", turnout.present)
                          : fmt::format("{} of the {} play", turnout.playing, turnout.present);
  words += turnout.as_planned ? " as planned" : ", in " + groups_in_words(turnout.groups);
  return words;
}

std::string who_is_extra(const Study& study, const Turnout& turnout) {
  std::string words;
  const auto are_extras = [](auto count) { return count == 1 ? "is an extra" : "are extras"; };
  if (const auto count = turnout.present - turnout.playing - std::ssize(turnout.unzoned); count > 0) {
    words +=
        fmt::format("; {}, {}, {}", count,
                    study.assignment.by == Assignment::By::label ? "not in the schedule" : "drawn by lot",
                    are_extras(count));
  }
  if (!turnout.unzoned.empty()) {
    words +=
        fmt::format("; {}, in no zone, {}", some_labels(turnout.unzoned), are_extras(turnout.unzoned.size()));
  }
  return words;
}

std::string what_changes(const Study& study, const Turnout& turnout) {
  std::vector<std::string> changes;
  if (turnout.periods < study.periods) {
    changes.push_back(fmt::format("they play {} of the {} periods{}, so that nobody meets anybody twice",
                                  turnout.periods, study.periods,
                                  study.within() ? " of each condition" : ""));
  }
  if (turnout.strangers_until) {
    changes.push_back(
        fmt::format("partners repeat after period {} of {}", *turnout.strangers_until, study.paid_periods()));
  }
  if (turnout.byes && !turnout.as_planned)
    changes.emplace_back("members of an odd group take turns to sit out");
  if (changes.empty()) return "";
  std::string sentence = fmt::format(" {}.", fmt::join(changes, "; "));
  sentence[1] = static_cast<char>(sentence[1] - 'a' + 'A');
  return sentence;
}

}  // namespace

Turnout turnout_of(const Study& study, const std::vector<std::string>& labels, Seed session_seed) {
  Turnout turnout{.present = static_cast<int>(labels.size())};
  if (study.written) {
    std::ignore = fill_written_places(study, labels, session_seed);
    turnout.playing = study.open_seats();
    turnout.periods = study.periods;
    turnout.byes = study.matching.byes;
    for (const Group& group : study.written->places->groups)
      turnout.groups.push_back(static_cast<int>(group.slots.size()));
    return turnout;
  }
  Seating seating = assign_seats(study, labels, session_seed);
  const Layout& layout = seating.layout;
  turnout.playing = layout.people();
  turnout.unzoned = std::move(seating.unzoned);
  turnout.periods = layout.periods;
  turnout.as_planned = layout == planned_layout(study);
  for (const Cohort& cohort : layout.cohorts) {
    for (int group = 0; group < cohort.groups; ++group) turnout.groups.push_back(cohort.members(group));
    turnout.byes = turnout.byes || cohort.odd_groups > 0;
  }
  const int strangers = layout.stranger_periods(limiting_roles(study));
  if (study.matching.rule == Matching::Rule::perfect_stranger && strangers < layout.periods * study.blocks())
    turnout.strangers_until = strangers;
  return turnout;
}

std::string attendance_note(const Study& study, const std::vector<std::string>& labels, Seed session_seed) {
  const Turnout turnout = turnout_of(study, labels, session_seed);
  return who_plays(turnout) + who_is_extra(study, turnout) + "." + what_changes(study, turnout);
}

}  // namespace ctlab
