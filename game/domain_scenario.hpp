// A negotiation over issues as a scenario.
#pragma once

#include "game/scenario.hpp"

namespace ctlab {

/// All that there is to know of it.
struct DomainCase {
  /// Every turn of an adviser or agent goes through all of them.
  static constexpr int max_outcomes = 1'000'000;

  std::string title;
  std::string story;
  BySide<std::string> roles;
  BySide<std::string> notes;
  Domain domain;
  BySide<Profile> profiles;
  Score points = 1;  ///< A score is a utility times this.
  BySide<std::vector<Interest>> interests;
  BySide<std::vector<int>> trends;  ///< As in `Brief`.
};

class DomainScenario final : public Scenario {
 public:
  explicit DomainScenario(DomainCase facts);

  [[nodiscard]] const DomainCase& facts() const { return facts_; }

  [[nodiscard]] int outcome_count() const override { return facts_.domain.outcome_count(); }
  [[nodiscard]] Terms terms(Outcome outcome) const override { return Bid{outcome}; }
  [[nodiscard]] Outcome find(const Terms& terms) const override { return find_bid(terms); }
  [[nodiscard]] std::optional<Outcome> status_quo() const override { return std::nullopt; }
  [[nodiscard]] std::string describe(Outcome outcome) const override;
  [[nodiscard]] BySide<Score> scores(Outcome outcome) const override;
  [[nodiscard]] BySide<Score> no_deal() const override;
  /// As in Genius, delay shrinks the whole utility, that of no deal too.
  [[nodiscard]] BySide<Discount> discounts() const override;
  void show_task(View& view) const override;

 private:
  DomainCase facts_;
  BySide<Shared<Brief>> open_briefs_;
  BySide<Shared<Brief>> private_briefs_;
};

}  // namespace ctlab
