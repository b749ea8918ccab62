#include "game/domain.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "game/error.hpp"

namespace ctlab {

namespace {

void check_issue(const Issue& issue) {
  const std::string subject = "the issue \"" + issue.name + "\" has ";
  if (issue.values.empty()) throw InputError(subject + "no values");
  if (issue.values.size() > Domain::max_values)
    throw InputError(subject + "more than " + std::to_string(Domain::max_values) + " values");
  std::set<std::string_view> seen;
  const auto repeated = std::find_if(issue.values.begin(), issue.values.end(),
                                     [&](const std::string& value) { return !seen.insert(value).second; });
  if (repeated != issue.values.end()) throw InputError(subject + "the value \"" + *repeated + "\" twice");
}

/// Sums that are equal on paper must compare equal, or the frontier gains points that it does not have.
Score as_utility(double sum) {
  constexpr double grain = 1e12;
  return std::min(1.0, std::round(sum * grain) / grain);
}

}  // namespace

Domain::Domain(std::vector<Issue> issues) : issues_(std::move(issues)), strides_(issues_.size()) {
  if (issues_.empty() || issues_.size() > max_issues)
    throw InputError("a domain needs 1 to " + std::to_string(max_issues) + " issues");
  std::set<std::string_view> seen;
  for (std::size_t i = issues_.size(); i-- > 0;) {
    check_issue(issues_[i]);
    if (!seen.insert(issues_[i].name).second)
      throw InputError("two issues are named \"" + issues_[i].name + '"');
    const int values = static_cast<int>(issues_[i].values.size());
    if (outcome_count_ > max_outcomes / values) {
      throw InputError("the domain has more than " + std::to_string(max_outcomes) +
                       " outcomes; use fewer issues or values");
    }
    strides_[i] = outcome_count_;
    outcome_count_ *= values;
  }
}

Outcome Domain::outcome_with(const std::vector<int>& values) const {
  return std::inner_product(values.begin(), values.end(), strides_.begin(), 0);
}

Score Profile::utility(const Domain& domain, Outcome outcome) const {
  double sum = 0;
  for (int issue = 0; issue < static_cast<int>(weights.size()); ++issue)
    sum += weights[issue] * evaluations[issue][domain.value_of(outcome, issue)];
  return as_utility(sum);
}

Score in_points(double utility, Score points) {
  constexpr double grain = 1e9;
  return std::round(utility * points * grain) / grain;
}

std::vector<Score> Profile::utilities() const {
  std::vector<Score> sums{0};
  for (std::size_t issue = 0; issue < weights.size(); ++issue) {
    std::vector<Score> longer;
    longer.reserve(sums.size() * evaluations[issue].size());
    for (const Score sum : sums) {
      for (const double evaluation : evaluations[issue]) longer.push_back(sum + weights[issue] * evaluation);
    }
    sums = std::move(longer);
  }
  for (Score& sum : sums) sum = as_utility(sum);
  return sums;
}

}  // namespace ctlab
