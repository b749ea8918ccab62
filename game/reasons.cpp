#include <algorithm>

#include "game/protocol.hpp"

namespace ctlab {

namespace {

class Reasons final : public Protocol {
 public:
  [[nodiscard]] std::optional<Fate> fate(const std::vector<Move>& history) const override {
    if (concedes(history) && history[history.size() - 2].act.has_terms()) return Fate::agreed;
    return alternating_offers().fate(history);
  }

  [[nodiscard]] const Terms* deal_terms(const std::vector<Move>& history) const override {
    return concedes(history) ? &history[history.size() - 2].act.terms : Protocol::deal_terms(history);
  }

  [[nodiscard]] Side turn(const std::vector<Move>& history) const override {
    return concedes(history) ? history.back().by : Protocol::turn(history);
  }

  [[nodiscard]] int turns_used(const std::vector<Move>& history) const override {
    // So each side's offers stay in the odd or in the even turns, and no dialogue moves the last offer.
    return static_cast<int>(std::count_if(history.begin(), history.end(), [](const Move& move) {
      return move.act.kind != ActKind::attack && move.act.kind != ActKind::insist;
    }));
  }

  [[nodiscard]] std::vector<ActKind> legal(const std::vector<Move>& history, int turns_left) const override {
    std::vector<ActKind> kinds = alternating_offers().legal(history, turns_left);
    if (history.empty()) return kinds;
    switch (history.back().act.kind) {
      case ActKind::offer:
        // There must be room for the question, its answer, a withdrawal, a new offer and the answer to that.
        if (turns_left >= 5) kinds.push_back(ActKind::ask_reason);
        return kinds;
      case ActKind::ask_reason:
        return {ActKind::inform, ActKind::withhold};
      case ActKind::inform:
        kinds.push_back(ActKind::attack);
        return kinds;
      case ActKind::attack:
        return {ActKind::concede, ActKind::insist};
      case ActKind::concede:
        return {ActKind::offer, ActKind::walk_away};
      default:
        return kinds;
    }
  }

 private:
  static bool concedes(const std::vector<Move>& history) {
    return history.size() > 1 && history.back().act.kind == ActKind::concede;
  }
};

}  // namespace

const Protocol& offers_with_reasons() {
  static const Reasons protocol;
  return protocol;
}

}  // namespace ctlab
