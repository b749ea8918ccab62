// The log-likelihood of a mixture of logits over subjects, with its derivatives (Louis 1982).
#pragma once

#include "models/choice/choices.hpp"
#include "models/choice/newton.hpp"

namespace ctlab {

/// A point holds each type's weights in turn, and then the log odds of each type but the last against the
/// last.
class MixtureLikelihood {
 public:
  /// Keeps a reference to `choices`.
  MixtureLikelihood(const Choices& choices, int types);

  [[nodiscard]] int types() const { return types_; }
  [[nodiscard]] int width() const { return choices_.width(); }
  [[nodiscard]] int parameters() const { return first_odds() + types_ - 1; }
  [[nodiscard]] int first_odds() const { return types_ * width(); }
  [[nodiscard]] int subjects() const { return static_cast<int>(sets_of_.size()); }
  /// For subjects in the order of `SubjectIndex`.
  [[nodiscard]] const std::vector<int>& sets_of(int subject) const { return sets_of_[subject]; }

  [[nodiscard]] Eigen::VectorXd shares(const Eigen::VectorXd& point) const;

  /// The information is what it would be if types were seen, the excess is what is lost because they are not,
  /// and the scores are by subject. `posteriors`, if given, gets a column a subject.
  [[nodiscard]] Slope at(const Eigen::VectorXd& point, Eigen::MatrixXd* posteriors = nullptr) const;

 private:
  const Choices& choices_;
  int types_;
  std::vector<std::vector<int>> sets_of_;
};

/// Turns logs of amounts into shares, and returns the log of their total.
double normalise_logs(Eigen::VectorXd& values);

}  // namespace ctlab
