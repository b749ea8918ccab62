#include <algorithm>

#include "lab-client/negotiation/panels.hpp"

namespace ctlab::client {
namespace {

constexpr float move_line = 22;
constexpr float move_gap = 4;

/// A cell is nothing but its scores, which the first line has.
float terms_room(const View& view) { return view.brief ? 38 : view.game ? 24 : 0; }

void move_row(const Canvas& canvas, Box box, Round& round, int index) {
  const View& view = round.view();
  const Move& move = view.history[index];
  const bool own = move.by == view.side;
  const bool offer = move.act.kind == ActKind::offer;
  const std::string number = std::to_string(index + 1);
  const Touch touch = canvas.touch("history." + number, box, offer && round.drafting());
  if (touch.clicked) set_draft(round.state.thinking, view, move.act.terms);
  canvas.fill(box, touch.hovered ? theme::accent_wash : own ? theme::white : theme::well, theme::radius);
  canvas.outline(box, touch.hovered ? theme::accent : theme::line, theme::radius);
  canvas.mark("move." + number, box);

  Box inside = box.inset(8, 4);
  Box head = offer ? inside.cut_top(move_line) : inside;
  canvas.text(head.cut_left(std::max(16.F, canvas.width_of(number, Font::small)), 6), number,
              {Font::small, theme::muted});
  if (!offer) {
    canvas.text(head, canvas.say((own ? "history.you." : "history.other.") + name_of(move.act.kind)),
                {Font::small_strong});
    return;
  }
  canvas.text(head.cut_left(92, 4), canvas.say(own ? "tally.sent" : "tally.received"),
              {Font::small_strong, own ? theme::accent : theme::text});
  if (const std::optional<Score> score =
          shows_scores(view) ? own_score(view, move.act.terms) : std::nullopt) {
    const std::optional<Score> other = other_score(view, move.act.terms);
    canvas.text(head,
                canvas.say(other ? "offers.points.both" : "offers.points",
                           {{"own", format_score(*score)}, {"other", format_score(other.value_or(0))}}),
                {Font::small_strong, theme::text, Align::right});
  }
  if (terms_room(view) > 0) draw_terms(canvas, inside.inset(0, view.game ? 1.5F : 0), view, move.act.terms);
}

}  // namespace

void offers_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  Box inside = card(canvas, box);
  Box head = inside.cut_top(26, 6);
  head.cut_left(canvas.text(head, canvas.say("offers.title"), {Font::heading}), theme::gap);
  if (view.history.empty()) {
    canvas.text(inside.cut_top(move_line), canvas.say("offers.empty"), {Font::small, theme::muted});
    return;
  }
  if (round.drafting())
    canvas.text(head, canvas.say("offers.hint"), {Font::small, theme::muted, Align::right});

  const auto height_of_move = [&](const Move& move) {
    return 8 + move_line + (move.act.kind == ActKind::offer ? terms_room(view) : 0);
  };
  float height = -move_gap;
  for (const Move& move : view.history) height += height_of_move(move) + move_gap;
  canvas.layer("offers", inside, height, [&](Box list) {
    for (int index = static_cast<int>(view.history.size()) - 1; index >= 0; --index) {
      const Box row = list.cut_top(height_of_move(view.history[index]), move_gap);
      if (row.bottom() > inside.y && row.y < inside.bottom()) move_row(canvas, row, round, index);
    }
  });
}

}  // namespace ctlab::client
