#include <algorithm>
#include <numeric>

#include "models/beliefs/belief.hpp"

namespace ctlab {

namespace {

class FrequencyBelief final : public Belief {
 public:
  explicit FrequencyBelief(Domain domain)
      : domain_(std::move(domain)), counts_{.weights = std::vector(domain_.issues().size(), 1.0)} {
    for (const Issue& issue : domain_.issues()) counts_.evaluations.emplace_back(issue.values.size(), 1.0);
  }

  void observe(Outcome bid) override {
    for (int issue = 0; issue < std::ssize(domain_.issues()); ++issue) {
      const int value = domain_.value_of(bid, issue);
      ++counts_.evaluations[issue][value];
      if (last_ && domain_.value_of(*last_, issue) == value) ++counts_.weights[issue];
    }
    last_ = bid;
  }

  [[nodiscard]] std::vector<Score> utilities() const override {
    Profile profile = counts_;
    const double total = std::reduce(profile.weights.begin(), profile.weights.end());
    for (double& weight : profile.weights) weight /= total;
    for (std::vector<double>& counts : profile.evaluations) {
      const double most = std::ranges::max(counts);
      for (double& count : counts) count /= most;
    }
    std::vector<Score> all(domain_.outcome_count());
    for (Outcome outcome = 0; outcome < domain_.outcome_count(); ++outcome)
      all[outcome] = profile.utility(domain_, outcome);
    return all;
  }

 private:
  Domain domain_;
  Profile counts_;  ///< Each starts at one.
  std::optional<Outcome> last_;
};

}  // namespace

std::unique_ptr<Belief> frequency_belief(Domain domain) {
  return std::make_unique<FrequencyBelief>(std::move(domain));
}

}  // namespace ctlab
