#include "experiments/study/design_review.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/schedule/counterbalance.hpp"
#include "experiments/schedule/game_plan.hpp"
#include "experiments/schedule/layout.hpp"
#include "experiments/schedule/tally.hpp"
#include "experiments/study/study_agents.hpp"

namespace ctlab {

namespace {

DesignReview review_written(const Study& study) {
  const ScheduleTally tally = tally_of(make_schedule(study, rehearsal_labels(study.open_seats()), 0), study);
  DesignReview review{.rounds_by_game = std::vector<int>(study.paid_games()),
                      .least_present = study.open_seats(),
                      .most_playing = study.open_seats()};
  for (const ConditionTally& condition : tally.conditions) {
    review.conditions.push_back({condition.groups, condition.rounds});
    for (const auto& [game, rounds] : condition.rounds_by_game)
      review.rounds_by_game[game] = std::max(review.rounds_by_game[game], rounds);
  }
  const auto warn = [&](std::string_view flaw) {
    review.warnings.push_back(fmt::format("in {}, {}", study.written->file, flaw));
  };
  const auto played = std::ranges::count_if(review.rounds_by_game, [](int rounds) { return rounds > 0; });
  for (std::size_t i = 0; i < tally.conditions.size(); ++i) {
    if (const auto own = std::ssize(tally.conditions[i].rounds_by_game); own < played)
      warn(fmt::format(R"(condition "{}" plays only {} of the {} games)", study.conditions[i].name, own,
                       played));
  }
  if (tally.game_seen_twice && study.domains.empty()) warn("somebody plays a game twice");
  if (tally.bye_gap > 1)
    warn(fmt::format("somebody has {} more byes than another of their group", tally.bye_gap));
  return review;
}

void warn_of_repeated_games(const Study& study, std::ptrdiff_t played, DesignReview& review) {
  const int periods = study.paid_periods();
  if (played < periods) {
    review.warnings.push_back(fmt::format(
        "games repeat: with {} for {} periods, everybody sees a game again; {} would prevent that", played,
        periods, periods));
  } else if (const int most = std::ranges::max(review.rounds_by_game); most > 1) {
    review.warnings.push_back(fmt::format(
        "games repeat: up to {} pairs of a {} share one, though nobody sees one twice; {} would give each "
        "round its own",
        most, study.same_games_in_groups ? "group" : "condition", games_needed(study)));
  }
}

void warn_of_games_dealt(const Study& study, DesignReview& review) {
  const auto played = std::ranges::count_if(review.rounds_by_game, [](int rounds) { return rounds > 0; });
  const int periods = study.paid_periods();
  // Pairs are meant to share a domain, and domain_warnings tells who meets one twice.
  if (study.domains.empty()) warn_of_repeated_games(study, played, review);
  for (const Condition& condition : study.conditions) {
    if (pairs_dealt(study, condition) >= (played + periods - 1) / periods) continue;
    review.warnings.push_back(fmt::format(
        "condition \"{}\" has fewer seats than another, so it plays only some of the games; equal "
        "seats would give all conditions the same",
        condition.name));
  }
}

DesignReview review_drawn(const Study& study) {
  DesignReview review{.rounds_by_game = std::vector<int>(study.paid_games()),
                      .least_present = least_present(study),
                      .most_playing = most_playing(study)};
  for (const Condition& condition : study.conditions) {
    const Cohort cohort = planned_cohort(study, condition);
    review.conditions.push_back(
        {cohort.groups * study.blocks(), cohort.groups * cohort.pairs * study.paid_periods()});
  }
  const GamePlan plan(study);
  const int pairs = games_needed(study) / study.paid_periods();
  for (int period = 0; period < study.paid_periods(); ++period) {
    for (const int game : plan.games(period, pairs)) ++review.rounds_by_game[game];
  }
  warn_of_games_dealt(study, review);

  const Layout layout = planned_layout(study);
  if (const int squares = squares_to_balance(study.blocks()); layout.cohorts[0].groups % squares != 0) {
    review.warnings.push_back(
        fmt::format("with {} groups, conditions do not follow each other equally often; a "
                    "multiple of {} groups would balance that",
                    review.conditions[0].groups, squares * study.blocks()));
  }
  if (study.matching.rule == Matching::Rule::perfect_stranger &&
      layout.stranger_periods(limiting_roles(study)) < study.paid_periods() + study.practice_games()) {
    review.warnings.emplace_back(
        "groups are too small for practice partners to be strangers too, so some people "
        "will meet again; larger groups would prevent that");
  }
  return review;
}

}  // namespace

DesignReview review_design(const Study& study) {
  DesignReview review = study.written ? review_written(study) : review_drawn(study);
  const auto tables = std::ranges::count(study.conditions, ViewKind::table, &Condition::view);
  if (study.within() && tables > 0 && tables < study.blocks()) {
    review.warnings.emplace_back(
        "whoever sees the task before the table knows what the table hides; compare the "
        "views in the first block, or between subjects");
  }
  return review;
}

std::string periods_in_words(const Study& study) {
  return fmt::format(
      "{}{}{}", study.periods,
      study.practice_periods == 0 ? "" : fmt::format(" paid, after {} of practice", study.practice_periods),
      study.within() ? fmt::format(", in each of {} conditions", study.blocks()) : "");
}

std::string matching_in_words(const Study& study) {
  const Matching& matching = study.matching;
  if (study.written) return "as written in " + study.written->file;
  std::string roles = name_of(matching.roles) + " roles";
  const bool odd = std::ranges::any_of(planned_layout(study).cohorts, &Cohort::odd_groups);
  if (std::ranges::any_of(study.conditions, fixes_roles)) {
    roles += " where agent_role does not fix them";
  } else if (matching.roles == Matching::Roles::balanced && !odd) {
    const int half = study.paid_periods() / 2;
    roles += fmt::format(
        " (everybody proposes in {} of {})",
        study.paid_periods() % 2 == 0 ? fmt::to_string(half) : fmt::format("{} or {}", half, half + 1),
        study.paid_periods());
  }
  return fmt::format("{}, {}{}{}", name_of(matching.rule), roles,
                     matching.group_size == 0 ? "" : fmt::format(", groups of {}", matching.group_size),
                     odd ? ", byes in turn" : "");
}

std::string assignment_in_words(const Study& study) {
  const Assignment& assignment = study.assignment;
  const std::string design = name_of(assignment.design) + " subjects, ";
  if (assignment.by == Assignment::By::label)
    return design + "by the seat labels in the schedule, not at random";
  return design + "at random by " + name_of(assignment.by) +
         (assignment.zones.empty() ? "" : fmt::format(" ({})", fmt::join(assignment.zones, ", "))) +
         (study.within() && !study.written ? ", in counterbalanced orders" : "");
}

std::string attendance_in_words(const Study& study) {
  if (study.written) return fmt::format("all {} are needed; any more are extras", study.open_seats());
  const bool shortened = study.attendance.small_groups == Attendance::SmallGroups::fewer_periods;
  const char* small_groups =
      shortened ? "; small groups play fewer periods" : "; small groups repeat partners";
  return fmt::format("at least {} must come and at most {} play, {}{}", least_present(study),
                     most_playing(study), study.matching.byes ? "with byes in odd groups" : "in even groups",
                     study.matching.rule == Matching::Rule::perfect_stranger ? small_groups : "");
}

}  // namespace ctlab
