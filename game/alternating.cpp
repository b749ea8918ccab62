#include "game/protocol.hpp"

namespace ctlab {

namespace {

class Alternating final : public Protocol {
 public:
  [[nodiscard]] std::optional<Fate> fate(const std::vector<Move>& history) const override {
    if (history.empty()) return std::nullopt;
    switch (history.back().act.kind) {
      case ActKind::accept:
        return Fate::agreed;
      case ActKind::walk_away:
        return Fate::walked_away;
      case ActKind::reject:
        return Fate::deadline;
      default:
        return std::nullopt;
    }
  }

  [[nodiscard]] Side turn(const std::vector<Move>& history) const override {
    return history.empty() ? Side::proposer : other(history.back().by);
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
