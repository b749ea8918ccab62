#include "formats/files/game_file.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/wire/game_json.hpp"

namespace ctlab {

namespace {

constexpr std::size_t longest_game_text = 65536;

struct GameText {
  int line = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// A game starts at each line that opens with a brace, so one typed over several lines is still one game.
std::vector<GameText> split_into_games(std::string_view text) {
  std::vector<GameText> pieces;
  int line = 1;
  for (std::size_t begin = 0; begin < text.size(); ++line) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    const std::size_t first = text.substr(begin, end - begin).find_first_not_of(" \t\r");
    if (first != std::string_view::npos) {
      if (pieces.empty() || text[begin + first] == '{') pieces.push_back({line, begin});
      pieces.back().end = end;
    }
    begin = end + 1;
  }
  return pieces;
}

Game read_game_text(std::string_view text, int line) {
  const char first = text[text.find_first_not_of(" \t\r")];
  if (first == '[')
    throw InputError("this is a JSON list; write each game on a line of its own, with no list");
  if (first != '{') {
    throw InputError(
        "expected a game, which starts with \"{\"; the file must be UTF-8, one JSON object a line");
  }
  if (text.size() > longest_game_text) {
    throw InputError(fmt::format("longer than the limit of {} bytes for one game", longest_game_text));
  }
  json::Value value;
  try {
    value = json::parse(text);
  } catch (const InputError&) {
    // Fails again, this time with the parser's line numbers equal to the file's.
    value = json::parse(std::string(line - 1, '\n').append(text));
  }
  return json::read<Game>(value);
}

}  // namespace

std::vector<Game> parse_games(std::string_view text, const std::string& file_name) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

  std::vector<Game> games;
  std::map<std::string, int> line_of_id;
  for (const GameText& piece : split_into_games(text)) {
    try {
      Game game = read_game_text(text.substr(piece.begin, piece.end - piece.begin), piece.line);
      if (game.id.empty()) game.id = fmt::format("line-{}", piece.line);
      if (const auto [earlier, fresh] = line_of_id.emplace(game.id, piece.line); !fresh) {
        throw InputError(fmt::format("the id \"{}\" is also on line {}; give each game its own", game.id,
                                     earlier->second));
      }
      games.push_back(std::move(game));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", file_name, piece.line, error.what()));
    }
  }
  if (games.empty()) throw InputError(file_name + ": holds no games; \"ctlab games generate\" makes some");
  return games;
}

std::string format_game(const Game& game) { return json::write(game).dump(); }

std::string format_games(const std::vector<Game>& games) {
  std::string text;
  for (const Game& game : games) text += format_game(game) + '\n';
  return text;
}

}  // namespace ctlab
