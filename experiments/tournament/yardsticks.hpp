// What a tournament's results are measured against.
#pragma once

#include <cmath>
#include <mutex>

#include "game/frontier.hpp"

namespace ctlab {

struct Yardstick {
  Frontier frontier;
  Frontier::Point nash;

  [[nodiscard]] double nash_distance(Frontier::Point scores) const {
    return std::hypot(scores.proposer - nash.proposer, scores.responder - nash.responder);
  }
};

/// One for each scenario, worked out by the first thread that needs it.
class Yardsticks {
 public:
  explicit Yardsticks(std::size_t scenarios) : slots_(scenarios) {}

  [[nodiscard]] const Yardstick& of(int index, const Scenario& scenario) {
    Slot& slot = slots_.at(index);
    std::call_once(slot.once, [&] {
      slot.yardstick.frontier = Frontier(scenario);
      slot.yardstick.nash = slot.yardstick.frontier.nash(scenario.no_deal()).value_or(scenario.no_deal());
    });
    return slot.yardstick;
  }

 private:
  struct Slot {
    std::once_flag once;
    Yardstick yardstick;
  };
  std::vector<Slot> slots_;
};

}  // namespace ctlab
