// The frame of a phase: what to do now, and where that is in the round.
#include "game/priorities.hpp"
#include "lab-client/adviser/parts.hpp"
#include "lab-client/panels/notice.hpp"

namespace ctlab::client {
namespace {

using wire::Phase;

void phase_banner(const Canvas& canvas, Box box, const wire::RoundPage& page) {
  const std::string name = "phase." + name_of(page.phase);
  canvas.mark(name, box);
  canvas.fill(box, theme::accent, theme::card_radius);
  Box inside = box.inset(theme::padding, 5);
  const bool agreed = page.phase == Phase::search || page.phase == Phase::closing;
  badge(canvas, inside.cut_left(38, 14).centre(), 19, agreed ? Icon::tick : Icon::arrow, theme::accent,
        theme::white);
  if (page.practice) {
    const Box room = Box(inside).cut_right(260).centred(260, 30);
    canvas.mark("practice", room);
    inside.cut_right(pill(canvas, room, canvas.say("turn.practice"),
                          {Font::small_strong, theme::caution, Align::right}, theme::caution_wash),
                     theme::gap);
  }
  canvas.text(inside.cut_top(27), canvas.say(name), {Font::heading, theme::white});
  canvas.text(inside.cut_top(21), canvas.say(name + ".hint"), {Font::body, theme::accent_wash});
}

void phase_steps(const Canvas& canvas, Box box, const wire::RoundPage& page) {
  std::vector<Phase> steps;
  if (page.advised) steps.push_back(Phase::preparation);
  if (topic_count(page.view) > 0) steps.push_back(Phase::exploration);
  steps.insert(steps.end(), {Phase::bidding, Phase::closing});
  const Phase now = page.phase == Phase::search ? Phase::closing : page.phase;
  const int count = static_cast<int>(steps.size());
  bool reached = true;
  for (int i = 0; i < count; ++i) {
    Box step = box.column(i, count, 6);
    canvas.fill(step.cut_bottom(4), reached ? theme::accent : theme::line, 2);
    const bool here = steps[i] == now;
    canvas.text(
        step, canvas.say("phase.step." + name_of(steps[i])),
        {here ? Font::small_strong : Font::small, here ? theme::accent : theme::muted, Align::centre});
    if (here) reached = false;
  }
}

}  // namespace

void phase_page(const Canvas& canvas, Box box, Round& round) {
  const wire::RoundPage& page = round.page;
  if (page.waiting) {
    const std::string hint = page.view.history.empty() ? "phase.wait.start" : "phase.wait.answer";
    notice_panel(canvas, box, {"phase.wait", Icon::clock, canvas.say("phase.wait.title"), canvas.say(hint)});
    return;
  }
  phase_banner(canvas, box.cut_top(60, 6), page);
  phase_steps(canvas, box.cut_top(26, theme::gap), page);
  if (page.phase == Phase::preparation) preparation_page(canvas, box, round);
  if (page.phase == Phase::exploration) exploration_page(canvas, box, round);
  if (page.phase == Phase::search) search_page(canvas, box, round);
  if (page.phase == Phase::closing) closing_page(canvas, box, round);
}

}  // namespace ctlab::client
