// A tournament file, which docs/tournaments.md describes.
#pragma once

#include "experiments/agents/roster.hpp"
#include "experiments/tournament/fixtures.hpp"
#include "experiments/tournament/yardsticks.hpp"
#include "game/feedback.hpp"
#include "game/scenario.hpp"

namespace ctlab {

struct Tournament {
  static constexpr int max_repeats = 10'000;
  static constexpr std::size_t max_matches = 10'000'000;

  Fixtures fixtures;
  std::vector<AgentEntry> entries;  ///< One for each of Fixtures::agents.
  std::vector<Game> games;
  std::vector<NamedScenario> ready;  ///< Domains or webs of links, in place of `games`.
  std::shared_ptr<Yardsticks> yardsticks;
  Procedure procedure;
  bool shuffled = true;  ///< Each repeat plays the scenarios in an order of its own.
  Feedback feedback;
  Channels channels;
  std::filesystem::path folder;
  std::string hash;  ///< SHA-256 of the seed and of every file that was read.

  /// Solves a game anew: keeping large games solved would take more memory than all the results.
  [[nodiscard]] std::shared_ptr<const Scenario> scenario(int index) const;
};

/// `seed` replaces the file's. Throws InputError with the file and line. Runs no agent.
/// Link exchange beside another kind of scenario is a second tournament of the same agents.
[[nodiscard]] std::vector<Tournament> load_tournaments(const std::filesystem::path& file,
                                                       std::optional<Seed> seed = {});

/// The first of them.
[[nodiscard]] Tournament load_tournament(const std::filesystem::path& file, std::optional<Seed> seed = {});

}  // namespace ctlab
