#include "models/agents/arguments.hpp"

#include <algorithm>
#include <utility>

#include "game/claims.hpp"
#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

// Larger scenarios are sampled at even steps, which bounds the time of an answer.
constexpr std::size_t most_claims_weighed = 24;
constexpr std::size_t most_outcomes_weighed = 60;

std::size_t step_through(std::size_t count, std::size_t most) { return (count + most - 1) / most; }

/// Of the outcomes that meet the claim; that of no deal if none does.
Score mean_score_meeting(const Outlook& outlook, const View& view, const Claim& claim) {
  const std::vector<Outcome>& ranked = outlook.ranked();
  Score total = 0;
  int count = 0;
  for (std::size_t i = 0; i < ranked.size(); i += step_through(ranked.size(), most_outcomes_weighed)) {
    if (!meets(view, view.side, claim, outlook.terms(ranked[i]))) continue;
    total += outlook.own()[ranked[i]];
    ++count;
  }
  return count > 0 ? total / count : view.course->no_deal;
}

std::optional<Claim> most_useful_claim(const Outlook& outlook, const View& view, Claim::Kind kind,
                                       bool truth) {
  std::vector<Claim> claims = possible_claims(view);
  std::erase_if(claims, [&](const Claim& claim) {
    return (kind != Claim::Kind::none && claim.kind != kind) || is_true(view, claim) != truth;
  });
  const auto beside_the_offer = [&](const Claim& claim) {
    return !meets(view, view.side, claim, *view.standing_offer());
  };
  if (!std::ranges::all_of(claims, beside_the_offer)) std::erase_if(claims, beside_the_offer);
  std::optional<Claim> best;
  Score most = 0;
  for (std::size_t i = 0; i < claims.size(); i += step_through(claims.size(), most_claims_weighed)) {
    const Score score = mean_score_meeting(outlook, view, claims[i]);
    if (best && score <= most + score_tolerance) continue;
    best = claims[i];
    most = score;
  }
  return best;
}

class ArguingAgent final : public Agent {
 public:
  ArguingAgent(std::unique_ptr<Agent> bidder, Candour candour)
      : bidder_(std::move(bidder)), candour_(candour) {}

  Act act(const Turn& turn) override {
    const View& view = turn.view;
    if (!must_reply(view)) return bidder_->act(turn);
    const bool asked = may(view, ActKind::withhold);
    if (asked && candour_ == Candour::never) return {ActKind::withhold};
    outlook_.update(view);
    if (asked) return answer_to_question(outlook_, view, candour_);
    const bool concedes = worth_conceding(outlook_, view, OwnStakes(outlook_, view).best) ||
                          (view.history.back().act.has_terms() && would_accept(turn));
    return {concedes ? ActKind::concede : ActKind::insist};
  }

  std::vector<Remark> remarks(const Turn& turn, const Act& act) override {
    return must_reply(turn.view) ? std::vector<Remark>{} : bidder_->remarks(turn, act);
  }

  void observe(const Turn& ended) override { bidder_->observe(ended); }

 private:
  bool would_accept(Turn turn) {
    turn.view.legal = {ActKind::offer, ActKind::accept, ActKind::walk_away};
    return bidder_->act(turn).kind == ActKind::accept;
  }

  std::unique_ptr<Agent> bidder_;
  Candour candour_;
  Outlook outlook_;
};

}  // namespace

bool must_reply(const View& view) { return may(view, ActKind::withhold) || may(view, ActKind::insist); }

std::optional<Claim> reason_worth_giving(const Outlook& outlook, const View& view, Claim::Kind kind) {
  return most_useful_claim(outlook, view, kind, true);
}

std::optional<Claim> convenient_lie(const Outlook& outlook, const View& view, Claim::Kind kind) {
  return most_useful_claim(outlook, view, kind, false);
}

Act answer_to_question(const Outlook& outlook, const View& view, Candour candour) {
  std::optional<Claim> claim;
  if (candour == Candour::lying && !view.course->truthful) claim = convenient_lie(outlook, view);
  if (!claim && candour != Candour::never) claim = reason_worth_giving(outlook, view);
  return claim ? Act{.kind = ActKind::inform, .claim = *claim} : Act{ActKind::withhold};
}

bool is_legal_alternative(const View& view, const Terms& terms) {
  return terms != *view.standing_offer() &&
         (!view.course->truthful || meets(view, other(view.side), *latest_claim(view.history), terms));
}

std::optional<Outcome> best_alternative(const Outlook& outlook, const View& view, double share) {
  const Claim* claim = latest_claim(view.history);
  if (claim == nullptr) return std::nullopt;
  const std::vector<Score>& own = outlook.own();
  const std::vector<double>& theirs = outlook.other();
  const Outcome offered = outlook.find(*view.standing_offer());
  const Score own_bar = std::max(own[offered], view.course->no_deal) + score_tolerance;
  const double gain = theirs[offered] - outlook.other_no_deal();
  const double their_bar = outlook.other_no_deal() + share * std::max(gain, 0.0) - score_tolerance;
  for (const Outcome outcome : outlook.ranked()) {
    if (own[outcome] <= own_bar) break;
    if (theirs[outcome] >= their_bar && meets(view, other(view.side), *claim, outlook.terms(outcome)))
      return outcome;
  }
  return std::nullopt;
}

bool worth_conceding(const Outlook& outlook, const View& view, Score target) {
  if (!view.history.back().act.has_terms()) return false;
  const Score asked = outlook.own()[outlook.find(*view.standing_offer())];
  return OwnStakes(outlook, view).offer_reaches(std::min(asked, target));
}

std::unique_ptr<Agent> arguing_agent(std::unique_ptr<Agent> bidder, Candour candour) {
  return std::make_unique<ArguingAgent>(std::move(bidder), candour);
}

}  // namespace ctlab
