// A model with its weights: a value that predicts one side's decisions.
#pragma once

#include "models/behaviour/decisions.hpp"
#include "models/behaviour/model_kinds.hpp"

namespace ctlab {

struct BehaviourType {
  double share = 1;
  std::vector<double> weights;  ///< As the kind names them.
};

struct BehaviourModel {
  const ModelKind* kind = nullptr;
  std::vector<BehaviourType> types{};
  /// The responders whom a proposer expects, if the kind anticipates any.
  std::shared_ptr<const BehaviourModel> anticipated{};
  /// The chance that a responder of any type answers by the toss of a coin. From 0 to 1; 0 for proposers.
  double lapse = 0;

  [[nodiscard]] ModelKind::Features features(const Menu::Item& item) const;

  /// For each of the menu's items, the log of the probability of any one of its options.
  [[nodiscard]] std::vector<double> log_probabilities(const Menu& menu, int type) const;

  /// A proposer's probability of each option: for one type, or for somebody of unknown type.
  [[nodiscard]] std::vector<double> p_offer(const Menu& menu, int type) const;
  [[nodiscard]] std::vector<double> p_offer(const Menu& menu) const;

  /// A responder's probability of accepting, likewise.
  [[nodiscard]] double p_accept(DealBenefit offer, int type) const;
  [[nodiscard]] double p_accept(DealBenefit offer) const;
};

}  // namespace ctlab
