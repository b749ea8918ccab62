// All that one seat knows of a bargain. People and agents alike get a view and send an act.
#pragma once

#include <optional>
#include <vector>

#include "game/act.hpp"

namespace ctlab {

enum class ViewKind { task, table, task_with_payoffs };
constexpr auto names(ViewKind /*unused*/) { return words("task", "table", "task-with-payoffs"); }

/// An outcome with its two scores.
struct Option {
  Terms terms;
  Score own = 0;
  Score other = 0;
  bool no_deal = false;  ///< Offering it is the same as making no offer.
  bool operator==(const Option&) const = default;
};

/// What a seat learns at the end. The condition's feedback settings may leave parts out.
struct Ending {
  std::optional<Fate> fate;
  std::optional<Side> by;  ///< Who ran out of time, or left.
  std::optional<Score> own;
  std::optional<Score> other;
  bool operator==(const Ending&) const = default;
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
  bool operator==(const View&) const = default;

  [[nodiscard]] const Terms* standing_offer() const { return latest_offer(history); }
};

}  // namespace ctlab
