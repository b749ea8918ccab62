// What the adviser's screens share.
#pragma once

#include "lab-client/adviser/adviser.hpp"
#include "lab-client/negotiation/draft.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

// The pages of the phases, below their banner.
void preparation_page(const Canvas& canvas, Box box, Round& round);
void exploration_page(const Canvas& canvas, Box box, Round& round);
void search_page(const Canvas& canvas, Box box, Round& round);
void closing_page(const Canvas& canvas, Box box, Round& round);

/// The story and the issues, the board, or the table's range; for an advised seat, with what matters most.
void situation_panel(const Canvas& canvas, Box box, Round& round);

// The tabs of the adviser's panel.
void plot_tab(const Canvas& canvas, Box box, Round& round, const wire::Advice& advice);
void moves_tab(const Canvas& canvas, Box box, const View& view, const wire::Advice& advice);
void estimate_tab(const Canvas& canvas, Box box, const View& view, const wire::Advice& advice);

/// An offer's class of move, in two lines.
void move_row(const Canvas& canvas, Box box, const View& view, const wire::PlottedOffer& offer);
constexpr float move_row_height = 38;

/// Each has a shape as well as a colour.
enum class Marker { outcome, frontier, own, other, nash, kalai, bid, draft };
constexpr auto names(Marker /*unused*/) {
  return words("outcome", "frontier", "own", "other", "nash", "kalai", "bid", "draft");
}
[[nodiscard]] Ink ink_of(Marker marker);
void draw_marker(const Canvas& canvas, Point centre, Marker marker, float scale = 1);

/// A cell of a table with private preferences is nothing but its own points.
[[nodiscard]] inline bool has_terms_to_show(const View& view) {
  return view.brief || view.game || !view.secret;
}

/// The key of a text with the adviser's own points, which are by the seat's ratings if it has entered any.
[[nodiscard]] std::string points_key(const View& view, const std::string& key);

/// A track, filled to `share` of its width.
void draw_meter(const Canvas& canvas, Box box, double share, Ink ink);
/// "40" for 0.4.
[[nodiscard]] std::string whole_percent(double share);

}  // namespace ctlab::client
