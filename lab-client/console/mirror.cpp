#include <algorithm>

#include "game/phrases.hpp"
#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {

void mirror_panel(const Canvas& canvas, Box box, const std::string& name, Controls& controls) {
  canvas.fill(box, theme::page, 6);
  canvas.outline(box.inset(-1), theme::edge, 6);
  if (!controls.mirror.screen()) {
    return empty_state(canvas, box, "No screen to show", "It appears as soon as the server has one.");
  }
  canvas.mark(name, box);
  canvas.layer(name, box, 0, [&](Box all) {
    controls.mirror.draw(canvas.inner(all, controls.mirror.texts()).read_only());
  });
}

void enlarged_mirror_panel(const Canvas& canvas, Controls& controls) {
  constexpr float heading_height = 40;
  const Box all = canvas.bounds().inset(theme::gap);
  const float across = 2 * theme::padding;
  const float down = 2 * theme::gap + heading_height + 4;
  const float width = std::min(all.width - across, (all.height - down) * 4 / 3);
  const bool escaped = modal(canvas, width + across, width * 3 / 4 + down, [&](Box inside) {
    Box heading = inside.cut_top(heading_height - 8, 8);
    inside.cut_bottom(4);
    if (tool(canvas, heading.cut_right(96, 12), {"mirror.close", "Close"})) controls.enlarged = false;
    heading.cut_left(canvas.text(heading, title_of(*controls.roster.selected()), {Font::heading}), 12);
    // This covers the banner and the alerts, so it must speak for them.
    const int calls = controls.roster.count(Filter::help);
    const std::string alarm = !controls.online                     ? "No connection to the server"
                              : !controls.overview().fault.empty() ? "The session file cannot be written"
                              : calls > 0 ? counted(calls, "call for help", "calls for help")
                                          : "";
    if (alarm.empty()) {
      canvas.text(heading, "Their screen, live. Your clicks do not reach it.", {Font::small, theme::muted});
    } else {
      pill(canvas, heading.inset(0, 2), alarm, {Font::small_strong, theme::white}, tone::danger.ink);
    }
    mirror_panel(canvas, inside, "mirror.large", controls);
  });
  if (escaped) controls.enlarged = false;
}

}  // namespace ctlab::client::console
