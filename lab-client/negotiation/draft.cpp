#include "lab-client/negotiation/draft.hpp"

#include <algorithm>

#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

/// Null unless the terms are an outcome of the view's domain.
const Bid* bid_in(const View& view, const Terms& terms) {
  const auto* bid = std::get_if<Bid>(&terms);
  const bool known =
      bid != nullptr && view.brief && bid->outcome >= 0 && bid->outcome < view.brief->domain.outcome_count();
  return known ? bid : nullptr;
}

std::optional<int> exchange_number(const View& view, const Terms& terms) {
  const auto* exchange = std::get_if<Exchange>(&terms);
  return exchange != nullptr && view.game ? ExchangeSpace(*view.game).find(*exchange) : std::nullopt;
}

/// Options stand in the order of their numbers, which spares a search through thousands in every frame.
const Option* listed_option(const View& view, const Terms& terms) {
  const auto* cell = std::get_if<Cell>(&terms);
  const int place = cell != nullptr ? cell->number : exchange_number(view, terms).value_or(-1);
  return place >= 0 && place < static_cast<int>(view.options.size()) ? &view.options[place] : nullptr;
}

/// Names the issues too if all of that fits, and ends in an ellipsis if even the values do not.
void draw_values(const Canvas& canvas, Box box, const Domain& domain, Outcome outcome, Outcome beside) {
  const int count = static_cast<int>(domain.issues().size());
  const auto listed = [&](Outcome of, int shown, bool named) {
    std::string text;
    for (int i = 0; i < shown; ++i) {
      const Issue& issue = domain.issues()[i];
      text += (i > 0 ? " · " : "") + (named ? issue.name + ": " : "") + issue.values[domain.value_of(of, i)];
    }
    return shown < count ? text + " …" : text;
  };
  const auto fits = [&](const std::string& text) {
    return canvas.height_of(text, Font::small, box.width) <= box.height + 2;
  };
  std::string text = listed(outcome, count, beside == outcome || fits(listed(beside, count, true)));
  for (int shown = count; shown > 0 && !fits(text); --shown) text = listed(outcome, shown, false);
  const float height = std::min(box.height, canvas.height_of(text, Font::small, box.width));
  canvas.paragraph(box.centred(box.width, height), text, {Font::small, theme::muted});
}

void draw_exchange(const Canvas& canvas, Box box, const View& view, const Exchange& exchange) {
  constexpr float line = 21;
  const Style style{Font::small, theme::muted};
  const Palette palette(*view.game);
  const bool stacked = box.height >= 2 * line && box.width < 280;
  box = box.centred(box.width, stacked ? 2 * line : std::min(box.height, 28.F));
  for (const bool own : {true, false}) {
    Box part = stacked ? box.cut_top(line).inset(0, 0.5F)
                       : Box{box.x, box.y, own ? box.width / 2 : box.width, box.height};
    part.cut_left(canvas.text(part, canvas.say(own ? "task.exchange.give" : "task.exchange.get"), style), 6);
    const Chips& chips = given_by(own ? view.side : other(view.side), exchange);
    const float width = chips.empty() ? canvas.text(part, canvas.say("task.exchange.nothing"), style)
                                      : draw_chips(canvas, part, chips, palette);
    if (!stacked) box.cut_left(part.x + width - box.x, 20);
  }
}

}  // namespace

std::optional<int> drafted_value(const Thinking& thinking, const Domain& domain, int issue) {
  if (domain.issues()[issue].values.size() == 1) return 0;
  const auto chosen = thinking.values.find(issue);
  return chosen != thinking.values.end() ? std::optional(chosen->second) : std::nullopt;
}

std::optional<Terms> draft_of(const Thinking& thinking, const View& view) {
  if (view.game) return thinking.draft.empty() ? std::nullopt : std::optional<Terms>(thinking.draft.net());
  if (!view.brief) return thinking.cell ? std::optional<Terms>(*thinking.cell) : std::nullopt;
  const Domain& domain = view.brief->domain;
  Bid bid;
  for (int issue = 0; issue < static_cast<int>(domain.issues().size()); ++issue) {
    const std::optional<int> value = drafted_value(thinking, domain, issue);
    if (!value) return std::nullopt;
    bid.outcome = domain.changed(bid.outcome, issue, *value);
  }
  return bid;
}

void set_draft(Thinking& thinking, const View& view, const Terms& terms) {
  thinking.draft = exchange_number(view, terms) ? std::get<Exchange>(terms) : Exchange{};
  thinking.cell.reset();
  if (const auto* cell = std::get_if<Cell>(&terms)) {
    const Option* option = listed_option(view, terms);
    if (option != nullptr && !option->no_deal) thinking.cell = *cell;
  }
  thinking.values.clear();
  if (const Bid* bid = bid_in(view, terms)) {
    const Domain& domain = view.brief->domain;
    for (int issue = 0; issue < static_cast<int>(domain.issues().size()); ++issue)
      thinking.values[issue] = domain.value_of(bid->outcome, issue);
  }
}

std::optional<Score> own_score(const View& view, const Terms& terms) {
  if (const Bid* bid = bid_in(view, terms))
    return view.brief->points * view.brief->own.utility(view.brief->domain, bid->outcome);
  if (const Option* option = listed_option(view, terms)) return option->own;
  if (!exchange_number(view, terms)) return std::nullopt;
  const Chips chips = chips_after(*view.game, view.side, std::get<Exchange>(terms).net());
  return move_toward(*view.game, view.side, chips).score;
}

std::optional<Score> other_score(const View& view, const Terms& terms) {
  if (view.secret) return std::nullopt;
  if (const Bid* bid = bid_in(view, terms); bid != nullptr && view.brief->other)
    return view.brief->points * view.brief->other->utility(view.brief->domain, bid->outcome);
  if (const Option* option = listed_option(view, terms)) return option->other;
  if (!exchange_number(view, terms)) return std::nullopt;
  const Chips chips = chips_after(*view.game, other(view.side), std::get<Exchange>(terms).net());
  return move_toward(*view.game, other(view.side), chips).score;
}

bool shows_scores(const View& view) { return !view.game || view.kind != ViewKind::task; }

void draw_terms(const Canvas& canvas, Box box, const View& view, const Terms& terms, const Terms& beside) {
  if (const Bid* bid = bid_in(view, terms)) {
    const Bid* paired = bid_in(view, beside);
    draw_values(canvas, box, view.brief->domain, bid->outcome, (paired != nullptr ? paired : bid)->outcome);
  } else if (const auto* exchange = std::get_if<Exchange>(&terms); exchange != nullptr && view.game) {
    draw_exchange(canvas, box, view, *exchange);
  } else if (const auto* price = std::get_if<Price>(&terms); price != nullptr && view.listing) {
    canvas.text(box, view.listing->written(price->amount), {Font::title, theme::accent});
  } else if (const Option* option = listed_option(view, terms)) {
    canvas.text(box,
                canvas.say(view.secret ? "table.terms.private" : "table.terms",
                           {{"own", format_score(option->own)}, {"other", format_score(option->other)}}),
                {Font::small, theme::muted});
  }
}

}  // namespace ctlab::client
