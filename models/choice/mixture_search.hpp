// The climb to a mixture's maximum from one seeded start.
#pragma once

#include "models/choice/identification.hpp"
#include "models/choice/mixture.hpp"
#include "models/choice/mixture_likelihood.hpp"

namespace ctlab {

struct MixtureRun {
  Slope at;  ///< With any penalty.
  int iterations = 0;
  bool at_rest = false;
};

/// Any number of threads can share one.
class MixtureSearch {
 public:
  /// `pooled` has the weights of a single type. Keeps a reference to `data`.
  MixtureSearch(const Identified& data, const MixtureOptions& options, const std::vector<double>& pooled);

  [[nodiscard]] MixtureRun run(int start) const;
  /// The squared distance between two types' weights, in standard errors of the pooled fit.
  [[nodiscard]] double distance(const Eigen::VectorXd& point, int first, int second) const;

  const MixtureLikelihood likelihood;

 private:
  [[nodiscard]] Eigen::VectorXd starting_point(int start) const;
  [[nodiscard]] Eigen::VectorXd em_step(const Slope& at) const;

  const Identified& data_;
  MixtureOptions options_;
  Slope pooled_;
  Eigen::VectorXd penalty_;
  Eigen::VectorXd metric_;
};

}  // namespace ctlab
