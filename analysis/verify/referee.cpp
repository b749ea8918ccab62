#include "analysis/verify/referee.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/verify/price_judge.hpp"
#include "experiments/domains/domain_entries.hpp"
#include "experiments/study/study_listings.hpp"
#include "game/error.hpp"
#include "game/exchange.hpp"
#include "game/overloaded.hpp"
#include "game/walk.hpp"

namespace ctlab {

namespace {

constexpr BySide<bool> both_agree{true, true};
constexpr int signals_between_moves = 3;

/// The last issue is the last digit of an outcome's number.
double summed_utility(const Profile& profile, Outcome outcome) {
  double utility = 0;
  for (std::size_t issue = profile.weights.size(); issue-- > 0;) {
    const auto values = static_cast<int>(profile.evaluations[issue].size());
    utility += profile.weights[issue] * profile.evaluations[issue][outcome % values];
    outcome /= values;
  }
  return std::min(utility, 1.0);
}

/// Whether both gain more than `margin`, which keeps rounding from deciding a tie either way.
bool both_gain(BySide<Score> from, BySide<Score> to, double margin) {
  return to.proposer - from.proposer > margin && to.responder - from.responder > margin;
}

}  // namespace

Referee::Referee(const Study& study, int game, const Condition& condition)
    : condition_(condition),
      procedure_(condition.procedure),
      advised_(condition.advised()),
      chat_(condition.chat, condition.likeness) {
  if (study.domains.empty()) {
    game_ = &study.games.at(game);
  } else if (is_haggling(study)) {
    listing_ = &listing_in(study.domains.at(game));
  } else {
    domain_ = &case_of(study.domains.at(game));
  }
}

BySide<Score> Referee::worth(const Terms& terms) const {
  const bool no_deal = std::holds_alternative<std::monostate>(terms);
  BySide<Score> scores;
  if (listing_ != nullptr) return no_deal ? scores : price_scores(*listing_, std::get<Price>(terms).amount);
  for (const Side side : both_sides) {
    if (domain_ != nullptr) {
      const Profile& profile = domain_->profiles[side];
      scores[side] = domain_->points *
                     (no_deal ? profile.reservation : summed_utility(profile, std::get<Bid>(terms).outcome));
    } else {
      // By walking the board, where the server looks scores up in the solver's table.
      const Exchange exchange = no_deal ? Exchange() : std::get<Exchange>(terms);
      scores[side] = move_toward(*game_, side, chips_after(*game_, side, exchange)).score;
    }
  }
  return scores;
}

void Referee::open(Side side, wire::Phase phase, Millis now) {
  phases_[side] = phase;
  const bool bidding = phase == wire::Phase::bidding && phases_[other(side)] == phase;
  if (bidding && !bidding_since_) bidding_since_ = now;
}

void Referee::answer(Side side, bool agree) {
  if (phases_[side] == wire::Phase::search) wants_search_[side] = agree;
  if (phases_[side] == wire::Phase::closing) takes_closing_[side] = agree;
}

bool Referee::allows(ActKind kind) const {
  using enum ActKind;
  if (listing_ != nullptr) {
    if (last_ == offer) return kind == accept || kind == reject;
    // Talk must leave room for an offer and its answer.
    return kind == offer || kind == walk_away || (kind == talk && turns_ + 3 <= procedure_.most_turns());
  }
  if (last_ == ask_reason) return kind == inform || kind == withhold;
  if (last_ == attack) return kind == concede || kind == insist;
  if (last_ == concede) return kind == offer || kind == walk_away;
  if (kind == attack) return last_ == inform;
  const int left = (procedure_.one_shot() ? 2 : procedure_.most_turns()) - turns_;
  if (kind == ask_reason) return procedure_.kind == ProtocolKind::reasons && last_ == offer && left >= 5;
  if (left <= 1) return kind == accept || kind == reject;
  if (procedure_.one_shot()) return kind == offer || kind == pass;
  return kind == offer || kind == walk_away || (kind == accept && turns_ > 0);
}

std::string Referee::object_to_terms(const Terms& terms) const {
  if (listing_ != nullptr) {
    const auto* price = std::get_if<Price>(&terms);
    return price != nullptr && can_be_offered(*listing_, price->amount)
               ? ""
               : "it is no price that can be offered";
  }
  if (domain_ != nullptr) {
    const auto* bid = std::get_if<Bid>(&terms);
    const bool known = bid != nullptr && bid->outcome >= 0 && bid->outcome < domain_->domain.outcome_count();
    return known ? "" : "it is no outcome of the domain";
  }
  const auto* exchange = std::get_if<Exchange>(&terms);
  if (exchange == nullptr || exchange->empty()) return "it exchanges nothing";
  const ExchangeSpace exchanges(*game_);
  const std::optional<int> found = exchanges.find(*exchange);
  if (!found) return "it names chips that are not held";
  return exchanges.at(*found) == *exchange ? "" : "it is not a net exchange";
}

ClaimStanding Referee::standing_of(Side by, const Claim& claim) const {
  if (listing_ != nullptr) return ClaimStanding::impossible;
  return domain_ != nullptr ? judge_claim(*domain_, by, claim) : judge_claim(*game_, by, claim);
}

std::string Referee::object_to_claim(Side by, const Claim& claim) const {
  const ClaimStanding standing = standing_of(by, claim);
  if (standing == ClaimStanding::impossible) return "it is no claim that can be made here";
  return procedure_.truthful && standing == ClaimStanding::untrue ? "the claim is not true" : "";
}

std::string Referee::object_to_alternative(Side by, const Terms& terms) const {
  if (std::string objection = object_to_terms(terms); !objection.empty()) return objection;
  if (terms == offer_) return "the alternative is the offer itself";
  // An impossible claim or offer has been reported already.
  if (!procedure_.truthful || !claim_ || offer_ == Terms()) return "";
  const bool met = domain_ != nullptr
                       ? satisfies(*domain_, *claim_, std::get<Bid>(offer_), std::get<Bid>(terms))
                       : satisfies(*game_, other(by), *claim_, std::get<Exchange>(terms));
  return met ? "" : "the alternative does not meet the claim";
}

std::string Referee::object_to_move(const Move& move, Millis now) const {
  if (fate_) return "the round is over";
  if (!bidding_since_) return "the bidding has not begun";
  const bool at_any_time =
      listing_ != nullptr && (move.act.kind == ActKind::offer || move.act.kind == ActKind::walk_away);
  if (move.by != turn() && !at_any_time) return "it is the other side's turn";
  if (!allows(move.act.kind)) return "the protocol does not allow it in turn " + std::to_string(turns_ + 1);
  if (out_of_time(now - 1)) return "it came after the deadline";
  const Act& act = move.act;
  if (act.kind != ActKind::inform && act.claim != Claim()) return "only a reason has a claim";
  if (act.kind == ActKind::offer) return object_to_terms(act.terms);
  if (act.has_terms())
    return act.kind == ActKind::attack ? object_to_alternative(move.by, act.terms)
                                       : "only an offer or an attack has terms";
  return act.kind == ActKind::inform ? object_to_claim(move.by, act.claim) : "";
}

void Referee::follow_dialogue(const Move& move) {
  const Act& act = move.act;
  if (act.kind == ActKind::inform) {
    const bool possible = standing_of(move.by, act.claim) != ClaimStanding::impossible;
    claim_ = possible ? std::optional(act.claim) : std::nullopt;
  }
  if (act.kind == ActKind::attack) alternative_ = act.terms;
  if (act.kind != ActKind::concede || last_ != ActKind::attack) return;
  if (alternative_ == Terms()) {
    turn_ = other(turn_);  // Who concedes to a doubt moves again.
    return;
  }
  if (object_to_terms(alternative_).empty()) offer_ = alternative_;
  fate_ = Fate::agreed;
}

std::string Referee::play(const Move& move, Millis now) {
  std::string objection = object_to_move(move, now);
  ended_at_ = progress(now);
  turn_ = other(listing_ != nullptr ? move.by : turn_);
  signals_ = {};
  chat_.note_move();
  switch (move.act.kind) {
    case ActKind::offer:
      ++turns_;
      if (object_to_terms(move.act.terms).empty()) offer_ = move.act.terms;
      break;
    case ActKind::talk:
      ++turns_;
      break;
    case ActKind::pass:
      fate_ = Fate::no_offer;
      break;
    case ActKind::accept:
      fate_ = Fate::agreed;
      break;
    case ActKind::reject:
      fate_ = procedure_.one_shot() || listing_ != nullptr ? Fate::rejected : Fate::deadline;
      break;
    case ActKind::walk_away:
      fate_ = Fate::walked_away;
      break;
    case ActKind::ask_reason:
    case ActKind::inform:
    case ActKind::withhold:
    case ActKind::concede:
      ++turns_;
      follow_dialogue(move);
      break;
    case ActKind::attack:
    case ActKind::insist:
      follow_dialogue(move);
      break;
  }
  last_ = move.act.kind;
  return objection;
}

std::string Referee::offer_closing(const Terms& terms) {
  if (const std::string objection = object_to_terms(terms); !objection.empty())
    throw InputError("a closing offer is not legal: " + objection);
  closing_offer_ = terms;
  if (fate_ != Fate::agreed) return "there is no deal";
  if (wants_search_ != both_agree) return "not both sides agreed to the search";
  // Where rounding alone made it better, at least nobody loses.
  const double rounding = domain_ != nullptr ? -1e-9 - 1e-12 * domain_->points : 0;
  if (terms == offer_ || !both_gain(worth(offer_), worth(terms), rounding))
    return "it is not better for both";
  return "";
}

std::string Referee::object_to_query(Side by, const Query& query, bool by_agent) {
  asked_[by] = true;
  for (const Terms& terms : {query.first, query.second}) {
    const auto* exchange = std::get_if<Exchange>(&terms);
    if (terms == Terms{} || (exchange != nullptr && exchange->empty())) continue;
    if (std::string objection = object_to_terms(terms); !objection.empty()) return objection;
  }
  if (phases_[by] == wire::Phase::elicitation) return "";
  if (!by_agent && !condition_.delegate[by]) return "its condition gives it no delegate";
  if (!bidding_since_ || fate_ || turn() != by) return "it is not its turn";
  return by_agent || ++questions_[by] <= condition_.delegation.most_questions ? ""
                                                                              : "it is past most_questions";
}

std::string Referee::say(const Aside& aside, bool by_agent, Millis now) {
  using wire::Phase;
  const Side by = aside.by;
  const auto asked_for = [&](bool in_condition, Phase phase) -> std::string {
    return in_condition && phases_[by] == phase ? "" : "it was not asked for";
  };
  return std::visit(
      Overloaded{
          [&](const Priorities& /*said*/) { return asked_for(advised_, Phase::exploration); },
          [&](const Mood& /*said*/) { return asked_for(condition_.affect.mood, Phase::mood); },
          [&](const Elicited& /*said*/) { return asked_for(condition_.elicitation[by], Phase::elicitation); },
          [&](const Query& query) { return object_to_query(by, query, by_agent); },
          [&](const Verdict& /*said*/) -> std::string {
            return std::exchange(asked_[by], false) ? "" : "there is no question to answer";
          },
          [&](const Emotion& /*said*/) -> std::string {
            if (!condition_.affect.signals) return "its condition has no signals";
            if (!bidding_since_ || fate_) return "it is outside the bidding";
            return ++signals_[by] <= signals_between_moves ? "" : "it is one too many between two moves";
          },
          [&](const Coaching& /*said*/) -> std::string {
            return condition_.affect.support[by] ? "" : "its condition gives it no support";
          },
          [&](const Message& message) -> std::string {
            const std::string objection = chat_.hear(by, message, turn() == by, now);
            return bidding_since_ && !fate_ && !closed_ ? objection : "it is outside the bidding";
          },
          [&](const Likeness& likeness) { return chat_.hear(by, likeness, closed_); }},
      aside.remark);
}

std::string Referee::object_to(wire::Closing closing, const Scenario& scenario) const {
  using enum wire::Closing;
  wire::Closing due = none;
  if (closing_offer_) {
    due = takes_closing_ == both_agree ? taken : declined;
  } else if (advised_ && fate_ == Fate::agreed) {
    // A search is also given up when somebody leaves, or the session is ended.
    due = wants_search_ == both_agree && closing != not_searched ? none_found : not_searched;
  }
  if (closing != due) return "the sides' answers give \"" + name_of(due) + '"';
  if (closing != none_found) return "";
  const BySide<Score> deal = scenario.scores(scenario.find(offer_));
  for (Outcome outcome = 0; outcome < scenario.outcome_count(); ++outcome) {
    if (both_gain(deal, scenario.scores(outcome), 1e-9))
      return '"' + scenario.describe(outcome) + "\" is better for both";
  }
  return "";
}

bool Referee::out_of_time(Millis now) const {
  return procedure_.time_limit > 0 && bidding_since_ && now - *bidding_since_ >= procedure_.time_limit;
}

double Referee::progress(Millis now) const {
  if (procedure_.one_shot()) return 0;
  const double by_turns = static_cast<double>(turns_) / (procedure_.most_turns() - 1);
  const auto elapsed = static_cast<double>(now - bidding_since_.value_or(now));
  const double by_time = procedure_.time_limit > 0 ? elapsed / static_cast<double>(procedure_.time_limit) : 0;
  return std::min(std::max(by_turns, by_time), 1.0);
}

BySide<Score> Referee::final_scores(Millis now) const {
  const Terms deal = takes_closing_ == both_agree ? closing_offer_.value_or(offer_) : offer_;
  BySide<Score> scores = worth(fate_ == Fate::agreed ? deal : Terms());
  const double delay = fate_ ? ended_at_ : progress(now);
  if (delay == 0) return scores;
  // Delay shrinks a domain's whole utility, and a game's benefit over no deal.
  const BySide<Score> floor = domain_ != nullptr ? BySide<Score>{} : worth({});
  for (const Side side : both_sides) {
    const double factor =
        procedure_.discount.value_or(domain_ != nullptr ? domain_->profiles[side].discount : 1);
    scores[side] = floor[side] + (scores[side] - floor[side]) * std::pow(factor, delay);
  }
  return scores;
}

}  // namespace ctlab
