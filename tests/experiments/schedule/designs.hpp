// Studies for the schedule's tests, and what a schedule holds for one person.
#pragma once

#include <set>

#include "experiments/schedule/schedule.hpp"

namespace ctlab::testing {

using Rule = Matching::Rule;
using Roles = Matching::Roles;

/// The schedule never looks inside a game.
inline Study design(const std::vector<int>& seats, int periods, int games, Matching matching = {}) {
  Study study{.seed = 7, .periods = periods, .matching = matching, .games = std::vector<Game>(games)};
  for (const int count : seats) {
    study.conditions.push_back({.name = "c" + std::to_string(study.conditions.size()), .seats = count});
  }
  return study;
}

/// For a study whose blocks are known.
inline void add_practice(Study& study, int periods) {
  study.practice_periods = periods;
  study.games.resize(study.games.size() + study.practice_games());
}

inline std::vector<std::string> seat_labels(int count) {
  std::vector<std::string> labels(count);
  for (int i = 0; i < count; ++i) labels[i] = "pc" + std::to_string(i);
  return labels;
}

inline Schedule drawn(const Study& study, Seed seed) {
  return make_schedule(study, seat_labels(study.open_seats()), seed);
}

/// One slot's rounds, in order.
struct Career {
  std::vector<int> partners;
  std::vector<int> games;
  std::vector<int> proposes;
};

/// Of the paid periods, or of those for practice.
inline std::vector<Career> careers_in(const Schedule& schedule, bool practice = false) {
  std::vector<Career> careers(schedule.slots.size());
  for (const Group& group : schedule.groups) {
    for (const Period& period : group.periods) {
      if (period.practice != practice) continue;
      for (const Pairing& pair : period.pairs) {
        for (const Side side : both_sides) {
          Career& career = careers.at(pair.slots[side]);
          career.partners.push_back(pair.slots[other(side)]);
          career.games.push_back(pair.game);
          career.proposes.push_back(side == Side::proposer ? 1 : 0);
        }
      }
    }
  }
  return careers;
}

inline int distinct(const std::vector<int>& items) {
  return static_cast<int>(std::set(items.begin(), items.end()).size());
}

inline bool once_in_every_two(const std::vector<int>& proposes) {
  for (std::size_t i = 0; i + 1 < proposes.size(); i += 2) {
    if (proposes[i] + proposes[i + 1] != 1) return false;
  }
  return true;
}

/// The condition in which each label starts.
inline std::map<std::string, int> conditions_by_label(const Schedule& schedule) {
  std::map<std::string, int> conditions;
  for (const Slot& slot : schedule.slots) {
    if (!slot.label.empty()) conditions[slot.label] = schedule.groups.at(slot.group).periods.at(0).condition;
  }
  return conditions;
}

}  // namespace ctlab::testing
