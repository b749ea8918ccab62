// A finite mixture of conditional logits: each subject is of one type, and each type has its own weights.
#pragma once

#include "game/seed.hpp"
#include "models/choice/logit.hpp"

namespace ctlab {

constexpr int most_mixture_types = 20;

struct MixtureOptions {
  int types = 2;    ///< From 1 to `most_mixture_types`.
  int starts = 10;  ///< The best of them is reported.
  Seed seed = 1;
  int threads = 0;           ///< As for `parallel_for`.
  int max_iterations = 500;  ///< For each start.
  double ridge = 0;          ///< As in `LogitOptions`, on each type's weights.
  double tolerance = 1e-12;  ///< As in `LogitOptions`.
};

struct MixtureType {
  double share = 0;
  double share_se = 0;  ///< From the information.
  std::optional<double> share_se_cluster;
  /// By feature; none for one that is left out. Subjects are a mixture's observations, so `se_robust` is the
  /// sandwich by subject too, without G / (G - 1).
  std::vector<std::optional<Coefficient>> coefficients;

  /// By feature, with zero where there is no coefficient.
  [[nodiscard]] std::vector<double> weights() const;
};

struct SubjectTypes {
  int subject = 0;
  std::vector<double> posterior;  ///< The probability of each type, given the subject's choices.
};

struct MixtureSummary {
  /// Separated if a type's members are predicted perfectly; failed if a type is empty or repeats another.
  FitStatus status = FitStatus::failed;
  std::vector<std::string> warnings;
  int sets = 0;
  int subjects = 0;
  int rank = 0;        ///< Of one type's features.
  int parameters = 0;  ///< Weights and free shares.
  int iterations = 0;  ///< Of the best start.
  int starts_at_best = 0;
  bool spare_type = false;  ///< It failed because fewer types fit as well.
  double loglik_chance = 0;
  // The rest is empty unless the fit converged.
  std::optional<double> loglik;
  std::optional<double> bic;             ///< -2 loglik + parameters * log(subjects).
  std::vector<MixtureType> types;        ///< The largest share first.
  std::vector<SubjectTypes> posteriors;  ///< By rising subject number.
};

/// EM from seeded starts, finished by Newton's method.
[[nodiscard]] MixtureSummary fit_mixture(const Choices& choices, const MixtureOptions& options = {});

/// For each set, the log of the chosen alternative's probability given the same subject's earlier sets in
/// `choices`. A subject's add up to the log of the mixture's probability of all their choices. `fit` has
/// converged.
[[nodiscard]] std::vector<double> log_probabilities(const Choices& choices, const MixtureSummary& fit);

}  // namespace ctlab
