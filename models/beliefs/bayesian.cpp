#include <algorithm>
#include <unordered_set>

#include "models/beliefs/belief.hpp"
#include "models/beliefs/shortfalls.hpp"

namespace ctlab {

namespace {

/// Of more distinct bids, so many are taken at even steps. It bounds the time of an estimate.
constexpr std::size_t most_bids_weighed = 200;

class BayesianBelief final : public Belief {
 public:
  explicit BayesianBelief(Domain domain) : domain_(std::move(domain)) {}

  /// A repeated bid tells of the bidder's pace, and nothing new of its preferences.
  void observe(Outcome bid) override {
    if (seen_.insert(bid).second) bids_.push_back(bid);
  }

  [[nodiscard]] std::vector<Score> utilities() const override {
    std::vector<Score> all(domain_.outcome_count(), 1.0);
    if (bids_.empty()) return all;
    std::vector<Outcome> weighed(std::min(bids_.size(), most_bids_weighed));
    for (std::size_t i = 0; i < weighed.size(); ++i) weighed[i] = bids_[i * bids_.size() / weighed.size()];
    const Shortfalls model(domain_, weighed);
    const Eigen::VectorXd shortfalls = model.mode() / static_cast<double>(domain_.issues().size());
    for (Outcome outcome = 0; outcome < domain_.outcome_count(); ++outcome) {
      for (int issue = 0; issue < std::ssize(domain_.issues()); ++issue)
        all[outcome] -= shortfalls[model.unknown_of(issue, domain_.value_of(outcome, issue))];
    }
    const auto [worst, best] = std::ranges::minmax(all);
    for (Score& utility : all) utility = 1 - (best - utility) / std::max(best - worst, 1.0);
    return all;
  }

 private:
  Domain domain_;
  std::vector<Outcome> bids_;
  std::unordered_set<Outcome> seen_;
};

}  // namespace

std::unique_ptr<Belief> bayesian_belief(Domain domain) {
  return std::make_unique<BayesianBelief>(std::move(domain));
}

}  // namespace ctlab
