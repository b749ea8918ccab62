// A participant's seat as its window knows it: what the server has said, and what may be sent now.
#pragma once

#include <deque>
#include <set>

#include "lab-client/panels/screen.hpp"

namespace ctlab::client {

/// The line is down, and another attempt follows.
struct Offline {};
/// The connection has given this number to the command for this step.
struct Numbered {
  int step = 0;
  std::int64_t sequence = 0;
};
struct BadAddress {};

using News = std::variant<wire::ServerMessage, Offline, Numbered, BadAddress>;

/// A call for help, a dismissal or a trace. Nothing waits for its receipt.
[[nodiscard]] bool is_aside(const wire::Action& action);

/// It has no socket and no clock.
class Seat {
 public:
  /// A new step or message takes no clicks for so long, so that a double click cannot answer a screen unseen.
  static constexpr Millis settling_time = 400;

  /// A `Mirror` makes it a copy of another seat, to be drawn on a read-only canvas.
  void hear(const News& news, Millis now);

  /// Call only with a screen. Returns the next command to send, still without its number.
  std::optional<wire::Command> draw(const Canvas& canvas);

  [[nodiscard]] const Texts& texts() const { return texts_; }
  [[nodiscard]] const std::optional<wire::Screen>& screen() const { return screen_; }

 private:
  void show(const wire::Screen& screen, Millis now);
  void go_offline(Millis now);
  void number(const Numbered& numbered);
  void settle(const wire::Receipt& receipt, Millis now);
  [[nodiscard]] SeatStatus status(Millis now) const;
  void trace(const Thinking& before, Millis now);
  void queue(const wire::Action& action, Millis now);

  Texts texts_;
  std::string label_;
  std::optional<wire::Screen> screen_;
  RoundState round_;
  PageState page_;
  Millis received_at_ = 0;
  std::optional<Millis> lost_at_;   ///< When the line went down, if no screen has come since.
  std::optional<Millis> shown_at_;  ///< When this step was first drawn.
  bool online_ = false;
  bool sending_ = false;                  ///< This step's command has no receipt yet.
  std::optional<std::int64_t> awaited_;   ///< That command's number.
  std::optional<std::int64_t> decision_;  ///< The number of the latest command but asides, of any step.
  std::optional<Millis> refused_at_;
  int covered_by_ = 0;        ///< The number of the experimenter's message in the latest frame, if any.
  Millis settles_at_ = 0;     ///< When the page, or the message over it, starts to take clicks.
  Millis help_again_at_ = 0;  ///< Until then a click on the call for help is the second of a double click.
  std::set<int> dismissed_;   ///< Messages that go at once, before the server has heard.
  int offline_traces_ = 0;
  std::deque<wire::Command> unsent_;
  std::deque<bool> unnumbered_;  ///< Of each command that awaits its `Numbered`: whether it is a message.
};

}  // namespace ctlab::client
