#include "models/preferences/posterior.hpp"

#include "models/preferences/probit.hpp"

namespace ctlab {

WorthPosterior::WorthPosterior(WorthPrior prior, double noise)
    : prior_(std::make_shared<const WorthPrior>(std::move(prior))), answer_variance_(2 * noise * noise) {}

void WorthPosterior::add(Outcome better, Outcome worse, bool tied) {
  const Projection both = project({better, worse});
  const Point& a = both.points[0];
  const Point& b = both.points[1];
  if (a.outcome == b.outcome) return;
  Answer answer{both.coordinates.col(0) - both.coordinates.col(1), prior_->mean(a) - prior_->mean(b),
                answer_variance_, tied};
  const double novelty = prior_->covariance(a, a) + prior_->covariance(b, b) - 2 * prior_->covariance(a, b) -
                         answer.coordinates.squaredNorm();
  if (novelty > 1e-6 && mean_.size() < max_directions) {
    add_direction(a, b, answer.coordinates, std::sqrt(novelty));
  } else {
    answer.noise_variance += std::max(novelty, 0.0);
  }
  weigh(answer);
  answers_.push_back(std::move(answer));
}

void WorthPosterior::add_direction(const Point& better, const Point& worse, Eigen::VectorXd& coordinates,
                                   double length) {
  directions_.emplace_back(better, worse);
  const Eigen::Index last = mean_.size();
  for (Eigen::MatrixXd* matrix : {&factor_, &explained_}) {
    matrix->conservativeResize(last + 1, last + 1);
    matrix->row(last).setZero();
    matrix->col(last).setZero();
  }
  mean_.conservativeResize(last + 1);
  mean_[last] = 0;
  coordinates.conservativeResize(last + 1);
  coordinates[last] = length;
  factor_.row(last) = coordinates;
}

double WorthPosterior::weigh(Answer& answer) {
  // An answer has no part in the directions that came after it.
  const Eigen::Index known = answer.coordinates.size();
  Eigen::VectorXd reach = -explained_.leftCols(known) * answer.coordinates;
  reach.head(known) += answer.coordinates;
  const double variance = reach.head(known).dot(answer.coordinates);
  if (variance < 1e-12) return 0;
  const double mean = mean_.head(known).dot(answer.coordinates);

  const double variance_without = 1 / (1 / variance - answer.precision);
  const double mean_without = variance_without * (mean / variance - answer.shift);
  const ComparisonEvidence evidence = (answer.tied ? tie_evidence : preference_evidence)(
      mean_without + answer.prior_mean, variance_without + answer.noise_variance);
  const double kept = 1 - variance_without * evidence.curvature;
  answer.precision = evidence.curvature / kept;
  answer.shift = (evidence.slope + mean_without * evidence.curvature) / kept;

  const double moved = mean_without + variance_without * evidence.slope - mean;
  mean_ += reach * (moved / variance);
  const double narrowing = (variance - variance_without * kept) / (variance * variance);
  explained_.noalias() += narrowing * reach * reach.transpose();
  return std::abs(moved);
}

void WorthPosterior::reconsider() {
  constexpr int most_sweeps = 30;
  for (int sweep = 0; sweep < most_sweeps; ++sweep) {
    double moved = 0;
    for (Answer& answer : answers_) moved = std::max(moved, weigh(answer));
    if (moved < 1e-4) return;
  }
}

std::vector<WorthPrior::Term> WorthPosterior::terms() const {
  Eigen::VectorXd weights = mean_;
  std::vector<WorthPrior::Term> terms;
  terms.reserve(2 * directions_.size());
  for (Eigen::Index i = weights.size(); i-- > 0;) {
    const Eigen::Index later = weights.size() - 1 - i;
    weights[i] = (weights[i] - factor_.col(i).tail(later).dot(weights.tail(later))) / factor_(i, i);
    terms.push_back({&directions_[i].first, weights[i]});
    terms.push_back({&directions_[i].second, -weights[i]});
  }
  return terms;
}

WorthPosterior::Projection WorthPosterior::project(const std::vector<Outcome>& outcomes) const {
  const Eigen::Index count = std::ssize(outcomes);
  Projection projection{{}, Eigen::MatrixXd(mean_.size(), count), Eigen::VectorXd(count)};
  projection.points.reserve(outcomes.size());
  for (Eigen::Index k = 0; k < count; ++k) {
    const Point& point = projection.points.emplace_back(prior_->point(outcomes[k]));
    projection.means[k] = prior_->mean(point);
    for (Eigen::Index i = 0; i < mean_.size(); ++i) {
      projection.coordinates(i, k) =
          prior_->covariance(point, directions_[i].first) - prior_->covariance(point, directions_[i].second);
    }
  }
  if (directions_.empty() || outcomes.empty()) return projection;
  factor_.triangularView<Eigen::Lower>().solveInPlace(projection.coordinates);
  for (Eigen::Index k = 0; k < count; ++k) projection.means[k] += projection.coordinates.col(k).dot(mean_);
  return projection;
}

Eigen::MatrixXd WorthPosterior::covariances(const Projection& rows, const Projection& columns) const {
  Eigen::MatrixXd all(rows.means.size(), columns.means.size());
  for (Eigen::Index column = 0; column < all.cols(); ++column) {
    for (Eigen::Index row = 0; row < all.rows(); ++row) {
      all(row, column) = &rows == &columns && row < column
                             ? all(column, row)
                             : prior_->covariance(rows.points[row], columns.points[column]);
    }
  }
  const Eigen::MatrixXd learned = explained_ * columns.coordinates;
  all.noalias() -= rows.coordinates.transpose() * learned;
  return all;
}

}  // namespace ctlab
