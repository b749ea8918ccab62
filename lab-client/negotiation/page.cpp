// A main column with the problem and the decision, and a side column whose panels take turns under tabs.
#include <algorithm>

#include "lab-client/adviser/adviser.hpp"
#include "lab-client/affect/affect.hpp"
#include "lab-client/negotiation/panels.hpp"
#include "lab-client/preferences/preferences.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

constexpr float banner_height = 60;
constexpr float tight_gap = 8;

constexpr float hands_height = 156;
constexpr float least_issues_height = 160;

/// Cuts its room off the bottom of `box`: the result, the delegate's question, an answer in a dialogue, or
/// the choices.
void decision_part(const Canvas& canvas, Box& box, Round& round) {
  const View& view = round.view();
  if (view.ending) {
    if (view.game && !round.state.walks) round.state.walks = walks_at_end(view, canvas.now());
    outcome_panel(canvas, box.cut_bottom(outcome_height(round), tight_gap), round);
  } else if (is_asked(round)) {
    // It shows the values' points itself, so it may take the issues' place.
    const bool whole = view.brief && box.height - query_height(round) < least_issues_height;
    query_panel(canvas, box.cut_bottom(whole ? box.height : query_height(round), tight_gap), round);
  } else if (is_explaining(round)) {
    explanation_panel(canvas, box.cut_bottom(explanation_height, tight_gap), round);
  } else if (is_defending(round)) {
    defence_panel(canvas, box.cut_bottom(defence_height(view), tight_gap), round);
  } else {
    const bool challenging = round.state.dialogue.challenging;
    const float hands = view.game ? hands_height + tight_gap : 0;
    Box inside = card(
        canvas,
        box.cut_bottom(hands + (challenging ? challenge_height(view) : choices_height(view)) + 2 * theme::gap,
                       tight_gap));
    if (view.game) hands_panel(canvas, inside.cut_top(hands_height, tight_gap), round);
    (challenging ? challenge_row : choices_row)(canvas, inside, round);
  }
}

/// A board and a delegate's question need the main column's height, and an adviser the side column's.
bool tips_go_aside(const Round& round) {
  return round.view().game || round.page.delegated || !round.page.advised || round.view().ending;
}

bool shows_dialogue_bar(const Round& round) {
  return has_reasons(round.view()) && !round.view().ending && !is_asked(round);
}

/// So that a board is as large with reasons as without.
bool dialogue_goes_aside(const View& view) { return view.game.has_value(); }

void main_column(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  if (view.channels.emotions) signals_panel(canvas, box.cut_top(signals_height, tight_gap), round);
  if (is_coached(view) && !tips_go_aside(round))
    tips_panel(canvas, box.cut_top(tips_height(box.width), tight_gap), round);
  decision_part(canvas, box, round);
  if (box.height <= 0) return;
  if (shows_dialogue_bar(round) && !dialogue_goes_aside(view))
    dialogue_bar(canvas, box.cut_bottom(dialogue_bar_height(box.width), tight_gap), round);
  if (view.game && !view.ending) {
    const Box board = box.cut_left(std::min(box.width * 0.45F, box.height + 20), tight_gap);
    path_finder_panel(canvas, box, round);
    board_panel(canvas, board, round);
  } else if (view.game) {
    board_panel(canvas, box, round);
  } else if (view.brief) {
    issues_panel(canvas, box, round);
  } else {
    table_panel(canvas, box, round);
  }
}

/// Cuts its room off the top of `box`: the scoring, or the story in at most `room`.
void background_part(const Canvas& canvas, Box& box, const View& view, float room) {
  if (view.game) {
    rules_panel(canvas, box.cut_top(view.secret ? 204 : 184, tight_gap), view.game->rules, view.secret);
  } else if (const float height = view.brief ? story_height(canvas, *view.brief, box.width) : 0; height > 0) {
    story_panel(canvas, box.cut_top(std::min(height, room), tight_gap), *view.brief);
  }
}

