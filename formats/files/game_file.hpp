// Games as JSON lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace ctlab {

/// Validated games with distinct ids. Throws InputError, naming `file_name` and the line.
[[nodiscard]] std::vector<Game> parse_games(std::string_view text, const std::string& file_name);

/// A line a game.
[[nodiscard]] std::string format_games(const std::vector<Game>& games);

}  // namespace ctlab
