// The self-report: two scales of faces, and a way of handling disagreement.
#include <algorithm>

#include "lab-client/affect/affect.hpp"
#include "lab-client/affect/faces.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

/// True if it was clicked.
bool mood_answer(const Canvas& canvas, const std::string& name, Box box, bool chosen) {
  const Touch touch = canvas.touch(name, box);
  canvas.fill(box, chosen ? theme::accent_wash : touch.hovered ? theme::well : theme::white, theme::radius);
  canvas.outline(box, chosen || touch.hovered ? theme::accent : theme::edge, theme::radius, chosen ? 2 : 1);
  if (chosen) canvas.mark("chosen." + name, box);
  return touch.clicked;
}

void mood_dot(const Canvas& canvas, Point centre, bool chosen) {
  canvas.ring(centre, 8, chosen ? theme::accent : theme::faint, 1.5F);
  if (chosen) canvas.disc(centre, 4.5F, theme::accent);
}

/// Each takes a share of its scale, from 0 to 1.
Expression pleasure_face(float share) { return {.smile = 2 * share - 1}; }
Expression arousal_face(float share) { return {.eyes = share, .gape = share > 0.9F ? 0.8F : 0}; }

void mood_scale(const Canvas& canvas, Box box, const std::string& name, Expression (*face)(float),
                std::optional<int>& answer) {
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(30), canvas.say(name), {Font::heading});
  canvas.text(inside.cut_top(20, 8), canvas.say("mood.scale.hint"), {Font::small, theme::muted});
  const Box row = inside.centred(inside.width, 156);
  for (int point = 1; point <= Mood::points; ++point) {
    const std::string key = name + '.' + std::to_string(point);
    Box place = row.column(point - 1, Mood::points, 6);
    if (mood_answer(canvas, key, place, answer == point)) answer = point;
    place = place.inset(4, 10);
    draw_face(canvas, place.cut_top(64, 6).centre(), 29,
              face(static_cast<float>(point - 1) / (Mood::points - 1)));
    mood_dot(canvas, place.cut_bottom(20, 4).centre(), answer == point);
    canvas.paragraph(place, canvas.say(key), {Font::small, theme::text, Align::centre});
  }
}

/// The styles go unnamed, since nobody likes to call themselves avoiding.
void style_card(const Canvas& canvas, Box box, std::optional<ConflictStyle>& answer) {
  constexpr int count = static_cast<int>(names(ConflictStyle{}).size());
  constexpr float gap = 8;
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(30), canvas.say("mood.style"), {Font::heading});
  canvas.text(inside.cut_top(20, 12), canvas.say("mood.style.hint"), {Font::small, theme::muted});
  const float height = (inside.height - 4 + gap) / count - gap;
  for (int i = 0; i < count; ++i) {
    const auto style = static_cast<ConflictStyle>(i);
    const std::string key = "mood.style." + name_of(style);
    Box row = inside.cut_top(height, gap);
    if (mood_answer(canvas, key, row, answer == style)) answer = style;
    row = row.inset(14, 4);
    mood_dot(canvas, row.cut_left(18, 12).centre(), answer == style);
    const std::string words = canvas.say(key);
    const float lines = std::min(row.height, canvas.height_of(words, Font::body, row.width));
    canvas.paragraph(row.centred(row.width, lines), words);
  }
}

}  // namespace

void mood_page(const Canvas& canvas, Box box, Round& round) {
  AffectState& state = round.state.affect;
  box.height = std::min(box.height, 600.F);
  Box foot = box.cut_bottom(theme::button_height, theme::gap);
  const Box right = box.cut_right(box.width * 0.47F, theme::gap);
  mood_scale(canvas, box.cut_top((box.height - theme::gap) / 2, theme::gap), "mood.pleasure", pleasure_face,
             state.pleasure);
  mood_scale(canvas, box, "mood.arousal", arousal_face, state.arousal);
  style_card(canvas, right, state.style);

  const bool complete = state.pleasure && state.arousal && state.style;
  if (button(canvas, "mood.send", foot.cut_right(right.width, theme::gap), canvas.say("act.continue"),
             Look::primary, complete && round.can_send) &&
      complete) {
    round.action = wire::Say{Mood{*state.pleasure, *state.arousal, *state.style}};
  }
  if (!complete) canvas.text(foot, canvas.say("mood.incomplete"), {Font::body, theme::muted, Align::right});
}

}  // namespace ctlab::client
