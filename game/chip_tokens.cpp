#include "game/chip_tokens.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace ctlab {

namespace {

using TokenKind = ChipToken::Kind;
using ChatWords = std::vector<std::string>;
/// A phrase without a token changes nothing.
using ChipLexicon = std::map<std::string, std::optional<ChipToken>>;

constexpr std::size_t longest_chip_phrase = 5;

struct ChipPhrases {
  TokenKind kind;
  int value;
  const char* phrases;
};

constexpr std::array chip_phrases{
    ChipPhrases{TokenKind::colour, 4, "purple|purples"},
    ChipPhrases{TokenKind::colour, 6, "cyan|cyans|lightblue|lightblues"},
    ChipPhrases{TokenKind::colour, 7, "gray|grays|white|whites"},
    ChipPhrases{TokenKind::count, 1, "a|an|another|a single|a spare|one spare"},
    ChipPhrases{TokenKind::count, 2, "both|a pair|a couple"},
    ChipPhrases{TokenKind::vague, 0, "some|any|several|a few|many|lots|a lot|each|every|half|most"},
    ChipPhrases{TokenKind::all, 0, "all"},
    ChipPhrases{TokenKind::nothing, 0, "nothing|free"},
    ChipPhrases{TokenKind::times, 0, "x|*"},
    ChipPhrases{TokenKind::person, 0, "i|me"},
    ChipPhrases{TokenKind::person, 1, "you"},
    ChipPhrases{TokenKind::owner, 0, "my|my spare"},
    ChipPhrases{TokenKind::owner, 1, "your|your spare"},
    ChipPhrases{TokenKind::giver, 0, "of mine|from me|to you|for you"},
    ChipPhrases{TokenKind::giver, 1, "of yours|from you|to me|for me"},
    ChipPhrases{TokenKind::give, 0,
                "give|giving|offer|offering|send|sending|pass|hand|lend|pay|spare|add|throw in|part with|"
                "offer is|am giving|am offering|am sending"},
    ChipPhrases{TokenKind::swap, 0, "trade|trading|swap|swapping|exchange|switch|sell"},
    ChipPhrases{TokenKind::get, 0, "get|take|receive|accept|buy|borrow"},
    ChipPhrases{TokenKind::want, 0, "want|wanna|ask for|request"},
    ChipPhrases{TokenKind::need, 0, "need|could use"},
    ChipPhrases{TokenKind::have, 0, "have"},
    ChipPhrases{TokenKind::like, 0, "like|love"},
    ChipPhrases{TokenKind::modal, 0, "can|could|may|would|will|let"},
    ChipPhrases{TokenKind::state, 0, "am|is|are|got|hold|keep|lack|missing"},
    ChipPhrases{TokenKind::join, 0, "and|plus|+|&|as well as|along with|together with"},
    ChipPhrases{TokenKind::link, 0, "for|with|against|>|=|in exchange for|in return for"},
    ChipPhrases{TokenKind::link_back, 0, "for it|for that|for them|for those"},
    ChipPhrases{TokenKind::in_return, 0, "in return|in exchange|back"},
    ChipPhrases{TokenKind::choice, 0, "or|/|instead of|rather than|except"},
    ChipPhrases{TokenKind::no, 0, "no|nope|nah|never|forget it|no way"},
    ChipPhrases{TokenKind::negation, 0,
                "not|dont|cant|cannot|wont|wouldnt|couldnt|isnt|doesnt|didnt|refuse|reject|decline|unfair|"
                "too much|too many|too little|too few|gave|offered|asked|wanted|thanks for|thank you for"},
    ChipPhrases{TokenKind::unless, 0, "unless"},
    ChipPhrases{TokenKind::comma, 0, ","},
    ChipPhrases{TokenKind::clause, 0, "but|because|since|so|if|then|;"},
    ChipPhrases{TokenKind::sentence, 0, ".|?|!"},
    ChipPhrases{
        TokenKind::other, 0,
        "why not|why dont|or not|or rather|no more|no less|no problem|dont mind|or leave it|all right"},
};
constexpr auto idle_chip_phrases = "please|pls|just|only|also|of|the|that|those|more|extra|last|:";

/// By paint. Those who cannot tell the colours apart go by them.
constexpr std::array chip_symbols{"triangle|triangles", "square|squares",   "circle|circles|ring|rings",
                                  "star|stars",         "diamond|diamonds", "plus|pluses",
                                  "bar|bars",           "cross|crosses"};

ChatWords parts_between(std::string_view text, char separator) {
  ChatWords parts(1);
  for (const char each : text) {
    if (each == separator) {
      parts.emplace_back();
    } else {
      parts.back() += each;
    }
  }
  return parts;
}

bool is_among(const std::string& word, const char* choices) {
  const ChatWords listed = parts_between(choices, '|');
  return std::find(listed.begin(), listed.end(), word) != listed.end();
}

bool is_chat_digit(char each) { return each >= '0' && each <= '9'; }

/// In lower case, without apostrophes, and with the signs of a phone's keyboard as their ASCII.
std::string plain_chat(std::string_view message) {
  constexpr std::array<std::pair<std::string_view, const char*>, 9> signs{{{"'", ""},
                                                                           {"’", ""},
                                                                           {"‘", ""},
                                                                           {"×", " x "},
                                                                           {"→", ">"},
                                                                           {"↔", ">"},
                                                                           {"…", "."},
                                                                           {"\xC2\xA0", " "},
                                                                           {"=>", ">"}}};
  std::string plain;
  while (!message.empty()) {
    const auto* sign = std::find_if(signs.data(), signs.data() + signs.size(),
                                    [&](const auto& each) { return message.starts_with(each.first); });
    std::size_t length = 1;
    if (sign != signs.data() + signs.size()) {
      plain += sign->second;
      length = sign->first.size();
    } else if (message[0] == '\xE2' || message[0] == '\xF0') {  // Dashes, quotation marks and emoji.
      plain += ' ';
      length = message[0] == '\xE2' ? 3 : 4;
    } else {
      plain +=
          message[0] >= 'A' && message[0] <= 'Z' ? static_cast<char>(message[0] - 'A' + 'a') : message[0];
    }
    message.remove_prefix(std::min(length, message.size()));
  }
  return plain;
}

ChatWords chat_words(std::string_view message) {
  static const std::map<std::string, ChatWords> short_forms{
      {"ill", {"i", "will"}},     {"id", {"i", "would"}},     {"im", {"i", "am"}}, {"ive", {"i", "have"}},
      {"youll", {"you", "will"}}, {"youd", {"you", "would"}}, {"u", {"you"}},      {"ur", {"your"}},
      {"youve", {"you", "have"}}, {"gimme", {"give", "me"}},  {"ya", {"you"}},     {"youre", {"you", "are"}}};
  const auto is_letter = [](char each) {
    return (each >= 'a' && each <= 'z') || static_cast<unsigned char>(each) >= 0x80;
  };
  const std::string text = plain_chat(message);
  ChatWords words;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const bool number = is_chat_digit(text[at]);
    const auto goes_on = [&](std::size_t next) {
      if (!number) return is_letter(text[at]) && is_letter(text[next]);
      return is_chat_digit(text[next]) ||
             (text[next] == '.' && next + 1 < text.size() && is_chat_digit(text[next + 1]));
    };
    end = at + 1;
    while (end < text.size() && goes_on(end)) ++end;
    const std::string word = text.substr(at, end - at);
    if (const auto form = short_forms.find(word); form != short_forms.end()) {
      words.insert(words.end(), form->second.begin(), form->second.end());
    } else if (number || is_letter(word[0]) || word.find_first_of(",;:.?!+&>=/*") == 0) {
      words.push_back(word);
    }
  }
  return words;
}

