// How a bargain is to run: its protocol, its deadline, and what delay costs.
#pragma once

#include <cmath>
#include <optional>

#include "game/act.hpp"
#include "game/millis.hpp"

namespace ctlab {

enum class ProtocolKind { one_shot, alternating, reasons, haggling };
constexpr auto names(ProtocolKind /*unused*/) {
  return words("one-shot", "alternating", "reasons", "haggling");
}

struct Procedure {
  static constexpr int max_turns = 10'000;
  /// In a session, and wherever only a time is stated.
  static constexpr int max_live_turns = 1'000;

  ProtocolKind kind = ProtocolKind::one_shot;
  int turns = 0;                   ///< Of both sides together, at least 2; zero if only a time is stated.
  Millis time_limit = 0;           ///< For the whole bargain; zero for none.
  std::optional<double> discount;  ///< For both sides, in place of the scenario's.
  bool truthful = true;            ///< Claims must be true, and an alternative must meet its claim.

  [[nodiscard]] bool one_shot() const { return kind == ProtocolKind::one_shot; }
  [[nodiscard]] int most_turns() const { return turns > 0 ? turns : max_live_turns; }
  bool operator==(const Procedure&) const = default;
};

/// How delay shrinks one side's scores: towards `floor`, until the share `factor` is left at the deadline.
struct Discount {
  double factor = 1;
  Score floor = 0;

  [[nodiscard]] Score of(Score score, double progress) const {
    return factor == 1 ? score : floor + (score - floor) * std::pow(factor, progress);
  }
  bool operator==(const Discount&) const = default;
};

}  // namespace ctlab
