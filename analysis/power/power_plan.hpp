// What a power analysis asks: which hypotheses, at which sizes, if what is true.
#pragma once

#include "analysis/power/pilot.hpp"
#include "analysis/power/trial.hpp"
#include "experiments/shards/shard.hpp"

namespace ctlab {

/// As `ctlab power` takes it. Empty lists ask for the defaults.
struct PowerRequest {
  static constexpr int max_studies = 1'000'000;
  static constexpr int max_sessions = 200;
  static constexpr int max_sizes = 8;                  ///< Of a session.
  static constexpr double max_rounds = 2'000'000'000;  ///< In all the simulated studies of a shard.

  std::vector<int> sessions;
  std::vector<int> participants;  ///< In one session.
  std::vector<std::string> measures;
  int studies = 1000;
  double target = 0.8;
  double scale = 1;
  double group_spread = 0;
  Seed seed = 1;
  Shard shard;
  std::optional<Populations> populations;  ///< In place of the study's.
  std::optional<Rounds> pilot;
};

struct Hypothesis {
  int first = 0;  ///< Into Study::conditions, as is the next.
  int second = 0;
  const Measure* measure = nullptr;
  std::optional<double> margin;  ///< Of a claim of equivalence; else the claim is a difference.
  bool primary = false;          ///< Holm's correction spans these.
  std::optional<PilotEffect> pilot;
  bool shown = true;  ///< Or else it is there only for the correction.
};

/// A session with one number of participants.
struct SessionSize {
  int participants = 0;
  int periods = 0;  ///< Paid, for each person.
  int groups = 0;
  int rounds = 0;
};

struct PowerPlan {
  Study study;  ///< Its attendance allows all of `sizes`.
  Crowd crowd;  ///< Unless there is a pilot.
  std::vector<Hypothesis> hypotheses;
  int untested = 0;  ///< Primary tests that cannot be simulated. They count in Holm's family, at p = 1.
  std::vector<int> sessions;  ///< Ascending, as is the next.
  std::vector<SessionSize> sizes;
  int studies = 0;
  double target = 0;
  double scale = 1;
  Seed seed = 0;
  Shard shard;  ///< Which of the studies are simulated.
  bool from_pilot = false;
  bool simulated_pilot = false;
  std::vector<std::string> notes;

  /// How many tests Holm's correction spans.
  [[nodiscard]] int family() const;
};

/// Throws InputError, with the cure, for a request that makes no sense or is past the limits.
[[nodiscard]] PowerPlan plan_power(const Study& study, const PowerRequest& request);

/// Those of `ctlab simulate`.
[[nodiscard]] std::vector<std::string> trial_labels(int participants);

}  // namespace ctlab
