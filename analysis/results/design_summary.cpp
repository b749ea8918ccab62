#include "analysis/results/design_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/results/factors.hpp"
#include "experiments/study/spelling.hpp"
#include "game/phrases.hpp"

namespace ctlab {

namespace {

constexpr int published_periods = 12;
constexpr int published_size = 4;  ///< Rows, columns, and chips in a hand.

std::optional<StudyDesign> shared_design(const std::vector<SourceSession>& sessions) {
  const auto differing =
      std::ranges::adjacent_find(sessions, std::ranges::not_equal_to{}, &SourceSession::design);
  return sessions.empty() || differing != sessions.end() ? std::nullopt : sessions.front().design;
}

void count_people(DesignSummary& design, const std::vector<Arm>& arms) {
  std::map<int, std::map<std::string_view, int>> rounds_by_person;
  std::set<std::pair<int, int>> met;
  std::set<int> groups;
  for (const Arm& arm : arms) {
    design.rounds += static_cast<int>(arm.plays.size());
    design.negotiations += static_cast<int>(arm.negotiations.size());
    for_each_play(arm, [&](const auto& play) {
      groups.insert(play.group);
      for (const Side side : both_sides) {
        if (!play.participant[side]) continue;
        design.periods = std::max(design.periods, ++rounds_by_person[play.people[side]][arm.condition]);
      }
      if (!play.participant.proposer || !play.participant.responder) return;
      if (!met.emplace(std::minmax(play.people.proposer, play.people.responder)).second)
        design.partners_repeat = true;
    });
  }
  design.participants = static_cast<int>(rounds_by_person.size());
  design.groups = static_cast<int>(groups.size());
  design.within_subjects =
      std::ranges::any_of(rounds_by_person, [](const auto& person) { return person.second.size() > 1; });
}

template <class Value>
void keep_if_shared(std::optional<Value>& common, const Value& value, bool first) {
  if (first) common = value;
  if (common != value) common.reset();
}

void keep_shared_rules(CommonRules& common, const Game& game, bool first) {
  keep_if_shared(common.rows, game.board.rows(), first);
  keep_if_shared(common.columns, game.board.columns(), first);
  keep_if_shared(common.rules, game.rules, first);
  keep_if_shared(common.separate_goals, game.goal_of(Side::proposer) != game.goal_of(Side::responder), first);
  for (const Side side : both_sides) {
    keep_if_shared(common.chips, static_cast<int>(game.players[side].chips.letters().size()),
                   first && side == Side::proposer);
  }
}

void count_scenarios(DesignSummary& design, const Rounds& data) {
  std::set<int> seen;
  for (const Negotiation& round : data.negotiations) {
    if (round.left_out() || !seen.insert(round.scenario).second) continue;
    const NegotiatedScenario& scenario = data.scenarios[round.scenario];
    design.scenarios.push_back(scenario.id);
    if (!scenario.game) continue;
    const bool first = !design.common_negotiated;
    if (first) design.common_negotiated = CommonRules{};
    keep_shared_rules(*design.common_negotiated, *scenario.game, first);
  }
}

void count_games(DesignSummary& design, const Rounds& data) {
  std::map<int, std::set<std::string_view>> conditions_by_game;
  std::set<std::string_view> conditions;
  for (const Round& round : data.rounds) {
    if (round.left_out()) continue;
    conditions_by_game[round.game].insert(round.condition);
    conditions.insert(round.condition);
  }
  for (const auto& [index, played_in] : conditions_by_game) {
    const auto& [game, payoffs] = data.games[index];
    const bool first = design.games++ == 0;
    design.games_in_all_conditions += played_in.size() == conditions.size() ? 1 : 0;
    ++design.games_by_dependency.at(static_cast<std::size_t>(payoffs.dependency));
    keep_shared_rules(design.common, game, first);
  }
}

/// Without a study, a condition's name has to tell its view. Of several, that with the view's name is taken.
std::string condition_with_view(const std::optional<StudyDesign>& study, const std::vector<Arm>& arms,
                                ViewKind view) {
  std::string found;
  for (const Arm& arm : arms) {
    if (arm.company != Company::participants || arm.plays.empty()) continue;
    const bool named_so = lower_case(arm.name) == name_of(view);
    const auto shows_it = [&](const ConditionDesign& each) {
      return each.name == arm.name && each.view == view;
    };
    const bool has_view = study ? std::ranges::any_of(study->conditions, shows_it) : named_so;
    if (has_view && (found.empty() || named_so)) found = arm.name;
  }
  return found;
}

bool has_time_limit(const StudyDesign& study, const std::string& name) {
  return std::ranges::any_of(study.conditions, [&](const ConditionDesign& each) {
    return each.name == name && each.seconds != BySide<double>{};
  });
}

PublishedMatch match_with_published(const DesignSummary& design, const std::vector<Arm>& arms) {
  const std::optional<StudyDesign>& study = design.study;
  PublishedMatch match{.task = condition_with_view(study, arms, ViewKind::task),
                       .table = condition_with_view(study, arms, ViewKind::table)};
  const auto note_if = [&](bool departs, std::string how) {
    if (departs) match.departures.push_back(std::move(how));
  };
  note_if(match.task.empty(), "no task condition");
  note_if(match.table.empty(), "no table condition");
  const int periods = study ? study->periods : design.periods;
  note_if(periods != published_periods,
          fmt::format("{}, not {}", counted(periods, "period"), published_periods));
  note_if(design.within_subjects, "participants played several conditions");
  note_if(study && study->matching == Matching::Rule::partner, "fixed partners");
  note_if(design.common.rows != published_size || design.common.columns != published_size,
          "boards other than 4 by 4");
  note_if(design.common.chips != published_size, "hands of other than 4 chips");
  note_if(design.common.rules != Rules{}, "other scoring or movement");
  if (study) {
    note_if(has_time_limit(*study, match.task) || has_time_limit(*study, match.table),
            "time limits on decisions");
    const Factors factors = factors_between(*study, match.task, match.table).value_or(Factors{});
    note_if(factors.size() > 1, fmt::format("task and table differ in {}", fmt::join(factors, " and ")));
  }
  match.matches = match.departures.empty();
  return match;
}

}  // namespace

DesignSummary summarise_design(const Rounds& data, const std::vector<Arm>& arms) {
  DesignSummary design{.study = shared_design(data.sessions),
                       .sessions = static_cast<int>(data.sessions.size())};
  count_people(design, arms);
  count_games(design, data);
  count_scenarios(design, data);
  design.published = match_with_published(design, arms);
  return design;
}

}  // namespace ctlab
