// What a haggler can sensibly do next. Every manager chooses among these, so none can do the absurd.
#pragma once

#include <array>
#include <cstdint>

#include "models/dialogue/standing.hpp"

namespace ctlab::dialogue {

enum class Choice : std::uint8_t {
  greet,
  ask,
  answer,
  remark,
  press,  ///< For a better price, without naming one.
  refuse,
  insist,
  agree,
  final_offer,
  first_step  ///< A new bid. One choice follows for each further entry of `step_shares`.
};

/// Of the way from one's own price to the other side's.
constexpr std::array step_shares{0.1, 0.2, 1.0 / 3, 0.5, 0.7};
constexpr int first_step = static_cast<int>(Choice::first_step);
constexpr int choice_count = first_step + static_cast<int>(step_shares.size());

template <class Value>
struct ByChoice : std::array<Value, choice_count> {
  [[nodiscard]] Value& of(Choice choice) { return (*this)[static_cast<int>(choice)]; }
  [[nodiscard]] const Value& of(Choice choice) const { return (*this)[static_cast<int>(choice)]; }
};

struct Choices {
  ByChoice<bool> open{};  ///< At least one is.
  ByChoice<std::optional<double>> prices{};
};

/// One side's place in a talk. A seller's never reads the listing's target.
struct Position {
  const Listing& listing;
  Side side;
  const Standing& standing;

  [[nodiscard]] const Party& own() const { return standing.parties[side]; }
  [[nodiscard]] const Party& theirs() const { return standing.parties[other(side)]; }
  /// The listed price, or the buyer's target.
  [[nodiscard]] double hope() const;
  /// Its bid, or its hope before it has made one.
  [[nodiscard]] double own_price() const { return own().bid.value_or(hope()); }
  /// The worst price that it would deal at.
  [[nodiscard]] double limit() const;
  /// A final offer: as good as its own price, or no further than halfway from there to its limit.
  [[nodiscard]] bool accepts(double price) const;
  /// Its final offer when the talk must end.
  [[nodiscard]] double closing_price() const;

  [[nodiscard]] Choices choices() const;
  /// For any choice but the final offer.
  [[nodiscard]] SpeechAct speech_act(const Choices& choices, Choice choice) const;
};

}  // namespace ctlab::dialogue
