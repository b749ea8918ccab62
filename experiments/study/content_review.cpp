#include "experiments/study/content_review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/affect/tip_book.hpp"
#include "experiments/content/assets.hpp"
#include "experiments/content/characters.hpp"
#include "experiments/content/markdown.hpp"
#include "experiments/content/sentences.hpp"
#include "experiments/domains/domain_review.hpp"
#include "experiments/study/spelling.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_texts.hpp"
#include "game/phrases.hpp"

namespace ctlab {

namespace {

constexpr auto unfilled_mark = "[fill in";
constexpr std::size_t characters_listed = 8;

struct PartText {
  std::string key;
  std::string name;  ///< For messages: the key and the files.
  std::string text;  ///< All that a seat is sent of it.
  std::string size;  ///< In words.
};

/// Each ideograph counts as a word.
std::size_t words_in(std::string_view text) {
  std::size_t count = 0;
  bool in_word = false;
  for (const char32_t character : characters_of(text)) {
    const bool space = character <= ' ' || character == U'\u00a0';
    if (is_ideographic(character) || (!space && !in_word)) ++count;
    in_word = !space && !is_ideographic(character);
  }
  return count;
}

PartText text_of_pages(const std::string& key, const std::vector<wire::Document>& pages) {
  PartText part{key};
  std::size_t images = 0;
  for (const wire::Document& page : pages) {
    part.text += plain_text(page);
    images += std::ranges::count(page, wire::Block::Kind::image, &wire::Block::kind);
  }
  part.size = fmt::format("{}, {}, {}", counted(pages.size(), "page"), counted(words_in(part.text), "word"),
                          counted(images, "image"));
  return part;
}

PartText text_of_questions(const std::string& key, const std::vector<StudyQuestion>& questions) {
  PartText part{key};
  std::string ids;
  for (const auto& [shown, right, hint] : questions) {
    part.text += fmt::format("{} {} {} {} {}\n", plain_text(shown.prompt), fmt::join(shown.choices, " "),
                             shown.min_label, shown.max_label, hint);
    ids += shown.id + "\n";
  }
  part.size =
      fmt::format("{}, {}", counted(questions.size(), "question"), counted(words_in(part.text), "word"));
  part.text += ids;
  return part;
}

std::string files_of_part(const Content& content, const std::string& key) {
  const auto source = content.sources.find(key);
  return source == content.sources.end() ? "" : fmt::to_string(fmt::join(source->second.files, ", "));
}

std::vector<PartText> part_texts(const Content& content) {
  std::vector<PartText> parts{
      text_of_pages("consent", {content.consent}), text_of_pages("instructions", content.instructions),
      text_of_questions("quiz", content.quiz), text_of_questions("questionnaire", content.questionnaire),
      text_of_pages("debriefing", {content.debriefing})};
  for (PartText& part : parts) part.name = fmt::format("{} ({})", part.key, files_of_part(content, part.key));
  return parts;
}

std::string part_in_words(const Content& content, const std::string& key) {
  std::string files = files_of_part(content, key);
  if (files.empty()) return "none";
  for (const PartText& part : part_texts(content)) {
    if (part.key == key) return fmt::format("{} ({})", part.size, files);
  }
  return files;
}

std::string missing_characters_warning(const Study& study, const Condition& condition,
                                       const std::string& text) {
  const std::u32string all = characters_of(text);
  const std::set<char32_t> used(all.begin(), all.end());
  const Content& content = condition.content;
  const std::u32string missing = characters_missing(
      {used.begin(), used.end()},
      content.font.empty() ? std::string_view() : study.files.at(content.assets.at(content.font)));
  if (missing.empty()) return "";
  std::vector<std::string> listed;
  for (const char32_t character : missing.substr(0, characters_listed))
    listed.push_back(fmt::format("{} (U+{:04X})", utf8_of(character), static_cast<std::uint32_t>(character)));
  return fmt::format(R"(condition "{}" uses {} that {}: {}{}; set font to a file that has them)",
                     condition.name, counted(missing.size(), "character"),
                     content.font.empty()
                         ? "the built-in font lacks"
                         : "neither the built-in font nor " + files_of_part(content, "font") + " has",
                     fmt::join(listed, ", "), missing.size() > listed.size() ? " and more" : "");
}

std::vector<std::string> content_warnings(const Study& study, const Condition& condition) {
  std::vector<std::string> warnings;
  std::vector<PartText> parts = part_texts(condition.content);
  for (const auto& [key, sentence] : condition.content.sentences) {
    parts.push_back({.name = fmt::format("text \"{}\"", key), .text = sentence});
    for (const std::string& placeholder : placeholders_in(default_sentences().at(key))) {
      if (!sentence.empty() && sentence.find(placeholder) == std::string::npos)
        warnings.push_back(fmt::format("text \"{}\" leaves out {}, so participants will not see that value",
                                       key, placeholder));
    }
  }
  if (condition.affect.tips) {
    for (const TipBook::Entry& entry : condition.affect.tips->entries())
      parts.push_back({.name = fmt::format("tip {:?}", entry.tip.id), .text = entry.tip.text});
  }
  std::string everything = study.payment ? study.payment->currency.name : "";
  if (condition.view != ViewKind::table)
    everything += is_haggling(study) ? text_of_listings(study) : text_of_domains(study);
  for (const auto& entry : condition.texts) everything += entry.second;
  for (const PartText& part : parts) {
    everything += part.text;
    if (lower_case(part.text).find(unfilled_mark) != std::string::npos)
      warnings.push_back(part.name +
                         " still has places marked [FILL IN: ...]; write your lab's details there");
    if (const auto word = condition.view == ViewKind::table ? word_of_the_game(part.text) : std::nullopt) {
      warnings.push_back(fmt::format(
          R"({} says "{}" to condition "{}", whose table view must not hint at the game; reword it)",
          part.name, *word, condition.name));
    }
  }
  warnings.push_back(missing_characters_warning(study, condition, everything));
  return warnings;
}

}  // namespace

std::optional<std::string> word_of_the_game(std::string_view text) {
  static const std::set<std::string> telling{"board",    "chip",   "color", "colored", "colour",
                                             "coloured", "game",   "goal",  "path",    "player",
                                             "route",    "square", "trail"};
  std::string word;
  for (const char letter : lower_case(text) + " ") {
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
      continue;
    }
    if (telling.contains(word.ends_with('s') ? word.substr(0, word.size() - 1) : word)) return word;
    word.clear();
  }
  return std::nullopt;
}

