#include <algorithm>
#include <utility>

#include "game/phrases.hpp"
#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {
namespace {

constexpr float seat_row_height = 27;

struct ColumnShape {
  const char* heading;
  float width;
  float stretch;  ///< Its share of the room that is left over.
  Align align = Align::left;
};

/// In the order of `Column`.
constexpr std::array<ColumnShape, 9> column_shapes{{{"Status", 92, 0.05F},
                                                    {"Seat", 66, 0.12F},
                                                    {"Id", 40, 0.04F},
                                                    {"Condition", 76, 0.12F},
                                                    {"Screen", 142, 0.55F},
                                                    {"There", 46, 0.03F, Align::right},
                                                    {"Left", 42, 0.03F, Align::right},
                                                    {"Points", 52, 0.03F, Align::right},
                                                    {"Pay", 50, 0.03F, Align::right}}};

Box cell_of(Box row, Column column) {
  row = row.inset(6, 0);
  float spare = row.width;
  for (const ColumnShape& shape : column_shapes) spare -= shape.width;
  Box cell;
  for (int i = 0; i <= static_cast<int>(column); ++i)
    cell = row.cut_left(column_shapes[i].width + column_shapes[i].stretch * spare);
  return cell.inset(2, 0);
}

void draw_headings(const Canvas& canvas, Box box, Controls& controls) {
  for (std::size_t i = 0; i < column_shapes.size(); ++i) {
    const auto column = static_cast<Column>(i);
    const ColumnShape& shape = column_shapes[i];
    const Box cell = cell_of(box, column);
    Listing listing = controls.roster.listing();
    const bool sorted = listing.column == column;
    const Touch touch = canvas.touch("sort." + name_of(column), cell);
    const float width =
        canvas.text(cell, shape.heading,
                    {Font::tag, sorted || touch.hovered ? theme::accent : theme::muted, shape.align});
    if (sorted) {
      const Point at{shape.align == Align::left ? cell.x + width + 8 : cell.right() - width - 8,
                     cell.centre().y + 1};
      const float tip = listing.reversed ? -2 : 2;
      canvas.stroke({at + Point{-3.5F, -tip}, at + Point{0, tip}, at + Point{3.5F, -tip}}, theme::accent,
                    1.5F);
    }
    if (!touch.clicked) continue;
    listing.reversed = sorted && !listing.reversed;
    listing.column = column;
    controls.list(listing);
  }
  canvas.fill({box.x, box.bottom() - 1, box.width, 1}, theme::line);
}

void draw_status(const Canvas& canvas, Box cell, const wire::SeatRow& row, const wire::Alert& alert) {
  const auto flag = [&](const std::string& label, Ink ink, Ink ground) {
    pill(canvas, Box{cell.x - 2, cell.y, cell.width, cell.height}.inset(0, 3), label, {Font::tag, ink},
         ground);
  };
  if (alert.help) return flag(row.online ? "Help" : "Help, offline", theme::white, tone::help.ink);
  if (alert.offline) return flag("Offline", theme::white, tone::danger.ink);
  if (alert.holding_up) return flag(std::to_string(row.holding_up) + " waiting", tone::caution.ink, amber);
  const Point dot = cell.cut_left(10, 5).centre();
  if (row.online) {
    canvas.disc(dot, 4, tone::good.ink);
  } else {
    canvas.ring(dot, 3.5F, theme::faint, 1.5F);
  }
  canvas.text(cell,
              !row.online    ? "Offline"
              : row.computer ? "Computer"
                             : "Online",
              {Font::small, theme::muted});
}

void draw_screen_cell(const Canvas& canvas, Box cell, const wire::SeatRow& row, Ink ink) {
  cell.cut_left(elided(canvas, cell, capitalised(name_of(row.doing)), {Font::small, ink}), 6);
  std::string detail = row.detail;
  // Its first words and number say the most.
  for (const char* tail : {",", " of "}) {
    if (canvas.width_of(detail, Font::small) > cell.width) detail = detail.substr(0, detail.find(tail));
  }
  if (!detail.empty()) elided(canvas, cell, detail, {Font::small, theme::muted});
}

void draw_seat(const Canvas& canvas, Box box, int seat, Controls& controls) {
  const wire::Overview& overview = controls.overview();
  const wire::SeatRow& row = overview.seats[seat];
  // Named by the person, so a click is lost, not misplaced, if the rows move under it.
  const Touch touch = canvas.touch("seat." + (row.participant.empty() ? row.label : row.participant), box);
  if (touch.clicked) controls.roster.select(seat);
  const bool selected = controls.roster.selected() == &row;
  if (selected || touch.hovered) canvas.fill(box, selected ? theme::accent_wash : theme::well, 6);

  const bool done = wire::is_done(row);
  const Ink ink = done && overview.state != RoomState::complete ? theme::muted : theme::text;
  const auto number = [&](Column column, const std::string& text) {
    canvas.text(cell_of(box, column), text, {Font::small, ink, Align::right});
  };
  draw_status(canvas, cell_of(box, Column::status), row, controls.roster.alert(seat));
  // Labels tend to differ at their ends, so they shrink before they are cut.
  canvas.text(cell_of(box, Column::seat), row.label, {Font::small_strong, ink});
  canvas.text(cell_of(box, Column::id), row.participant, {Font::small, ink});
  elided(canvas, cell_of(box, Column::condition), row.condition, {Font::small, ink});
  draw_screen_cell(canvas, cell_of(box, Column::screen), row, ink);
  if (!done && overview.state != RoomState::lobby)
    number(Column::there, wire::format_duration(row.time_there));
  if (row.time_left) number(Column::left, format_clock(*row.time_left));
  if (!row.participant.empty()) number(Column::points, format_score(row.points));
  if (row.pay) number(Column::pay, overview.currency.number(*row.pay));
}

void draw_invitation(const Canvas& canvas, Box box, const std::string& code) {
  Box inside = box.centred(440, 220);
  empty_state(canvas, inside.cut_top(90, 8), "Nobody has joined yet",
              "Open ctlab-client on each PC, and join with this code. Every seat appears here as it joins.");
  pill(canvas, inside.cut_top(80), code, {Font::display, theme::accent, Align::centre}, theme::accent_wash);
}

}  // namespace

void seats_panel(const Canvas& canvas, Box box, Controls& controls) {
  const wire::Overview& overview = controls.overview();
  if (overview.seats.empty()) return draw_invitation(canvas, box, overview.code);
  box = box.inset(-8, 0);
  Box headings = box.cut_top(26, 2);
  const std::vector<int>& listed = controls.roster.listed();
  if (listed.size() * seat_row_height > box.height + 0.5F) headings.cut_right(Canvas::scrollbar_width);
  draw_headings(canvas, headings, controls);
  if (listed.empty()) return empty_state(canvas, box, "No seat matches", "Choose All, or clear the search.");

  const auto draw_visible = [&](Box all) {
    const int first = std::max(0, static_cast<int>((box.y - all.y) / seat_row_height));
    const int end = std::min<int>(listed.size(), first + static_cast<int>(box.height / seat_row_height) + 2);
    for (int i = first; i < end; ++i)
      draw_seat(canvas, {all.x, all.y + i * seat_row_height, all.width, seat_row_height}, listed[i],
                controls);
  };
  canvas.layer("seats", box, listed.size() * seat_row_height, draw_visible,
               std::exchange(controls.relisted, false) ? std::optional(0.F) : std::nullopt);
}

}  // namespace ctlab::client::console
