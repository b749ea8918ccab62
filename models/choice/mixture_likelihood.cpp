#include "models/choice/mixture_likelihood.hpp"

#include <cmath>

#include "models/choice/likelihood.hpp"

namespace ctlab {

namespace {

/// Adds `times` the outer product of `vector` to the lower triangle of `matrix`.
void add_outer_product(Eigen::MatrixXd& matrix, double times, const Eigen::VectorXd& vector) {
  for (int j = 0; j < vector.size(); ++j) {
    const double scaled = times * vector[j];
    for (int i = j; i < vector.size(); ++i) matrix(i, j) += scaled * vector[i];
  }
}

}  // namespace

double normalise_logs(Eigen::VectorXd& values) {
  const double largest = values.maxCoeff();
  for (double& value : values) value = std::exp(value - largest);
  const double total = values.sum();
  values /= total;
  return largest + std::log(total);
}

MixtureLikelihood::MixtureLikelihood(const Choices& choices, int types) : choices_(choices), types_(types) {
  const SubjectIndex index(choices);
  sets_of_.resize(index.size());
  for (int set = 0; set < choices.sets(); ++set) sets_of_[index.of_set[set]].push_back(set);
}

Eigen::VectorXd MixtureLikelihood::shares(const Eigen::VectorXd& point) const {
  Eigen::VectorXd values = Eigen::VectorXd::Zero(types_);
  values.head(types_ - 1) = point.tail(types_ - 1);
  normalise_logs(values);
  return values;
}

Slope MixtureLikelihood::at(const Eigen::VectorXd& point, Eigen::MatrixXd* posteriors) const {
  const int size = parameters();
  const int free = types_ - 1;
  const Eigen::VectorXd share = shares(point);
  Slope slope{.point = point,
              .gradient = Eigen::VectorXd::Zero(size),
              .information = Eigen::MatrixXd::Zero(size, size),
              .excess = Eigen::MatrixXd::Zero(size, size),
              .scores = Eigen::MatrixXd::Zero(size, subjects())};
  if (posteriors != nullptr) posteriors->resize(types_, subjects());
  LogitKernel kernel(width());
  // A subject's score and information if they were known to be of each type.
  Eigen::MatrixXd scores(size, types_);
  std::vector<Eigen::MatrixXd> informations(types_, Eigen::MatrixXd(width(), width()));
  Eigen::VectorXd posterior(types_);
  Eigen::VectorXd centred(size);
  for (int subject = 0; subject < subjects(); ++subject) {
    scores.setZero();
    for (int type = 0; type < types_; ++type) {
      const int first = type * width();
      informations[type].setZero();
      posterior[type] = std::log(share[type]);
      for (const int set : sets_of_[subject]) {
        posterior[type] += kernel.accumulate(choices_.set(set), point.data() + first, 1, &scores(first, type),
                                             informations[type]);
      }
      for (int i = 0; i < free; ++i) scores(first_odds() + i, type) = (i == type ? 1 : 0) - share[i];
    }
    slope.value += normalise_logs(posterior);
    if (posteriors != nullptr) posteriors->col(subject) = posterior;
    auto score = slope.scores.col(subject);
    for (int type = 0; type < types_; ++type) score += posterior[type] * scores.col(type);
    slope.gradient += score;
    for (int type = 0; type < types_; ++type) {
      const int first = type * width();
      slope.information.block(first, first, width(), width()) += posterior[type] * informations[type];
      centred = scores.col(type) - score;
      add_outer_product(slope.excess, posterior[type], centred);
    }
  }
  for (int i = 0; i < free; ++i) {
    for (int j = 0; j <= i; ++j) {
      slope.information(first_odds() + i, first_odds() + j) =
          subjects() * share[i] * ((i == j ? 1 : 0) - share[j]);
    }
  }
  mirror_lower(slope.information);
  mirror_lower(slope.excess);
  return slope;
}

}  // namespace ctlab
