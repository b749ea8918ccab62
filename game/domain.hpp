// A negotiation over several issues, and what its outcomes are worth to one side.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/act.hpp"

namespace ctlab {

struct Issue {
  std::string name;
  std::vector<std::string> values;
  bool operator==(const Issue&) const = default;
};

/// An outcome gives each issue a value. Outcomes are numbered with the last issue changing fastest.
class Domain {
 public:
  static constexpr int max_issues = 100;
  static constexpr int max_values = 10'000;  ///< Of one issue.
  static constexpr int max_outcomes = 10'000'000;

  Domain() = default;
  /// Throws InputError past a limit, for an issue without values, and for names or values that repeat.
  explicit Domain(std::vector<Issue> issues);

  [[nodiscard]] const std::vector<Issue>& issues() const { return issues_; }
  [[nodiscard]] int outcome_count() const { return outcome_count_; }
  /// The place of an issue's value among its values.
  [[nodiscard]] int value_of(Outcome outcome, int issue) const {
    return outcome / strides_[issue] % static_cast<int>(issues_[issue].values.size());
  }
  /// With the place of one value for each issue.
  [[nodiscard]] Outcome outcome_with(const std::vector<int>& values) const;
  /// The same outcome, but for one issue's value.
  [[nodiscard]] Outcome changed(Outcome outcome, int issue, int value) const {
    return outcome + (value - value_of(outcome, issue)) * strides_[issue];
  }
  bool operator==(const Domain&) const = default;

 private:
  std::vector<Issue> issues_;
  std::vector<int> strides_;
  int outcome_count_ = 1;
};

/// Additive preferences over a domain.
struct Profile {
  std::vector<double> weights;                   ///< By issue.
  std::vector<std::vector<double>> evaluations;  ///< By issue and value, from 0 to 1.
  double reservation = 0;                        ///< The utility of no deal.
  double discount = 1;                           ///< The share of a utility that is left at the deadline.

  /// The weighted sum, at most 1, and undiscounted.
  [[nodiscard]] Score utility(const Domain& domain, Outcome outcome) const;
  /// Of every outcome, and much faster than one by one.
  [[nodiscard]] std::vector<Score> utilities() const;
  bool operator==(const Profile&) const = default;
};

/// Rounded, since 100 times 0.57 must be 57.
[[nodiscard]] Score in_points(double utility, Score points);

/// Something that a person may care about, such as time with the family, and the values that serve it.
struct Interest {
  std::string name;
  std::vector<std::vector<double>> served;  ///< By issue and value, from 0 to 1.
  bool operator==(const Interest&) const = default;
};

/// What one side is told of a negotiation over issues.
struct Brief {
  std::string title;
  std::string story;  ///< Both sides read it. It may be empty, as may `note`.
  BySide<std::string> roles;
  std::string note;  ///< Only this side reads it.
  Domain domain;
  Score points = 1;  ///< A score is a utility times this.
  Profile own;
  std::optional<Profile> other;  ///< Unless it is private.
  std::vector<Interest> interests;
  /// What anybody could tell of this role, by issue: 1 if later values are better, -1 if worse, else 0. It
  /// may be empty.
  std::vector<int> trends;
  bool operator==(const Brief&) const = default;
};

}  // namespace ctlab
