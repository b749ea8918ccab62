#include "lab-client/chat/chat.hpp"
#include "lab-client/panels/panels.hpp"

namespace ctlab::client {

void turn_panel(const Canvas& canvas, Box box, const Round& round) {
  const View& view = round.view();
  const bool mine = view.turn == view.side;
  const bool offered = view.standing_offer() != nullptr;
  const std::string stage = view.ending ? "over"
                            : mine      ? (offered ? "respond" : "propose")
                                        : (offered ? "await-answer" : "await-offer");
  const std::string hint = (!mine ? "turn." : view.game ? "task." : "table.") + stage + ".hint";
  canvas.mark("turn." + stage, box);

  canvas.fill(box, mine ? theme::accent : theme::accent_wash, theme::card_radius);
  Box inside = box.inset(theme::padding, 5);
  const Icon icon = view.ending ? Icon::tick : mine ? Icon::arrow : Icon::clock;
  badge(canvas, inside.cut_left(38, 14).centre(), 19, icon, theme::accent, theme::white);
  if (round.page.practice) {
    const Box room = Box(inside).cut_right(260).centred(260, 30);
    canvas.mark("practice", room);
    inside.cut_right(pill(canvas, room, canvas.say("turn.practice"),
                          {Font::small_strong, theme::caution, Align::right}, theme::caution_wash),
                     theme::gap);
  }
  canvas.text(inside.cut_top(27), canvas.say("turn." + stage),
              {Font::heading, mine ? theme::white : theme::text});
  canvas.text(inside.cut_top(21), canvas.say(awaits_likeness(view) ? "likeness.hint" : hint),
              {Font::body, mine ? theme::accent_wash : theme::muted});
}

}  // namespace ctlab::client
