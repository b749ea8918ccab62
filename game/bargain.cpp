#include "game/bargain.hpp"

#include <algorithm>

#include "game/claims.hpp"
#include "game/error.hpp"

namespace ctlab {

Bargain::Bargain(std::shared_ptr<const Scenario> scenario, const Procedure& procedure)
    : scenario_(std::move(scenario)), procedure_(procedure), protocol_(&protocol_of(procedure.kind)) {}

std::optional<Side> Bargain::turn() const {
  if (fate_) return std::nullopt;
  return protocol_->turn(history_);
}

std::vector<ActKind> Bargain::legal(Side side) const {
  if (turn() != side) return {};
  return protocol_->legal(history_, procedure_.most_turns() - turns_used());
}

std::vector<ActKind> Bargain::out_of_turn(Side side) const {
  if (turn() != other(side)) return {};
  return protocol_->out_of_turn(history_);
}

double Bargain::progress() const {
  if (procedure_.one_shot()) return 0;
  const bool ended_by_move = protocol_->fate(history_).has_value();
  double share = static_cast<double>(turns_used() - (ended_by_move ? 1 : 0)) / (procedure_.most_turns() - 1);
  if (procedure_.time_limit > 0)
    share = std::max(share, static_cast<double>(elapsed_) / static_cast<double>(procedure_.time_limit));
  return std::min(share, 1.0);
}

BySide<Discount> Bargain::discounts() const {
  BySide<Discount> discounts = scenario_->discounts();
  if (procedure_.discount) discounts.proposer.factor = discounts.responder.factor = *procedure_.discount;
  return discounts;
}

BySide<Score> Bargain::scores() const {
  BySide<Score> scores = deal_ ? scenario_->scores(*deal_) : scenario_->no_deal();
  for (const Side side : both_sides) scores[side] = discounts()[side].of(scores[side], progress());
  return scores;
}

Move Bargain::checked(const Move& move) const {
  if (fate_) throw InputError("this round is over");
  const bool to_move = turn() == move.by;
  const std::vector<ActKind> allowed = to_move ? legal(move.by) : out_of_turn(move.by);
  const auto is_allowed = [&](ActKind kind) { return std::count(allowed.begin(), allowed.end(), kind) > 0; };
  if (!to_move && !is_allowed(move.act.kind)) throw InputError("it is not your turn");
  if (!is_allowed(move.act.kind)) throw InputError('"' + name_of(move.act.kind) + "\" is not possible now");
  if (move.act.kind == ActKind::inform) return {move.by, checked_claim(move.by, move.act.claim)};
  if (move.act.kind == ActKind::attack && move.act.has_terms())
    return {move.by, checked_attack(move.by, move.act.terms)};
  if (move.act.kind != ActKind::offer) return {move.by, {move.act.kind, {}}};

  const Outcome outcome = scenario_->find(move.act.terms);
  if (outcome == scenario_->status_quo()) {
    if (!is_allowed(ActKind::pass)) throw InputError("an offer must change something; else walk away");
    return {move.by, {ActKind::pass, {}}};
  }
  return {move.by, {ActKind::offer, scenario_->terms(outcome)}};
}

View Bargain::task_of(Side side) const {
  View view{.side = side, .history = history_, .secret = true};
  scenario_->show_task(view);
  return view;
}

Act Bargain::checked_claim(Side by, const Claim& claim) const {
  const View task = task_of(by);
  const std::vector<Claim> possible = possible_claims(task);
  if (std::count(possible.begin(), possible.end(), claim) == 0)
    throw InputError("that is no reason that can be given here");
  if (procedure_.truthful && !is_true(task, claim))
    throw InputError("a reason must be true, and that one is not");
  return {.kind = ActKind::inform, .claim = claim};
}

Act Bargain::checked_attack(Side by, const Terms& alternative) const {
  const Outcome outcome = scenario_->find(alternative);
  const Terms terms = scenario_->terms(outcome);
  if (outcome == scenario_->status_quo() || terms == *latest_offer(history_))
    throw InputError("an alternative must differ from the offer, and from no deal");
  if (procedure_.truthful && !meets(task_of(by), other(by), *latest_claim(history_), terms))
    throw InputError("an alternative must meet the reason that was given");
  return {ActKind::attack, terms};
}

void Bargain::play(const Move& move) {
  history_.push_back(move);
  fate_ = protocol_->fate(history_);
  if (fate_ != Fate::agreed) return;
  const Terms* offer = protocol_->deal_terms(history_);
  // Only a damaged log can lead here.
  if (offer == nullptr) throw InputError("there is no offer to accept");
  deal_ = scenario_->find(*offer);
}

void Bargain::say(Side by, Remark remark) {
  asides_.push_back({by, static_cast<int>(history_.size()), std::move(remark)});
}

void Bargain::abandon(Fate fate, std::optional<Side> by) {
  fate_ = fate;
  abandoned_by_ = by;
}

}  // namespace ctlab
