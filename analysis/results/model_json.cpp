#include "analysis/results/model_json.hpp"

namespace ctlab {

namespace {

using json::Value;

Value model_value(double number) { return number; }

Value model_value(Interval interval) { return Value::array({interval.low, interval.high}); }

Value model_value(const HeldOutLoss& loss);

template <class Type>
Value model_value(const std::optional<Type>& value) {
  return value ? model_value(*value) : Value();
}

Value text_or_null(const std::string& text) { return text.empty() ? Value() : Value(text); }

template <class Type>
Value by_side_value(const BySide<Type>& sides) {
  return {{"proposer", sides.proposer}, {"responder", sides.responder}};
}

Value model_value(const HeldOutLoss& loss) {
  return {{"decisions", loss.decisions},
          {"full", loss.full},
          {"full_chance", loss.full_chance},
          {"pair", loss.pair},
          {"pair_chance", loss.pair_chance},
          {"excess", loss.excess},
          {"excess_interval", model_value(loss.excess_interval)}};
}

Value model_value(const ModelWeight& weight) {
  return {{"estimate", model_value(weight.estimate)}, {"interval", model_value(weight.interval)}};
}

Value model_value(const ModelRow& row) {
  Value types = Value::array();
  for (const ModelType& type : row.types) {
    Value weights = Value::object();
    for (const ModelWeight& weight : type.weights) weights[weight.name] = model_value(weight);
    types.push_back({{"share", type.share}, {"weights", weights}});
  }
  return {{"name", row.name},
          {"parameters", row.parameters},
          {"status", name_of(row.status)},
          {"loglik", model_value(row.loglik)},
          {"types", types},
          {"held_out", model_value(row.held_out)},
          {"warnings", row.warnings}};
}

Value model_value(const ModelComparison& comparison) {
  Value models = Value::array();
  for (const ModelRow& row : comparison.models) models.push_back(model_value(row));
  return {{"decisions", comparison.decisions},
          {"participants", comparison.participants},
          {"models", models},
          {"best", text_or_null(comparison.best)},
          {"nested", model_value(comparison.nested)},
          {"folds", comparison.folds},
          {"training_share", comparison.folds > 0 ? Value(comparison.training_share) : Value()},
          {"notes", comparison.notes}};
}

Value model_value(const SocialEstimate& social) {
  return {{"choices", social.choices},
          {"own", model_value(social.own)},
          {"other", model_value(social.other)},
          {"why_not", text_or_null(social.why_not)}};
}

Value model_value(const OfferPredictions& offers) {
  if (offers.profiles.empty()) return {};
  Value profiles = Value::array();
  for (const OfferProfile& profile : offers.profiles) {
    profiles.push_back({{"source", profile.source},
                        {"no_offer", profile.no_offer},
                        {"mean_benefit", by_side_value(profile.mean_benefit)},
                        {"ahead", by_side_value(profile.ahead)},
                        {"responder_no_worse", profile.responder_no_worse},
                        {"histogram", by_side_value(profile.histogram)}});
  }
  return {{"first_edge", offers.first_edge}, {"bin_width", offers.bin_width}, {"profiles", profiles}};
}

Value model_value(const ConditionModels& models) {
  Value value{{"proposers", model_value(models.proposers)},   {"responders", model_value(models.responders)},
              {"likelihood", model_value(models.likelihood)}, {"bootstrap", model_value(models.bootstrap)},
              {"pairwise", model_value(models.pairwise)},     {"by_dependency", Value::object()},
              {"offers", model_value(models.offers)}};
  value["bootstrap"]["resamples"] = models.resamples;
  for (const auto& [dependency, social] : models.by_dependency) {
    value["by_dependency"][name_of(dependency)] = model_value(social);
  }
  return value;
}

}  // namespace

void add_models_json(Value& results, const ModelResults& models) {
  for (const ConditionModels& condition : models.conditions) {
    results["conditions"][condition.name]["models"] = model_value(condition);
  }
  const TransferMatrix& matrix = models.transfer;
  Value cells = Value::array();
  for (std::size_t source = 0; source < matrix.conditions.size(); ++source) {
    for (std::size_t tested = 0; tested < matrix.conditions.size(); ++tested) {
      cells.push_back({{"train", matrix.conditions[source]},
                       {"test", matrix.conditions[tested]},
                       {"loss", model_value(matrix.loss[source][tested])}});
    }
  }
  results["transfer"] = cells;
}

}  // namespace ctlab
