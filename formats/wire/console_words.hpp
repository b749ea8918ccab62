// What the console's window and its command line both make of an overview.
#pragma once

#include "formats/wire/console.hpp"

namespace ctlab::wire {

/// Why the experimenter should look at a seat. More than one may hold.
struct Alert {
  /// So long on one screen, with anybody waiting, holds things up.
  static constexpr Millis long_wait = 30'000;

  bool help = false;
  bool offline = false;  ///< And still needed.
  bool holding_up = false;

  /// 0 is the most urgent, and 3 is nothing.
  [[nodiscard]] int rank() const { return help ? 0 : offline ? 1 : holding_up ? 2 : 3; }
};

/// One for each seat. Somebody always waits for whoever decides, so a seat holds things up only after a long
/// wait, or once more than half of its group, and more than its partner, wait for it.
[[nodiscard]] std::vector<Alert> alerts_of(const Overview& overview);

/// Has finished or left.
[[nodiscard]] bool is_done(const SeatRow& row);

/// In the past tense: "Added 60 s for everybody".
[[nodiscard]] std::string describe(const Order& order);

/// "0:07", "12:30" or "1:02:03", rounded down.
[[nodiscard]] std::string format_duration(Millis time);

}  // namespace ctlab::wire
