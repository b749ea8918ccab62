#include "game/protocol.hpp"

#include <array>

#include "game/view.hpp"

namespace ctlab {

std::optional<Fate> Protocol::fate(const std::vector<Move>& history) const {
  if (history.empty()) return std::nullopt;
  switch (history.back().act.kind) {
    case ActKind::accept:
      return Fate::agreed;
    case ActKind::reject:
      return Fate::rejected;
    case ActKind::walk_away:
      return Fate::walked_away;
    default:
      return std::nullopt;
  }
}

const Terms* Protocol::deal_terms(const std::vector<Move>& history) const { return latest_offer(history); }

Side Protocol::turn(const std::vector<Move>& history) const {
  return history.empty() ? Side::proposer : other(history.back().by);
}

const Protocol& protocol_of(ProtocolKind kind) {
  constexpr std::array by_kind{one_shot, alternating_offers, offers_with_reasons, haggling};
  static_assert(by_kind.size() == names(ProtocolKind{}).size());
  return by_kind.at(static_cast<std::size_t>(kind))();
}

}  // namespace ctlab
