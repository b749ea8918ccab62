#include "game/protocol.hpp"

namespace ctlab {

namespace {

class OneShot final : public Protocol {
 public:
  [[nodiscard]] std::optional<Fate> fate(const std::vector<Move>& history) const override {
    if (history.empty()) return std::nullopt;
    switch (history.back().act.kind) {
      case ActKind::pass:
        return Fate::no_offer;
      case ActKind::accept:
        return Fate::agreed;
      case ActKind::reject:
        return Fate::rejected;
      default:
        return std::nullopt;
    }
  }

  [[nodiscard]] Side turn(const std::vector<Move>& history) const override {
    return history.empty() ? Side::proposer : Side::responder;
  }

  [[nodiscard]] std::vector<ActKind> legal(const std::vector<Move>& history,
                                           int /*turns_left*/) const override {
    if (history.empty()) return {ActKind::offer, ActKind::pass};
    return {ActKind::accept, ActKind::reject};
  }
};

}  // namespace

const Protocol& one_shot() {
  static const OneShot protocol;
  return protocol;
}

}  // namespace ctlab