std::string phrase_at(const ChatWords& words, std::size_t at, std::size_t length) {
  std::string phrase;
  for (std::size_t i = at; i < at + length; ++i) phrase.append(i > at ? " " : "").append(words[i]);
  return phrase;
}

ChipLexicon chip_lexicon(const PaintNames& shown) {
  ChipLexicon lexicon;
  for (const std::string& phrase : parts_between(idle_chip_phrases, '|')) lexicon[phrase] = std::nullopt;
  for (const auto& [kind, value, phrases] : chip_phrases) {
    for (const std::string& phrase : parts_between(phrases, '|'))
      lexicon[phrase] = ChipToken{kind, value, kind == TokenKind::colour && phrase.ends_with('s')};
  }
  int number = 0;
  for (const char* word : counting_words) lexicon[word] = ChipToken{TokenKind::count, ++number};
  for (const PaintNames* names : {&english_paint_names(), &shown}) {
    for (int paint = 0; paint < Game::max_colors; ++paint) {
      const ChatWords words = chat_words(names->at(paint));
      if (words.empty()) continue;
      const std::string name = phrase_at(words, 0, words.size());
      lexicon[name + 's'] = ChipToken{TokenKind::colour, paint, true};
      lexicon[name] = ChipToken{TokenKind::colour, paint};
    }
  }
  return lexicon;
}

