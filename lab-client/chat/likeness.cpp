// The question on the partner. It comes before the score, which would colour the answer.
#include "lab-client/chat/chat.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

bool awaits_likeness(const View& view) {
  return view.ending && view.channels.likeness && latest_remark<Likeness>(view.asides, view.side) == nullptr;
}

void likeness_panel(const Canvas& canvas, Box box, Round& round) {
  std::optional<int>& rating = round.state.chat.likeness;
  canvas.mark("likeness", box);
  Box inside = card(canvas, box);
  canvas.paragraph(inside.cut_top(54, 4).inset(0, 2), canvas.say("likeness.question"), {Font::heading});
  const Box scale = inside.cut_top(56, 4);
  for (int point = 1; point <= Likeness::points; ++point) {
    const std::string number = std::to_string(point);
    if (button(canvas, "likeness." + number, scale.column(point - 1, Likeness::points, 8), number,
               rating == point ? Look::primary : Look::plain)) {
      rating = point;
    }
  }
  const Box ends = inside.cut_top(22);
  canvas.text(ends.column(0, 2, 8), canvas.say("likeness.low"), {Font::small, theme::muted});
  canvas.text(ends.column(1, 2, 8), canvas.say("likeness.high"), {Font::small, theme::muted, Align::right});
  if (button(canvas, "likeness.send", inside.cut_bottom(theme::button_height), canvas.say("likeness.send"),
             Look::primary, round.can_send && rating)) {
    round.action = wire::Say{Likeness{rating.value()}};
  }
}

}  // namespace ctlab::client
