#include <nlohmann/json.hpp>

#include "cli/fit_results.hpp"

namespace ctlab::cli {

namespace {

using FitJson = nlohmann::ordered_json;

FitJson number_or_null(std::optional<double> value) { return value ? FitJson(*value) : FitJson(); }

FitJson coefficients_as_json(const FitResults& results,
                             const std::vector<std::optional<Coefficient>>& coefficients) {
  FitJson json = FitJson::object();
  for (std::size_t i = 0; i < coefficients.size(); ++i) {
    if (!coefficients[i]) continue;
    FitJson& entry = json[results.data.choices.features()[i]];
    entry["estimate"] = coefficients[i]->estimate;
    entry["se"] = coefficients[i]->se;
    entry["se_robust"] = coefficients[i]->se_robust;
    entry["se_cluster"] = number_or_null(coefficients[i]->se_cluster);
    if (!results.bootstrap || i >= results.bootstrap->intervals.size()) continue;
    if (const auto& interval = results.bootstrap->intervals[i]) {
      entry["bootstrap"] = {{"low", interval->low}, {"high", interval->high}, {"se", interval->se}};
    }
  }
  return json;
}

FitJson pairwise_weights_as_json(const FitResults& results) {
  FitJson json = FitJson::object();
  for (std::size_t i = 0; i < results.pairwise->weights.size(); ++i) {
    json[results.data.choices.features()[i]] = {
        {"estimate", results.pairwise->weights[i]}, {"se", nullptr}, {"se_cluster", nullptr}};
  }
  return json;
}

void add_mixture_json(const FitResults& results, FitJson& json) {
  const MixtureSummary& mixture = *results.mixture;
  for (const MixtureType& type : mixture.types) {
    json["types"].push_back({{"share", type.share},
                             {"share_se", type.share_se},
                             {"share_se_cluster", number_or_null(type.share_se_cluster)},
                             {"coefficients", coefficients_as_json(results, type.coefficients)}});
  }
  json["loglik_one_type"] = number_or_null(results.logit.loglik);
  json["bic"] = number_or_null(mixture.bic);
  json["starts_at_best"] = mixture.starts_at_best;
  FitJson posteriors = FitJson::array();
  for (const auto& [subject, posterior] : mixture.posteriors) {
    posteriors.push_back({{"subject", results.data.subjects[subject]}, {"types", posterior}});
  }
  json["posteriors"] = std::move(posteriors);
}

}  // namespace

std::string fit_as_json(const FitResults& results) {
  const FitJson coefficients = results.pairwise ? pairwise_weights_as_json(results)
                                                : coefficients_as_json(results, results.logit.coefficients);
  FitJson json;
  json["status"] = name_of(results.status);
  json["loglik"] = number_or_null(results.loglik);
  json["rank"] = results.logit.rank;
  json["warnings"] = results.warnings;
  json["coefficients"] = coefficients;
  json["types"] = FitJson::array();
  json["estimator"] = results.pairwise ? "pairwise" : "likelihood";
  json["penalty"] = results.penalty;
  json["features"] = results.data.choices.features();
  json["subjects"] = results.data.subjects.size();
  json["sets"] = results.data.choices.sets();
  json["alternatives"] = results.data.alternatives;
  json["loglik_chance"] = results.logit.loglik_chance;
  if (results.mixture) {
    add_mixture_json(results, json);
  } else if (results.status == FitStatus::converged) {
    json["types"].push_back({{"share", 1.0}, {"coefficients", coefficients}});
  }
  if (results.pairwise) json["squared_error"] = number_or_null(results.pairwise->squared_error);
  if (results.bootstrap) {
    json["bootstrap"] = {{"resamples", results.bootstrap->draws.size()},
                         {"failed", results.bootstrap->failed}};
  }
  if (results.held_out) {
    json["held_out"] = {{"folds", results.held_out->folds},
                        {"loss", number_or_null(results.held_out->loss)},
                        {"loss_chance", results.held_out->loss_chance}};
  }
  return json.dump(2) + '\n';
}

}  // namespace ctlab::cli
