#include "models/behaviour/decisions.hpp"

#include <array>
#include <cmath>
#include <map>
#include <set>
#include <stdexcept>
#include <tuple>

namespace ctlab {

Menu::Menu(std::span<const DealBenefit> options, std::optional<int> no_deal) {
  if (options.empty()) throw std::invalid_argument("a menu needs an option");
  std::map<std::tuple<double, double, bool>, int> numbers;
  for (const DealBenefit& benefit : options) {
    if (!std::isfinite(benefit.proposer) || !std::isfinite(benefit.responder)) {
      throw std::invalid_argument("benefits must be finite");
    }
    const bool deal = no_deal != this->options();
    const auto [entry, added] =
        numbers.try_emplace({benefit.proposer, benefit.responder, deal}, items_.size());
    if (added) items_.push_back({benefit, deal});
    ++items_[entry->second].options;
    item_of_option_.push_back(entry->second);
  }
}

Menu proposer_menu(const Payoffs& payoffs) {
  std::vector<DealBenefit> options(payoffs.scores.size());
  for (int exchange = 0; exchange < std::ssize(options); ++exchange) {
    for (const Side side : both_sides) options[exchange][side] = payoffs.benefit(exchange)[side];
  }
  return {options, payoffs.exchanges.empty_index()};
}

Menu responder_menu(DealBenefit offer) { return {std::array{DealBenefit{}, offer}, 0}; }

MenuChoice answer_decision(int person, int game, DealBenefit offer, bool accepted) {
  return {person, game, std::make_shared<const Menu>(responder_menu(offer)), accepted ? 1 : 0};
}

std::vector<int> deciders(const std::vector<MenuChoice>& decisions) {
  std::set<int> people;
  for (const MenuChoice& decision : decisions) people.insert(decision.person);
  return {people.begin(), people.end()};
}

}  // namespace ctlab
