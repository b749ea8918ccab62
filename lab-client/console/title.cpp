#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {

void title_panel(const Canvas& canvas, Box box, Controls& controls) {
  const wire::Overview& overview = controls.overview();
  box = box.centred(box.width, 28);
  if (overview.state != RoomState::complete) {
    const std::string label = overview.state == RoomState::lobby ? "Call off" : "End early";
    if (tool(canvas, box.cut_right(96, 16), {"room.end", label, controls.online, tone::danger}))
      controls.ask(OrderKind::end);
  }
  const auto part = [&](const std::string& text) {
    const Box room{box.right() - 260, box.y, 260, box.height};
    box.cut_right(pill(canvas, room, text, {Font::small_strong, theme::text, Align::right}, theme::white), 8);
  };
  part("Join code: " + overview.code);
  if (overview.state != RoomState::lobby) part("Running time: " + wire::format_duration(overview.running));
  box.cut_left(4);
  elided(canvas, box, overview.study, {Font::heading});
}

}  // namespace ctlab::client::console
