#include "analysis/results/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/inference/holm.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/files/csv.hpp"
#include "formats/files/csv_number.hpp"
#include "game/phrases.hpp"

namespace ctlab {

namespace {

std::vector<std::string> items_of_flag(const std::string& list) {
  std::vector<std::string> items = comma_items(list);
  std::erase(items, std::string());
  return items;
}

MeasureId measure_in_flag(std::string_view flag, std::string_view name, const Rounds& data) {
  if (const auto id = from_name<MeasureId>(lower_case(csv_trim(name)))) {
    const bool one_kind = data.rounds.empty() != data.negotiations.empty();
    if (one_kind && !of_talk(*id) && of_negotiations(*id) == data.negotiations.empty())
      throw InputError(fmt::format("{}: {}", flag, measure_not_played(*id)));
    return *id;
  }
  throw InputError(
      fmt::format("{}: there is no measure \"{}\"; choose {}", flag, name, list_of_names<MeasureId>()));
}

std::vector<MeasureId> primary_in_flag(const std::string& list, const Rounds& data) {
  std::vector<MeasureId> primary;
  for (const std::string& name : items_of_flag(list)) {
    const MeasureId id = measure_in_flag("--primary", name, data);
    if (std::ranges::count(primary, id) == 0) primary.push_back(id);
  }
  return primary;
}

std::vector<EquivalenceClaim> claims_in_flags(const PlanFlags& flags, const Rounds& data) {
  std::set<std::string> conditions;
  for (const Round& round : data.rounds) conditions.insert(round.condition);
  for (const Negotiation& round : data.negotiations) conditions.insert(round.condition);
  std::vector<EquivalenceClaim> claims;
  for (const std::string_view item : items_of_flag(flags.margins)) {
    const std::size_t sign = item.find('=');
    const auto margin = sign == std::string_view::npos
                            ? std::nullopt
                            : parse_plain_number(csv_trim(item.substr(sign + 1)), '.');
    if (!margin) {
      throw InputError(
          fmt::format("--margins: \"{}\" is not a measure and its margin; write as in "
                      "offer_benefit.proposer=15,accepted=0.1",
                      item));
    }
    const EquivalenceClaim claim{items_of_flag(flags.equivalent),
                                 measure_in_flag("--margins", item.substr(0, sign), data), *margin};
    if (const std::string fault = fault_in(claim, claims, {conditions.begin(), conditions.end()});
        !fault.empty())
      throw InputError("--margins and --equivalent: " + fault);
    claims.push_back(claim);
  }
  return claims;
}

AnalysisPlan plan_of_sessions(const std::vector<SourceSession>& sessions, std::vector<std::string>& notes) {
  const auto plan_of = [](const SourceSession& session) {
    return session.design ? session.design->plan : AnalysisPlan{};
  };
  if (sessions.empty()) return {};
  if (std::ranges::adjacent_find(sessions, std::ranges::not_equal_to{}, plan_of) == sessions.end())
    return plan_of(sessions.front());
  notes.emplace_back("The sessions do not all have the same [analysis] block, so none of them is followed.");
  return {};
}

}  // namespace

FollowedPlan choose_plan(const Rounds& data, const PlanFlags& flags, std::vector<std::string>& notes) {
  if (!flags.equivalent.empty() && flags.margins.empty())
    throw InputError("--equivalent needs --margins, as in --margins offer_benefit.proposer=15");
  const AnalysisPlan stated = plan_of_sessions(data.sessions, notes);
  AnalysisPlan plan = stated;
  if (!flags.primary.empty()) plan.primary = primary_in_flag(flags.primary, data);
  if (!flags.margins.empty()) plan.equivalence = claims_in_flags(flags, data);
  if (plan == stated) return {plan, plan.empty() ? PlanSource::none : PlanSource::study};
  notes.push_back(
      fmt::format("The analysis plan was given on the command line{}, so it is not preregistered.",
                  stated.empty() ? "" : " in place of the study's own"));
  return {plan, PlanSource::flags};
}

int correct_primary(const std::vector<Comparison*>& comparisons, const AnalysisPlan& plan) {
  const auto rank = [&](const Contrast& contrast) {
    return std::ranges::find(plan.primary, contrast.measure->id) - plan.primary.begin();
  };
  const auto tested = [](const Contrast& contrast) {
    return contrast.equivalence ? contrast.equivalence->p_value : contrast.leading.p_value;
  };
  std::vector<Contrast*> family;
  std::vector<double> p_values;
  for (Comparison* comparison : comparisons) {
    std::ranges::stable_sort(comparison->contrasts, {}, rank);
    for (Contrast& contrast : comparison->contrasts) {
      if (rank(contrast) == std::ssize(plan.primary)) break;
      contrast.primary = true;
      family.push_back(&contrast);
      // A test that cannot be made must not ease the others.
      p_values.push_back(tested(contrast).value_or(1));
    }
  }
  const std::vector<double> adjusted = holm_adjusted(p_values);
  for (std::size_t i = 0; i < family.size(); ++i) {
    if (tested(*family[i])) family[i]->p_value_holm = adjusted[i];
  }
  return static_cast<int>(family.size());
}

}  // namespace ctlab
