#include <algorithm>
#include <cmath>

#include "lab-client/chat/chat.hpp"
#include "lab-client/negotiation/panels.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

std::string stage_of(const Round& round) {
  const View& view = round.view();
  const bool offered = view.standing_offer() != nullptr;
  if (round.page.delegated) return is_asked(round) ? "question" : "watch";
  if (view.turn != view.side) return offered ? "await-answer" : "await-offer";
  if (!offered) return "propose";
  if (is_explaining(round)) return "explain";
  if (is_defending(round)) return "defend";
  if (round.may(ActKind::attack)) return round.state.dialogue.challenging ? "challenge" : "reason";
  if (round.may(ActKind::ask_reason)) return "ask";
  if (!round.may(ActKind::accept)) return "revise";
  return round.may(ActKind::offer) ? "counter" : "respond";
}

/// Cuts its room off the right of `box`.
void gauge(const Canvas& canvas, Box& box, const std::string& name, const std::string& value, bool urgent) {
  const std::string label = canvas.say(name);
  const Box place = box.cut_right(std::clamp(canvas.width_of(label, Font::tag) + 14, 62.F, 92.F), 6);
  canvas.fill(place, urgent ? theme::caution_wash : theme::white, theme::radius);
  canvas.mark(name, place);
  Box inside = place.inset(6, 3);
  canvas.text(inside.cut_top(16), label, {Font::tag, urgent ? theme::caution : theme::muted, Align::centre});
  canvas.text(inside, value, {Font::heading, urgent ? theme::caution : theme::text, Align::centre});
}

void gauges(const Canvas& canvas, Box& box, const Round& round) {
  constexpr Millis little_time = 10'000;
  const Course& course = *round.view().course;
  const bool over = round.view().ending.has_value();
  if (course.discount.factor != 1) {
    const double lost = 1 - std::pow(course.discount.factor, progress_now(round));
    gauge(canvas, box, "course.delay",
          canvas.say("course.percent", {{"number", format_score(std::round(lost * 1000) / 10)}}), false);
  }
  if (round.time_left && !over) {
    gauge(canvas, box, "course.time", format_clock(*round.time_left), *round.time_left <= little_time);
    if (*round.time_left > 0) canvas.redraw_in((*round.time_left - 1) % 1000 + 1);
  }
  if (course.turns > 0 && !over) {
    const int left = course.turns - course.turns_used;
    gauge(canvas, box, "course.turns", std::to_string(left), left <= 2);
  }
}

}  // namespace

double progress_now(const Round& round) {
  const Course& course = *round.view().course;
  if (round.view().ending || !round.time_left || course.time_limit <= 0) return course.progress;
  const double share_left = static_cast<double>(*round.time_left) / static_cast<double>(course.time_limit);
  return std::max(course.progress, 1 - share_left);
}

Prompt bidding_prompt(const Round& round) {
  const std::string stage = stage_of(round);
  if (is_asked(round)) return {stage, "delegate.question", "delegate.question.hint"};
  if (round.page.delegated) return {stage, "delegate.title", "delegate.hint"};
  if (round.view().turn != round.view().side) return {stage, "turn.await-offer", "course.wait.hint"};
  return {stage, "course.own-turn", "course." + stage + ".hint"};
}

void course_panel(const Canvas& canvas, Box box, const Round& round, Prompt prompt) {
  const View& view = round.view();
  const bool mine = round.page.delegated ? is_asked(round) : view.turn == view.side;
  if (view.ending) prompt = {"over", "turn.over", awaits_likeness(view) ? "likeness.hint" : "turn.over.hint"};
  canvas.mark("turn." + prompt.stage, box);
  canvas.fill(box, mine ? theme::accent : theme::accent_wash, theme::card_radius);
  Box inside = box.inset(7);
  gauges(canvas, inside, round);
  inside.cut_left(9);

  Box title = inside.cut_top(25);
  if (round.page.practice) {
    const Box room = Box(title).cut_right(110).inset(0, 2);
    canvas.mark("practice", room);
    title.cut_right(pill(canvas, room, canvas.say("course.practice"),
                         {Font::tag, theme::caution, Align::right}, theme::caution_wash),
                    6);
  }
  canvas.text(title, canvas.say(prompt.heading), {Font::heading, mine ? theme::white : theme::text});
  canvas.text(inside, canvas.say(prompt.hint), {Font::small, mine ? theme::accent_wash : theme::muted});
}

}  // namespace ctlab::client
