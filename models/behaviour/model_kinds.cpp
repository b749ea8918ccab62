#include "models/behaviour/model_kinds.hpp"

#include <algorithm>

namespace ctlab {

namespace {

using Features = ModelKind::Features;

Features selfish_features(Stakes deal) { return {deal.own}; }

Features social_features(Stakes deal) { return {deal.own, deal.other}; }

/// Charness and Rabin's form: `ahead` and `behind` move weight from the own benefit to the other's, so the
/// utility has no jump where the two are equal.
Features inequity_features(Stakes deal) {
  const double lag = deal.other - deal.own;
  return {deal.own, std::min(lag, 0.0), std::max(lag, 0.0)};
}

/// A responder may lean toward accepting, whatever is offered.
template <Features (*rest)(Stakes)>
Features with_constant(Stakes deal) {
  const Features features = rest(deal);
  Features shifted{1};
  std::copy(features.begin(), features.end() - 1, shifted.begin() + 1);
  return shifted;
}

}  // namespace

const std::vector<ModelKind>& model_kinds() {
  static const std::vector<ModelKind> kinds{
      {Side::proposer, "selfish", {"own"}, selfish_features},
      {Side::proposer, "social", {"own", "other"}, social_features},
      {Side::proposer, "inequity", {"own", "ahead", "behind"}, inequity_features},
      {Side::proposer, "strategic", {"own", "other"}, social_features, "social"},
      {Side::responder, "selfish", {"constant", "own"}, with_constant<selfish_features>},
      {Side::responder, "social", {"constant", "own", "other"}, with_constant<social_features>},
      {Side::responder, "inequity", {"constant", "own", "ahead", "behind"}, with_constant<inequity_features>},
  };
  return kinds;
}

const ModelKind* find_model_kind(Side side, std::string_view name) {
  for (const ModelKind& kind : model_kinds()) {
    if (kind.side == side && kind.name == name) return &kind;
  }
  return nullptr;
}

std::string model_names(Side side) {
  std::string list;
  for (const ModelKind& kind : model_kinds()) {
    if (kind.side == side) list += (list.empty() ? "" : ", ") + kind.name;
  }
  return list;
}

std::string ModelSpec::name() const {
  return kind->name + (types == 1 ? "" : ", " + std::to_string(types) + " types") +
         (lapses ? ", lapses" : "");
}

int ModelSpec::parameters() const {
  return types * static_cast<int>(kind->weights.size()) + types - 1 + (lapses ? 1 : 0);
}

std::vector<ModelSpec> model_specs(Side side, int most_types) {
  std::vector<ModelSpec> specs;
  for (int types = 1; types <= most_types; ++types) {
    for (const ModelKind& kind : model_kinds()) {
      if (kind.side == side) specs.push_back({&kind, types});
    }
  }
  return specs;
}

}  // namespace ctlab
