// Both hands, and below each the chips that it would hand over.
#include <algorithm>

#include "lab-client/negotiation/draft.hpp"
#include "lab-client/panels/panels.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

constexpr float chip_size = 38;

/// Whether the spot was clicked.
bool chip_button(const Canvas& canvas, const std::string& row, const ChipSpot& spot, bool enabled) {
  const std::string name = row + '.' + letter_of(spot.color) + '.' + std::to_string(spot.index);
  const Touch touch = canvas.touch(name, spot.box, enabled);
  if (touch.hovered) {
    const float size = std::min(spot.box.height, spot.box.width);
    canvas.disc({spot.box.x + size / 2, spot.box.centre().y}, size / 2 + 3.5F, rgb(0x2F55A4, 70));
  }
  return touch.clicked;
}

/// Makes `lifted` as many as are given, after a change that was no click on the hand. The last chips go
/// first.
void match_count(std::set<int>& lifted, std::size_t given, int held) {
  while (lifted.size() > given) lifted.erase(lifted.begin());
  for (int index = held - 1; index >= 0 && lifted.size() < given; --index) lifted.insert(index);
}

/// A click moves a chip to the tray; a click on the place that it left brings it back.
void hand_row(const Canvas& canvas, Box box, Round& round, Side side, const Chips& given) {
  const Game& game = *round.view().game;
  const Chips& hand = game.players[side].chips;
  const Palette palette(game);
  if (hand.empty()) canvas.text(box, canvas.say("task.no-chips"), {Font::body, theme::muted});
  for (const ChipSpot& spot : place_chips(box, hand)) {
    const int kept = hand.count(spot.color) - given.count(spot.color);
    std::set<int>& lifted = round.state.lifted[side][spot.color];
    if (spot.index == 0) match_count(lifted, given.count(spot.color), hand.count(spot.color));
    const bool here = spot.stack ? kept > 0 : !lifted.contains(spot.index);
    if (chip_button(canvas, side == round.view().side ? "hand.own" : "hand.other", spot,
                    round.drafting() && (here || !spot.stack))) {
      given_by(side, round.state.thinking.draft).add(spot.color, here ? 1 : -1);
      if (lifted.erase(spot.index) == 0) lifted.insert(spot.index);
    }
    draw_spot(canvas, spot, palette[spot.color], spot.stack ? kept : here ? 1 : 0);
  }
}

void tray(const Canvas& canvas, Box box, Round& round, Side side, const Chips& given) {
  const bool own = side == round.view().side;
  const bool drafting = round.drafting();
  const Palette palette(*round.view().game);
  canvas.fill(box, theme::well, theme::radius);
  Box inside = box.inset(10, 4);
  canvas.text(inside.cut_top(20), canvas.say(own ? "task.exchange.give" : "task.exchange.get"),
              {Font::small_strong});
  const Box row = inside.centred(inside.width, chip_size);
  if (given.empty() && round.exchange() != nullptr) {
    canvas.text(row, canvas.say(drafting ? "task.exchange.pick" : "task.exchange.nothing"),
                {Font::body, theme::muted});
  }
  for (const ChipSpot& spot : place_chips(row, given)) {
    if (chip_button(canvas, own ? "tray.own" : "tray.other", spot, drafting)) {
      given_by(side, round.state.thinking.draft).add(spot.color, -1);
    }
    draw_spot(canvas, spot, palette[spot.color], spot.stack ? given.count(spot.color) : 1);
  }
}

/// Only `task-with-payoffs` has options, so only it shows these.
void payoff_line(const Canvas& canvas, Box box, const Round& round, const Exchange& exchange, bool own) {
  const Option* no_deal = round.no_deal();
  const Option* option = exchange.empty() ? no_deal : round.option(exchange.net());
  if (option == nullptr || no_deal == nullptr) return;
  const auto points = [&](const Option& of) { return format_score(own ? of.own : of.other); };
  Box inside = box.inset(10, 0);
  canvas.text(inside.cut_left(inside.width * 0.6F, 4),
              canvas.say(own ? "task.payoff.own" : "task.payoff.other", {{"points", points(*option)}}),
              {Font::small_strong, theme::accent});
  canvas.text(inside, canvas.say("task.payoff.no-deal", {{"points", points(*no_deal)}}),
              {Font::small, theme::muted, Align::right});
}

}  // namespace

void hands_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const Exchange shown = round.exchange() != nullptr ? *round.exchange() : Exchange{};
  const bool low = box.height < 180;
  Box head = box.cut_top(26, low ? 0 : 4);
  if (round.drafting() && shown != Exchange{} &&
      button(canvas, "exchange.clear", head.cut_right(60, 4), canvas.say("task.exchange.clear"),
             Look::quiet)) {
    round.state.thinking.draft = {};
  }
  head.cut_left(canvas.text(head, offer_title(canvas, round), {Font::heading}), theme::gap);
  if (shown.net() != shown) {
    canvas.text(head, canvas.say("task.exchange.cancels"), {Font::small, theme::caution, Align::right});
  }

  for (const bool own : {true, false}) {
    const Side side = own ? view.side : other(view.side);
    Box column = box.column(own ? 0 : 1, 2, theme::gap);
    canvas.text(column.cut_top(20, 2).inset(10, 0),
                canvas.say(own ? "task.exchange.own" : "task.exchange.other"), {Font::small, theme::muted});
    hand_row(canvas, column.cut_top(chip_size, low ? 4 : 10).inset(10, 0), round, side,
             given_by(side, shown));
    if (!view.options.empty() && !view.course)
      payoff_line(canvas, column.cut_bottom(20, 4), round, shown, own);
    tray(canvas, column, round, side, given_by(side, shown));
  }
}

void exchange_panel(const Canvas& canvas, Box box, Round& round) {
  Box inside = card(canvas, box);
  const Box buttons = inside.cut_bottom(theme::button_height, 8);
  hands_panel(canvas, inside, round);
  act_buttons(canvas, buttons, round, draft_of(round.state.thinking, round.view()));
}

}  // namespace ctlab::client
