// The elicitation page: the three panels, or the notes beside a comparison that refines them.
#include <algorithm>
#include <utility>

#include "lab-client/negotiation/panels.hpp"
#include "lab-client/preferences/preferences.hpp"
#include "lab-client/preferences/workspace.hpp"

namespace ctlab::client {
namespace {

/// The server keeps 200 in a round. Refining stops short of that, so that the last one can still be said.
constexpr int most_profiles_for_refining = 190;
constexpr int most_profiles_for_saving = 150;
constexpr Millis saving_delay = 3000;

int profiles_said(const View& view, std::size_t from = 0) {
  int count = 0;
  for (std::size_t i = from; i < view.asides.size(); ++i)
    count += std::holds_alternative<Elicited>(view.asides[i].remark) ? 1 : 0;
  return count;
}

/// A query is open, or the server is working out the next.
bool is_comparing(const View& view) {
  const Remark* latest = latest_on_preferences(view.asides, view.side);
  if (const auto* entered = std::get_if<Elicited>(latest)) return entered->refine && !entered->refined;
  if (const auto* verdict = std::get_if<Verdict>(latest)) return verdict->choice <= Verdict::Choice::equal;
  return latest != nullptr;
}

void comparing_page(const Canvas& canvas, Box box, Round& round, Workspace& space) {
  const View& view = round.view();
  const bool open = open_query(view.asides, view.side) != nullptr;
  Box foot = box.cut_bottom(theme::button_height, 10);
  if (button(canvas, "elicit.stop", foot.cut_left(200, theme::padding), canvas.say("elicit.stop"),
             Look::plain, round.can_send && open)) {
    round.action = wire::Say{Verdict{Verdict::Choice::skipped}};
  }
  canvas.text(foot, canvas.say("elicit.answers", {{"count", std::to_string(answers_since_entry(view))}}),
              {Font::small, theme::muted});
  space.focus = {};
  space.comparing = true;
  notes_panel(canvas.read_only(), box.cut_right(box.width * 0.4F, theme::gap), space);
  if (open) return query_panel(canvas, box, round);
  canvas.mark("elicit.working", box);
  canvas.text(card(canvas, box), canvas.say("elicit.working"), {Font::body, theme::muted, Align::centre});
}

void leave_elicitation(Round& round, const Workspace& space) {
  const View& view = round.view();
  const Elicited entered = elicited_from(space.notes, space.brief);
  const auto* said = latest_remark<Elicited>(view.asides, view.side);
  if (said != nullptr && says_the_same(*said, entered)) {
    round.action = wire::Continue{};
  } else {
    round.action = wire::Say{entered};
    space.state.leaving = view.asides.size();
  }
}

/// Sends the edits once they have rested, so that neither a reload nor the time limit loses them.
void save_edits(const Canvas& canvas, Round& round, const Workspace& space) {
  PreferenceState& state = space.state;
  if (round.action) {
    state.edited_at.reset();
    state.saving = false;
  }
  if (!state.edited_at || !round.can_send || profiles_said(round.view()) >= most_profiles_for_saving) return;
  if (const Millis left = *state.edited_at + saving_delay - canvas.now(); left > 0)
    return canvas.redraw_in(left);
  round.action = wire::Say{elicited_from(space.notes, space.brief)};
  state.edited_at.reset();
  state.saving = true;
}

std::string elicitation_status(const Canvas& canvas, const View& view, const Workspace& space) {
  if (space.focus.kind != Focus::Kind::none) return link_words(canvas, space);
  if (space.state.reading && view.course)
    return canvas.say("elicit.no-deal", {{"points", format_score(view.course->no_deal)}});
  if (answers_since_entry(view) > 0) return canvas.say("elicit.refined");
  const auto* said = std::get_if<Elicited>(latest_on_preferences(view.asides, view.side));
  const auto* verdict = latest_remark<Verdict>(view.asides, view.side);
  return said != nullptr && said->refined && verdict == nullptr ? canvas.say("elicit.no-question")
                                                                : link_words(canvas, space);
}

void elicitation_foot(const Canvas& canvas, Box box, Round& round, const Workspace& space) {
  const View& view = round.view();
  if (button(canvas, "elicit.done", box.cut_right(150, 10), canvas.say("elicit.done"), Look::primary,
             round.can_send)) {
    leave_elicitation(round, space);
  }
  if (button(canvas, "elicit.refine", box.cut_right(210, theme::padding), canvas.say("elicit.refine"),
             Look::plain, round.can_send && profiles_said(view) < most_profiles_for_refining)) {
    Elicited entered = elicited_from(space.notes, space.brief);
    entered.refine = true;
    round.action = wire::Say{entered};
    space.state.leaving.reset();
  }
  canvas.mark("elicit.status", box);
  canvas.text(box.inset(4, 0), elicitation_status(canvas, view, space), {Font::small, theme::muted});
}

void interests_column(const Canvas& canvas, Box box, Workspace& space, Side side) {
  if (const float story = story_height(canvas, space.brief, box.width); story > 0) {
    const float spare = box.height - interests_height(canvas, space.brief, box.width) - 8;
    story_panel(canvas, box.cut_bottom(std::min(story, std::max(spare, box.height * 0.33F)), 8), space.brief);
  }
  interests_panel(canvas, box, space, side);
}

}  // namespace

void elicitation_page(const Canvas& canvas, Box box, Round& round, PreferenceState& state) {
  const View& view = round.view();
  const Brief& brief = *view.brief;
  follow_asides(state, view);
  if (!state.notes) return;
  if (state.leaving && round.can_send && profiles_said(view, *state.leaving) > 0) {
    state.leaving.reset();
    round.action = wire::Continue{};
  }
  Workspace space{brief, state, *state.notes, elicited_from(*state.notes, brief).profile,
                  state.hovered.kind != Focus::Kind::none ? state.hovered : state.selected};
  if (is_comparing(view)) return comparing_page(canvas, box, round, space);

  const Notes before = space.notes;
  elicitation_foot(canvas, box.cut_bottom(theme::button_height, 10), round, space);
  const float side = box.width * 0.27F;
  interests_column(canvas, box.cut_left(side, theme::gap), space, view.side);
  const Box examples = box.cut_right(side, theme::gap);
  // Each panel shows a click on the one before it in the same frame.
  space.profile = elicited_from(space.notes, brief).profile;
  notes_panel(canvas, box, space);
  space.profile = elicited_from(space.notes, brief).profile;
  examples_panel(canvas, examples, space);
  draw_links(canvas, space);
  if (space.notes != before) state.edited_at = canvas.now();
  save_edits(canvas, round, space);
  if (std::exchange(state.hovered, space.hovered) != space.hovered) canvas.redraw_in(0);
}

}  // namespace ctlab::client
