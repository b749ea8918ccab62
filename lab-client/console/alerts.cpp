#include "game/phrases.hpp"
#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {

void alerts_panel(const Canvas& canvas, Box box, Controls& controls) {
  const auto tile = [&](int place, Filter filter, Ink ink, Ink ground, const char* none, const char* one,
                        const char* many) {
    const Box face = box.column(place, 3, theme::gap);
    const int count = controls.roster.count(filter);
    const bool chosen = controls.tab == Tab::seats && controls.roster.listing().filter == filter;
    const Touch touch = canvas.touch("filter." + name_of(filter), face);
    if (touch.clicked) {
      controls.tab = Tab::seats;
      controls.list({.filter = chosen ? Filter::all : filter});
    }
    Box inside = card(canvas, face).inset(-4, -6);
    if (count > 0) canvas.fill(face, ground, theme::card_radius);
    if (touch.hovered) canvas.fill(face, rgb(0x1C2635, 14), theme::card_radius);
    if (chosen) canvas.outline(face.inset(-4), theme::accent, theme::card_radius + 4, 2);
    const Point icon = inside.cut_left(26, 10).centre();
    if (count == 0) {
      badge(canvas, icon, 13, Icon::tick, theme::faint, theme::page);
      canvas.text(inside, none, {Font::small, theme::muted});
    } else {
      badge(canvas, icon, 13, filter == Filter::holding_up ? Icon::clock : Icon::attention, ground, ink);
      canvas.text(inside, counted(count, one, many), {Font::strong, ink});
    }
  };
  tile(0, Filter::help, theme::white, tone::help.ink, "No calls for help", "call for help", "calls for help");
  tile(1, Filter::offline, theme::white, tone::danger.ink, "Nobody is offline", "is offline", "are offline");
  tile(2, Filter::holding_up, tone::caution.ink, amber, "Nobody holds things up", "holds things up",
       "hold things up");
}

}  // namespace ctlab::client::console
