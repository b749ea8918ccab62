// Seeded random games, filtered.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/payoffs.hpp"
#include "game/seed.hpp"

namespace ctlab {

struct GeneratorOptions {
  int rows = 4;
  int columns = 4;
  int colors = 4;  ///< The first so many of "RGBYPOCW".
  int chips = 4;   ///< In each hand.
  Rules rules;
  std::string id_prefix = "g";

  /// The classes kept.
  std::vector<Dependency> dependencies{Dependency::proposer, Dependency::responder, Dependency::both};
  bool mutual_benefit = true;  ///< Keep only games with an exchange that benefits both.
  bool balance = false;        ///< Equally many games of each class kept.
  /// Choose games so that their mean equilibrium benefit comes out here.
  std::optional<BySide<double>> equilibrium_mean;
  bool own_goals = false;  ///< Each player has a goal of their own, drawn apart from the other's.
};

/// `count` different games. Throws InputError if the options pass a limit, or hardly any game meets them.
[[nodiscard]] std::vector<Game> generate_games(const GeneratorOptions& options, int count, Seed seed);

}  // namespace ctlab
