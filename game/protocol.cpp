#include "game/protocol.hpp"

namespace ctlab {

const Protocol& protocol_of(ProtocolKind kind) {
  constexpr std::array by_kind{one_shot, alternating_offers, offers_with_reasons, haggling};
  return by_kind.at(static_cast<std::size_t>(kind))();
}

}  // namespace ctlab
