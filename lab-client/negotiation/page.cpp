// A main column with the problem and the decision, and a side column whose panels take turns under tabs.
#include <algorithm>

#include "lab-client/adviser/adviser.hpp"
#include "lab-client/negotiation/panels.hpp"

namespace ctlab::client {
namespace {

constexpr float banner_height = 60;
constexpr float tight_gap = 8;

void trails_column(const Canvas& canvas, Box box, Round& round) {
  constexpr float hands_height = 156;
  const float choices = choices_height(round.view());
  Box inside = card(canvas, box.cut_bottom(hands_height + tight_gap + choices + 2 * theme::gap, tight_gap));
  hands_panel(canvas, inside.cut_top(hands_height, tight_gap), round);
  choices_row(canvas, inside, round);
  const Box board = box.cut_left(std::min(box.width * 0.45F, box.height + 20), tight_gap);
  path_finder_panel(canvas, box, round);
  board_panel(canvas, board, round);
}

void main_column(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  if (view.game && !view.ending) return trails_column(canvas, box, round);
  if (view.ending) {
    if (view.game && !round.state.walks) round.state.walks = walks_at_end(view, canvas.now());
    outcome_panel(canvas, box.cut_bottom(outcome_height(round), tight_gap), round);
  } else {
    choices_row(canvas, card(canvas, box.cut_bottom(choices_height(view) + 2 * theme::gap, tight_gap)),
                round);
  }
  if (view.game) {
    board_panel(canvas, box, round);
  } else if (view.brief) {
    issues_panel(canvas, box, round);
  } else {
    table_panel(canvas, box, round);
  }
}

/// The same with an adviser and without.
void details_column(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  if (view.game) {
    rules_panel(canvas, box.cut_top(view.secret ? 204 : 184, tight_gap), view.game->rules, view.secret);
  } else if (const float height = view.brief ? story_height(canvas, *view.brief, box.width) : 0; height > 0) {
    const float room = round.page.history ? box.height * 0.55F : box.height;
    story_panel(canvas, box.cut_top(std::min(height, room), tight_gap), *view.brief);
  }
  if (round.page.history) offers_panel(canvas, box, round);
}

void side_column(const Canvas& canvas, Box box, Round& round) {
  const bool advised = round.page.advised && !round.view().ending;
  int& details = round.state.browsing.tab;
  if (const float height = round.view().ending ? 0 : priorities_height(round); height > 0)
    priorities_panel(canvas, box.cut_top(height, tight_gap), round);
  if (advised) {
    const Box tabs = box.cut_top(36, tight_gap);
    canvas.outline(tabs.inset(-1), theme::edge, theme::radius + 1);
    const std::optional<int> tab =
        segments(canvas, tabs,
                 {{"side.adviser", canvas.say("side.adviser")}, {"side.details", canvas.say("side.details")}},
                 details ? 1 : 0);
    if (tab) details = *tab;
  }
  (advised && !details ? adviser_panel : details_column)(canvas, box, round);
}

}  // namespace

bool offered_last(const View& view) {
  const auto offer = std::find_if(view.history.rbegin(), view.history.rend(),
                                  [](const Move& move) { return move.act.kind == ActKind::offer; });
  return offer != view.history.rend() && offer->by == view.side;
}

void negotiation_page(const Canvas& canvas, Box box, Round& round) {
  if (round.page.phase != wire::Phase::bidding || round.page.waiting) return phase_page(canvas, box, round);
  if (!round.drafting()) round.state.browsing.listing.reset();
  const bool asking = round.state.confirming.has_value();
  const bool listing = round.state.browsing.listing.has_value();
  const Canvas below = asking || listing ? canvas.read_only() : canvas;
  const Box whole = box;
  const Box side = box.cut_right(std::max(adviser_width, box.width * 0.35F), theme::gap);
  course_panel(below, box.cut_top(banner_height, tight_gap), round);
  main_column(below, box, round);
  side_column(below, side, round);
  if (asking) {
    confirm_panel(canvas, whole, round);
  } else if (listing) {
    values_dialog(canvas, whole, round);
  }
}

}  // namespace ctlab::client
