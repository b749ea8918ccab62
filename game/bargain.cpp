#include "game/bargain.hpp"

#include <algorithm>

#include "game/error.hpp"

namespace ctlab {

std::optional<Side> Bargain::turn() const {
  if (fate_) return std::nullopt;
  return protocol_->turn(history_);
}

std::vector<ActKind> Bargain::legal(Side side) const {
  return turn() == side ? protocol_->legal(history_) : std::vector<ActKind>{};
}

BySide<Score> Bargain::scores() const {
  if (fate_ != Fate::agreed) return scenario_->no_deal();
  return scenario_->scores(scenario_->find(*latest_offer(history_)));
}

Move Bargain::checked(const Move& move) const {
  if (fate_) throw InputError("this round is over");
  if (turn() != move.by) throw InputError("it is not your turn");
  const std::vector<ActKind> allowed = legal(move.by);
  const auto is_allowed = [&](ActKind kind) { return std::count(allowed.begin(), allowed.end(), kind) > 0; };
  if (!is_allowed(move.act.kind)) throw InputError('"' + name_of(move.act.kind) + "\" is not possible now");
  if (move.act.kind != ActKind::offer) return {move.by, {move.act.kind, {}}};

  const Outcome outcome = scenario_->find(move.act.terms);
  if (outcome == scenario_->status_quo() && is_allowed(ActKind::pass)) return {move.by, {ActKind::pass, {}}};
  return {move.by, {ActKind::offer, scenario_->terms(outcome)}};
}

void Bargain::play(const Move& move) {
  history_.push_back(move);
  fate_ = protocol_->fate(history_);
}

void Bargain::abandon(Fate fate, Side by) {
  fate_ = fate;
  abandoned_by_ = by;
}

}  // namespace ctlab
