#include "analysis/results/factors.hpp"

#include <algorithm>
#include <set>

namespace ctlab {

namespace {

/// Conditions, by their places in the design.
using ConditionPair = std::pair<std::size_t, std::size_t>;

enum class SettingKind {
  rule,        ///< Changes the rounds themselves.
  wording,     ///< Has to change with the rules that it explains.
  incidental,  ///< A factor only where nothing else is.
  afterwards,  ///< Cannot affect the rounds.
};

/// The factor that a setting of the study file belongs to.
std::pair<std::string, SettingKind> factor_of(const std::string& setting) {
  if (setting == "questionnaire" || setting == "debriefing" || setting == "time.questionnaire" ||
      setting == "chat.parser")
    return {setting, SettingKind::afterwards};
  if (setting == "seats" || setting == "populations") return {setting, SettingKind::incidental};
  if (setting == "time.propose" || setting == "time.respond" || setting == "time.result" ||
      setting == "time.phase")
    return {"time limits", SettingKind::rule};
  if (setting.starts_with("feedback.")) return {"feedback", SettingKind::rule};
  if (setting.starts_with("protocol")) return {"protocol", SettingKind::rule};
  if (setting == "adviser" || setting == "preferences") return {setting, SettingKind::rule};
  if (setting.starts_with("delegat")) return {"delegate", SettingKind::rule};
  if (setting.starts_with("affect")) return {"affect", SettingKind::rule};
  if (setting == "elicitation" || setting == "chat" || setting == "human_likeness")
    return {setting, SettingKind::rule};
  if (setting == "agent_seats") return {"agents", SettingKind::rule};
  if (setting == "agent_role" || setting == "confirm" || setting == "history" || setting == "simulated_seats")
    return {setting, SettingKind::rule};
  return {"wording", SettingKind::wording};
}

bool differs_within(const Difference& difference, ConditionPair pair) {
  const std::string& one = difference.values[pair.first];
  const std::string& other = difference.values[pair.second];
  return one != other && one != Difference::not_shown && other != Difference::not_shown;
}

/// A study lists a protocol as one setting, but the right to ask why is a factor of its own, and so is
/// whether claims must be true.
void split_off_reasons(Factors& factors, Procedure one, const Procedure& other) {
  using enum ProtocolKind;
  const bool in_both = one.kind == reasons && other.kind == reasons;
  const bool in_one = std::set{one.kind, other.kind} == std::set{alternating, reasons};
  if (!in_one && (!in_both || one.truthful == other.truthful)) return;
  one.kind = other.kind;
  one.truthful = other.truthful;
  if (one == other) std::erase(factors, "protocol");
  factors.emplace_back(in_one ? "reasons" : "truthful");
}

Factors factors_of_kind(const StudyDesign& design, ConditionPair pair, SettingKind kind) {
  Factors factors;
  if (kind == SettingKind::rule && design.conditions[pair.first].view != design.conditions[pair.second].view)
    factors.emplace_back("view");
  for (const Difference& difference : design.differences) {
    if (!differs_within(difference, pair)) continue;
    const auto [name, its_kind] = factor_of(difference.setting);
    if (its_kind == kind && std::ranges::count(factors, name) == 0) factors.push_back(name);
  }
  if (kind == SettingKind::rule)
    split_off_reasons(factors, design.conditions[pair.first].procedure,
                      design.conditions[pair.second].procedure);
  return factors;
}

/// Whether the pair differs in a wording that the study varies for its own sake: one in which either of them
/// also differs from a condition with the same rules.
bool differs_in_varied_wording(const StudyDesign& design, ConditionPair pair) {
  for (const Difference& difference : design.differences) {
    if (!differs_within(difference, pair) || factor_of(difference.setting).second != SettingKind::wording)
      continue;
    for (std::size_t third = 0; third < design.conditions.size(); ++third) {
      for (const ConditionPair& twins :
           {ConditionPair{pair.first, third}, ConditionPair{pair.second, third}}) {
        if (differs_within(difference, twins) && factors_of_kind(design, twins, SettingKind::rule).empty())
          return true;
      }
    }
  }
  return false;
}

}  // namespace

std::optional<Factors> factors_between(const StudyDesign& design, const std::string& first,
                                       const std::string& second) {
  const auto place = [&](const std::string& name) {
    return std::ranges::find(design.conditions, name, &ConditionDesign::name) - design.conditions.begin();
  };
  const ConditionPair pair(place(first), place(second));
  if (std::max(pair.first, pair.second) == design.conditions.size()) return std::nullopt;
  Factors factors = factors_of_kind(design, pair, SettingKind::rule);
  if (differs_in_varied_wording(design, pair)) factors.emplace_back("wording");
  return factors.empty() ? factors_of_kind(design, pair, SettingKind::incidental) : factors;
}

bool is_contrasted(const StudyDesign& design, const AnalysisPlan& plan, const std::string& first,
                   const std::string& second, const std::vector<std::string>& played) {
  const auto names_them = [&](const EquivalenceClaim& claim) {
    return !claim.conditions.empty() && claim.covers(first, second);
  };
  const std::size_t apart = factors_between(design, first, second).value_or(Factors{}).size();
  if (apart <= 1 || std::ranges::any_of(plan.equivalence, names_them)) return true;
  const auto nearer = [&](const std::string& one, const std::string& third) {
    const std::optional<Factors> factors = factors_between(design, one, third);
    return factors && factors->size() < apart;
  };
  return std::ranges::none_of(
      played, [&](const std::string& third) { return nearer(first, third) && nearer(second, third); });
}

}  // namespace ctlab
