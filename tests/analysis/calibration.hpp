// How often the tests reject in simulated studies. The benchmark runs all designs, and the tests a few.
#pragma once

#include <array>
#include <mutex>
#include <stdexcept>
#include <string>

#include "analysis/inference/round_tests.hpp"
#include "analysis/power/power_plan.hpp"
#include "analysis/results/contrasts.hpp"
#include "experiments/study/study_file.hpp"
#include "game/random.hpp"
#include "models/parallel.hpp"

namespace ctlab::testing {

struct CalibrationDesign {
  std::string name;
  TestKind test = TestKind::groups;
  int sessions = 1;
  int seats = 16;  ///< In each condition.
  int group_size = 0;
  int periods = 12;
  bool dealt = false;            ///< A condition's groups divide the games.
  bool different_games = false;  ///< In the two conditions.
  bool within = false;
  bool attains_three_percent = true;
};

inline const std::vector<CalibrationDesign> calibration_designs{
    {"6 groups of 8 a condition", TestKind::groups, 1, 48, 8, 7},
    {"Published design, shared games", TestKind::within_game},
    {.name = "Published design, different games", .test = TestKind::by_participant, .different_games = true},
    {"8 sessions of the published design", TestKind::groups, 8},
    // The largest p below 0.05 is 2 / 70.
    {.name = "4 groups of 8 a condition",
     .seats = 32,
     .group_size = 8,
     .periods = 7,
     .attains_three_percent = false},
    {.name = "6 groups of 8, games dealt among them",
     .seats = 48,
     .group_size = 8,
     .periods = 7,
     .dealt = true},
    {.name = "8 groups of 8 play both conditions",
     .seats = 64,
     .group_size = 8,
     .periods = 3,
     .within = true}};

constexpr std::array calibration_measures{MeasureId::offer_proposer, MeasureId::proposer_ahead,
                                          MeasureId::accepted};

struct Rejections {
  int leading = 0;
  int paper = 0;
};
using RejectionsByMeasure = std::array<Rejections, calibration_measures.size()>;

/// Each study draws its own games from so many.
constexpr int calibration_games = 1000;

inline Study calibration_study(const CalibrationDesign& design) {
  using std::to_string;
  const std::string seats = "view = 'task', seats = " + to_string(design.seats);
  return parse_study(
      {{"study.toml",
        "periods = " + to_string(design.periods) + "\nmatching.group_size = " + to_string(design.group_size) +
            "\nassignment.design = " + (design.within ? "'within'" : "'between'") +
            "\ngames = { order = 'listed', count = " + to_string(calibration_games) +
            ", same_in_groups = " + (design.dealt ? "false" : "true") + " }\nconditions = [{ name = 'a', " +
            seats + " }, { name = 'b', " + seats + " }]"}});
}

inline void redraw_games(Schedule& schedule, const std::vector<int>& drawn, bool different_games) {
  for (Group& group : schedule.groups) {
    for (Period& period : group.periods) {
      const int offset = different_games ? period.condition * calibration_games / 2 : 0;
      for (Pairing& pair : period.pairs) pair.game = drawn.at(pair.game + offset);
    }
  }
}

/// Both conditions have the task population. An effect makes the second less kind and more willing.
inline RejectionsByMeasure count_rejections(const CalibrationDesign& design, bool effect, int studies) {
  const Study study = calibration_study(design);
  const TrialPlayer player(study);
  const std::vector<std::string> labels = trial_labels(study.open_seats());
  Crowd crowd = crowd_of(study);
  crowd.group_spread = design.test == TestKind::groups ? 1 : 0;
  if (effect) {
    crowd.populations[1].kindness.mean -= 0.4;
    crowd.populations[1].willingness.mean += 0.8;
  }
  RejectionsByMeasure counts;
  std::mutex counting;
  parallel_for(studies, 0, [&](int number) {
    const Seed seed = derive(1, design.name, number);
    const std::vector<int> games = Random(derive(seed, "games")).permutation(calibration_games);
    Trial trial(2);
    for (int session = 0; session < design.sessions; ++session) {
      Schedule schedule = make_schedule(study, labels, derive(seed, session));
      redraw_games(schedule, games, design.different_games);
      player.play(trial, schedule, crowd, derive(seed, session));
    }
    const bool shared_games = share_games(trial.arms[0], trial.arms[1]);
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const Measure& measure = measure_of(calibration_measures[i]);
      const Sample first = sample_of(trial.arms[0], measure);
      const Sample second = sample_of(trial.arms[1], measure);
      const TestResult leading = leading_test(first, second, shared_games, 1, std::nullopt);
      if (leading.kind != design.test)
        throw std::logic_error(design.name + " got the test " + name_of(leading.kind));
      const auto paper = measure.is_share ? chi_square_p_value(first, second) : welch_p_value(first, second);
      const std::lock_guard lock(counting);
      counts[i].leading += leading.p_value.value_or(1) < significance_level ? 1 : 0;
      counts[i].paper += paper.value_or(1) < significance_level ? 1 : 0;
    }
  });
  return counts;
}

}  // namespace ctlab::testing
