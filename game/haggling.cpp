#include "game/protocol.hpp"

namespace ctlab {

namespace {

bool offer_stands(const std::vector<Move>& history) {
  return !history.empty() && history.back().act.kind == ActKind::offer;
}

class Haggling final : public Protocol {
 public:
  [[nodiscard]] std::vector<ActKind> legal(const std::vector<Move>& history, int turns_left) const override {
    if (offer_stands(history)) return {ActKind::accept, ActKind::reject};
    if (turns_left <= 2) return {ActKind::offer, ActKind::walk_away};
    return {ActKind::talk, ActKind::offer, ActKind::walk_away};
  }

  [[nodiscard]] std::vector<ActKind> out_of_turn(const std::vector<Move>& history) const override {
    if (offer_stands(history)) return {};
    return {ActKind::offer, ActKind::walk_away};
  }
};

}  // namespace

const Protocol& haggling() {
  static const Haggling protocol;
  return protocol;
}

}  // namespace ctlab
