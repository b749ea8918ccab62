// What people chose, as plain data that know nothing of sessions or boards.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/payoffs.hpp"

namespace ctlab {

/// What a deal is worth to each side, over no deal.
using DealBenefit = BySide<double>;

/// The options of one decision. Equal ones share an item, since no model can tell them apart.
class Menu {
 public:
  struct Item {
    DealBenefit benefit;
    bool deal = true;  ///< False for making no offer, and for refusing one.
    int options = 0;
  };

  /// `no_deal` is the option of making no offer, if there is one. Throws std::invalid_argument if there are
  /// no options or a benefit is not finite.
  Menu(std::span<const DealBenefit> options, std::optional<int> no_deal);

  [[nodiscard]] int options() const { return static_cast<int>(item_of_option_.size()); }
  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] int item_of(int option) const { return item_of_option_.at(option); }

 private:
  std::vector<Item> items_;
  std::vector<int> item_of_option_;
};

/// A proposer's options, numbered as the game's exchanges.
[[nodiscard]] Menu proposer_menu(const Payoffs& payoffs);

/// A responder's options: 0 refuses, 1 accepts.
[[nodiscard]] Menu responder_menu(DealBenefit offer);

struct MenuChoice {
  int person = 0;  ///< From 0; gaps do no harm.
  /// Cross-validation keeps a game out of training while it is held out. Where everybody faces one menu, give
  /// each person a number of their own.
  int game = 0;
  std::shared_ptr<const Menu> menu;
  int option = 0;

  [[nodiscard]] int item() const { return menu->item_of(option); }
};

[[nodiscard]] MenuChoice answer_decision(int person, int game, DealBenefit offer, bool accepted);

/// Each side's decisions, with each person's in the order in which they were made.
using Decisions = BySide<std::vector<MenuChoice>>;

/// Who made them, in rising order.
[[nodiscard]] std::vector<int> deciders(const std::vector<MenuChoice>& decisions);

}  // namespace ctlab
