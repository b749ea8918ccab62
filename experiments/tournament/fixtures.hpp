// Who meets whom on what, and how each match ended: all that a report of a tournament needs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/seed.hpp"
#include "game/view.hpp"

namespace ctlab {

struct Contestant {
  std::string name;
  std::string kind;
};

/// Two places in Fixtures::agents.
struct Encounter {
  int one = 0;
  int two = 0;
  bool operator==(const Encounter&) const = default;
};

struct Fixtures {
  std::string name;
  Seed seed = 0;
  ViewKind view = ViewKind::task_with_payoffs;
  int turns = 0;            ///< The deadline of alternating offers; zero for the one-shot offer.
  bool discounted = false;  ///< Delay costs somebody something.
  bool secret = false;      ///< Preferences are private.
  bool domains = false;     ///< Scores are utilities, and the scenarios are no sample.
  int repeats = 1;
  std::vector<Contestant> agents;
  std::vector<int> entrants;   ///< Those who are ranked.
  std::vector<int> opponents;  ///< Those whom they meet; the entrants again, unless there is a fixed field.
  std::vector<Encounter> pairs;
  std::vector<std::string> scenarios;  ///< Their ids.
  std::string scenarios_file;          ///< The scenarios themselves, as they are saved beside the results.
  std::vector<std::string> cautions;   ///< Clauses, without a capital or a full stop.

  [[nodiscard]] bool negotiated() const { return turns > 0; }
  [[nodiscard]] bool has_delegates() const {
    return std::ranges::count(agents, "delegate", &Contestant::kind) > 0;
  }
  /// A series is one repeat of one pair: every scenario, from both seats.
  [[nodiscard]] std::size_t series_count() const { return pairs.size() * repeats; }
  [[nodiscard]] std::size_t series_length() const { return 2 * scenarios.size(); }
  [[nodiscard]] std::size_t match_count() const { return series_count() * series_length(); }
  [[nodiscard]] Encounter pair_of(std::size_t series) const { return pairs[series / repeats]; }
  [[nodiscard]] int repeat_of(std::size_t series) const { return static_cast<int>(series % repeats); }
  /// Who sits where in a match of a series.
  [[nodiscard]] BySide<int> seats(std::size_t series, std::size_t match) const {
    const auto [one, two] = pair_of(series);
    return match % 2 == 0 ? BySide<int>{one, two} : BySide<int>{two, one};
  }
};

struct MatchResult {
  int position = 0;  ///< In the order in which its series was played, from 1.
  int turns = 0;
  Fate fate = Fate::no_offer;
  BySide<Score> scores;  ///< Discounted, unlike the next three.
  BySide<Score> no_deal;
  double frontier_distance = 0;
  double nash_distance = 0;
  std::string give;  ///< Of the last offer.
  std::string take;
  std::string terms;  ///< Of a negotiation's last offer, in words.
  std::optional<Side> forfeit;
  std::string reason;     ///< For the forfeit: one line of valid UTF-8.
  BySide<int> questions;  ///< That a delegate asked its owner.
  BySide<Score> question_costs;
  bool operator==(const MatchResult&) const = default;

  [[nodiscard]] Score gain(Side side) const { return scores[side] - no_deal[side]; }
  [[nodiscard]] Score joint_gain() const { return gain(Side::proposer) + gain(Side::responder); }
};

/// Scenario by scenario; of its two matches, first that in which Encounter::one moves first.
using Series = std::vector<MatchResult>;

}  // namespace ctlab
