// Figures of negotiations, with a series for each condition.
#pragma once

#include "analysis/figures/plot.hpp"
#include "analysis/results/results.hpp"

namespace ctlab {

/// A panel for each of a few scenarios; for many, one panel of the gains over no deal.
[[nodiscard]] plot::Plot deals_plot(const Results& results, const Rounds& data);

[[nodiscard]] plot::Plot concession_plot(const Results& results);
[[nodiscard]] plot::Plot move_classes_plot(const Results& results);

}  // namespace ctlab
