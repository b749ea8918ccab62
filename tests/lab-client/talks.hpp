// Negotiations, as the server would cut them.
#pragma once

#include <numeric>

#include "game/domain_scenario.hpp"
#include "game/lens.hpp"

namespace ctlab::client {

/// Outcome 2 * salary + car. The proposer has 0, 30 or 60 points for the salary and 0 or 40 for the car, and
/// 25 for no deal; the responder has 80, 48 or 0, and 20 or 0, and 35.
inline DomainCase small_contract() {
  return {.title = "A contract",
          .story = "You meet to settle a contract.",
          .roles = {"Candidate", "Employer"},
          .notes = {"You live far away.", "Money is short."},
          .domain = Domain({{"Salary", {"Low", "Middle", "High"}}, {"Car", {"No", "Yes"}}}),
          .profiles = {{{0.6, 0.4}, {{0, 0.5, 1}, {0, 1}}, 0.25}, {{0.8, 0.2}, {{1, 0.6, 0}, {1, 0}}, 0.35}},
          .points = 100};
}

inline Act bid_of(Outcome outcome) { return {ActKind::offer, Bid{outcome}}; }

struct Talks {
  std::shared_ptr<const Scenario> scenario = std::make_shared<DomainScenario>(small_contract());
  ViewKind kind = ViewKind::task;
  bool secret = true;
  Procedure procedure{.kind = ProtocolKind::alternating, .turns = 5};

  [[nodiscard]] Bargain after(const std::vector<Act>& acts) const {
    Bargain bargain(scenario, procedure);
    for (const Act& act : acts) bargain.play(bargain.checked({*bargain.turn(), act}));
    return bargain;
  }

  /// A table's cells are in the order of the outcomes.
  [[nodiscard]] View view(Side side, const Bargain& bargain) const {
    Lens lens{.kind = kind, .feedback = {.other_score = !secret}, .secret = secret};
    lens.cell_order.resize(scenario->outcome_count());
    std::iota(lens.cell_order.begin(), lens.cell_order.end(), 0);
    return lens.view(bargain, side);
  }
  [[nodiscard]] View view(Side side, const std::vector<Act>& acts = {}) const {
    return view(side, after(acts));
  }
};

}  // namespace ctlab::client
