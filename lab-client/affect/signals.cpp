// Emotions as acts: each side may show the other a face.
#include "lab-client/affect/affect.hpp"
#include "lab-client/affect/faces.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

constexpr int signals_a_turn = 3;  ///< The server refuses more.
constexpr Millis signal_pause = 600;

struct SideSignals {
  std::optional<Feeling> latest;
  bool fresh = false;  ///< At most one move has followed it, since a signal often goes with a move.
  int this_turn = 0;
};

SideSignals signals_by(const View& view, Side side) {
  const int moves = static_cast<int>(view.history.size());
  SideSignals signals;
  for (const Aside& aside : view.asides) {
    const auto* emotion = std::get_if<Emotion>(&aside.remark);
    if (emotion == nullptr || aside.by != side) continue;
    signals = {emotion->feeling, aside.after + 1 >= moves,
               signals.this_turn + (aside.after >= moves ? 1 : 0)};
  }
  return signals;
}

std::string feeling_word(const Canvas& canvas, Feeling feeling) {
  return canvas.say("feeling." + name_of(feeling));
}

void latest_signal(const Canvas& canvas, Box box, const std::string& name, const SideSignals& signals) {
  Expression expression = signals.latest ? expression_of(*signals.latest) : Expression{};
  canvas.mark(name, box);
  canvas.fill(box, signals.fresh ? mix(expression.skin, theme::white, 0.45F) : theme::well, theme::radius);
  if (signals.fresh) {
    canvas.outline(box, theme::text, theme::radius, 2);
    canvas.mark(name + ".fresh", box);
  } else {
    expression.skin = theme::white;
  }
  box = box.inset(9, 8);
  if (signals.latest) draw_face(canvas, box.cut_left(42, 8).centre(), signals.fresh ? 20 : 16, expression);
  canvas.text(box.cut_top(18), canvas.say(signals.latest && !signals.fresh ? name + ".earlier" : name),
              {Font::tag, theme::muted});
  canvas.text(box, signals.latest ? feeling_word(canvas, *signals.latest) : canvas.say("signals.none"),
              signals.fresh ? Style{Font::heading} : Style{Font::body, theme::muted});
}

void signal_button(const Canvas& canvas, Box box, Round& round, Feeling feeling, const SideSignals& own) {
  const bool enabled = round.can_send && own.this_turn < signals_a_turn;
  const bool sent = own.fresh && own.latest == feeling;
  const Touch touch = canvas.touch("signal." + name_of(feeling), box, enabled);
  Millis& again_at = round.state.affect.signal_again_at;
  if (touch.clicked && canvas.now() >= again_at) {
    round.action = wire::Say{Emotion{feeling}};
    again_at = canvas.now() + signal_pause;
  }
  canvas.fill(box, sent ? theme::accent : touch.hovered ? theme::accent_wash : theme::white, 6);
  canvas.outline(box, sent || touch.hovered ? theme::accent : enabled ? theme::edge : theme::line, 6);
  Expression expression = expression_of(feeling);
  if (!enabled && !sent) expression.skin = theme::well;
  box = box.inset(3, 2);
  const Ink ink = sent ? theme::white : enabled ? theme::text : theme::faint;
  canvas.text(box.cut_bottom(15), feeling_word(canvas, feeling), {Font::tag, ink, Align::centre});
  draw_face(canvas, box.centre(), 11, expression);
}

void signal_buttons(const Canvas& canvas, Box box, Round& round, const SideSignals& own) {
  constexpr int count = static_cast<int>(names(Feeling{}).size());
  const Box title = box.cut_top(15, 1);
  canvas.mark("signals.own", title);
  if (own.this_turn >= signals_a_turn) {
    canvas.text(title, canvas.say("signals.spent"), {Font::tag, theme::muted});
  } else if (own.fresh && own.latest) {
    canvas.text(title, canvas.say("signals.sent", {{"feeling", feeling_word(canvas, *own.latest)}}),
                {Font::tag, theme::accent});
  } else {
    canvas.text(title, canvas.say("signals.hint"), {Font::tag, theme::muted});
  }
  // Each is as wide as its word needs, and they share what is left.
  const auto needed = [&](int i) {
    return canvas.width_of(feeling_word(canvas, static_cast<Feeling>(i)), Font::tag) + 12;
  };
  float all = 0;
  for (int i = 0; i < count; ++i) all += needed(i);
  const float stretch = (box.width - 4 * (count - 1)) / all;
  for (int i = 0; i < count; ++i)
    signal_button(canvas, box.cut_left(needed(i) * stretch, 4), round, static_cast<Feeling>(i), own);
}

}  // namespace

void signals_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  card(canvas, box);
  canvas.mark("signals", box);
  Box inside = box.inset(6);
  const float width = view.ending ? (inside.width - 8) / 2 : 184;
  latest_signal(canvas, inside.cut_left(width, 8), "signals.other", signals_by(view, other(view.side)));
  if (view.ending) {
    latest_signal(canvas, inside, "signals.own", signals_by(view, view.side));
  } else {
    signal_buttons(canvas, inside, round, signals_by(view, view.side));
  }
}

void signal_row(const Canvas& canvas, Box box, bool own, Feeling feeling) {
  const Expression expression = expression_of(feeling);
  canvas.fill(box, mix(expression.skin, theme::white, 0.65F), theme::radius);
  canvas.mark(own ? "signalled.own" : "signalled.other", box);
  box = box.inset(6, 0);
  draw_face(canvas, box.cut_left(20, 6).centre(), 10, expression);
  canvas.text(box,
              canvas.say(own ? "signals.history.own" : "signals.history.other",
                         {{"feeling", feeling_word(canvas, feeling)}}),
              {Font::small_strong});
}

}  // namespace ctlab::client
