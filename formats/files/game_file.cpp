#include "formats/files/game_file.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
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

/// A game starts at each line that opens with a brace, unless a key before it awaits its value. So a game
/// typed over several lines is still one game.
std::vector<GameText> split_into_games(std::string_view text) {
  std::vector<GameText> pieces;
  int line = 1;
  for (std::size_t begin = 0; begin < text.size(); ++line) {
    const std::string_view row = text.substr(begin, text.find_first_of("\r\n", begin) - begin);
    if (const std::size_t first = row.find_first_not_of(" \t"); first != std::string_view::npos) {
      if (pieces.empty() || (row[first] == '{' && text[pieces.back().end - 1] != ':')) {
        pieces.push_back({line, begin + first});
      }
      pieces.back().end = begin + row.find_last_not_of(" \t") + 1;
    }
    begin += row.size();
    begin += text.substr(begin).starts_with("\r\n") ? 2 : 1;
  }
  return pieces;
}

/// Data frames write 2 as 2.0.
void restore_whole_numbers(json::Value& value) {
  if (value.is_structured()) {
    for (json::Value& item : value) restore_whole_numbers(item);
  } else if (value.is_number_float()) {
    value = json::write(value.get<double>());
  }
}

void restore_movement_word(json::Value& game) {
  const auto movement = game.find("movement");
  if (movement == game.end() || !movement->is_string()) return;
  const std::string word = boost::to_lower_copy(boost::trim_copy(movement->get<std::string>()));
  if (from_name<Movement>(word)) *movement = word;
}

Game read_game_text(std::string_view text, int line) {
  const char first = text.front();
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
  restore_whole_numbers(value);
  restore_movement_word(value);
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
