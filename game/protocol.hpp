// A protocol says who may do what, given the moves so far. It knows nothing of what is bargained over.
#pragma once

#include <optional>
#include <vector>

#include "game/act.hpp"

namespace ctlab {

class Protocol {
 public:
  virtual ~Protocol() = default;

  /// None while the bargain goes on. Only then may the other two be asked.
  [[nodiscard]] virtual std::optional<Fate> fate(const std::vector<Move>& history) const = 0;
  [[nodiscard]] virtual Side turn(const std::vector<Move>& history) const = 0;
  [[nodiscard]] virtual std::vector<ActKind> legal(const std::vector<Move>& history) const = 0;
};

/// The proposer makes one offer or none, and the responder accepts or rejects.
[[nodiscard]] const Protocol& one_shot();

}  // namespace ctlab
