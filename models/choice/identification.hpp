// Whether the data determine finite weights, decided before fitting.
#pragma once

#include <Eigen/Core>
#include <optional>

#include "models/choice/choices.hpp"

namespace ctlab {

struct Rank {
  std::vector<int> kept;              ///< Features that no earlier ones add up to.
  std::vector<std::string> warnings;  ///< Why each of the others is left out.
};

/// `information` is the likelihood's at zero weights.
[[nodiscard]] Rank find_rank(const std::vector<std::string>& features, const Eigen::MatrixXd& information);

/// Weights for the `kept` features under which no alternative beats the chosen one, if there are any. The
/// likelihood then rises without end along them (Albert and Anderson 1984).
[[nodiscard]] std::optional<Eigen::VectorXd> find_separation(const Choices& choices,
                                                             const std::vector<int>& kept);

}  // namespace ctlab
