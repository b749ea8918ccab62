#include "analysis/results/model_results.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "analysis/results/model_decisions.hpp"
#include "analysis/results/model_offers.hpp"
#include "game/random.hpp"
#include "models/behaviour/training.hpp"
#include "models/behaviour/validation.hpp"
#include "models/choice/pairwise.hpp"
#include "models/choice/resampling.hpp"
#include "models/parallel.hpp"

namespace ctlab {

namespace {

ModelSpec social_spec() { return {find_model_kind(Side::proposer, "social")}; }

Choices social_choices_of(const Decisions& data) {
  return choices_under({social_spec().kind}, data.proposer);
}

/// The same for every condition and for the matrix, whose diagonal then repeats the comparison.
ValidationOptions validation_options(const ModelOptions& options) {
  return {.seed = derive(options.seed, "folds"), .threads = options.threads};
}

std::string joined_warnings(const std::vector<std::string>& warnings) {
  std::string text;
  for (const std::string& warning : warnings) text += (text.empty() ? "" : "; ") + warning;
  return text;
}

ModelWeight reported_weight(const std::string& name, const std::optional<Coefficient>& fitted, int people) {
  if (!fitted) return {name};
  if (!fitted->se_cluster) return {name, fitted->estimate};
  return {name, fitted->estimate, t_interval(fitted->estimate, *fitted->se_cluster, people - 1)};
}

/// `reference` is what the excess is measured from.
HeldOutLoss summarise_losses(const std::vector<MenuChoice>& decisions, const DecisionLosses& losses,
                             const DecisionLosses& reference) {
  const auto count = static_cast<double>(decisions.size());
  HeldOutLoss summary{.decisions = static_cast<int>(decisions.size()),
                      .full = mean_full_loss(losses),
                      .pair_chance = std::numbers::ln2};
  summary.excess = summary.full - mean_full_loss(reference);
  std::map<int, double> residuals;
  for (std::size_t i = 0; i < decisions.size(); ++i) {
    summary.pair += losses[i].pair / count;
    summary.full_chance += std::log(decisions[i].menu->options()) / count;
    residuals[decisions[i].person] += losses[i].full - reference[i].full - summary.excess;
  }
  if (&losses == &reference) return summary;
  double squares = 0;
  for (const auto& [person, residual] : residuals) squares += residual * residual;
  const auto people = static_cast<double>(residuals.size());
  const double standard_error = std::sqrt(squares * people / (people - 1)) / count;
  summary.excess_interval = t_interval(summary.excess, standard_error, people - 1);
  return summary;
}

std::vector<ModelSpec> specs_to_compare(Side side, const Decisions& data, const ModelOptions& options,
                                        ModelComparison& comparison) {
  const bool enough_people = comparison.participants >= least_people_for_types;
  if (!options.quick && !enough_people) {
    comparison.notes.push_back("types need at least " + std::to_string(least_people_for_types) + " " +
                               name_of(side) + "s");
  }
  std::vector<ModelSpec> specs = model_specs(side, !options.quick && enough_people ? 2 : 1);
  if (data.responder.empty()) {
    comparison.notes.emplace_back(
        "the strategic model needs participants' answers to offers, and there are none");
    std::erase_if(specs, [](const ModelSpec& spec) { return !spec.kind->anticipates.empty(); });
  }
  return specs;
}

ModelRow model_row(const ModelSpec& spec, const ModelEstimate& estimate, int people) {
  ModelRow row{.name = spec.name(),
               .parameters = spec.parameters(),
               .status = estimate.status,
               .loglik = estimate.loglik,
               .warnings = estimate.warnings};
  for (std::size_t type = 0; type < estimate.coefficients.size(); ++type) {
    row.types.push_back({estimate.model->types[type].share});
    for (std::size_t i = 0; i < spec.kind->weights.size(); ++i) {
      row.types.back().weights.push_back(
          reported_weight(spec.kind->weights[i], estimate.coefficients[type][i], people));
    }
  }
  return row;
}

void add_held_out(ModelComparison& comparison, const std::vector<ModelSpec>& specs, const Decisions& data,
                  const ModelOptions& options) {
  const auto validation = validate_models(specs, data, validation_options(options));
  if (!validation) {
    comparison.notes.emplace_back("cross-validation needs decisions by other participants on other games");
    return;
  }
  const std::vector<MenuChoice>& decisions = data[specs.front().kind->side];
  const DecisionLosses& best = validation->by_model[validation->best];
  for (std::size_t i = 0; i < specs.size(); ++i) {
    comparison.models[i].held_out = summarise_losses(decisions, validation->by_model[i], best);
  }
  comparison.best = specs[validation->best].name();
  comparison.folds = validation->folds;
  comparison.training_share = validation->training_share;
  if (validation->nested.empty()) {
    comparison.notes.emplace_back(
        "there are too few participants or games to choose a model within each fold");
  } else {
    comparison.nested = summarise_losses(decisions, validation->nested, best);
  }
}

struct ComparedModels {
  ModelComparison comparison;
  std::vector<NamedModel> fitted;  ///< Of proposers; penalised where there is no estimate without it.
};

ComparedModels compare_models(Side side, const Decisions& data, const ModelOptions& options) {
  ModelComparison comparison{.decisions = static_cast<int>(data[side].size()),
                             .participants = static_cast<int>(deciders(data[side]).size())};
  if (data[side].empty()) {
    comparison.notes.push_back("no participant made a decision as " + name_of(side));
    return {comparison};
  }
  const std::vector<ModelSpec> specs = specs_to_compare(side, data, options, comparison);
  const TrainingOptions training{.seed = derive(options.seed, "types"), .threads = options.threads};
  comparison.models.resize(specs.size());
  std::vector<NamedModel> fitted(specs.size());
  parallel_for(static_cast<int>(specs.size()), options.threads, [&](int i) {
    const ModelEstimate estimate = estimate_model(specs[i], data, training);
    comparison.models[i] = model_row(specs[i], estimate, comparison.participants);
    if (side == Side::responder) return;
    fitted[i] = {specs[i].name(), estimate.model ? *estimate.model : train_model(specs[i], data, training)};
  });
  if (!options.quick) add_held_out(comparison, specs, data, options);
  return {std::move(comparison), std::move(fitted)};
}

SocialEstimate social_by_likelihood(const Choices& choices) {
  const LogitSummary fit = fit_logit(choices);
  SocialEstimate social{.choices = choices.sets(), .why_not = joined_warnings(fit.warnings)};
  // With one weight left out, the other would stand for a mix of both.
  if (!fit.coefficients[0] || !fit.coefficients[1]) return social;
  social.own = reported_weight("own", fit.coefficients[0], fit.subjects);
  social.other = reported_weight("other", fit.coefficients[1], fit.subjects);
  if (!social.own.interval) social.why_not = "an interval needs at least two proposers";
  return social;
}

SocialEstimate social_by_pairs(const Choices& choices) {
  SocialEstimate social{.choices = choices.sets()};
  const PairwiseSummary fit = fit_pairwise(choices);
  social.why_not = joined_warnings(fit.warnings);
  if (fit.status != FitStatus::converged || !fit.warnings.empty()) return social;
  social.own.estimate = fit.weights[0];
  social.other.estimate = fit.weights[1];
  return social;
}

void add_bootstrap(ConditionModels& models, const Choices& choices, const ModelOptions& options) {
  SocialEstimate& social = models.bootstrap = models.likelihood;
  if (!social.own.interval) return;
  models.resamples = 1000;
  const BootstrapSummary summary = bootstrap_logit(
      choices,
      {.resamples = models.resamples, .seed = derive(options.seed, "bootstrap"), .threads = options.threads});
  const auto interval = [&](int weight) -> std::optional<Interval> {
    if (!summary.intervals[weight]) return std::nullopt;
    return Interval{summary.intervals[weight]->low, summary.intervals[weight]->high};
  };
  social.own.interval = interval(0);
  social.other.interval = interval(1);
  social.why_not = joined_warnings(summary.warnings);
}

ConditionModels fit_condition(const Arm& arm, const Decisions& data, const ModelOptions& options) {
  ConditionModels models{.name = arm.name, .simulated = arm.simulated};
  ComparedModels proposers = compare_models(Side::proposer, data, options);
  models.proposers = std::move(proposers.comparison);
  models.offers = predict_offers(data.proposer, proposers.fitted);
  models.responders = compare_models(Side::responder, data, options).comparison;

  const Choices choices = social_choices_of(data);
  models.likelihood = social_by_likelihood(choices);
  models.pairwise = social_by_pairs(choices);
  add_bootstrap(models, choices, options);
  for (std::size_t i = 0; i < names(Dependency{}).size(); ++i) {
    const auto dependency = static_cast<Dependency>(i);
    const Choices of_class = social_choices_of(decisions_of(arm, dependency));
    if (of_class.sets() > 0) models.by_dependency.push_back({dependency, social_by_likelihood(of_class)});
  }
  return models;
}

TransferMatrix transfer_matrix(const std::vector<Arm>& arms, const std::vector<Decisions>& data,
                               const ModelOptions& options) {
  TransferMatrix matrix;
  std::vector<const Decisions*> played;
  for (std::size_t i = 0; i < arms.size(); ++i) {
    if (data[i].proposer.empty()) continue;
    matrix.conditions.push_back(arms[i].name);
    played.push_back(&data[i]);
  }
  matrix.loss.assign(played.size(), std::vector<std::optional<HeldOutLoss>>(played.size()));
  parallel_for(static_cast<int>(played.size()), options.threads, [&](int tested) {
    const auto trained_in = [&](int source) {
      return transfer_losses(social_spec(), *played[source], *played[tested], validation_options(options));
    };
    const std::optional<DecisionLosses> at_home = trained_in(tested);
    if (!at_home) return;
    const std::vector<MenuChoice>& proposals = played[tested]->proposer;
    for (int source = 0; source < std::ssize(played); ++source) {
      if (source == tested) {
        matrix.loss[source][tested] = summarise_losses(proposals, *at_home, *at_home);
      } else if (const auto losses = trained_in(source)) {
        matrix.loss[source][tested] = summarise_losses(proposals, *losses, *at_home);
      }
    }
  });
  return matrix;
}

}  // namespace

ModelResults fit_models(const std::vector<Arm>& arms, const ModelOptions& options) {
  ModelResults results{.quick = options.quick};
  std::vector<Decisions> data;
  for (const Arm& arm : arms) {
    data.push_back(decisions_of(arm));
    results.conditions.push_back(fit_condition(arm, data.back(), options));
  }
  if (!options.quick) results.transfer = transfer_matrix(arms, data, options);
  return results;
}

}  // namespace ctlab
