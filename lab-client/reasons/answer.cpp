// The answer to "why?": a kind of reason, its subject, and the sentence that they make.
#include <algorithm>

#include "lab-client/reasons/reasons.hpp"
#include "lab-client/ui/palette.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

std::vector<Claim> allowed_of_kind(const DialogueState& state, Claim::Kind kind) {
  std::vector<Claim> claims = state.allowed;
  std::erase_if(claims, [&](const Claim& claim) { return claim.kind != kind; });
  return claims;
}

std::string answer_words(const Canvas& canvas, const View& view, const std::string& what, Claim::Kind kind) {
  return canvas.say((view.game && kind != Claim::Kind::none ? "task.answer." : "answer.") + what +
                    name_of(kind));
}

void answer_kinds(const Canvas& canvas, Box box, Round& round) {
  using Kind = Claim::Kind;
  DialogueState& state = round.state.dialogue;
  int column = 0;
  for (const Kind kind : {Kind::goal, Kind::problem, Kind::threat, Kind::none}) {
    const std::vector<Claim> claims = allowed_of_kind(state, kind);
    if (!button(canvas, "reason." + name_of(kind), box.column(column++, 4, 8),
                answer_words(canvas, round.view(), "kind.", kind),
                state.kind == kind ? Look::primary : Look::plain, kind == Kind::none || !claims.empty()) ||
        state.kind == kind)
      continue;
    state.kind = kind;
    state.claim = claims.size() == 1 ? std::optional(claims.front()) : std::nullopt;
    canvas.redraw_in(0);
  }
}

void colour_choices(const Canvas& canvas, Box box, Round& round) {
  DialogueState& state = round.state.dialogue;
  const Game& game = *round.view().game;
  const Palette palette(game);
  int place = 0;
  for (const Color color : game.colors()) {
    const Claim claim{*state.kind, place++};
    if (!can_claim(round, claim)) continue;
    const Box spot = box.cut_left(box.height, 6);
    const Touch touch = canvas.touch(std::string("claim.") + letter_of(color), spot);
    if (touch.clicked) state.claim = claim;
    if (touch.hovered) canvas.disc(spot.centre(), spot.width / 2, theme::accent_wash);
    if (state.claim == claim) canvas.ring(spot.centre(), spot.width / 2 - 1, theme::accent, 2.5F);
    draw_chip(canvas, spot.centre(), spot.width / 2 - 5, palette[color]);
  }
}

void answer_subject(const Canvas& canvas, Box box, Round& round) {
  const DialogueState& state = round.state.dialogue;
  const bool only = state.kind && allowed_of_kind(state, *state.kind).size() == 1;
  const std::string hint = !state.kind ? canvas.say("answer.pick")
                           : only      ? canvas.say("answer.only")
                                       : answer_words(canvas, round.view(), "pick.", *state.kind);
  box.cut_left(canvas.text(box, hint), theme::gap);
  const bool of_colour = state.kind == Claim::Kind::problem || state.kind == Claim::Kind::threat;
  if (round.view().game && of_colour && !only) colour_choices(canvas, box, round);
}

std::optional<Act> composed_answer(const DialogueState& state) {
  if (state.claim) return Act{.kind = ActKind::inform, .claim = *state.claim};
  return state.kind == Claim::Kind::none ? std::optional(Act{ActKind::withhold}) : std::nullopt;
}

}  // namespace

void explanation_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(26, 4), canvas.say("answer.title"), {Font::heading});
  answer_kinds(canvas, inside.cut_top(38, 4), round);
  answer_subject(canvas, inside.cut_top(40, 4), round);

  const std::optional<Act> act = composed_answer(round.state.dialogue);
  const Box send = inside.cut_right(140, 8);
  if (button(canvas, "act.answer", send.centred(send.width, theme::button_height), canvas.say("answer.send"),
             Look::primary, round.can_send && act))
    round.decide(*act);
  canvas.fill(inside, theme::well, theme::radius);
  canvas.mark("preview", inside);
  inside = inside.inset(10, 4);
  canvas.text(inside.cut_top(16), canvas.say("answer.preview"), {Font::tag, theme::muted});
  if (act) return draw_sentence(canvas, inside, view, *act, view.history.size(), Font::strong);
  canvas.text(inside, canvas.say("answer.preview.none"), {Font::body, theme::muted});
}

}  // namespace ctlab::client