void add_content_differences(const Study& study, std::vector<Difference>& found) {
  const auto compare = [&](const std::string& setting, const auto& value, const auto& in_words) {
    const auto same = [&](const Condition& each) {
      return std::invoke(value, each.content) == std::invoke(value, study.conditions.front().content);
    };
    if (std::ranges::all_of(study.conditions, same)) return;
    Difference& difference = found.emplace_back(Difference{setting});
    for (const Condition& condition : study.conditions)
      difference.values.push_back(in_words(condition.content));
  };
  const auto compare_part = [&](const std::string& key, auto part) {
    compare(key, part, [&](const Content& content) { return part_in_words(content, key); });
  };
  compare_part("consent", &Content::consent);
  compare_part("instructions", &Content::instructions);
  compare_part("quiz", &Content::quiz);
  compare("quiz_attempts", &Content::quiz_attempts, [](const Content& content) {
    return content.quiz_attempts == 0 ? "no limit" : fmt::to_string(content.quiz_attempts);
  });
  compare_part("questionnaire", &Content::questionnaire);
  compare_part("debriefing", &Content::debriefing);
  compare_part("font", &Content::font);
  for (const auto& usual : default_sentences()) {
    const auto wording = [&](const Content& content) {
      const auto changed = content.sentences.find(usual.first);
      return fmt::format("{:?}", changed == content.sentences.end() ? usual.second : changed->second);
    };
    compare("texts." + usual.first, wording, wording);
  }
}

void review_content(const Study& study, Review& review) {
  for (const Condition& condition : study.conditions) {
    for (std::string& warning : content_warnings(study, condition)) {
      if (!warning.empty() && std::ranges::count(review.warnings, warning) == 0)
        review.warnings.push_back(std::move(warning));
    }
  }
}

}  // namespace ctlab
