#include "models/delegate/delegate.hpp"

namespace ctlab {

namespace {

Brief without_own_profile(Brief brief) {
  const std::vector<Issue>& issues = brief.domain.issues();
  brief.note.clear();
  brief.own = {.weights = std::vector<double>(issues.size())};
  brief.own.evaluations.reserve(issues.size());
  for (const Issue& issue : issues) brief.own.evaluations.emplace_back(issue.values.size());
  return brief;
}

/// A goal that both share is the owner's too, so it goes as well.
void hide_own_goal(View& view) {
  Game& game = view.game.value();
  const Side opponent = other(view.side);
  view.secret = view.secret || (!game.players.proposer.goal && !game.players.responder.goal);
  game.players[opponent].goal = view.secret ? std::nullopt : std::optional(game.goal_of(opponent));
  game.players[view.side].goal.reset();
  game.goal = game.players[view.side].at;
}

}  // namespace

View blinded(View view) {
  if (view.brief) view.brief = Shared(without_own_profile(*view.brief));
  if (view.game) hide_own_goal(view);
  view.options.clear();
  if (view.ending) view.ending->own = view.ending->other = std::nullopt;
  if (view.course) {
    view.course->no_deal = view.course->discount.floor = 0;
    if (view.secret) view.course->other_no_deal.reset();
  }
  // A person's window copies the true reservation value into the profile that they enter.
  for (Aside& aside : view.asides) {
    if (auto* elicited = std::get_if<Elicited>(&aside.remark)) elicited->profile.reservation = 0;
  }
  // Tips were chosen by the true scores.
  std::erase_if(view.asides,
                [](const Aside& aside) { return std::holds_alternative<Coaching>(aside.remark); });
  return view;
}

}  // namespace ctlab
