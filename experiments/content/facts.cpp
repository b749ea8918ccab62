#include "experiments/content/facts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/content/fact_sentences.hpp"
#include "experiments/content/group_pattern.hpp"
#include "experiments/content/round_facts.hpp"
#include "experiments/study/study_agents.hpp"
#include "experiments/study/study_listings.hpp"

namespace ctlab {

namespace {

const PaymentRules& pay_in(const Facts& facts) { return facts.study->payment.value(); }
const Rules& rules_in(const Facts& facts) { return facts.study->games.at(0).rules; }

int periods_in_part(const Facts& facts, bool practice) {
  if (facts.group == nullptr) return practice ? facts.study->practice_periods : facts.study->periods;
  return static_cast<int>(std::ranges::count_if(facts.group->periods, [&](const Period& period) {
    return period.practice == practice && period.condition == facts.condition;
  }));
}

int paid_periods_in_all(const Facts& facts) {
  if (facts.group == nullptr) return facts.study->paid_periods();
  return static_cast<int>(std::ranges::count(facts.group->periods, false, &Period::practice));
}

std::string group_size_fact(const Facts& facts) {
  if (facts.group != nullptr) return fmt::to_string(facts.group->slots.size());
  const int size = facts.study->matching.group_size;
  return fmt::to_string(size == 0 ? condition_in(facts).seats : size);
}

Meeting meeting_to_state(const Facts& facts, bool practice) {
  const Matching::Rule rule = facts.study->matching.rule;
  if (facts.group == nullptr) {
    // Before the draw, only what holds however many come can be promised.
    if (rule == Matching::Rule::partner && !facts.study->matching.byes)
      return facts.study->within() ? Meeting::partner_in_part : Meeting::partner;
    const bool may_repeat = facts.study->attendance.small_groups == Attendance::SmallGroups::repeat_partners;
    return rule == Matching::Rule::perfect_stranger && !may_repeat ? Meeting::strangers : Meeting::repeats;
  }
  // A lucky draw must not give one group other instructions than the next.
  if (rule == Matching::Rule::random_stranger && facts.group->slots.size() > 2) return Meeting::repeats;
  return meeting_in(*facts.group, facts.condition, practice);
}

bool may_sit_out(const Facts& facts) {
  return facts.group == nullptr ? facts.study->matching.byes : has_byes(*facts.group);
}

std::string computer_fact(const Facts& facts) {
  if (facts.study->deception && !facts.debriefing) return "";
  const wire::Disclosure truth =
      computers_in(*facts.study, facts.group == nullptr ? nullptr : &condition_in(facts));
  if (truth == wire::Disclosure::none) return "";
  return fact_sentence(facts,
                       truth == wire::Disclosure::computer ? "matching.simulated" : "matching.stand-in");
}

std::string matching_fact(const Facts& facts) {
  const Meeting paid = meeting_to_state(facts, false);
  std::vector<std::string> sentences{fact_sentence(facts, "matching." + name_of(paid))};
  if (facts.group != nullptr) {
    if (std::ranges::any_of(facts.group->periods, &Period::practice) && meeting_to_state(facts, true) != paid)
      sentences.push_back(fact_sentence(facts, "matching.practice"));
  }
  if (may_sit_out(facts)) sentences.push_back(fact_sentence(facts, "matching.byes"));
  sentences.push_back(computer_fact(facts));
  return in_a_row(sentences);
}

std::string roles_fact(const Facts& facts) {
  RolePattern pattern = RolePattern::fixed;
  if (facts.group != nullptr) {
    pattern = roles_in(*facts.group);
  } else if (const auto fixed = std::ranges::count_if(facts.study->conditions, fixes_roles); fixed > 0) {
    if (fixed < std::ssize(facts.study->conditions) && facts.study->matching.roles != Matching::Roles::fixed)
      pattern = RolePattern::varied;
  } else if (facts.study->matching.roles == Matching::Roles::balanced && facts.study->paid_periods() > 1) {
    pattern = facts.study->paid_periods() % 2 == 0 ? RolePattern::balanced : RolePattern::nearly_balanced;
  }
  return fact_sentence(facts, "roles." + name_of(pattern));
}

std::string practice_fact(const Facts& facts) {
  const int count = periods_in_part(facts, true);
  if (count == 0) return "";
  return fact_sentence(facts, count == 1 ? "practice.one" : "practice.several",
                       {{"count", fmt::to_string(count)}});
}

std::string target_points_fact(const Facts& facts) {
  return plain_number(listing_in(facts.study->domains.at(0)).points);
}

std::string rate_fact(const Facts& facts) {
  // 0.005 EUR is no coin, so it is stated for ten points.
  std::int64_t points = pay_in(facts).rate_points;
  std::int64_t rate = pay_in(facts).rate;
  for (; rate % PaymentRules::million != 0; rate *= 10) points *= 10;
  return fact_sentence(facts, points == 1 ? "rate.one" : "rate.several",
                       {{"points", fmt::to_string(points)},
                        {"money", pay_in(facts).currency.text(rate / PaymentRules::million)}});
}

std::string paid_rounds_fact(const Facts& facts) {
  const PaymentRules& pay = pay_in(facts);
  const int all = paid_periods_in_all(facts);
  const int paid = pay.drawn_periods == 0 ? all : std::min(pay.drawn_periods, all);
  const char* drawn = paid == 1 ? "paid.one" : "paid.several";
  std::vector<std::string> sentences{
      fact_sentence(facts, paid == all ? "paid.all" : drawn, {{"count", fmt::to_string(paid)}})};
  if (may_sit_out(facts)) {
    sentences.push_back(fact_sentence(facts, pay.bye_points ? "paid.bye-points" : "paid.bye-mean",
                                      {{"points", plain_number(pay.bye_points.value_or(0))}}));
  }
  return in_a_row(sentences);
}

std::string rounding_fact(const Facts& facts) {
  const PaymentRules& pay = pay_in(facts);
  return fact_sentence(facts, "rounding." + name_of(pay.rounding),
                       {{"money", pay.currency.text(pay.round_to)}});
}

struct FactKind {
  enum class Needs { nothing, payment, scoring };
  std::string (*value)(const Facts&) = nullptr;
  Needs needs = Needs::nothing;
};

const std::map<std::string, FactKind>& fact_kinds() {
  constexpr auto payment = FactKind::Needs::payment;
  constexpr auto scoring = FactKind::Needs::scoring;
  static const std::map<std::string, FactKind> kinds{
      {"periods", {[](const Facts& facts) { return fmt::to_string(periods_in_part(facts, false)); }}},
      {"total_periods", {[](const Facts& facts) { return fmt::to_string(paid_periods_in_all(facts)); }}},
      {"practice_periods", {[](const Facts& facts) { return fmt::to_string(periods_in_part(facts, true)); }}},
      {"practice", {practice_fact}},
      {"group_size", {group_size_fact}},
      {"matching", {matching_fact}},
      {"computer", {computer_fact}},
      {"roles", {roles_fact}},
      {"time_limits", {time_limits_fact}},
      {"propose_seconds", {[](const Facts& facts) { return as_seconds(condition_in(facts).time.propose); }}},
      {"respond_seconds", {[](const Facts& facts) { return as_seconds(condition_in(facts).time.respond); }}},
      {"deadline", {deadline_fact}},
      {"turns", {[](const Facts& facts) { return fmt::to_string(condition_in(facts).procedure.turns); }}},
      {"round_seconds",
       {[](const Facts& facts) { return as_seconds(condition_in(facts).procedure.time_limit); }}},
      {"discount", {discount_fact}},
      {"preferences", {preferences_fact}},
      {"reasons", {reasons_fact}},
      {"challenges", {challenges_fact}},
      {"adviser", {adviser_fact}},
      {"elicitation", {elicitation_fact}},
      {"delegate", {delegate_fact}},
      {"affect", {affect_fact}},
      {"chat", {chat_fact}},
      {"human_likeness", {likeness_fact}},
      {"target_points", {target_points_fact}},
      {"show_up_fee",
       {[](const Facts& facts) { return pay_in(facts).currency.text(pay_in(facts).show_up_fee); }, payment}},
      {"minimum_payment",
       {[](const Facts& facts) {
          return pay_in(facts).currency.text(std::max(pay_in(facts).least, pay_in(facts).show_up_fee));
        },
        payment}},
      {"starting_points",
       {[](const Facts& facts) { return plain_number(pay_in(facts).starting_points); }, payment}},
      {"rate", {rate_fact, payment}},
      {"paid_rounds", {paid_rounds_fact, payment}},
      {"rounding", {rounding_fact, payment}},
      {"goal_points",
       {[](const Facts& facts) { return fmt::to_string(rules_in(facts).scoring.goal); }, scoring}},
      {"chip_points",
       {[](const Facts& facts) { return fmt::to_string(rules_in(facts).scoring.chip); }, scoring}},
      {"distance_points",
       {[](const Facts& facts) { return fmt::to_string(rules_in(facts).scoring.distance); }, scoring}},
  };
  return kinds;
}

}  // namespace

Facts facts_of(const Study& study, int condition, const Group* group) { return {&study, condition, group}; }

wire::Document filled_in(wire::Document document, const Facts& facts) {
  const FactLookup value_of = [&](const std::string& name) -> std::optional<std::string> {
    const auto kind = fact_kinds().find(name);
    if (kind == fact_kinds().end() ||
        (kind->second.needs == FactKind::Needs::payment && !facts.study->payment))
      return std::nullopt;
    return kind->second.value(facts);
  };
  for (wire::Block& block : document) {
    for (wire::Span& span : block.spans) span.text = with_values(span.text, value_of);
  }
  std::erase_if(document, [](const wire::Block& block) {
    const auto blank = [](const wire::Span& span) {
      return span.text.find_first_not_of(' ') == std::string::npos;
    };
    return (block.kind == wire::Block::Kind::paragraph || block.kind == wire::Block::Kind::item) &&
           std::ranges::all_of(block.spans, blank);
  });
  return document;
}

std::vector<std::string_view> fact_names() {
  std::vector<std::string_view> known;
  for (const auto& entry : fact_kinds()) known.emplace_back(entry.first);
  return known;
}

std::vector<std::string> facts_named_in(std::string_view text) {
  std::vector<std::string> found;
  with_values(text, [&](const std::string& name) { return std::optional(found.emplace_back(name)); });
  return found;
}

std::optional<std::string> fact_obstacle(const Study& study, const Condition& condition,
                                         const std::string& name) {
  const FactKind::Needs needs = fact_kinds().at(name).needs;
  if (needs == FactKind::Needs::payment && !study.payment)
    return "the study has no [payment] section; add one, or remove the placeholder";
  if ((name == "propose_seconds" && condition.time.propose == 0) ||
      (name == "respond_seconds" && condition.time.respond == 0)) {
    return "that decision has no time limit; set one, or write {time_limits}";
  }
  if ((name == "turns" && condition.procedure.turns == 0) ||
      (name == "round_seconds" && condition.procedure.time_limit == 0))
    return "the protocol has no such deadline; set one, or write {deadline}";
  if (name == "target_points" && !is_haggling(study))
    return "the study has no listings; remove the placeholder";
  if (needs != FactKind::Needs::scoring) return std::nullopt;
  if (is_haggling(study)) return "the study plays listings, not Colored Trails; remove the placeholder";
  if (!study.domains.empty()) return "the study plays domains, not Colored Trails; remove the placeholder";
  if (condition.view == ViewKind::table)
    return "a table view must not hint at the game; give that condition a file of its own";
  const auto differs = [&](const Game& game) {
    return game.rules.scoring != study.games.front().rules.scoring;
  };
  if (std::ranges::any_of(study.games, differs))
    return "the games differ in their scoring; describe it in words instead";
  return std::nullopt;
}

}  // namespace ctlab
