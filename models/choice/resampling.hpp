// Refitting on other samples of the subjects: the bootstrap and cross-validation.
#pragma once

#include "game/seed.hpp"
#include "models/choice/logit.hpp"

namespace ctlab {

struct BootstrapOptions {
  int resamples = 1000;
  double level = 0.95;
  Seed seed = 1;
  int threads = 0;   ///< As for `parallel_for`.
  double ridge = 0;  ///< As in `LogitOptions`.
};

struct BootstrapInterval {
  double low = 0;
  double high = 0;
  double se = 0;  ///< The standard deviation over resamples.
};

struct BootstrapSummary {
  std::vector<std::string> warnings;
  int failed = 0;  ///< Resamples with no finite estimate of every weight, which are left out.
  /// The weights of each of the others, for intervals of ratios and the like.
  std::vector<std::vector<double>> draws;
  /// By feature. None for one that is left out; none for all if there is one subject, if the fit itself does
  /// not converge, or if more resamples failed than lie outside an interval.
  std::vector<std::optional<BootstrapInterval>> intervals;
};

/// Draws whole subjects with replacement, and gives percentile intervals.
[[nodiscard]] BootstrapSummary bootstrap_logit(const Choices& choices, const BootstrapOptions& options = {});

/// The central `level` of at least two `values`, interpolated as R's quantile does by default.
[[nodiscard]] BootstrapInterval percentile_interval(std::vector<double> values, double level);

/// Numbers of sets.
struct ChoiceFold {
  std::vector<int> train;
  std::vector<int> test;
};

/// Deals the subjects at random into `count` folds, or one each if there are fewer; none with one subject.
[[nodiscard]] std::vector<ChoiceFold> folds_by_subject(const Choices& choices, int count, Seed seed);

struct CrossValidationOptions {
  int types = 1;  ///< More than one fits a mixture; a fold with a spare type does without it.
  int starts = 10;
  double ridge = 0;
  Seed seed = 1;
  int threads = 0;
};

struct CrossValidation {
  int folds = 0;
  int failed_folds = 0;  ///< Whose training fit did not converge.
  /// By set, when it was held out. None if it never was, or its fold failed.
  std::vector<std::optional<double>> log_probabilities;
  /// The mean of minus those. None if any fold failed, since the rest would flatter the model.
  std::optional<double> loss;
  double loss_chance = 0;
};

[[nodiscard]] CrossValidation cross_validate(const Choices& choices, std::span<const ChoiceFold> folds,
                                             const CrossValidationOptions& options = {});

}  // namespace ctlab
