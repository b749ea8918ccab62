#include <algorithm>

#include "models/beliefs/belief.hpp"

namespace ctlab {

namespace {

class TableBelief final : public Belief {
 public:
  explicit TableBelief(std::vector<Score> own) : own_(UnitScale::stretch(std::move(own))) {}

  void observe(Outcome bid) override {
    if (std::ranges::find(bids_, bid) == bids_.end()) bids_.push_back(bid);
  }

  [[nodiscard]] std::vector<Score> utilities() const override {
    // Each new bid concedes a little less than the one before, and all of them less than half.
    const auto level = [](std::size_t bid) { return 0.5 + 5 / (10 + static_cast<double>(bid)); };
    std::vector<Score> all = own_;
    for (Score& utility : all) utility = (1 - utility) * level(bids_.size());
    for (std::size_t bid = 0; bid < bids_.size(); ++bid) all[bids_[bid]] = level(bid);
    return all;
  }

 private:
  std::vector<Score> own_;
  std::vector<Outcome> bids_;  ///< Distinct.
};

}  // namespace

std::unique_ptr<Belief> table_belief(std::vector<Score> own) {
  return std::make_unique<TableBelief>(std::move(own));
}

}  // namespace ctlab
