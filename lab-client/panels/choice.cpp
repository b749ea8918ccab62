// Beside the table: the option chosen or offered, what holds without a deal, and the buttons.
#include "lab-client/panels/panels.hpp"

namespace ctlab::client {
namespace {

void option_box(const Canvas& canvas, Box box, const std::string& title, const Option& option, Ink ground) {
  canvas.fill(box, ground, theme::radius);
  Box inside = box.inset(12, 10);
  canvas.text(inside.cut_top(22, 4), title, {Font::small_strong, theme::muted});
  for (const bool own : {true, false}) {
    Box row = inside.cut_top(32);
    const Style large{Font::title, theme::text, Align::right};
    row.cut_right(canvas.text(row, format_score(own ? option.own : option.other), large), 8);
    canvas.text(row, canvas.say(own ? "who.you" : "who.other"));
  }
}

}  // namespace

void choice_panel(const Canvas& canvas, Box box, Round& round) {
  constexpr float option_height = 110;
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(34, theme::gap), offer_title(canvas, round), {Font::heading});
  std::optional<Terms> terms;
  if (round.may(ActKind::offer)) {
    if (round.state.thinking.cell) terms = *round.state.thinking.cell;
  } else if (const Terms* offer = round.view().standing_offer()) {
    terms = *offer;
  }
  if (const Option* option = terms ? round.option(*terms) : nullptr) {
    option_box(canvas, inside.cut_top(option_height, theme::gap), canvas.say("table.if-accepted"), *option,
               theme::accent_wash);
  }
  if (const Option* no_deal = round.no_deal()) {
    option_box(canvas, inside.cut_top(option_height, theme::gap), canvas.say("table.otherwise"), *no_deal,
               theme::well);
  }
  act_buttons(canvas, inside, round, terms);
}

}  // namespace ctlab::client
