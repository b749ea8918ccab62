// All that one seat knows of a bargain. People and agents alike get a view and send an act.
#pragma once

#include <optional>
#include <vector>

#include "game/aside.hpp"
#include "game/domain.hpp"
#include "game/goal_graph.hpp"
#include "game/listing.hpp"
#include "game/procedure.hpp"
#include "game/shared.hpp"

namespace ctlab {

enum class ViewKind { task, table, task_with_payoffs };
constexpr auto names(ViewKind /*unused*/) { return words("task", "table", "task-with-payoffs"); }

/// An outcome with its two scores.
struct Option {
  Terms terms;
  Score own = 0;
  Score other = 0;
  bool no_deal = false;  ///< Offering it is the same as making no offer.
  bool secret = false;   ///< The other side's score is private, and `other` is 0.
  bool operator==(const Option&) const = default;
};

/// What a seat learns at the end. The condition's feedback settings may leave parts out.
struct Ending {
  std::optional<Fate> fate;
  std::optional<Side> by;  ///< Who ran out of time, or left.
  std::optional<Score> own;
  std::optional<Score> other;
  Terms deal;  ///< What a negotiation agreed on, which a closing offer may have changed.
  bool operator==(const Ending&) const = default;
};

/// Where a negotiation stands. Every score in a view but those of its ending is undiscounted.
struct Course {
  ProtocolKind protocol = ProtocolKind::alternating;
  int turns = 0;  ///< As in `Procedure`, like the next.
  Millis time_limit = 0;
  int turns_used = 0;
  /// From 0 in the first turn to 1 in the last, or when time runs out; as of the latest move or advice.
  double progress = 0;
  Score no_deal = 0;
  std::optional<Score> other_no_deal;  ///< Unless it is private.
  Discount discount;                   ///< This side's.
  bool truthful = true;                ///< As in `Procedure`.
  bool operator==(const Course&) const = default;
};

/// The terms of the last offer among `moves`, or null.
[[nodiscard]] inline const Terms* latest_offer(const std::vector<Move>& moves) {
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    if (move->act.kind == ActKind::offer) return &move->act.terms;
  }
  return nullptr;
}

struct View {
  ViewKind kind = ViewKind::task;
  Side side = Side::proposer;
  std::optional<Game> game;     ///< In the task views only, and without its id.
  std::vector<Option> options;  ///< Cells in `table`, exchanges in `task-with-payoffs`, none in `task`.
  std::vector<Move> history;    ///< With terms in this view's words.
  std::optional<Side> turn;     ///< None once it has ended.
  std::vector<ActKind> legal;   ///< What this seat may do now.
  std::optional<Ending> ending;

  /// The other side's preferences are private. `game` then has this side's goal as the only one, so nothing
  /// may be worked out from it for the other side.
  bool secret = false;
  Shared<Brief> brief;           ///< In place of `game`, where issues are negotiated.
  Shared<GoalGraph> graph;       ///< In place of both in link exchange, beside `options`.
  std::optional<Course> course;  ///< In every protocol but the one-shot offer.
  std::vector<Aside> asides;     ///< Those that this seat has heard.
  Channels channels;
  Shared<Listing> listing;           ///< In place of `game`, where a price is haggled over.
  std::vector<ActKind> out_of_turn;  ///< What this seat may do although it is the other's turn.
  bool operator==(const View&) const = default;

  [[nodiscard]] const Terms* standing_offer() const { return latest_offer(history); }
};

}  // namespace ctlab
