// A prior and the answers since, by expectation propagation. Only the differences that were asked about are
// tracked, and of those only the independent ones, so no work grows with the number of outcomes.
#pragma once

#include <Eigen/Core>
#include <memory>

#include "models/preferences/prior.hpp"

namespace ctlab {

class WorthPosterior {
 public:
  using Point = WorthPrior::Point;

  /// Of an answer beyond so many independent ones, the new part counts as noise.
  static constexpr int max_directions = 400;

  WorthPosterior(WorthPrior prior, double noise);

  [[nodiscard]] const WorthPrior& prior() const { return *prior_; }
  [[nodiscard]] double answer_variance() const { return answer_variance_; }
  [[nodiscard]] int answer_count() const { return static_cast<int>(answers_.size()); }

  /// One update of rank one.
  void add(Outcome better, Outcome worse, bool tied);
  void reconsider();

  /// What the answers add to the prior mean. They point into this object.
  [[nodiscard]] std::vector<WorthPrior::Term> terms() const;

  /// Some outcomes, with a column of `coordinates` each.
  struct Projection {
    std::vector<Point> points;
    Eigen::MatrixXd coordinates;
    Eigen::VectorXd means;
  };
  [[nodiscard]] Projection project(const std::vector<Outcome>& outcomes) const;
  [[nodiscard]] Eigen::MatrixXd covariances(const Projection& rows, const Projection& columns) const;

 private:
  /// With the Gaussian factor that stands in for its likelihood.
  struct Answer {
    Eigen::VectorXd coordinates;
    double prior_mean = 0;
    double noise_variance = 0;
    bool tied = false;
    double precision = 0;
    double shift = 0;
  };

  void add_direction(const Point& better, const Point& worse, Eigen::VectorXd& coordinates, double length);
  /// Returns how far the mean of its difference moved.
  double weigh(Answer& answer);

  std::shared_ptr<const WorthPrior> prior_;
  double answer_variance_;
  std::vector<std::pair<Point, Point>> directions_;
  /// The Cholesky factor of the directions' prior covariance. It makes coordinates standard normal a priori.
  Eigen::MatrixXd factor_;
  Eigen::VectorXd mean_;
  Eigen::MatrixXd explained_;  ///< The identity, less the coordinates' covariance.
  std::vector<Answer> answers_;
};

}  // namespace ctlab
