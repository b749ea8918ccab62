// The frame of a phase: what to do now, and where that is in the round.
#include "game/priorities.hpp"
#include "lab-client/adviser/parts.hpp"
#include "lab-client/affect/affect.hpp"
#include "lab-client/panels/notice.hpp"
#include "lab-client/preferences/preferences.hpp"

namespace ctlab::client {
namespace {

using wire::Phase;

void phase_banner(const Canvas& canvas, Box box, const wire::RoundPage& page) {
  const std::string name = "phase." + name_of(page.phase);
  canvas.mark(name, box);
  canvas.fill(box, theme::accent, theme::card_radius);
  // Beside tips, the hint may take two lines.
  const bool narrow = box.width < 800;
  const std::string hint = canvas.say(name + ".hint");
  Box inside = box.inset(theme::padding, 0).centred(box.width - 2 * theme::padding, narrow ? 66 : 50);
  const bool agreed = page.phase == Phase::search || page.phase == Phase::closing;
  if (!narrow) {
    badge(canvas, inside.cut_left(38, 14).centre(), 19, agreed ? Icon::tick : Icon::arrow, theme::accent,
          theme::white);
  } else if (canvas.height_of(hint, Font::small, inside.width) < 30) {
    inside = inside.inset(0, 9);
  }
  Box title = inside.cut_top(27);
  if (page.practice) {
    const Box room = narrow ? Box(title).cut_right(110).inset(0, 2)
                            : Box{inside.right() - 260, box.centre().y - 15, 260, 30};
    canvas.mark("practice", room);
    const float width = pill(canvas, room, canvas.say(narrow ? "course.practice" : "turn.practice"),
                             {Font::small_strong, theme::caution, Align::right}, theme::caution_wash);
    title.cut_right(width, theme::gap);
    if (!narrow) inside.cut_right(width, theme::gap);
  }
  canvas.text(title, canvas.say(name), {Font::heading, theme::white});
  canvas.paragraph(inside, hint, {narrow ? Font::small : Font::body, theme::accent_wash});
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

/// Cuts its room off the top of `box`. Tips stand beside the banner, where they take none from the page.
void phase_head(const Canvas& canvas, Box& box, Round& round) {
  const wire::RoundPage& page = round.page;
  // A seat cannot tell yet which phases will follow these two.
  const bool steps = page.phase != Phase::mood && page.phase != Phase::elicitation;
  const bool coached = is_coached(page.view);
  Box head = coached ? box.cut_top(96, 8) : box.cut_top(steps ? 92 : 60, theme::gap);
  if (coached) tips_panel(canvas, head.cut_right(head.width * 0.51F, theme::gap), round);
  if (steps) phase_steps(canvas, head.cut_bottom(26, coached ? 2 : 6), page);
  phase_banner(canvas, head, page);
}

}  // namespace

void phase_page(const Canvas& canvas, Box box, Round& round) {
  const wire::RoundPage& page = round.page;
  if (page.waiting) {
    const std::string hint = page.view.history.empty() ? "phase.wait.start" : "phase.wait.answer";
    if (is_coached(page.view)) tips_panel(canvas, box.cut_top(96).centred(608, 96), round);
    notice_panel(canvas, box, {"phase.wait", Icon::clock, canvas.say("phase.wait.title"), canvas.say(hint)});
    return;
  }
  phase_head(canvas, box, round);
  if (page.phase == Phase::mood) mood_page(canvas, box, round);
  if (page.phase == Phase::elicitation) elicitation_page(canvas, box, round, round.state.preferences);
  if (page.phase == Phase::preparation) preparation_page(canvas, box, round);
  if (page.phase == Phase::exploration) exploration_page(canvas, box, round);
  if (page.phase == Phase::search) search_page(canvas, box, round);
  if (page.phase == Phase::closing) closing_page(canvas, box, round);
}

}  // namespace ctlab::client
