// The conditional logit by maximum likelihood: the one engine behind every choice model.
#pragma once

#include <optional>

#include "game/names.hpp"
#include "models/choice/choices.hpp"

namespace ctlab {

struct LogitOptions {
  int max_iterations = 100;
  /// On the squared distance to the maximum, in standard errors.
  double tolerance = 1e-14;
  /// Takes ridge / 2 * (weight * spread)^2 off the log-likelihood for each feature, where the spread is its
  /// standard deviation within sets. So units do not matter, and 1 is a standard normal prior on the utility
  /// of one spread. Any positive value gives finite weights.
  double ridge = 0;
  /// By feature; empty for zeros. It changes the number of steps, not the answer.
  std::vector<double> start;
  /// How many times each set counts; empty for once each.
  std::vector<double> set_weights;
};

enum class FitStatus {
  failed,
  separated,  ///< Some weights predict the choices perfectly, so that no finite estimate exists.
  converged,
};
constexpr auto names(FitStatus /*unused*/) { return words("failed", "separated", "converged"); }

struct Coefficient {
  double estimate = 0;
  double se = 0;         ///< From the information, as if the model were true.
  double se_robust = 0;  ///< The sandwich by set.
  /// The sandwich by subject, times G / (G - 1). None with a single subject.
  std::optional<double> se_cluster;
};

struct LogitSummary {
  FitStatus status = FitStatus::failed;
  std::vector<std::string> warnings;  ///< Why it did not converge, and why any feature is left out.
  int sets = 0;
  int subjects = 0;
  int rank = 0;
  int iterations = 0;
  double loglik_chance = 0;      ///< With every alternative equally likely.
  std::optional<double> loglik;  ///< Without any penalty.
  /// By feature. None for a feature that is left out, and for all unless the fit converged.
  std::vector<std::optional<Coefficient>> coefficients;

  /// By feature, with zero where there is no coefficient.
  [[nodiscard]] std::vector<double> weights() const;
};

[[nodiscard]] LogitSummary fit_logit(const Choices& choices, const LogitOptions& options = {});

/// For each set, the log of the chosen alternative's probability. Zero weights give chance.
[[nodiscard]] std::vector<double> log_probabilities(const Choices& choices, std::span<const double> weights);

}  // namespace ctlab
