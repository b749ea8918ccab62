#include <algorithm>
#include <cmath>

#include "lab-client/haggling/haggling.hpp"
#include "lab-client/haggling/typed_price.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

/// What the field's text would offer, and the words that say so or why not.
struct PriceReading {
  std::optional<double> price;
  std::string words;
};

PriceReading price_reading(const Canvas& canvas, const Listing& listing, const std::string& text) {
  constexpr double half_a_cent = 0.005;
  if (text.find_first_not_of(' ') == std::string::npos) return {};
  const std::optional<double> amount = read_typed_price(text, listing.currency);
  // The listed price is the one example that anchors nobody anew.
  if (!amount)
    return {.words = canvas.say("haggle.price.unclear", {{"price", listing.written(listing.price)}})};
  if (*amount < listing.step() - half_a_cent || *amount > listing.highest() + half_a_cent) {
    return {.words = canvas.say("haggle.price.range", {{"least", listing.written(listing.step())},
                                                       {"most", listing.written(listing.highest())}})};
  }
  const double price = listing.nearest(*amount);
  return {price, canvas.say(std::abs(price - *amount) < 1e-6 ? "haggle.price.read" : "haggle.price.rounded",
                            {{"price", listing.written(price)}})};
}

void price_points(const Canvas& canvas, Box box, const View& view, double price) {
  const std::optional<Score> points = price_score(view, price);
  if (!points) return;
  canvas.mark("haggle.points", box);
  canvas.text(box, canvas.say("haggle.points", {{"points", format_score(*points)}}),
              {Font::small, theme::muted});
}

void standing_price(const Canvas& canvas, Box box, Box buttons, Round& round, double price) {
  const View& view = round.view();
  const bool received = view.turn == view.side;
  canvas.text(box.cut_top(26, 6), canvas.say(received ? "haggle.offer.received" : "haggle.offer.sent"),
              {Font::heading});
  const Box sum = box.cut_top(60, 2);
  canvas.mark("haggle.offer", sum);
  canvas.text(sum, view.listing->written(price), {Font::display});
  price_points(canvas, box.cut_top(22), view, price);
  if (!received) {
    canvas.text(buttons, canvas.say("act.waiting"), {Font::body, theme::muted, Align::centre});
    return;
  }
  for (const ActKind kind : {ActKind::reject, ActKind::accept}) {
    const std::string name = "act." + name_of(kind);
    if (button(canvas, name, buttons.column(kind == ActKind::accept ? 1 : 0, 2, theme::gap), canvas.say(name),
               Look::plain, round.can_send && round.may(kind))) {
      round.decide({kind});
    }
  }
}

void price_form(const Canvas& canvas, Box box, Box buttons, Round& round) {
  constexpr std::size_t most_price_bytes = 22;
  const View& view = round.view();
  std::string& typed = round.state.chat.price;
  canvas.text(box.cut_top(26), canvas.say("haggle.offer.title"), {Font::heading});
  canvas.text(box.cut_top(20, 8), canvas.say("haggle.offer.hint"), {Font::small, theme::muted});

  Box row = box.cut_top(theme::button_height, 4);
  const Box field = row.cut_left(row.width / 2 + 8, theme::gap);
  bool submitted = false;
  canvas.compose("haggle.price", field, typed, most_price_bytes, false, [&](std::string& text, bool entered) {
    std::replace_if(
        text.begin(), text.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    submitted = entered;
  });
  if (typed.empty())
    canvas.text(field.inset(14, 10), canvas.say("haggle.offer.prompt"), {Font::body, theme::faint});
  const PriceReading reading = price_reading(canvas, *view.listing, typed);
  const Box place = reading.price ? row : box.cut_top(22);
  canvas.mark("haggle.reading", place);
  canvas.text(place, reading.words, reading.price ? Style{Font::strong} : Style{Font::small, theme::caution});
  if (reading.price) price_points(canvas, box.cut_top(22), view, *reading.price);

  if (button(canvas, "act.walk-away", buttons.column(0, 2, theme::gap), canvas.say("haggle.quit"),
             Look::plain, round.can_send && may_end_talk(view, ActKind::walk_away))) {
    round.decide({ActKind::walk_away});
  }
  const bool ready = round.can_send && reading.price && may_end_talk(view, ActKind::offer);
  const bool pressed = button(canvas, "act.offer", buttons.column(1, 2, theme::gap),
                              canvas.say("haggle.offer.send"), Look::plain, ready);
  // It ends the talk, so it always asks.
  if (ready && (pressed || submitted)) round.state.confirming = Act{ActKind::offer, Price{*reading.price}};
}

}  // namespace

void final_offer_panel(const Canvas& canvas, Box box, Round& round) {
  Box inside = card(canvas, box);
  const Box buttons = inside.cut_bottom(theme::button_height, 8);
  if (const auto* price = std::get_if<Price>(round.view().standing_offer())) {
    standing_price(canvas, inside, buttons, round, price->amount);
  } else {
    price_form(canvas, inside, buttons, round);
  }
}

}  // namespace ctlab::client
