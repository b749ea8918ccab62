#include <algorithm>

#include "lab-client/chat/chat.hpp"
#include "lab-client/haggling/haggling.hpp"
#include "lab-client/negotiation/panels.hpp"

namespace ctlab::client {
namespace {

Prompt haggling_prompt(const Round& round) {
  const bool offered = round.view().standing_offer() != nullptr;
  if (round.view().turn != round.view().side) {
    if (offered) return {"await-answer", "turn.await-answer", "turn.await-answer.hint"};
    return {"await-talk", "turn.await-offer", "course.await-talk.hint"};
  }
  const std::string stage = offered ? "settle" : round.may(ActKind::talk) ? "talk" : "final";
  return {stage, "course.own-turn", "course." + stage + ".hint"};
}

}  // namespace

std::string describe_haggling_move(const Canvas& canvas, const View& view, const Move& move) {
  const std::string who = move.by == view.side ? "you." : "other.";
  if (const auto* price = std::get_if<Price>(&move.act.terms))
    return canvas.say("haggle." + who + "offer", {{"price", view.listing->written(price->amount)}});
  return canvas.say((move.act.kind == ActKind::walk_away ? "haggle." : "history.") + who +
                    name_of(move.act.kind));
}

std::optional<Score> price_score(const View& view, double amount) {
  const Listing& listing = *view.listing;
  if (listing.target) return listing.score(view.side, amount);
  return amount >= listing.price ? std::optional(listing.points) : std::nullopt;
}

bool may_end_talk(const View& view, ActKind kind) {
  const std::vector<ActKind>& kinds = view.turn == view.side ? view.legal : view.out_of_turn;
  return view.listing && std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

void haggling_page(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  course_panel(canvas, box.cut_top(60, theme::gap), round, haggling_prompt(round));
  const Box left = box.cut_left(box.width * 0.52F, theme::gap);
  if (view.channels.chat) chat_panel(canvas, left, round);
  if (awaits_likeness(view)) {
    likeness_panel(canvas, box.cut_bottom(likeness_height, theme::gap), round);
  } else if (view.ending) {
    outcome_panel(canvas, box.cut_bottom(outcome_height(round), theme::gap), round);
  } else {
    final_offer_panel(canvas, box.cut_bottom(final_offer_height, theme::gap), round);
  }
  listing_panel(canvas, box, view);
}

}  // namespace ctlab::client
