// What the models of proposers and responders make of each condition. docs/models.md defines every number.
#pragma once

#include "analysis/inference/distributions.hpp"
#include "analysis/results/arms.hpp"
#include "game/seed.hpp"
#include "models/choice/logit.hpp"

namespace ctlab {

/// A weight per point of benefit, or a constant.
struct ModelWeight {
  std::string name;
  std::optional<double> estimate;    ///< None if the data do not determine it.
  std::optional<Interval> interval;  ///< 95%.
};

struct ModelType {
  double share = 1;
  std::vector<ModelWeight> weights;
};

/// Mean negative log-likelihood of held-out decisions, in nats. Lower is better.
struct HeldOutLoss {
  int decisions = 0;
  double full = 0;  ///< Of the choice among all exchanges, or of the answer.
  double full_chance = 0;
  double pair = 0;  ///< Of the choice against each other exchange in turn. For an answer, the same as `full`.
  double pair_chance = 0;
  /// `full` less that of the best model, or in the matrix less that of training in the tested condition. Zero
  /// for that one itself, which has no interval.
  double excess = 0;
  std::optional<Interval> excess_interval;  ///< 95%, paired, clustered by participant.
};

struct ModelRow {
  std::string name;  ///< Such as "social", or "social, 2 types".
  int parameters = 0;
  FitStatus status = FitStatus::failed;
  std::optional<double> loglik;  ///< On all of the condition's decisions.
  /// One with share 1 for a model without types; else largest first. Empty unless the fit converged.
  std::vector<ModelType> types;
  std::optional<HeldOutLoss> held_out;
  std::vector<std::string> warnings;  ///< Why anything is missing, as sentences without a full stop.
};

/// All models of one side's decisions.
struct ModelComparison {
  int decisions = 0;
  int participants = 0;
  std::vector<ModelRow> models;
  std::string best;  ///< The model with the least held-out loss; empty without cross-validation.
  /// The loss of choosing a model by cross-validation, on folds that had no part in the choice.
  std::optional<HeldOutLoss> nested;
  int folds = 0;
  double training_share = 0;       ///< Of the decisions, in the mean fold.
  std::vector<std::string> notes;  ///< What could not be done, and why.
};

/// The social model's two weights, by some method or on some of the rounds.
struct SocialEstimate {
  int choices = 0;
  ModelWeight own{"own"};
  ModelWeight other{"other"};
  std::string why_not;  ///< If an estimate or an interval is missing.
};

struct DependencyWeights {
  Dependency dependency = Dependency::neither;
  SocialEstimate social;
};

/// What proposers did, or what a model expects of them in the same rounds.
struct OfferProfile {
  std::string source;  ///< "observed", or a model's name.
  /// Shares of all choices.
  double no_offer = 0;
  /// Among offers: the mean benefits, the shares with p > r, p < r and r >= 0, and those in each bin.
  BySide<double> mean_benefit;
  BySide<double> ahead;
  double responder_no_worse = 0;
  BySide<std::vector<double>> histogram;
};

struct OfferPredictions {
  /// Bin i of each histogram holds benefits from `first_edge + i * bin_width` up to but not at the next edge.
  double first_edge = 0;
  double bin_width = 0;
  /// The observed first, then each model of proposers, fitted to these same rounds. Empty without offers.
  std::vector<OfferProfile> profiles;
};

struct ConditionModels {
  std::string name;  ///< As in ConditionResults, and in the same order.
  bool simulated = false;
  ModelComparison proposers;
  ModelComparison responders;
  SocialEstimate likelihood;  ///< By maximum likelihood, with intervals clustered by proposer.
  SocialEstimate bootstrap;   ///< The same estimates, with percentile intervals from resampled proposers.
  int resamples = 0;
  SocialEstimate pairwise;                       ///< By the paper's estimator. It has no intervals.
  std::vector<DependencyWeights> by_dependency;  ///< The classes that were played.
  OfferPredictions offers;
};

/// The social model, trained in one condition and tested in another.
struct TransferMatrix {
  std::vector<std::string> conditions;  ///< Those in which proposers chose. Empty if `quick`.
  /// By training condition, then by tested one. None where no fold could be trained.
  std::vector<std::vector<std::optional<HeldOutLoss>>> loss;
};

struct ModelResults {
  bool quick = false;
  std::vector<ConditionModels> conditions;
  TransferMatrix transfer;
};

struct ModelOptions {
  Seed seed = 1;
  bool quick = false;  ///< Leaves out types and cross-validation.
  int threads = 0;     ///< Zero means one a core. The results do not depend on it.
};

/// Too little data is no error: what cannot be estimated is left out, with the reason.
[[nodiscard]] ModelResults fit_models(const std::vector<Arm>& arms, const ModelOptions& options = {});

}  // namespace ctlab
