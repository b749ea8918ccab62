#include "models/behaviour/training.hpp"

#include <stdexcept>

#include "models/behaviour/lapses.hpp"
#include "models/choice/mixture.hpp"

namespace ctlab {

namespace {

struct FitSettings {
  double ridge = 0;
  double tolerance = LogitOptions().tolerance;
  double mixture_tolerance = MixtureOptions().tolerance;
};

/// Within a thirtieth of a standard error, further steps do not change a prediction that matters.
constexpr FitSettings for_prediction{training_ridge, 1e-3, 1e-3};

BehaviourModel without_weights(const ModelKind& kind, const Decisions& data) {
  BehaviourModel model{&kind};
  if (!kind.anticipates.empty()) {
    model.anticipated = std::make_shared<const BehaviourModel>(
        train_model({find_model_kind(Side::responder, kind.anticipates)}, data));
  }
  return model;
}

ModelEstimate fit_spec(const ModelSpec& spec, BehaviourModel model, const Choices& choices,
                       const TrainingOptions& options, const FitSettings& settings) {
  ModelEstimate estimate;
  if (spec.types == 1) {
    const LogitSummary fit = fit_logit(choices, {.tolerance = settings.tolerance, .ridge = settings.ridge});
    estimate = {fit.status, fit.warnings};
    if (fit.status != FitStatus::converged) return estimate;
    estimate.loglik = fit.loglik;
    estimate.coefficients.push_back(fit.coefficients);
    model.types.push_back({1, fit.weights()});
  } else {
    const MixtureSummary fit = fit_mixture(choices, {.types = spec.types,
                                                     .starts = options.starts,
                                                     .seed = options.seed,
                                                     .threads = options.threads,
                                                     .ridge = settings.ridge,
                                                     .tolerance = settings.mixture_tolerance});
    estimate = {fit.status, fit.warnings};
    if (fit.status != FitStatus::converged) return estimate;
    estimate.loglik = fit.loglik;
    for (const MixtureType& type : fit.types) {
      estimate.coefficients.push_back(type.coefficients);
      model.types.push_back({type.share, type.weights()});
    }
  }
  estimate.model = std::move(model);
  return estimate;
}

}  // namespace

Choices choices_under(const BehaviourModel& model, const std::vector<MenuChoice>& decisions) {
  Choices choices(model.kind->weights);
  std::vector<double> features;
  std::vector<int> counts;
  for (const MenuChoice& decision : decisions) {
    features.clear();
    counts.clear();
    for (const Menu::Item& item : decision.menu->items()) {
      const ModelKind::Features values = model.features(item);
      features.insert(features.end(), values.begin(), values.begin() + choices.width());
      counts.push_back(item.options);
    }
    choices.add(decision.person, features, decision.item(), counts);
  }
  return choices;
}

BehaviourModel train_model(const ModelSpec& spec, const Decisions& data, const TrainingOptions& options) {
  if (spec.lapses) return train_with_lapses(spec, data.responder, options);
  BehaviourModel model = without_weights(*spec.kind, data);
  const Choices choices = choices_under(model, data[spec.kind->side]);
  for (int types = spec.types; types >= 1; --types) {
    ModelEstimate estimate = fit_spec({spec.kind, types}, model, choices, options, for_prediction);
    if (estimate.model) return std::move(*estimate.model);
  }
  model.types.push_back({1, std::vector<double>(choices.width())});
  return model;
}

ModelEstimate estimate_model(const ModelSpec& spec, const Decisions& data, const TrainingOptions& options) {
  if (spec.lapses) throw std::invalid_argument("a model with lapses is fitted only to predict");
  const BehaviourModel model = without_weights(*spec.kind, data);
  return fit_spec(spec, model, choices_under(model, data[spec.kind->side]), options, {});
}

}  // namespace ctlab
