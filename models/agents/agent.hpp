// Whatever plays a seat without a person: it gets a view and sends an act.
#pragma once

#include <memory>
#include <stdexcept>

#include "game/seed.hpp"
#include "game/view.hpp"

namespace ctlab {

struct Turn {
  View view;
  /// Equal in two rounds only if a person in this seat would know that the partner is the same.
  int partner = 0;
  Seed seed = 0;  ///< For every draw of this turn.
};

/// The agent forfeits this round. The message is the reason, such as "no answer within 10 s".
class AgentFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One seat's player, used by one thread at a time. What it does may depend only on the seed it was made
/// with, the turn, and what it has observed; so a new one that observes the same rounds can take its place.
class Agent {
 public:
  virtual ~Agent() = default;

  /// `turn.view.legal` is not empty. May throw AgentFailure.
  [[nodiscard]] virtual Act act(const Turn& turn) = 0;
  /// What it says before the act that it has just chosen. What the round has no channel for is dropped.
  [[nodiscard]] virtual std::vector<Remark> remarks(const Turn& /*turn*/, const Act& /*act*/) { return {}; }
  /// A round of this seat as it ended, with the feedback that the condition gives. May throw AgentFailure.
  /// Only a kind that is registered as one that learns is told.
  virtual void observe(const Turn& /*ended*/) {}
};

}  // namespace ctlab
