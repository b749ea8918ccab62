// Work that a session asks for and never does itself. `serve` runs it on workers, `simulate` in line.
#pragma once

#include <filesystem>
#include <functional>

#include "experiments/session/decide.hpp"

namespace ctlab {

class Agent;

struct Job {
  /// What the session is to be told, in order. It shares nothing with the session, so any thread may run it.
  std::function<std::vector<Input>()> run;
  bool slow = false;  ///< It waits for an outside program.
};

/// The agents behind the server's seats. They are no part of the session: a new set of them, as after a
/// restart, first observes the rounds that have ended, and so acts the same.
class Players {
 public:
  /// Outside programs run in `folder`. Without one, simulated participants play in their seats.
  explicit Players(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

  /// Those with a turn to take or a round to observe, and those who await advice or a search.
  [[nodiscard]] std::vector<PersonId> with_work(const Session& session) const;
  /// The next thing to do for the person. It must have run before their next job does.
  [[nodiscard]] Job job_for(const Session& session, PersonId person);

 private:
  struct Player {
    std::shared_ptr<Agent> agent;
    std::size_t rounds_observed = 0;
  };

  /// Null if a simulated participant plays.
  [[nodiscard]] const AgentEntry* entry_of(const Session& session, PersonId person) const;

  std::optional<std::filesystem::path> folder_;
  std::map<PersonId, Player> players_;
};

}  // namespace ctlab
