// The console once it is in: what the server has said, the panels, and what is to be sent.
#pragma once

#include "lab-client/console/controls.hpp"

namespace ctlab::client::console {

/// It has no socket and no clock.
class Dashboard {
 public:
  /// A dialog that has just opened, or a button that has just changed, gives no order for so long.
  static constexpr Millis settling_time = 400;

  void hear(const News& news, Millis now);

  /// It has had an overview, and can be drawn.
  [[nodiscard]] bool ready() const { return ready_; }
  /// Returns the orders and watches to send.
  std::vector<wire::ClientMessage> draw(const Canvas& canvas);
  /// For the window, which may be behind others.
  [[nodiscard]] std::string title() const;

 private:
  void settle(const wire::Receipt& receipt);
  void draw_panels(const Canvas& canvas);

  Controls controls_;
  bool ready_ = false;
  std::string watched_;  ///< What the server has been asked to mirror, over this connection.
  Millis settled_at_ = 0;
};

}  // namespace ctlab::client::console
