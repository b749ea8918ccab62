// Games as JSON lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace ctlab {

/// At least one game, validated, with distinct ids. Throws InputError, naming `file_name` and the line.
[[nodiscard]] std::vector<Game> parse_games(std::string_view text, const std::string& file_name);

/// One JSON object, with no line break.
[[nodiscard]] std::string format_game(const Game& game);

/// A line a game.
[[nodiscard]] std::string format_games(const std::vector<Game>& games);

}  // namespace ctlab
