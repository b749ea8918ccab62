// The two sides of a bargain.
#pragma once

#include <array>

#include "game/names.hpp"

namespace ctlab {

/// The proposer is the side that moves first, in every protocol.
enum class Side { proposer, responder };
constexpr auto names(Side /*unused*/) { return words("proposer", "responder"); }

constexpr std::array<Side, 2> both_sides{Side::proposer, Side::responder};

constexpr Side other(Side side) { return side == Side::proposer ? Side::responder : Side::proposer; }

/// One value for each side.
template <class Value>
struct BySide {
  Value proposer{};
  Value responder{};

  Value& operator[](Side side) { return side == Side::proposer ? proposer : responder; }
  const Value& operator[](Side side) const { return side == Side::proposer ? proposer : responder; }
  bool operator==(const BySide&) const = default;
};

}  // namespace ctlab
