#include "lab-client/ui/line_breaks.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

namespace ctlab::client {
namespace {

constexpr std::u32string_view never_first = U"，。、．：；！？）］｝〕〉》」』】〗’”…·％ー々,.:;!?)]}%";
constexpr std::u32string_view never_last = U"（［｛〔〈《「『【〖‘“([{";

/// Han, kana and their full-width punctuation. Korean has spaces.
bool needs_no_space(char32_t character) {
  return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
         (character >= 0xFF00 && character <= 0xFFEF) || (character >= 0x20000 && character <= 0x3FFFF);
}

bool may_break_between(char32_t before, char32_t after) {
  if (after == ' ') return false;
  if (before == ' ' || before == U'\u200B') return true;
  return (needs_no_space(before) || needs_no_space(after)) &&
         never_first.find(after) == std::u32string_view::npos &&
         never_last.find(before) == std::u32string_view::npos;
}

/// The bytes of `text` that go on its first line, with the spaces after them.
std::size_t first_line(std::string_view text, float width,
                       const std::function<float(std::string_view)>& width_of) {
  std::size_t last_chance = 0;
  float used = 0;
  char32_t before = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    const char32_t character = take_character(rest);
    if (at > 0 && may_break_between(before, character)) last_chance = at;
    used += width_of(text.substr(at, text.size() - rest.size() - at));
    if (used > width + 0.01F && character != ' ' && at > 0) return last_chance > 0 ? last_chance : at;
    before = character;
  }
  return text.size();
}

}  // namespace

char32_t take_character(std::string_view& text) {
  unsigned character = 0;
  text.remove_prefix(std::max(1, ImTextCharFromUtf8(&character, text.data(), text.data() + text.size())));
  return character;
}

std::vector<std::string_view> break_lines(std::string_view text, float width,
                                          const std::function<float(std::string_view)>& width_of) {
  std::vector<std::string_view> lines;
  for (;;) {
    const std::size_t newline = text.find('\n');
    std::string_view rest = text.substr(0, newline);
    do {
      const std::string_view line = rest.substr(0, first_line(rest, width, width_of));
      rest.remove_prefix(line.size());
      lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    } while (!rest.empty());
    if (newline == std::string_view::npos) return lines;
    text.remove_prefix(newline + 1);
  }
}

}  // namespace ctlab::client
