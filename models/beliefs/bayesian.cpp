#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "models/beliefs/belief.hpp"
#include "models/beliefs/shortfalls.hpp"

namespace ctlab {

namespace {

/// Of more distinct bids, so many are taken at even steps. It bounds the time of an estimate.
constexpr std::size_t most_bids_weighed = 200;

/// The chance, before any bid, that a ranking of the issues is sincere.
constexpr double sincere_ranking = 0.75;

/// Each issue's weight over the average, falling evenly with its place. Those not named share the last
/// places.
std::vector<double> importance_by_rank(const std::vector<int>& ranking, std::size_t issues) {
  const auto at = [&](double place) { return 2 * (1 - (place + 1) / static_cast<double>(issues + 1)); };
  std::vector<double> importance(issues, at(static_cast<double>(ranking.size() + issues - 1) / 2));
  for (int place = 0; place < std::ssize(ranking); ++place) importance.at(ranking[place]) = at(place);
  return importance;
}

/// By issue and value, in units of an average issue's weight.
using ValueShortfalls = std::vector<std::vector<double>>;

/// By how much a claimed value or issue passes the next, in those units.
constexpr double claimed_lead = 0.1;

double spread_of_shortfalls(const std::vector<double>& values) {
  const auto [least, most] = std::ranges::minmax(values);
  return most - least;
}

/// Moves the estimate the share `trust` of the way to the nearest one in which the claim holds.
void bend_to_claim(ValueShortfalls& all, const Claim& claim, double trust) {
  std::vector<double>& values = all.at(claim.subject);
  if (claim.kind == Claim::Kind::threat) {
    const double spread = spread_of_shortfalls(values);
    double widest = 0;
    for (const std::vector<double>& issue : all) widest = std::max(widest, spread_of_shortfalls(issue));
    if (spread == 0) return;
    for (double& value : values) value *= std::lerp(1.0, (widest + claimed_lead) / spread, trust);
    return;
  }
  const auto [least, most] = std::ranges::minmax(values);
  double& value = values.at(claim.detail);
  value =
      std::lerp(value, claim.kind == Claim::Kind::goal ? least - claimed_lead : most + claimed_lead, trust);
}

class BayesianBelief final : public Belief {
 public:
  BayesianBelief(Domain domain, std::optional<Profile> own)
      : domain_(std::move(domain)), own_(std::move(own)) {}

  /// A repeated bid tells of the bidder's pace, and nothing new of its preferences.
  void observe(Outcome bid) override {
    if (seen_.insert(bid).second) bids_.push_back(bid);
  }

  void hear(const Priorities& priorities) override { ranking_ = priorities.ranking; }

  void hear_claim(const Claim& claim, bool sure) override {
    trust_ = sure ? 1 : sincere_claim;
    if (std::ranges::count(claims_, claim) > 0) return;
    // Threats come last, since the other claims widen their issues.
    claims_.insert(claim.kind == Claim::Kind::threat ? claims_.end() : claims_.begin(), claim);
  }

  [[nodiscard]] std::vector<Score> utilities() const override {
    Profile profile = estimated_profile();
    const double total = std::reduce(profile.weights.begin(), profile.weights.end());
    for (double& weight : profile.weights) weight /= std::max(total, 1.0);
    std::vector<Score> all = profile.utilities();
    const Score lift = 1 - std::ranges::max(all);
    for (Score& utility : all) utility = std::min(utility + lift, 1.0);
    return all;
  }

  [[nodiscard]] std::vector<double> estimate() const override {
    std::vector<double> weights = estimated_profile().weights;
    const double total = std::reduce(weights.begin(), weights.end());
    for (double& weight : weights)
      weight = total > 0 ? weight / total : 1 / static_cast<double>(weights.size());
    return weights;
  }

 private:
  /// Its weights need not sum to 1.
  [[nodiscard]] Profile estimated_profile() const {
    Profile profile{.evaluations = bids_.empty() ? opposed_shortfalls() : fitted_shortfalls()};
    for (const Claim& claim : claims_) bend_to_claim(profile.evaluations, claim, trust_);
    for (std::vector<double>& values : profile.evaluations) {
      const auto [least, most] = std::ranges::minmax(values);
      profile.weights.push_back((most - least) / static_cast<double>(domain_.issues().size()));
      for (double& value : values) value = most > least ? (most - value) / (most - least) : 1;
    }
    return profile;
  }

  [[nodiscard]] ValueShortfalls opposed_shortfalls() const {
    const std::vector<double> importance = importance_by_rank(ranking_, domain_.issues().size());
    ValueShortfalls all;
    for (std::size_t issue = 0; issue < importance.size(); ++issue) {
      std::vector<double>& values = all.emplace_back(domain_.issues()[issue].values.size());
      if (own_) values = UnitScale::stretch(own_->evaluations[issue]);
      for (double& value : values) value *= std::lerp(1.0, importance[issue], sincere_ranking);
    }
    return all;
  }

  [[nodiscard]] ValueShortfalls fitted_shortfalls() const {
    std::vector<Outcome> weighed(std::min(bids_.size(), most_bids_weighed));
    for (std::size_t i = 0; i < weighed.size(); ++i) weighed[i] = bids_[i * bids_.size() / weighed.size()];
    const Shortfalls model(domain_, weighed);
    Eigen::VectorXd mode = model.mode();
    if (!ranking_.empty()) {
      // The bids decide between the stated priorities and none, by how well each explains them.
      const Shortfalls stated(domain_, weighed, importance_by_rank(ranking_, domain_.issues().size()));
      const Eigen::VectorXd stated_mode = stated.mode();
      const double doubt = std::exp(stated.cost(stated_mode).value - model.cost(mode).value);
      mode += sincere_ranking / (sincere_ranking + (1 - sincere_ranking) * doubt) * (stated_mode - mode);
    }
    ValueShortfalls all;
    for (int issue = 0; issue < std::ssize(domain_.issues()); ++issue) {
      std::vector<double>& values = all.emplace_back(domain_.issues()[issue].values.size());
      for (int value = 0; value < std::ssize(values); ++value)
        values[value] = mode[model.unknown_of(issue, value)];
    }
    return all;
  }

  Domain domain_;
  std::optional<Profile> own_;
  std::vector<Outcome> bids_;
  std::unordered_set<Outcome> seen_;
  std::vector<int> ranking_;
  std::vector<Claim> claims_;
  double trust_ = 1;
};

}  // namespace

std::unique_ptr<Belief> bayesian_belief(Domain domain) {
  return std::make_unique<BayesianBelief>(std::move(domain), std::nullopt);
}

std::unique_ptr<Belief> bayesian_belief_opposed_to(Domain domain, Profile own) {
  return std::make_unique<BayesianBelief>(std::move(domain), std::move(own));
}

}  // namespace ctlab
