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
  bool learns = false;  ///< It keeps its memory from match to match.
};

/// Two places in Fixtures::agents.
struct Encounter {
  int one = 0;
  int two = 0;
  bool operator==(const Encounter&) const = default;
};

/// Of one kind of scenario. A file with link exchange beside another kind makes two.
struct Fixtures {
  std::string name;
  Seed seed = 0;
  ViewKind view = ViewKind::task_with_payoffs;
  int turns = 0;            ///< The deadline of alternating offers; zero for the one-shot offer.
  bool discounted = false;  ///< Delay costs somebody something.
  bool secret = false;      ///< Preferences are private.
  bool domains = false;     ///< Scores are utilities, and the scenarios are no sample.
  bool links = false;       ///< The scenarios are of link exchange.
  bool haggling = false;    ///< The scenarios are listings.
  bool reasons = false;     ///< A side may ask for the other's reason.
  bool truthful = true;
  int repeats = 1;
  std::vector<Contestant> agents;
  std::vector<int> entrants;   ///< Those who are ranked.
  std::vector<int> opponents;  ///< Those whom they meet; the entrants again, unless there is a fixed field.
  std::vector<Encounter> pairs;
  std::vector<std::string> scenarios;  ///< Their ids.
  std::string scenarios_file;          ///< The scenarios themselves, as they are saved beside the results.
  std::vector<std::string> cautions;   ///< Clauses, without a capital or a full stop.

  [[nodiscard]] bool negotiated() const { return turns > 0; }
  [[nodiscard]] std::string scenario_kind() const {
    if (haggling) return "listings";
    return links ? "links" : domains ? "domains" : "games";
  }
  /// Utilities run from 0 to 1, and points to some hundreds.
  [[nodiscard]] int decimals() const { return domains ? 3 : 1; }
  [[nodiscard]] std::string unit() const { return domains ? "Utility" : "Points"; }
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

/// What one side did about reasons in one match.
struct MatchReasons {
  int asked = 0;
  int given = 0;
  int attacked = 0;
  bool operator==(const MatchReasons&) const = default;
};

struct MatchResult {
  int position = 0;  ///< In the order in which its series was played, from 1.
  int turns = 0;
  Fate fate = Fate::no_offer;
  BySide<Score> scores;  ///< Discounted, unlike the next three.
  BySide<Score> no_deal;
  double frontier_distance = 0;
  double nash_distance = 0;
  std::string give;  ///< Of the deal, or else the last offer.
  std::string take;
  std::string terms;  ///< The same in words, in a negotiation.
  std::optional<Side> forfeit;
  std::string reason;     ///< For the forfeit: one line of valid UTF-8.
  BySide<int> questions;  ///< That a delegate asked its owner.
  BySide<Score> question_costs;
  BySide<MatchReasons> reasons;
  /// What the two have learned, as files; only in the match that ends a pair's first series.
  Shared<BySide<std::string>> memories;
  bool operator==(const MatchResult&) const = default;

  [[nodiscard]] Score gain(Side side) const { return scores[side] - no_deal[side]; }
  [[nodiscard]] Score joint_gain() const { return gain(Side::proposer) + gain(Side::responder); }
};

/// Scenario by scenario; of its two matches, first that in which Encounter::one moves first.
using Series = std::vector<MatchResult>;

/// The matches on one kind of scenario.
struct PlayedPart {
  Fixtures fixtures;
  std::vector<Series> played;
};

}  // namespace ctlab
