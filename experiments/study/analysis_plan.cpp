#include "experiments/study/analysis_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/study/study_listings.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

namespace {

constexpr double max_margin = 1e9;

void read_claims(const TomlTable& entry, const std::vector<std::string>& conditions, AnalysisPlan& plan) {
  entry.allow_only({"conditions", "measures", "margin"});
  EquivalenceClaim claim{.margin = entry.number("margin", 0, max_margin)};
  if (entry.has("conditions")) claim.conditions = entry.texts("conditions", "the names of two conditions");
  const std::vector<MeasureId> measures = entry.choices<MeasureId>("measures", plan.primary);
  if (measures.empty()) {
    entry.fail("measures",
               R"(this margin is for no measure; add a line such as measures = ["offer_benefit.proposer"])");
  }
  for (const MeasureId measure : measures) {
    claim.measure = measure;
    if (const std::string fault = fault_in(claim, plan.equivalence, conditions); !fault.empty())
      entry.fail("", fault);
    plan.equivalence.push_back(claim);
  }
}

}  // namespace

bool is_share(MeasureId measure) {
  using enum MeasureId;
  constexpr std::array shares{accepted,       proposer_ahead,  responder_ahead, equilibrium_offers,
                              agreement,      walked_away,     deadline,        timeout,
                              pareto_optimal, advice_followed, closing_taken,   verdicts_true};
  return std::ranges::count(shares, measure) > 0 ||
         (measure >= reasons_given && measure <= reasons_conceded) ||
         (measure >= moves_concession && measure <= moves_unfortunate);
}

bool suits_haggling(MeasureId measure) {
  using enum MeasureId;
  return (measure >= agreement && measure <= seconds) || measure == benefit_own ||
         measure >= price_utility_buyer;
}

bool can_measure(const Condition& condition, MeasureId measure) {
  if (measure == MeasureId::human_likeness) return condition.likeness;
  if (of_talk(measure)) return condition.chat.has_value();
  if (condition.haggles()) return suits_haggling(measure);
  return measure < MeasureId::price_utility_buyer &&
         of_negotiations(measure) != condition.procedure.one_shot();
}

std::string measure_not_played(MeasureId measure) {
  if (of_talk(measure)) {
    return fmt::format("{0} needs a condition with {1} = true; set {1}, or choose another measure",
                       name_of(measure), measure == MeasureId::human_likeness ? "human_likeness" : "chat");
  }
  if (measure >= MeasureId::price_utility_buyer)
    return name_of(measure) + " is a measure of haggling, which no condition has; choose another";
  const bool negotiated = of_negotiations(measure);
  return fmt::format("{} is a measure of {}, which no condition has; choose one such as {}", name_of(measure),
                     negotiated ? "negotiations" : "one-shot rounds",
                     name_of(negotiated ? MeasureId::offer_proposer : MeasureId::utility_joint));
}

bool EquivalenceClaim::covers(const std::string& one, const std::string& other) const {
  return conditions.empty() || std::minmax(one, other) == std::minmax(conditions.front(), conditions.back());
}

std::string fault_in(const EquivalenceClaim& claim, const std::vector<EquivalenceClaim>& earlier,
                     const std::vector<std::string>& conditions) {
  const std::vector<std::string>& pair = claim.conditions;
  if (!pair.empty() && (pair.size() != 2 || pair[0] == pair[1]))
    return "equivalence is between two different conditions; name two, or none for every pair";
  for (const std::string& name : pair) {
    if (std::ranges::count(conditions, name) == 0)
      return fmt::format("there is no condition \"{}\"; choose from {}", name, fmt::join(conditions, ", "));
  }
  if (claim.margin <= 0 || claim.margin > max_margin) {
    return fmt::format(
        "the margin is {}; give the smallest difference that would matter, above 0 and at most {}",
        claim.margin, max_margin);
  }
  if (is_share(claim.measure) && claim.margin >= 1) {
    return fmt::format(
        "{} is a share, so its margin of {} must be a fraction; write 0.1 for ten percentage points",
        name_of(claim.measure), claim.margin);
  }
  const auto overlaps = [&](const EquivalenceClaim& each) {
    return each.measure == claim.measure && (pair.empty() || each.covers(pair[0], pair[1]));
  };
  if (std::ranges::any_of(earlier, overlaps))
    return fmt::format("{} has two margins for the same conditions; remove one", name_of(claim.measure));
  return "";
}

AnalysisPlan read_analysis_plan(const TomlTable& table, const std::vector<std::string>& conditions) {
  table.allow_only({"primary", "equivalence"});
  AnalysisPlan plan{.primary = table.choices<MeasureId>("primary", {})};
  for (const TomlTable& entry : table.tables("equivalence")) read_claims(entry, conditions, plan);
  return plan;
}

AnalysisPlan read_analysis_plan(const TomlTable& table, const Study& study) {
  std::vector<std::string> conditions(study.conditions.size());
  std::ranges::transform(study.conditions, conditions.begin(), &Condition::name);
  AnalysisPlan plan = read_analysis_plan(table, conditions);
  const auto check = [&](MeasureId measure, const std::string& key) {
    const auto has_it = [&](const Condition& condition) { return can_measure(condition, measure); };
    if (std::ranges::any_of(study.conditions, has_it)) return;
    table.fail(key, is_haggling(study) && !suits_haggling(measure)
                        ? name_of(measure) + " is no measure of haggling; choose one such as fairness"
                        : measure_not_played(measure));
  };
  for (const MeasureId measure : plan.primary) check(measure, "primary");
  for (const EquivalenceClaim& claim : plan.equivalence) check(claim.measure, "equivalence");
  return plan;
}

AnalysisPlan analysis_plan_of(const Study& study) {
  const auto file = study.files.find("study.toml");
  if (file == study.files.end()) return {};
  return read_analysis_plan(TomlTable::parse(file->second, file->first).table("analysis"), study);
}

}  // namespace ctlab
