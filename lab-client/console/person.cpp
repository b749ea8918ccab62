#include "game/phrases.hpp"
#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {
namespace {

constexpr float person_heading = 56;
constexpr float person_tool_height = 32;
constexpr float person_tool_gap = 6;
constexpr float person_tools = 3 * person_tool_height + 2 * person_tool_gap;

void person_orders(const Canvas& canvas, Box box, const wire::SeatRow& row, Controls& controls) {
  using Doing = wire::SeatRow::Doing;
  const bool can = controls.online && !controls.roster.selected_name().empty();
  const bool complete = controls.overview().state == RoomState::complete;
  const bool placed = !row.participant.empty();
  const bool done = wire::is_done(row);
  const bool busy = placed && !done && row.doing != Doing::waiting && row.doing != Doing::consent;
  int count = 0;
  Box line;
  const auto next_place = [&] {
    if (count % 3 == 0) line = box.cut_top(person_tool_height, person_tool_gap);
    return line.column(count++ % 3, 3, person_tool_gap);
  };
  const auto ask = [&](OrderKind kind, const char* label, bool applies, Tone tone = tone::calm) {
    if (tool(canvas, next_place(), {"person." + name_of(kind), label, can && applies, tone}))
      controls.ask_of_seat(kind);
  };
  if (tool(canvas, next_place(), {"person.helped", "Helped", can && row.help, tone::help, row.help}))
    controls.given = wire::Order{.kind = OrderKind::helped, .seat = controls.roster.selected_name()};
  ask(OrderKind::message, "Message", true);
  ask(OrderKind::add_time, "Add time", row.time_left.has_value());
  ask(OrderKind::move_on, "Move on", busy);
  ask(OrderKind::move, "Change PC", placed);
  ask(OrderKind::adjust, "Adjust pay", true);
  ask(OrderKind::substitute, "Substitute", !complete && (placed ? row.doing != Doing::finished : done),
      tone::danger);
  ask(OrderKind::drop, "Drop", !done && !complete, tone::danger);
  ask(OrderKind::withdraw, "Withdraw", true, tone::danger);
}

std::string whereabouts(const Canvas& canvas, float width, const wire::SeatRow& row) {
  const std::string text = (row.online ? "" : "Offline · ") + capitalised(name_of(row.doing)) +
                           (row.detail.empty() ? "" : ", " + row.detail);
  const std::string with_group = text + " · group " + std::to_string(row.group);
  return row.group > 0 && canvas.width_of(with_group, Font::small) <= width ? with_group : text;
}

}  // namespace

float person_panel_height(float width) {
  return person_heading + (width - 2 * theme::padding) * 0.75F + 10 + person_tools + 2 * theme::gap + 4;
}

void person_panel(const Canvas& canvas, Box box, Controls& controls) {
  Box inside = card(canvas, box);
  const wire::SeatRow* row = controls.roster.selected();
  if (row == nullptr) {
    return empty_state(
        canvas, inside, "No seat is selected",
        "Click a seat in the list to see its screen, and to help, move or drop that participant.");
  }
  canvas.mark("person", box);
  Box heading = inside.cut_top(person_heading);
  Box first_line = heading.cut_top(26);
  if (tool(canvas, first_line.cut_right(76, 8),
           {"mirror.enlarge", "Enlarge", controls.mirror.screen().has_value()}))
    controls.enlarged = true;
  canvas.text(first_line, title_of(*row), {Font::heading});
  heading.cut_top(2);
  elided(canvas, {heading.x, heading.y, heading.width, 22}, whereabouts(canvas, heading.width, *row),
         {Font::small, row->online ? theme::muted : tone::danger.ink});
  inside.cut_bottom(4);
  person_orders(canvas, inside.cut_bottom(person_tools, 10), *row, controls);
  mirror_panel(canvas, inside, "mirror.small", controls);
}

}  // namespace ctlab::client::console
