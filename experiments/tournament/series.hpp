// Plays a tournament's matches. Every draw derives from the seed and the names of what it is for, so a series
// comes out the same on any thread, in any shard, and whoever else takes part.
#pragma once

#include <array>

#include "experiments/tournament/tournament_file.hpp"

namespace ctlab {

/// Two agents who meet again and again, and remember it.
class Rivalry {
 public:
  Rivalry(const Tournament& tournament, std::size_t series);

  /// The next match, in which Encounter::one sits in `seat`. An agent that fails forfeits it.
  [[nodiscard]] MatchResult play(const std::shared_ptr<const Scenario>& scenario, const std::string& id,
                                 const Yardstick& yardstick, Side seat);

  /// What each has learned so far, with Encounter::one in `seat`; none unless either can tell.
  [[nodiscard]] Shared<BySide<std::string>> memories(Side seat) const;

 private:
  struct Rival {
    std::unique_ptr<Agent> agent;
    Seed seed = 0;
    bool learns = false;
    std::optional<std::string> failed_observing;  ///< That match was over, so it forfeits the next.
  };
  struct Sitting;

  const Tournament& tournament_;
  Seed seed_;  ///< Of the repeat.
  std::array<Rival, 2> rivals_;
  int played_ = 0;
};

/// Told of each match as it ends, with the agents in its seats.
using MatchWatcher = std::function<void(BySide<int> seats, const MatchResult& result)>;

[[nodiscard]] Series play_series(const Tournament& tournament, std::size_t series,
                                 const MatchWatcher& watch = {});

}  // namespace ctlab
