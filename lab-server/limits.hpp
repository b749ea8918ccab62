// What the server puts up with. A peer that passes a limit is cut off. docs/wire.md lists the same figures.
#pragma once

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

/// Messages that do not move a seat on: so many at once, and so many a second after that.
constexpr int idle_message_burst = 300;
constexpr int idle_messages_per_second = 50;

constexpr Millis ping_after = 2000;
constexpr Millis silence = 10000;
/// How long an address must wait after a wrong code.
constexpr Millis wrong_code_delay = 1000;

}  // namespace ctlab::limits
