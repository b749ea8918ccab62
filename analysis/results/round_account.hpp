// What became of every round of the input.
#pragma once

#include "analysis/results/arms.hpp"

namespace ctlab {

/// A round has the first of these that applies.
enum class Exclusion {
  practice,
  withdrawn,
  proposer_agent,  ///< Or a stand-in.
  proposer_timeout,
  dropout_before_offer,
  responder_agent,
  responder_timeout,
  dropout_before_response,
  response_unrecorded,
  // Of negotiations.
  taken_over,
  agents_only,
  timeout,
  dropout,
};
constexpr auto names(Exclusion /*unused*/) {
  return words("practice", "withdrawn", "proposer-agent", "proposer-timeout", "dropout-before-offer",
               "responder-agent", "responder-timeout", "dropout-before-response", "response-unrecorded",
               "taken-over", "agents-only", "timeout", "dropout");
}

/// Such as "the proposer ran out of time".
[[nodiscard]] std::string_view exclusion_in_words(Exclusion reason);

struct RoundEntry {
  std::string session;  ///< Its id.
  int number = 0;       ///< From 1 among the session's rounds of its kind, in the order of its rounds.csv.
  std::string group;    ///< Empty if the data have none.
  std::optional<double> period;
  std::string game;       ///< Its id in that session.
  std::string condition;  ///< As in ConditionResults::name.
  BySide<std::string> people;
  std::optional<Exclusion> excluded;
  bool partly = false;      ///< Though `excluded`, one side's decision counts.
  std::string negotiation;  ///< Its key, if it is one.
};

struct ExclusionCount {
  int wholly = 0;
  int partly = 0;
};

/// analysed + partly + excluded = rounds.size()
struct RoundAccount {
  std::vector<RoundEntry> rounds;  ///< Rounds::rounds in their order, and then Rounds::negotiations.
  int analysed = 0;
  int partly = 0;
  int excluded = 0;
  std::map<Exclusion, ExclusionCount> reasons;  ///< Those that occur.
};

[[nodiscard]] RoundAccount account_for_rounds(const Rounds& data, const std::vector<Arm>& arms);

}  // namespace ctlab
