// The acts of a dialogue as sentences, and the bar that shows the latest.
#include <algorithm>

#include "lab-client/negotiation/panels.hpp"
#include "lab-client/reasons/reasons.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

constexpr float named_chip_room = 26;

bool names_a_chip(const View& view, const Act& act) {
  return view.game && act.kind == ActKind::inform && act.claim.kind != Claim::Kind::goal;
}

Paint named_paint(const Game& game, const Claim& claim) {
  return Palette(game)[game.colors().at(claim.subject)];
}

std::string claim_sentence(const Canvas& canvas, const View& view, const Claim& claim) {
  const std::string key = "say." + name_of(claim.kind);
  if (view.brief) {
    const Issue& issue = view.brief->domain.issues().at(claim.subject);
    return canvas.say(key, {{"issue", issue.name}, {"value", issue.values.at(claim.detail)}});
  }
  if (claim.kind == Claim::Kind::goal) {
    return canvas.say("task." + key, {{"row", std::to_string(claim.subject + 1)},
                                      {"column", std::to_string(claim.detail + 1)}});
  }
  // A colour is named as it is painted, which its letter does not always tell.
  const std::string symbol = name_of(named_paint(*view.game, claim).symbol);
  return canvas.say("task." + key, {{"colour", canvas.say("task.colour." + symbol)}});
}

std::string sentence_of(const Canvas& canvas, const View& view, const Act& act, std::size_t before) {
  if (act.kind == ActKind::inform) return claim_sentence(canvas, view, act.claim);
  if (act.kind == ActKind::attack)
    return canvas.say(!act.has_terms() ? "say.doubt"
                      : view.game      ? "task.say.alternative"
                                       : "say.alternative");
  if (act.kind == ActKind::concede)
    return canvas.say(view.history.at(before - 1).act.has_terms() ? "say.concede.alternative"
                                                                  : "say.concede.doubt");
  return canvas.say("say." + name_of(act.kind));
}

std::string quotation(const Canvas& canvas, const View& view, const Act& act, std::size_t before) {
  return canvas.say("reasons.quote", {{"sentence", sentence_of(canvas, view, act, before)}});
}

void centred_lines(const Canvas& canvas, Box box, const std::string& lines, Style style) {
  const float height = std::min(box.height, canvas.height_of(lines, style.font, box.width));
  canvas.paragraph(box.centred(box.width, height), lines, style);
}

/// Cuts its room off the right of `box`.
void dialogue_button(const Canvas& canvas, Box& box, Round& round) {
  const bool ask = round.may(ActKind::ask_reason);
  if (round.page.delegated || !(ask || round.may(ActKind::attack))) return;
  bool& challenging = round.state.dialogue.challenging;
  const char* name = ask ? "act.ask-reason" : challenging ? "reasons.back" : "reasons.challenge";
  const Box room = box.cut_right(box.width < 500 ? 104 : 128, 8);
  if (!button(canvas, name, room.centred(room.width, 40), canvas.say(name), Look::plain, round.can_send))
    return;
  if (ask) return round.decide({ActKind::ask_reason});
  challenging = !challenging;
  canvas.redraw_in(0);
}

void dialogue_label(const Canvas& canvas, Box line, const std::string& label, bool checked) {
  line.cut_left(canvas.text(line, label, {Font::tag, theme::muted}), 8);
  const char* key = checked ? "reasons.checked" : "reasons.unchecked";
  pill(canvas, line, canvas.say(key), {Font::tag, theme::accent, Align::right}, theme::accent_wash);
  canvas.mark(key, line);
}

}  // namespace

void draw_sentence(const Canvas& canvas, Box box, const View& view, const Act& act, std::size_t before,
                   Font font) {
  if (names_a_chip(view, act))
    draw_chip(canvas, box.cut_left(named_chip_room - 6, 6).centre(), 10, named_paint(*view.game, act.claim));
  centred_lines(canvas, box, quotation(canvas, view, act, before), {font});
}

float sentence_height(const Canvas& canvas, float width, const View& view, std::size_t move, Font font) {
  const Act& act = view.history[move].act;
  return canvas.height_of(quotation(canvas, view, act, move), font,
                          width - (names_a_chip(view, act) ? named_chip_room : 0));
}

std::string speaker_of(const Canvas& canvas, const Round& round, Side by) {
  return canvas.say(by == round.view().side ? bidder_key(round, "reasons.you") : "reasons.other");
}

void dialogue_bar(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const Move* last = view.history.empty() ? nullptr : &view.history.back();
  const bool spoken = last != nullptr && is_dialogue(last->act.kind);
  const bool wide = box.width >= 500;
  card(canvas, box);
  if (spoken && last->by != view.side) canvas.outline(box, theme::accent, theme::card_radius, 2);
  canvas.mark("dialogue", box);
  Box inside = box.inset(theme::padding, 5);
  if (wide) dialogue_button(canvas, inside, round);
  inside.cut_top(2);
  dialogue_label(canvas, inside.cut_top(17),
                 spoken ? speaker_of(canvas, round, last->by) : canvas.say("reasons.title"),
                 view.course->truthful);
  if (!wide) dialogue_button(canvas, inside, round);
  if (spoken) return draw_sentence(canvas, inside, view, last->act, view.history.size() - 1, Font::strong);
  const bool answering = last != nullptr && view.turn == view.side && !round.page.delegated;
  const char* hint = !answering                       ? "reasons.idle"
                     : round.may(ActKind::ask_reason) ? "reasons.may-ask"
                                                      : "reasons.too-late";
  centred_lines(canvas, inside, canvas.say(hint), {Font::small, answering ? theme::text : theme::muted});
}

}  // namespace ctlab::client
