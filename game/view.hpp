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

  /// The terms of the latest offer, or null.
  [[nodiscard]] const Terms* standing_offer() const {
    for (auto move = history.rbegin(); move != history.rend(); ++move) {
      if (move->act.kind == ActKind::offer) return &move->act.terms;
    }
    return nullptr;
  }
};

}  // namespace ctlab
