#include "models/dialogue/generator_words.hpp"

#include <algorithm>

#include "game/phrases.hpp"
#include "models/dialogue/prices.hpp"

namespace ctlab::dialogue::wording {

namespace {

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_small_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

bool ends_in_abbreviation(std::string_view sentence) {
  static const WordSet abbreviations = word_set("approx. sq. st. ave. dr. mr. mrs. e.g. i.e. vs. incl. apt.");
  std::string last(sentence.substr(sentence.rfind(' ') + 1));
  if (!last.empty() && is_capital(last.front())) last.front() += 'a' - 'A';
  return abbreviations.contains(last);
}

}  // namespace

Heard::Heard(std::string_view text) : line_(" ^ ") {
  Utterance utterance = read_utterance(text);
  price = utterance.price;
  words.reserve(utterance.tokens.size());
  for (Token& token : utterance.tokens) {
    if (token.word == "$") continue;
    if (token.word == "<price>" || token.word == "<sum>") ++sums;
    line_ += token.word + ' ';
    words.push_back(std::move(token.word));
  }
}

bool Heard::has(std::string_view phrases) const {
  return std::ranges::any_of(parts_of(phrases, '|'), [&](std::string_view phrase) {
    for (auto at = line_.find(phrase, 1); at != std::string::npos; at = line_.find(phrase, at + 1)) {
      if (line_[at - 1] == ' ' && line_[at + phrase.size()] == ' ') return true;
    }
    return false;
  });
}

bool Heard::greets() const {
  return has("hi|hello|hey|hiya|howdy|greetings|good morning|good afternoon|good evening|how are you");
}

bool opens_a_question(std::string_view word) {
  static const WordSet words = word_set(
      "what what's whats when where why which who how how's do does did are is was can could would will has "
      "have any");
  return words.contains(word);
}

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t size = std::min(text.find(separator), text.size());
    if (size > 0) parts.push_back(text.substr(0, size));
    text.remove_prefix(std::min(size + 1, text.size()));
  }
  return parts;
}

std::vector<std::string> sentences_of(std::string_view text) {
  std::vector<std::string> sentences;
  std::string open;
  const auto close = [&] {
    open.erase(open.find_last_not_of(" *-,;:~=") + 1);
    open.erase(0, open.find_first_not_of(" *-+>~=#"));
    if (!open.empty()) sentences.push_back(open);
    open.clear();
  };
  for (const char letter : text) {
    const bool blank = static_cast<unsigned char>(letter) <= ' ' || letter == 0x7f;
    const bool stopped = open.ends_with('.') || open.ends_with('?') || open.ends_with('!');
    if (letter == '\n' || (blank && stopped && !ends_in_abbreviation(open))) {
      close();
    } else if (!blank || !open.ends_with(' ')) {
      open += blank ? ' ' : letter;
    }
  }
  close();
  return sentences;
}

std::string as_sentence_start(std::string text) {
  // "iPhone" stays.
  if (!text.empty() && is_small_letter(text[0]) && !is_capital(text[1])) text[0] -= 'a' - 'A';
  return text;
}

bool is_rental(const Listing& listing) {
  return Heard(listing.category).has("housing|rental|rentals|apartment|apartments") ||
         Heard(listing.title).has("rent|apartment|sublet");
}

std::string name_of_thing(const Listing& listing) {
  constexpr int longest = 36;
  // Titles of homes are slogans.
  if (is_rental(listing)) return "place";
  std::string_view head = listing.title;
  for (const std::string_view mark : {", ", " - ", "(", " with ", " w/", " for ", " in ", ": ", ". ", "!"})
    head = head.substr(0, head.find(mark));
  head = head.substr(0, head.find_last_not_of(" .") + 1);
  for (const std::string_view opening : {"A ", "An ", "The ", "My ", "Selling "}) {
    if (head.starts_with(opening)) head.remove_prefix(opening.size());
  }
  const Heard heard(head);
  const bool decorated = head.find_first_of("*?~|[]<>=#@$") != std::string_view::npos || !is_one_line(head);
  if (decorated || std::ranges::none_of(head, is_small_letter) || characters_in(head) > longest ||
      heard.sums > 0 || heard.greets() || heard.has("sale|must|obo|interested"))
    return "item";
  std::string name(head);
  // A title with one capital has it only because it begins there.
  if (is_capital(name.front()) && std::ranges::count_if(name, is_capital) == 1) name.front() += 'a' - 'A';
  return name;
}

}  // namespace ctlab::dialogue::wording
