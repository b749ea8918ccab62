#include <algorithm>
#include <map>

#include "models/beliefs/belief.hpp"

namespace ctlab {

namespace {

/// As a share of the other side's range.
constexpr double claimed_goal_worth = 0.5;

class TableBelief final : public Belief {
 public:
  TableBelief(std::vector<Score> own, GoalGraph graph)
      : own_(UnitScale::stretch(std::move(own))), graph_(std::move(graph)) {}

  void hear_claim(const Claim& claim, bool sure) override {
    if (claim.subject < std::ssize(graph_.goals)) trust_by_goal_[claim.subject] = sure ? 1 : sincere_claim;
  }

  void observe(Outcome bid) override {
    if (std::ranges::find(bids_, bid) == bids_.end()) bids_.push_back(bid);
  }

  [[nodiscard]] std::vector<Score> utilities() const override {
    // Each new bid concedes a little less than the one before, and all of them less than half.
    const auto level = [](std::size_t bid) { return 0.5 + 5 / (10 + static_cast<double>(bid)); };
    std::vector<Score> all = own_;
    for (Score& utility : all) utility = (1 - utility) * level(bids_.size());
    for (std::size_t bid = 0; bid < bids_.size(); ++bid) all[bids_[bid]] = level(bid);
    if (trust_by_goal_.empty()) return all;
    for (const auto& [number, trust] : trust_by_goal_) {
      const GoalGraph::Goal& goal = graph_.goals[number];
      for (const Outcome outcome : goal.achieved_by) all[outcome] += trust * claimed_goal_worth;
      for (const Outcome outcome : goal.threatened_by) all[outcome] -= trust * claimed_goal_worth;
    }
    return UnitScale::stretch(std::move(all));
  }

 private:
  std::vector<Score> own_;
  GoalGraph graph_;  ///< Empty in a table.
  std::map<int, double> trust_by_goal_;
  std::vector<Outcome> bids_;  ///< Distinct.
};

}  // namespace

std::unique_ptr<Belief> table_belief(std::vector<Score> own) { return graph_belief(std::move(own), {}); }

std::unique_ptr<Belief> graph_belief(std::vector<Score> own, GoalGraph graph) {
  return std::make_unique<TableBelief>(std::move(own), std::move(graph));
}

}  // namespace ctlab