std::optional<int> paint_of_symbol(const std::string& word) {
  for (int paint = 0; paint < Game::max_colors; ++paint) {
    if (is_among(word, chip_symbols.at(paint))) return paint;
  }
  return std::nullopt;
}

ChipToken number_token(const std::string& digits) {
  constexpr int beyond_any_hand = 1000;
  if (digits.find('.') != std::string::npos) return {TokenKind::vague};
  return {TokenKind::count, digits.size() > 3 ? beyond_any_hand : std::stoi(digits)};
}

/// Whether the word still belongs to the colour before it, as in "red chips" or "the red one".
bool extends_colour(const std::string& word, bool colour_follows, ChipToken& colour) {
  const bool own_symbol = paint_of_symbol(word) == colour.value && word != "plus";
  if (own_symbol || is_among(word, "chip|chips|token|tokens|ones") || (word == "one" && !colour_follows)) {
    colour.plural = colour.plural || (word.ends_with('s') && word != "cross");
    return true;
  }
  if (!is_among(word, "square|squares|tile|tiles|cell|cells|path|route")) return false;
  colour = {};  // It is one of the board.
  return true;
}

/// A symbol, or an initial as in "2r", stands for a colour only after a number or an owner.
std::optional<ChipToken> colour_by_sign(const std::string& word, TokenKind before) {
  if (before != TokenKind::count && before != TokenKind::owner) return std::nullopt;
  const std::size_t initial = word.size() == 1 ? std::string_view("rgbypo").find(word) : std::string::npos;
  if (initial != std::string::npos) return ChipToken{TokenKind::colour, static_cast<int>(initial)};
  const std::optional<int> paint = paint_of_symbol(word);
  if (!paint) return std::nullopt;
  return ChipToken{TokenKind::colour, *paint, word.ends_with('s') && !is_among(word, "plus|cross")};
}

/// With the length of the longest phrase that starts there.
std::pair<std::optional<ChipToken>, std::size_t> look_up_phrase(const ChipLexicon& lexicon,
                                                                const ChatWords& words, std::size_t at) {
  for (std::size_t length = std::min(longest_chip_phrase, words.size() - at); length > 0; --length) {
    const auto found = lexicon.find(phrase_at(words, at, length));
    if (found != lexicon.end()) return {found->second, length};
  }
  return {is_chat_digit(words[at][0]) ? number_token(words[at]) : ChipToken{}, 1};
}

}  // namespace

std::vector<ChipToken> chip_tokens(std::string_view message, const PaintNames& shown) {
  const ChipLexicon lexicon = chip_lexicon(shown);
  ChatWords words = chat_words(message);
  words.emplace_back(".");
  std::vector<ChipToken> tokens;
  for (std::size_t at = 0; at < words.size();) {
    const TokenKind before = tokens.empty() ? TokenKind::other : tokens.back().kind;
    auto [token, length] = look_up_phrase(lexicon, words, at);
    const std::size_t next = std::min(at + 1, words.size() - 1);
    const bool colour_follows =
        look_up_phrase(lexicon, words, next).first.value_or(ChipToken{}).kind == TokenKind::colour;
    if (before == TokenKind::colour && extends_colour(words[at], colour_follows, tokens.back())) {
      length = 1;
    } else if (const auto colour = colour_by_sign(words[at], before)) {
      tokens.push_back(*colour);
    } else if (token) {
      tokens.push_back(*token);
    }
    at += length;
  }
  return tokens;
}

}  // namespace ctlab
