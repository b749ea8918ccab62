// What a side can choose in a turn, and what each choice is worth. The buttons look alike and never move.
#include "lab-client/negotiation/panels.hpp"
#include "lab-client/negotiation/tally.hpp"

namespace ctlab::client {
namespace {

constexpr float title_line = 22;
constexpr float score_line = 26;
constexpr float note_line = 18;
constexpr float chip_lines = 42;
constexpr float tally_margin = 5;

bool is_discounted(const View& view) { return view.course->discount.factor != 1; }

Tally no_deal_tally(const Canvas& canvas, const View& view) {
  Tally tally{.name = "tally.no-deal", .title = canvas.say("tally.no-deal")};
  if (view.game) tally.remark = canvas.say("task.tally.no-deal");
  if (!shows_scores(view)) return tally;
  tally.own = view.course->no_deal;
  tally.other = view.course->other_no_deal;
  return tally;
}

Tally offer_tally(const Canvas& canvas, const Round& round) {
  const View& view = round.view();
  const Terms* offer = view.standing_offer();
  const std::string title = offer == nullptr                                   ? "tally.offer"
                            : view.history.back().act.kind == ActKind::concede ? "defend.withdrawn"
                            : offered_last(view) ? bidder_key(round, "tally.sent")
                                                 : "tally.received";
  return tally_of(view, {.name = "tally.offer",
                         .title = canvas.say(title),
                         .terms = offer != nullptr ? std::optional(*offer) : std::nullopt,
                         .remark = canvas.say("tally.offer.none")});
}

void score_note(const Canvas& canvas, Box line, const char* key, Score score) {
  const Style style{Font::small, theme::muted, Align::right};
  line.cut_right(canvas.text(line, format_score(score), style), 6);
  canvas.text(line, canvas.say(key), {Font::small, theme::muted});
}

/// Beside chips there is room for only one line of notes.
void short_notes(const Canvas& canvas, Box line, const Tally& tally, std::optional<Score> delayed) {
  const Style style{Font::tag, theme::muted};
  if (tally.other) {
    const std::string words = canvas.say("tally.other.short", {{"points", format_score(*tally.other)}});
    canvas.text(line.cut_left(delayed ? line.width * 0.4F : line.width, 4), words, style);
  }
  if (delayed) {
    canvas.text(line, canvas.say("tally.delayed.short", {{"points", format_score(*delayed)}}),
                {style.font, style.ink, tally.other ? Align::right : Align::left});
  }
}

void choice_button(const Canvas& canvas, Box box, Round& round, const Act& act, bool ready) {
  const std::string name = "act." + name_of(act.kind);
  if (button(canvas, name, box, canvas.say(name), Look::plain,
             ready && round.can_send && round.may(act.kind)))
    round.decide(act);
}

/// Where the buttons would be, it says who is deciding.
void watched_row(const Canvas& canvas, Box tallies, Box foot, const Round& round) {
  const View& view = round.view();
  draw_tally(canvas, tallies.column(0, 2, 8), round, no_deal_tally(canvas, view), theme::well);
  draw_tally(canvas, tallies.column(1, 2, 8), round, offer_tally(canvas, round), theme::well);
  badge(canvas, foot.cut_left(32, 10).centre(), 16, Icon::clock, theme::accent, theme::accent_wash);
  canvas.text(foot.cut_top(21),
              canvas.say(view.turn == view.side ? "delegate.own-turn" : "delegate.other-turn"),
              {Font::strong});
  canvas.text(foot, canvas.say("delegate.stake"), {Font::small, theme::muted});
}

}  // namespace

Tally tally_of(const View& view, Tally tally) {
  if (!tally.terms) return tally;
  tally.remark.clear();
  if (!shows_scores(view)) return tally;
  tally.own = own_score(view, *tally.terms);
  tally.other = other_score(view, *tally.terms);
  return tally;
}

std::string what_the_draft_lacks(const Canvas& canvas, const Round& round) {
  const View& view = round.view();
  if (!round.drafting()) return canvas.say("tally.draft.closed");
  if (!view.brief) return canvas.say(view.game ? "task.exchange.pick" : "table.pick");
  int open = 0;
  for (int issue = 0; issue < static_cast<int>(view.brief->domain.issues().size()); ++issue)
    open += drafted_value(round.state.thinking, view.brief->domain, issue) ? 0 : 1;
  return canvas.say("tally.draft.open", {{"count", std::to_string(open)}});
}

void draw_tally(const Canvas& canvas, Box box, const Round& round, const Tally& tally, Ink ground) {
  const View& view = round.view();
  canvas.fill(box, ground, theme::radius);
  canvas.mark(tally.name, box);
  Box inside = box.inset(10, tally_margin);
  Box head = inside.cut_top(title_line);
  const Box line = inside.cut_top(view.game ? chip_lines : score_line);
  Box points = view.game ? head : line;
  if (tally.own)
    points.cut_right(
        canvas.text(points, format_score(*tally.own), {Font::heading, theme::text, Align::right}), 6);
  canvas.text(view.game ? points : head, tally.title, {Font::small_strong});
  if (!tally.remark.empty()) {
    canvas.text(line, tally.remark, {Font::small, theme::muted});
  } else if (view.game) {
    draw_terms(canvas, line, view, *tally.terms);
  } else {
    canvas.text(points, canvas.say("result.own"), {Font::small});
  }
  if (!tally.own) return;
  std::optional<Score> delayed;
  if (is_discounted(view)) delayed = view.course->discount.of(*tally.own, progress_now(round));
  if (view.game) return short_notes(canvas, inside, tally, delayed);
  if (delayed) score_note(canvas, inside.cut_top(note_line), "tally.delayed", *delayed);
  if (tally.other) score_note(canvas, inside.cut_top(note_line), "tally.other", *tally.other);
}

float choices_height(const View& view) {
  const int notes = shows_scores(view) ? (view.secret ? 0 : 1) + (is_discounted(view) ? 1 : 0) : 0;
  const float lines = view.game ? chip_lines + (notes > 0 ? note_line : 0) : score_line + notes * note_line;
  return 2 * tally_margin + title_line + lines + 6 + choice_button_height;
}

void choices_row(const Canvas& canvas, Box box, Round& round) {
  constexpr float gap = 8;
  const View& view = round.view();
  const Box buttons = box.cut_bottom(choice_button_height, 6);
  if (round.page.delegated) return watched_row(canvas, box, buttons, round);

  draw_tally(canvas, box.column(0, 3, gap), round, no_deal_tally(canvas, view), theme::well);
  const ActKind refusal = round.may(ActKind::reject) ? ActKind::reject : ActKind::walk_away;
  choice_button(canvas, buttons.column(0, 3, gap), round, {refusal}, true);

  const Tally offer = offer_tally(canvas, round);
  const Touch touch = canvas.touch("offer.load", box.column(1, 3, gap), offer.terms && round.drafting());
  if (touch.clicked) set_draft(round.state.thinking, view, *offer.terms);
  draw_tally(canvas, box.column(1, 3, gap), round, offer, touch.hovered ? theme::accent_wash : theme::well);
  choice_button(canvas, buttons.column(1, 3, gap), round, {ActKind::accept}, true);

  const std::optional<Terms> draft = round.drafting() ? draft_of(round.state.thinking, view) : std::nullopt;
  draw_tally(canvas, box.column(2, 3, gap), round,
             tally_of(view, {.name = "tally.draft",
                             .title = canvas.say("tally.draft"),
                             .terms = draft,
                             .remark = what_the_draft_lacks(canvas, round)}),
             theme::well);
  choice_button(canvas, buttons.column(2, 3, gap), round, {ActKind::offer, draft.value_or(Terms{})},
                draft.has_value());
}

}  // namespace ctlab::client
