// Haggling over a listing's price as a scenario.
#pragma once

#include "game/scenario.hpp"

namespace ctlab {

class PriceScenario final : public Scenario {
 public:
  /// Throws InputError unless the target lies above zero and below the price, and that within its limit.
  explicit PriceScenario(const Listing& listing);

  [[nodiscard]] const Listing& listing() const { return listing_; }

  [[nodiscard]] int outcome_count() const override;
  [[nodiscard]] Terms terms(Outcome outcome) const override { return Price{amount(outcome)}; }
  [[nodiscard]] Outcome find(const Terms& terms) const override;
  [[nodiscard]] std::optional<Outcome> status_quo() const override { return std::nullopt; }
  [[nodiscard]] std::string describe(Outcome outcome) const override {
    return listing_.written(amount(outcome));
  }
  [[nodiscard]] BySide<Score> scores(Outcome outcome) const override;
  [[nodiscard]] BySide<Score> no_deal() const override { return {}; }
  [[nodiscard]] BySide<Discount> discounts() const override { return {}; }
  /// The target and the note are private in every condition.
  void show_task(View& view) const override { view.listing = shown_[view.side]; }

 private:
  [[nodiscard]] double amount(Outcome outcome) const;

  Listing listing_;
  BySide<Shared<Listing>> shown_;
};

}  // namespace ctlab
