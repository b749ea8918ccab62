// The design behind the data, for a methods paragraph and for comparing with the published study.
#pragma once

#include "analysis/results/arms.hpp"

namespace ctlab {

/// What all games that were played have in common; each is none if they differ in it.
struct CommonRules {
  std::optional<int> rows;
  std::optional<int> columns;
  std::optional<int> chips;  ///< In a hand.
  std::optional<Rules> rules;
  std::optional<bool> separate_goals = false;  ///< The two players have different ones.
};

struct PublishedMatch {
  bool matches = false;  ///< There are no departures.
  std::string task;      ///< The condition that stands for the paper's; empty if none does.
  std::string table;
  std::vector<std::string> departures;  ///< Such as "8 periods, not 12".
};

struct DesignSummary {
  /// As planned. None for data from other software, and for a mix of designs.
  std::optional<StudyDesign> study;

  // The rest is counted in the data, without practice and withdrawn rounds.
  int sessions = 0;
  int participants = 0;
  int groups = 0;
  int rounds = 0;                ///< One-shot, as are the games.
  int periods = 0;               ///< The most rounds that one participant played in one condition.
  bool within_subjects = false;  ///< Somebody played several conditions.
  bool partners_repeat = false;  ///< Two participants met more than once.
  int games = 0;
  int games_in_all_conditions = 0;
  std::array<int, 4> games_by_dependency{};
  CommonRules common;
  PublishedMatch published;
  int negotiations = 0;
  std::vector<std::string> scenarios;            ///< The ids of those that were negotiated over.
  std::optional<CommonRules> common_negotiated;  ///< None unless some of those are games.
};

[[nodiscard]] DesignSummary summarise_design(const Rounds& data, const std::vector<Arm>& arms);

}  // namespace ctlab
