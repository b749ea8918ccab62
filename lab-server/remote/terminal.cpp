#include "lab-server/remote/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>

namespace ctlab {

namespace {

bool steers_terminal(char32_t character) {
  return character < ' ' || (character >= 0x7F && character <= 0x9F) ||
         (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

/// Also replaces bytes that are not UTF-8.
std::string with_controls_as(std::string_view text, std::string (*replacement)(char32_t)) {
  namespace utf = boost::locale::utf;
  std::string safe;
  for (const char* next = text.data(); next != text.data() + text.size();) {
    const char* const start = next;
    const utf::code_point character = utf::utf_traits<char>::decode(next, text.data() + text.size());
    if (!utf::is_valid_codepoint(character)) {
      safe += replacement(0xFFFD);
    } else {
      safe += steers_terminal(character) ? replacement(character) : std::string(start, next);
    }
  }
  return safe;
}

/// In a terminal's columns, as fmt counts them when it pads.
std::size_t terminal_width(const std::string& text) {
  const std::size_t ample = 2 * text.size();
  return ample + text.size() - fmt::formatted_size("{:<{}}", text, ample);
}

}  // namespace

std::string terminal_line(std::string_view text) {
  return with_controls_as(text, [](char32_t /*character*/) { return std::string(" "); });
}

std::string terminal_json(const wire::ServerMessage& message) {
  return with_controls_as(wire::encode(message), [](char32_t character) {
    return fmt::format("\\u{:04x}", static_cast<unsigned>(character));
  });
}

std::string terminal_table(std::vector<std::vector<std::string>> rows, std::string_view alignments) {
  std::vector<std::size_t> widths(alignments.size());
  for (auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = terminal_line(row[i]);
      widths.at(i) = std::max(widths.at(i), terminal_width(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - terminal_width(row[i]), ' ');
      text += alignments[i] == '<' ? row[i] + padding : padding + row[i];
      text += "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace ctlab
