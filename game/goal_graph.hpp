// What a side wants, why, and which outcomes bring it about.
#pragma once

#include <string>
#include <vector>

#include "game/act.hpp"

namespace ctlab {

struct GoalGraph {
  /// A goal that either side might have. Both sides know all but `worth`.
  struct Goal {
    std::string name;
    std::vector<int> serves;           ///< The goals to which it is a means.
    std::vector<Outcome> achieved_by;  ///< Rising, like the next.
    std::vector<Outcome> threatened_by;
    double worth = 0;  ///< To this side; zero if it is no goal of theirs.
    bool operator==(const Goal&) const = default;
  };

  std::vector<Goal> goals;
  bool operator==(const GoalGraph&) const = default;
};

}  // namespace ctlab
