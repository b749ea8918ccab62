// After a deal: consent to the search for a better one, and the choice between the two.
#include <algorithm>

#include "lab-client/adviser/parts.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

constexpr float closing_width = 820;
constexpr float deal_row_height = 30;

/// With the cost of the delay so far, as the result will have it.
Score final_points(const View& view, const Terms& terms) {
  return view.course->discount.of(own_score(view, terms).value_or(0), view.course->progress);
}

float deal_terms_height(const View& view) {
  return view.brief ? deal_row_height * view.brief->domain.issues().size() : 44;
}

/// A value that differs from that in `before` has an arrow.
void deal_values(const Canvas& canvas, Box box, const Domain& domain, Bid deal, const Bid* before) {
  for (int i = 0; i < static_cast<int>(domain.issues().size()); ++i) {
    Box row = box.cut_top(deal_row_height);
    const int value = domain.value_of(deal.outcome, i);
    const bool changed = before != nullptr && domain.value_of(before->outcome, i) != value;
    if (changed) {
      canvas.fill(row.inset(0, 1), theme::accent_wash, 6);
      canvas.mark("closing.changed", row);
    }
    row = row.inset(8, 0);
    canvas.text(row.cut_left(row.width * 0.42F, 4), domain.issues()[i].name, {Font::small, theme::muted});
    const Point arrow = row.cut_left(18, 6).centre();
    if (changed) badge(canvas, arrow, 9, Icon::arrow, theme::white, theme::accent);
    canvas.text(row, domain.issues()[i].values[value], {changed ? Font::strong : Font::body});
  }
}

void deal_points(const Canvas& canvas, Box foot, const View& view, const Terms& deal, const Terms* before) {
  canvas.fill(foot.cut_top(1, 7), theme::line);
  canvas.text(foot.cut_top(20), canvas.say("closing.points"), {Font::small, theme::muted});
  const Score points = final_points(view, deal);
  foot.cut_left(canvas.text(foot, format_score(points), {Font::display}), theme::gap);
  if (before == nullptr) return;
  pill(canvas, foot.inset(0, 11),
       canvas.say("closing.gain", {{"points", format_score(points - final_points(view, *before))}}),
       {Font::strong, theme::accent, Align::right}, theme::accent_wash);
}

/// `before` is the deal that this one would replace, or null.
void deal_card(const Canvas& canvas, Box box, const Round& round, const Terms& deal, const Terms* before) {
  const View& view = round.view();
  const std::string name = before != nullptr ? "closing.offer" : "closing.agreed";
  Box inside = card(canvas, box);
  canvas.mark(name, box);
  canvas.text(inside.cut_top(30, 6), canvas.say(name), {Font::heading});
  // An adviser has named points all along, whatever the view.
  if (shows_scores(view) || round.page.advised)
    deal_points(canvas, inside.cut_bottom(80, 8), view, deal, before);
  if (const Bid* bid = std::get_if<Bid>(&deal); bid != nullptr && view.brief) {
    canvas.layer(name + ".values", inside, deal_terms_height(view), [&](Box all) {
      deal_values(canvas, all, view.brief->domain, *bid, std::get_if<Bid>(before));
    });
  } else if (has_terms_to_show(view)) {
    draw_terms(canvas, inside.cut_top(44).inset(0, 8), view, deal);
  }
}

/// Draws the two answers below two cards, and returns the room for the cards.
Box ask_consent(const Canvas& canvas, Box box, Round& round, const std::string& question,
                float least_height) {
  const float cards = std::max(least_height, deal_terms_height(round.view()) + 152);
  const float height = std::min(box.height, cards + theme::gap + theme::button_height);
  box = box.centred(closing_width, height);
  const Box buttons = box.cut_bottom(theme::button_height, theme::gap);
  for (const bool agree : {false, true}) {
    const std::string name = question + (agree ? ".yes" : ".no");
    if (button(canvas, name, buttons.column(agree ? 1 : 0, 2, theme::gap), canvas.say(name), Look::plain,
               round.can_send)) {
      round.action = wire::Consent{agree};
    }
  }
  return box;
}

Terms agreed_terms(const View& view) {
  if (const Terms* conceded = open_alternative(view)) return *conceded;
  const Terms* standing = view.standing_offer();
  return standing != nullptr ? *standing : Terms{};
}

}  // namespace

void search_page(const Canvas& canvas, Box box, Round& round) {
  const Box cards = ask_consent(canvas, box, round, "search", 230);
  deal_card(canvas, cards.column(0, 2, theme::gap), round, agreed_terms(round.view()), nullptr);
  Box inside = card(canvas, cards.column(1, 2, theme::gap));
  canvas.text(inside.cut_top(30, 8), canvas.say("search.title"), {Font::heading});
  canvas.paragraph(inside, canvas.say("search.hint"));
}

void closing_page(const Canvas& canvas, Box box, Round& round) {
  const Box cards = ask_consent(canvas, box, round, "closing", 0);
  const Terms agreed = agreed_terms(round.view());
  deal_card(canvas, cards.column(0, 2, theme::gap), round, agreed, nullptr);
  deal_card(canvas, cards.column(1, 2, theme::gap), round, round.page.closing_offer, &agreed);
}

}  // namespace ctlab::client
