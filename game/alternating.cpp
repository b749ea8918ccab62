#include "game/protocol.hpp"

namespace ctlab {

namespace {

class Alternating final : public Protocol {
 public:
  [[nodiscard]] std::optional<Fate> fate(const std::vector<Move>& history) const override {
    // An offer can be rejected only in the last turn.
    if (!history.empty() && history.back().act.kind == ActKind::reject) return Fate::deadline;
    return Protocol::fate(history);
  }

  [[nodiscard]] std::vector<ActKind> legal(const std::vector<Move>& history, int turns_left) const override {
    if (history.empty()) return {ActKind::offer, ActKind::walk_away};
    if (turns_left <= 1) return {ActKind::accept, ActKind::reject};
    return {ActKind::offer, ActKind::accept, ActKind::walk_away};
  }
};

}  // namespace

const Protocol& alternating_offers() {
  static const Alternating protocol;
  return protocol;
}

}  // namespace ctlab
