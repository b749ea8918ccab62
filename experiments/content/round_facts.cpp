#include "experiments/content/round_facts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/content/fact_sentences.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_negotiation.hpp"

namespace ctlab {

namespace {

std::string limit_sentence(const Facts& facts, const std::string& key, Millis allowed) {
  return allowed == 0 ? "" : fact_sentence(facts, key, {{"seconds", as_seconds(allowed)}});
}

/// The sentence KEY.both or KEY.one, or nothing.
std::string sided_sentence(const Facts& facts, const std::string& key, BySide<bool> sides) {
  if (!either_side(sides)) return "";
  return fact_sentence(facts, key + (sides.proposer == sides.responder ? ".both" : ".one"));
}

}  // namespace

std::string time_limits_fact(const Facts& facts) {
  const Condition& condition = condition_in(facts);
  const TimeLimits& time = condition.time;
  const bool has_steps = condition.advised() || condition.affect.mood || either_side(condition.elicitation);
  const std::string phase =
      in_a_row({limit_sentence(facts, "time.phase", has_steps ? time.phase : 0),
                limit_sentence(facts, "time.question", either_side(condition.delegate) ? time.phase : 0)});
  if (time.propose == 0 && time.respond == 0) {
    const bool timed = condition.procedure.time_limit > 0 || !phase.empty();
    return in_a_row({fact_sentence(facts, timed ? "time.no-turn-limit" : "time.none"), phase});
  }
  const bool one_shot = condition.procedure.one_shot();
  return in_a_row({limit_sentence(facts, one_shot ? "time.propose" : "time.first-turn", time.propose),
                   limit_sentence(facts, one_shot ? "time.respond" : "time.later-turn", time.respond),
                   fact_sentence(facts, "time.out"), phase});
}

std::string deadline_fact(const Facts& facts) {
  const Procedure& procedure = condition_in(facts).procedure;
  return in_a_row(
      {procedure.turns == 0
           ? ""
           : fact_sentence(facts, is_haggling(*facts.study) ? "deadline.haggling" : "deadline.turns",
                           {{"count", fmt::to_string(procedure.turns)}}),
       limit_sentence(facts, "deadline.seconds", procedure.time_limit)});
}

std::string discount_fact(const Facts& facts) {
  const std::vector<NamedScenario>& domains = facts.study->domains;
  if (const std::optional<double> factor = condition_in(facts).procedure.discount) {
    if (*factor == 1) return "";
    return fact_sentence(facts, domains.empty() ? "discount.gain" : "discount.points",
                         {{"percent", plain_number(100 * *factor)}});
  }
  const bool shrinks = std::ranges::any_of(domains, [](const NamedScenario& domain) {
    return domain.scenario->discounts() != BySide<Discount>{};
  });
  return shrinks ? fact_sentence(facts, "discount.varied") : "";
}

std::string preferences_fact(const Facts& facts) {
  return fact_sentence(facts, condition_in(facts).secret ? "preferences.private" : "preferences.open");
}

std::string adviser_fact(const Facts& facts) {
  const Condition& condition = condition_in(facts);
  if (!condition.advised()) return "";
  return in_a_row({sided_sentence(facts, "adviser", condition.adviser),
                   condition.view == ViewKind::table ? "" : fact_sentence(facts, "adviser.exploration"),
                   fact_sentence(facts, "adviser.closing")});
}

std::string elicitation_fact(const Facts& facts) {
  return sided_sentence(facts, "elicitation", condition_in(facts).elicitation);
}

std::string delegate_fact(const Facts& facts) {
  const Condition& condition = condition_in(facts);
  if (!either_side(condition.delegate)) return "";
  const int most = condition.delegation.most_questions;
  return in_a_row(
      {sided_sentence(facts, "delegate", condition.delegate),
       most == 0 ? "" : fact_sentence(facts, "delegate.questions", {{"count", fmt::to_string(most)}}),
       fact_sentence(facts, "delegate.points")});
}

std::string affect_fact(const Facts& facts) {
  const Affect& affect = condition_in(facts).affect;
  return in_a_row({affect.mood ? fact_sentence(facts, "affect.mood") : "",
                   affect.signals ? fact_sentence(facts, "affect.signals") : "",
                   sided_sentence(facts, "affect.support", affect.support)});
}

std::string reasons_fact(const Facts& facts) {
  const Procedure& procedure = condition_in(facts).procedure;
  if (procedure.kind != ProtocolKind::reasons) return "";
  return in_a_row({fact_sentence(facts, "reasons.ask"), fact_sentence(facts, "reasons.answer"),
                   fact_sentence(facts, procedure.truthful ? "reasons.true" : "reasons.unchecked")});
}

std::string challenges_fact(const Facts& facts) {
  const Procedure& procedure = condition_in(facts).procedure;
  if (procedure.kind != ProtocolKind::reasons) return "";
  return in_a_row({fact_sentence(facts, "reasons.attack"), fact_sentence(facts, "reasons.concede"),
                   procedure.turns == 0 ? "" : fact_sentence(facts, "reasons.turns")});
}

std::string chat_fact(const Facts& facts) {
  const std::optional<ChatLimits>& limits = condition_in(facts).chat;
  if (!limits) return "";
  return in_a_row({fact_sentence(facts, "chat.write"),
                   fact_sentence(facts, "chat.limits",
                                 {{"length", fmt::to_string(limits->length)},
                                  {"count", fmt::to_string(limits->per_minute)}}),
                   fact_sentence(facts, "chat.conduct")});
}

std::string likeness_fact(const Facts& facts) {
  return condition_in(facts).likeness ? fact_sentence(facts, "human-likeness") : "";
}

}  // namespace ctlab
