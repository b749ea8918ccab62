#include "models/behaviour/behaviour_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ctlab {

namespace {

double utility_of(const BehaviourModel& model, const Menu::Item& item, int type) {
  const std::vector<double>& weights = model.types.at(type).weights;
  const ModelKind::Features features = model.features(item);
  return std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0);
}

}  // namespace

ModelKind::Features BehaviourModel::features(const Menu::Item& item) const {
  if (!item.deal) return {};
  ModelKind::Features values = kind->features({item.benefit[kind->side], item.benefit[other(kind->side)]});
  if (anticipated) {
    const double accepted = anticipated->p_accept(item.benefit);
    for (double& value : values) value *= accepted;
  }
  return values;
}

std::vector<double> BehaviourModel::log_probabilities(const Menu& menu, int type) const {
  std::vector<double> logs;
  logs.reserve(menu.items().size());
  for (const Menu::Item& item : menu.items()) logs.push_back(utility_of(*this, item, type));
  const double largest = std::ranges::max(logs);
  double total = 0;
  for (std::size_t i = 0; i < logs.size(); ++i)
    total += menu.items()[i].options * std::exp(logs[i] - largest);
  const double log_total = largest + std::log(total);
  for (double& value : logs) value -= log_total;
  if (lapse > 0) {
    for (double& value : logs) value = std::log(lapse / menu.options() + (1 - lapse) * std::exp(value));
  }
  return logs;
}

std::vector<double> BehaviourModel::p_offer(const Menu& menu, int type) const {
  std::vector<double> by_item = log_probabilities(menu, type);
  for (double& value : by_item) value = std::exp(value);
  std::vector<double> by_option(menu.options());
  for (int option = 0; option < menu.options(); ++option) by_option[option] = by_item[menu.item_of(option)];
  return by_option;
}

std::vector<double> BehaviourModel::p_offer(const Menu& menu) const {
  std::vector<double> overall(menu.options());
  for (int type = 0; type < std::ssize(types); ++type) {
    const std::vector<double> of_type = p_offer(menu, type);
    for (int option = 0; option < menu.options(); ++option)
      overall[option] += types[type].share * of_type[option];
  }
  return overall;
}

double BehaviourModel::p_accept(DealBenefit offer, int type) const {
  return lapse / 2 + (1 - lapse) / (1 + std::exp(-utility_of(*this, {offer}, type)));
}

double BehaviourModel::p_accept(DealBenefit offer) const {
  double overall = 0;
  for (int type = 0; type < std::ssize(types); ++type) overall += types[type].share * p_accept(offer, type);
  return overall;
}

}  // namespace ctlab
