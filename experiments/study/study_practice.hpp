// The games of a study's practice periods.
#pragma once

#include "experiments/study/study_folder.hpp"
#include "game/generator.hpp"

namespace ctlab {

/// Whether a player has a goal in place of the game's.
[[nodiscard]] bool has_own_goals(const Game& game);

/// Options for games of the same kind as these, of which there is at least one.
[[nodiscard]] GeneratorOptions options_like(const std::vector<Game>& games);

/// A game for each practice period, from the section's file or else the generator, for a study that holds
/// only its paid games so far. None of them is a paid one.
[[nodiscard]] std::vector<Game> practice_games(const TomlTable& section, const std::optional<NamedFile>& file,
                                               GeneratorOptions options, const Study& study);

}  // namespace ctlab
