// What a participant has put together for the next act of a dialogue.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/act.hpp"
#include "game/path_finder.hpp"

namespace ctlab::client {

/// What an alternative does for the side that gave the reason.
struct Trial {
  Terms terms;
  bool meets = false;
  std::optional<Route> route;  ///< On a board, where that side's goal is stated or known.
};

/// Lasts from one move to the next. None of it is traced.
struct DialogueState {
  std::size_t moves = 0;            ///< In the history that it belongs to.
  std::vector<Claim> allowed;       ///< What this seat may answer.
  std::optional<Claim::Kind> kind;  ///< Of the answer; `none` gives no reason.
  std::optional<Claim> claim;
  bool challenging = false;
  std::optional<Trial> trial;  ///< Of the alternative that is drafted or awaits an answer.
  bool finder_used = false;    ///< The board then shows the Path Finder's route beside the trial's.
};

}  // namespace ctlab::client
