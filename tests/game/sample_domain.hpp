// A domain small enough to work out by hand.
#pragma once

#include "game/domain_scenario.hpp"

namespace ctlab::testing {

/// Outcome 2 * pay + car scores, from 0 to 5: (20, 60), (0, 100), (60, 30), (40, 70), (100, 0), (80, 40).
/// No deal gives 10 and 25.
inline DomainCase pay_and_car() {
  return {.title = "Job",
          .roles = {"Worker", "Firm"},
          .notes = {"worker's secret", "firm's secret"},
          .domain = Domain({{"Pay", {"low", "middle", "high"}}, {"Car", {"yes", "no"}}}),
          .profiles = {{{0.8, 0.2}, {{0, 0.5, 1}, {1, 0}}, 0.1}, {{0.6, 0.4}, {{1, 0.5, 0}, {0, 1}}, 0.25}},
          .points = 100};
}

inline Act bid(Outcome outcome) { return {ActKind::offer, Bid{outcome}}; }

}  // namespace ctlab::testing
