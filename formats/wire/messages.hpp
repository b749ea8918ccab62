// The messages between a client and the server, one JSON object a WebSocket frame. See docs/wire.md.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>

#include "formats/wire/actions.hpp"
#include "formats/wire/console.hpp"

namespace ctlab::wire {

constexpr int version = 1;

/// The first message of every connection of a seat.
struct Hello {
  int wire = version;
  std::string code;
  std::string label;  ///< The seat's; if empty, the server chooses one.
  /// The seat's secret. The client draws it, so a join whose answer is lost can be repeated.
  std::string token;
  bool simulated = false;
  /// From the last welcome, so that a window left open does not join the next session by itself.
  std::string session;
  std::string outside_id;  ///< By which a recruiting service knows this person.
  std::string agent;       ///< The name under which a program joins as a guest.
};

struct Command {
  std::int64_t sequence = 0;  ///< Rises with each command of a seat, so that a resend counts once.
  int step = 0;
  Action action;
  std::optional<Millis> response_ms;  ///< Since the step was first shown, on the client's monotonic clock.
};

struct Pong {};

struct Fetch {
  std::string asset;
  std::int64_t offset = 0;
};

/// The first message of a console's connection.
struct ConsoleHello {
  int wire = version;
  std::string secret;
  std::string session;
};

using Greeting = std::variant<Hello, ConsoleHello>;

using ClientMessage = std::variant<Hello, Command, Pong, Fetch, ConsoleHello, Order, Watch>;

struct Welcome {
  std::string label;
  std::int64_t sequence = 0;  ///< Of the seat's last command that counted.
  std::string session;
};

/// A piece of an image or a font. Ask for the next with `Fetch` until `size` bytes have come.
struct AssetPiece {
  std::string asset;
  std::int64_t offset = 0;
  std::int64_t size = 0;  ///< Of the whole asset; zero if this seat may not have it.
  std::string bytes;      ///< Base64 on the wire.
};

/// Answers a command once it is on disk, after the screen that shows its effect.
struct Receipt {
  std::int64_t sequence = 0;
  std::string refusal;  ///< Empty if the command counted.
};

/// The server closes the connection, and the client should not try again by itself.
struct Goodbye {
  enum class Reason { wrong_code, seat_taken, replaced, closed, bad_message, wrong_version };
  Reason reason = Reason::closed;
  std::string detail;
};
constexpr auto names(Goodbye::Reason /*unused*/) {
  return words("wrong-code", "seat-taken", "replaced", "closed", "bad-message", "wrong-version");
}

/// Sent over a quiet connection. The server leads the heartbeat because browsers slow a hidden tab's timers.
struct Ping {};

using ServerMessage =
    std::variant<Welcome, Wording, Screen, Receipt, Goodbye, Ping, AssetPiece, Overview, Mirror>;

[[nodiscard]] std::string encode(const ClientMessage& message);
[[nodiscard]] std::string encode(const ServerMessage& message);

/// Both throw InputError, naming the field and the cause.
[[nodiscard]] ClientMessage decode_client_message(std::string_view text);
[[nodiscard]] ServerMessage decode_server_message(std::string_view text);

}  // namespace ctlab::wire
