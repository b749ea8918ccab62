#include <algorithm>

#include "game/claims.hpp"
#include "lab-client/negotiation/draft.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

std::vector<Claim> allowed_claims(const View& view) {
  std::vector<Claim> claims = possible_claims(view);
  if (view.course->truthful) std::erase_if(claims, [&](const Claim& claim) { return !is_true(view, claim); });
  return claims;
}

Trial try_alternative(const View& view, Side claimant, const Terms& terms) {
  Trial trial{terms, meets(view, claimant, *latest_claim(view.history), terms)};
  if (!view.game) return trial;
  const std::optional<Square> stated = stated_goal(view, claimant);
  if (!stated && view.secret && claimant != view.side) return trial;
  Game game = *view.game;
  if (stated) game.players[claimant].goal = stated;
  trial.route =
      suggest_routes(game, claimant, chips_after(game, claimant, std::get<Exchange>(terms)), 1).front();
  return trial;
}

}  // namespace

bool has_reasons(const View& view) { return view.course && view.course->protocol == ProtocolKind::reasons; }

bool is_dialogue(ActKind kind) {
  return kind == ActKind::ask_reason || kind == ActKind::inform || kind == ActKind::withhold ||
         kind == ActKind::attack || kind == ActKind::concede || kind == ActKind::insist;
}

const Terms* open_alternative(const View& view) {
  auto move = view.history.rbegin();
  if (move != view.history.rend() && move->act.kind == ActKind::concede) ++move;
  const bool open = move != view.history.rend() && move->act.kind == ActKind::attack && move->act.has_terms();
  return open ? &move->act.terms : nullptr;
}

bool is_explaining(const Round& round) { return !round.page.delegated && round.may(ActKind::withhold); }

bool is_defending(const Round& round) { return !round.page.delegated && round.may(ActKind::insist); }

std::optional<Square> stated_goal(const View& view, Side side) {
  for (auto move = view.history.rbegin(); move != view.history.rend(); ++move) {
    const Claim& claim = move->act.claim;
    if (move->by == side && claim.kind == Claim::Kind::goal) return Square{claim.subject, claim.detail};
  }
  return std::nullopt;
}

void follow_dialogue(Round& round) {
  const View& view = round.view();
  DialogueState& state = round.state.dialogue;
  if (state.moves != view.history.size() || view.ending) state = {.moves = view.history.size()};
  if (view.ending) return;
  if (is_explaining(round) && state.allowed.empty()) state.allowed = allowed_claims(view);

  std::optional<Terms> terms = state.challenging ? draft_of(round.state.thinking, view) : std::nullopt;
  if (const Terms* open = open_alternative(view)) terms = *open;
  if (!terms) {
    state.trial.reset();
  } else if (!state.trial || state.trial->terms != *terms) {
    state.trial =
        try_alternative(view, state.challenging ? other(view.side) : other(view.history.back().by), *terms);
    state.finder_used = false;
  }
}

bool can_claim(const Round& round, const Claim& claim) {
  const DialogueState& state = round.state.dialogue;
  return state.kind == claim.kind &&
         std::find(state.allowed.begin(), state.allowed.end(), claim) != state.allowed.end();
}

}  // namespace ctlab::client
