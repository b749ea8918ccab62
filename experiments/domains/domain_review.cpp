#include "experiments/domains/domain_review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/domains/domain_entries.hpp"
#include "experiments/schedule/schedule.hpp"
#include "game/frontier.hpp"

namespace ctlab {

namespace {

/// Places in Study::domains.
struct RepeatedDomains {
  std::set<int> twice;
  std::set<int> from_both_roles;  ///< The second time with private preferences.
};

RepeatedDomains repeated_domains(const Study& study) {
  const Schedule schedule = make_schedule(study, rehearsal_labels(study.open_seats()), 0);
  RepeatedDomains repeated;
  for (const Group& group : schedule.groups) {
    std::map<std::pair<int, int>, BySide<bool>> played;  // By slot and domain.
    for (const Period& period : group.periods) {
      for (const Pairing& pair : period.pairs) {
        for (const Side side : both_sides) {
          if (schedule.slots[pair.slots[side]].label.empty()) continue;
          BySide<bool>& roles = played[{pair.slots[side], pair.game}];
          if (roles.proposer || roles.responder) repeated.twice.insert(pair.game);
          if (roles[other(side)] && study.conditions[period.condition].secret)
            repeated.from_both_roles.insert(pair.game);
          roles[side] = true;
        }
      }
    }
  }
  return repeated;
}

std::string ids_of_domains(const Study& study, const std::set<int>& places) {
  std::vector<std::string> ids;
  ids.reserve(places.size());
  for (const int place : places) ids.push_back('"' + study.game_id(place) + '"');
  return fmt::to_string(fmt::join(ids, ", "));
}

void warn_of_repeated_domains(const Study& study, std::vector<std::string>& warnings) {
  const auto [twice, from_both_roles] = repeated_domains(study);
  const std::string cure = study.written ? "change the games in " + study.written->file
                                         : fmt::format(
                                               "list {} domains, one for each paid period, or play "
                                               "fewer periods",
                                               study.paid_periods());
  if (!from_both_roles.empty()) {
    warnings.push_back(
        fmt::format("people play {} in both roles, and so know the other side's private "
                    "preferences the second time; {}",
                    ids_of_domains(study, from_both_roles), cure));
  } else if (!twice.empty()) {
    warnings.push_back(
        fmt::format("people play {} more than once, and bring along what they learnt of it; {}",
                    ids_of_domains(study, twice), cure));
  }
}

bool deal_can_pay(const Scenario& scenario) {
  const Frontier frontier(scenario);
  const BySide<Score> no_deal = scenario.no_deal();
  return std::ranges::any_of(frontier.points(), [&](Frontier::Point point) {
    return point.proposer > no_deal.proposer && point.responder > no_deal.responder;
  });
}

void warn_of_profiles(const NamedScenario& domain, std::vector<std::string>& warnings) {
  const DomainCase& facts = case_of(domain);
  const BySide<Profile>& profiles = facts.profiles;
  if (profiles.proposer.weights == profiles.responder.weights &&
      profiles.proposer.evaluations == profiles.responder.evaluations) {
    warnings.push_back(fmt::format(
        R"(both sides of "{}" have the same preferences, so there is nothing to bargain over; change one side's)",
        domain.id));
  }
  for (const Side side : both_sides) {
    for (std::size_t issue = 0; issue < facts.trends[side].size(); ++issue) {
      const int trend = facts.trends[side][issue];
      const auto by_trend = [trend](double evaluation) { return trend * evaluation; };
      if (std::ranges::is_sorted(profiles[side].evaluations[issue], {}, by_trend)) continue;
      warnings.push_back(fmt::format(
          R"(in "{}", the {}'s points for "{}" go against its trend, which would mislead a delegate; change either)",
          domain.id, name_of(side), facts.domain.issues()[issue].name));
    }
  }
}

/// A study keeps its files, but not what their readers had to say.
std::vector<std::string> warnings_of_domain_files(const Study& study) {
  StudyFolder folder(&study.files);
  const TomlTable top = folder.read_study();
  std::vector<std::string> warnings = read_domains(top, folder, DomainScale::points).warnings;
  std::ranges::move(read_domains(top.table("practice"), folder, DomainScale::points).warnings,
                    std::back_inserter(warnings));
  return warnings;
}

}  // namespace

std::vector<std::string> domain_warnings(const Study& study) {
  if (study.domains.empty()) return {};
  std::vector<std::string> warnings = warnings_of_domain_files(study);
  warn_of_repeated_domains(study, warnings);
  for (const NamedScenario& domain : study.domains) warn_of_profiles(domain, warnings);
  for (const auto& [id, scenario] : study.domains) {
    if (deal_can_pay(*scenario)) continue;
    warnings.push_back(fmt::format(
        R"(no outcome of "{}" is better than no deal for both sides; lower a reservation, unless you mean it)",
        id));
  }
  return warnings;
}

std::string text_of_domains(const Study& study) {
  std::string text;
  for (const NamedScenario& domain : study.domains) {
    const DomainCase& facts = case_of(domain);
    text += facts.title + facts.story;
    for (const Side side : both_sides) {
      text += facts.roles[side] + facts.notes[side];
      for (const Interest& interest : facts.interests[side]) text += interest.name;
    }
    for (const Issue& issue : facts.domain.issues())
      text += fmt::format("{}{}", issue.name, fmt::join(issue.values, ""));
  }
  return text;
}

}  // namespace ctlab
