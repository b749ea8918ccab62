// A protocol says who may do what, given the moves so far. It knows nothing of what is bargained over.
#pragma once

#include <optional>
#include <vector>

#include "game/procedure.hpp"

namespace ctlab {

class Protocol {
 public:
  virtual ~Protocol() = default;

  /// None while the bargain goes on. Only then may `turn` and `legal` be asked.
  [[nodiscard]] virtual std::optional<Fate> fate(const std::vector<Move>& history) const = 0;
  [[nodiscard]] virtual Side turn(const std::vector<Move>& history) const = 0;
  /// `turns_left` counts this one.
  [[nodiscard]] virtual std::vector<ActKind> legal(const std::vector<Move>& history,
                                                   int turns_left) const = 0;
};

/// The proposer makes one offer or none, and the responder accepts or rejects.
[[nodiscard]] const Protocol& one_shot();

/// The sides take turns to accept, counter or walk away (Rubinstein 1982). Nobody could answer an offer in
/// the last turn, so there the choice is to accept or reject.
[[nodiscard]] const Protocol& alternating_offers();

}  // namespace ctlab
