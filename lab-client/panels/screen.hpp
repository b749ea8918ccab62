// A whole `Screen`. It needs no connection, and on a read-only canvas it shows what another seat sees.
#pragma once

#include "lab-client/panels/pages.hpp"
#include "lab-client/panels/round.hpp"

namespace ctlab::client {

/// What the window knows besides the screen.
struct SeatStatus {
  std::string label;
  std::optional<Millis> time_left;  ///< Now.
  bool can_send = false;
  std::string notice;  ///< The key of a text to show in the header, if any.
  bool online = true;
  bool locked = false;  ///< Only the header takes clicks.
  std::optional<Millis> negotiation_time_left;
};

/// Returns what the participant has decided, if anything.
std::optional<wire::Action> screen_panel(const Canvas& window, const wire::Screen& screen,
                                         const SeatStatus& status, RoundState& round, PageState& page);

/// The page's title, the time, the total, the seat and the call for help. True if that was pressed.
bool header_panel(const Canvas& canvas, Box box, const wire::Screen& screen, const SeatStatus& status);

}  // namespace ctlab::client
