// What the server puts up with. A peer that passes a limit is cut off. docs/wire.md lists the same figures.
#pragma once

#include <algorithm>
#include <cstddef>

#include "formats/wire/screen.hpp"

namespace ctlab::limits {

constexpr std::size_t message_bytes = 64 * 1024;
constexpr std::size_t unsent_bytes = 16 * 1024 * 1024;
constexpr std::size_t connections = 12000;
constexpr std::size_t label_bytes = 40;
constexpr std::size_t shortest_token = 16;
constexpr std::size_t longest_token = 200;
constexpr std::size_t asset_piece_bytes = std::size_t{128} * 1024;
constexpr int fetches_of_an_asset = 4;  ///< Over one connection.
/// People who may join beyond the study's seats.
constexpr int extra_seats = 1000;

constexpr std::uint32_t request_header_bytes = 16 * 1024;

/// So many at once, and so many a second after that.
struct Rate {
  int burst = 0;
  int per_second = 0;
};

/// Of one connection: messages that do not move a seat on.
constexpr Rate idle_messages{.burst = 300, .per_second = 50};
/// Of one address: requests for the page's files. A whole lab may share an address.
constexpr Rate file_requests{.burst = 3000, .per_second = 50};

/// Counts what is done against a rate.
class Meter {
 public:
  /// False once there has been too much.
  [[nodiscard]] bool allows(Rate rate, Millis now) {
    const Millis cost = 1000 / rate.per_second;
    const Millis paid_at = std::max(paid_at_, now) + cost;
    if (paid_at - now > cost * rate.burst) return false;
    paid_at_ = paid_at;
    return true;
  }
  [[nodiscard]] bool idle(Millis now) const { return paid_at_ <= now; }

 private:
  Millis paid_at_ = 0;  ///< When all so far would have been done at the steady rate.
};

/// How long a browser has to take one file.
constexpr Millis download = 120'000;
constexpr Millis ping_after = 2000;
constexpr Millis silence = 10000;
/// How long an address must wait after a wrong code.
constexpr Millis wrong_code_delay = 1000;

}  // namespace ctlab::limits
