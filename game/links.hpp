// Link exchange: sites with private ratings of each other bargain over weighted links.
// docs/link-exchange.md states the rules.
#pragma once

#include <string>
#include <vector>

#include "game/scenario.hpp"
#include "game/seed.hpp"

namespace ctlab {

/// A row and a column for each site.
using SiteTable = std::vector<std::vector<int>>;

/// A link whose weight is open to bargaining.
struct LinkChoice {
  int from = 0;
  int to = 0;
  std::vector<int> weights;  ///< Those that it may get in place of its own.
  bool operator==(const LinkChoice&) const = default;
};

/// Site 0 is the proposer's and site 1 the responder's.
struct LinkWeb {
  static constexpr int least_sites = 4;
  static constexpr int most_sites = 12;
  static constexpr int usual_sites = 6;
  static constexpr int own_rating = 10;

  SiteTable links;                   ///< From the row to the column: 0 for none, 1 for weak, 2 for strong.
  BySide<std::vector<int>> ratings;  ///< Of every site, in tenths. Private.
  std::vector<LinkChoice> choices;
  bool operator==(const LinkWeb&) const = default;
};

/// How many of 1,000 visitors are at each site in the long run, rounded.
[[nodiscard]] std::vector<int> popularity(const SiteTable& links);

/// Outcome 0 changes nothing. The first choice varies fastest.
class LinkScenario final : public Scenario {
 public:
  explicit LinkScenario(LinkWeb web);

  [[nodiscard]] const LinkWeb& web() const { return web_; }
  /// The two sides' graphs differ only in `worth`.
  [[nodiscard]] const GoalGraph& graph(Side side) const { return *graphs_[side]; }

  [[nodiscard]] int outcome_count() const override { return static_cast<int>(scores_.size()); }
  [[nodiscard]] Terms terms(Outcome outcome) const override { return Bid{outcome}; }
  [[nodiscard]] Outcome find(const Terms& terms) const override { return find_bid(terms); }
  [[nodiscard]] std::optional<Outcome> status_quo() const override { return 0; }
  [[nodiscard]] std::string describe(Outcome outcome) const override;
  [[nodiscard]] BySide<Score> scores(Outcome outcome) const override { return scores_[outcome]; }
  [[nodiscard]] BySide<Score> no_deal() const override { return scores_.front(); }
  [[nodiscard]] BySide<Discount> discounts() const override { return discounts_; }
  void show_task(View& view) const override;

 private:
  LinkWeb web_;
  std::vector<BySide<Score>> scores_;
  BySide<Discount> discounts_;
  BySide<Shared<GoalGraph>> graphs_;
};

/// A web of 144 outcomes, some of which are clearly better for both sides than no deal.
[[nodiscard]] LinkWeb generate_links(Seed seed, int sites = LinkWeb::usual_sites);

}  // namespace ctlab