void priorities_part(const Canvas& canvas, Box& box, Round& round) {
  if (const float height = round.view().ending ? 0 : priorities_height(round); height > 0)
    priorities_panel(canvas, box.cut_top(height, tight_gap), round);
}

/// They make way for the dialogue bar, or the adviser's chart would be too low to read.
bool priorities_go_to_tab(const Round& round) {
  return round.page.advised && !round.page.delegated && shows_dialogue_bar(round) &&
         dialogue_goes_aside(round.view());
}

/// The same with an adviser and without.
void details_column(const Canvas& canvas, Box box, Round& round) {
  if (priorities_go_to_tab(round)) priorities_part(canvas, box, round);
  background_part(canvas, box, round.view(), round.page.history ? box.height * 0.55F : box.height);
  if (round.page.history) offers_panel(canvas, box, round);
}

void background_column(const Canvas& canvas, Box box, Round& round) {
  background_part(canvas, box, round.view(), box.height);
}

void delegate_column(const Canvas& canvas, Box box, Round& round) {
  if (round.page.history) offers_panel(canvas, box.cut_top(box.height * 0.52F, tight_gap), round);
  answers_panel(canvas, box, round.view());
}

struct SideTab {
  const char* name;
  void (*draw)(const Canvas&, Box, Round&);
};

std::vector<SideTab> side_tabs(const Canvas& canvas, const Round& round) {
  const View& view = round.view();
  if (round.page.delegated) {
    std::vector<SideTab> tabs{{"side.delegate", delegate_column}};
    if (!view.brief || story_height(canvas, *view.brief, adviser_width) > 0)
      tabs.push_back({"side.background", background_column});
    return tabs;
  }
  if (round.page.advised && !view.ending)
    return {{"side.adviser", adviser_panel}, {"side.details", details_column}};
  return {{"side.details", details_column}};
}

void side_column(const Canvas& canvas, Box box, Round& round) {
  if (shows_dialogue_bar(round) && dialogue_goes_aside(round.view()))
    dialogue_bar(canvas, box.cut_top(dialogue_bar_height(box.width), tight_gap), round);
  if (is_coached(round.view()) && tips_go_aside(round))
    tips_panel(canvas, box.cut_top(tips_height(box.width), tight_gap), round);
  if (!priorities_go_to_tab(round)) priorities_part(canvas, box, round);
  const std::vector<SideTab> tabs = side_tabs(canvas, round);
  int& chosen = round.state.browsing.tab;
  chosen = std::min(chosen, static_cast<int>(tabs.size()) - 1);
  if (tabs.size() > 1) {
    std::vector<Segment> labels;
    labels.reserve(tabs.size());
    for (const SideTab& tab : tabs) labels.push_back({tab.name, canvas.say(tab.name)});
    const Box row = box.cut_top(36, tight_gap);
    canvas.outline(row.inset(-1), theme::edge, theme::radius + 1);
    chosen = segments(canvas, row, labels, chosen).value_or(chosen);
  }
  tabs[chosen].draw(canvas, box, round);
}

}  // namespace

bool offered_last(const View& view) {
  const auto offer = std::find_if(view.history.rbegin(), view.history.rend(),
                                  [](const Move& move) { return move.act.kind == ActKind::offer; });
  return offer != view.history.rend() && offer->by == view.side;
}

void negotiation_page(const Canvas& canvas, Box box, Round& round) {
  if (round.page.phase != wire::Phase::bidding || round.page.waiting) return phase_page(canvas, box, round);
  follow_dialogue(round);
  if (!round.drafting() && !is_explaining(round)) round.state.browsing.listing.reset();
  const bool listing = round.state.browsing.listing.has_value();
  const Canvas below = listing ? canvas.read_only() : canvas;
  const Box whole = box;
  const Box side = box.cut_right(std::max(adviser_width, box.width * 0.35F), theme::gap);
  course_panel(below, box.cut_top(banner_height, tight_gap), round, bidding_prompt(round));
  main_column(below, box, round);
  side_column(below, side, round);
  if (listing) values_dialog(canvas, whole, round);
}

}  // namespace ctlab::client
