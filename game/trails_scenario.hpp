// A game of Colored Trails as a scenario: its outcomes are the net exchanges.
#pragma once

#include "game/payoffs.hpp"
#include "game/scenario.hpp"

namespace ctlab {

class TrailsScenario final : public Scenario {
 public:
  explicit TrailsScenario(Game game) : game_(std::move(game)), payoffs_(solve(game_)) {}

  [[nodiscard]] int outcome_count() const override { return payoffs_.exchanges.size(); }
  [[nodiscard]] Terms terms(Outcome outcome) const override { return payoffs_.exchanges.at(outcome); }
  [[nodiscard]] Outcome find(const Terms& terms) const override;
  [[nodiscard]] std::optional<Outcome> status_quo() const override {
    return payoffs_.exchanges.empty_index();
  }
  [[nodiscard]] BySide<Score> scores(Outcome outcome) const override;
  [[nodiscard]] BySide<Score> no_deal() const override;
  [[nodiscard]] std::string describe(Outcome outcome) const override;
  /// Scores may be negative, so delay shrinks only the benefit over no deal.
  [[nodiscard]] BySide<Discount> discounts() const override;
  void show_task(View& view) const override;

 private:
  Game game_;
  Payoffs payoffs_;
};

}  // namespace ctlab
