// Dialogues as CSV: an utterance a row, and a row "<end>" after each dialogue.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ctlab::dialogue {

enum class Intent : std::uint8_t {
  intro,
  inquire,
  inform,
  init_price,
  vague_price,
  counter_price,
  insist,
  disagree,
  agree,
  supplemental,
  thanks,
  unknown
};

constexpr int intent_count = 12;
constexpr std::array<std::string_view, intent_count> intent_names{
    "intro",  "inquire",  "inform", "init-price",   "vague-price", "counter-price",
    "insist", "disagree", "agree",  "supplemental", "thanks",      "unknown"};

[[nodiscard]] constexpr std::string_view name_of(Intent intent) {
  return intent_names[static_cast<int>(intent)];
}

constexpr std::string_view end_mark = "<end>";
constexpr std::size_t max_dialogue_file_bytes = std::size_t{64} << 20U;
constexpr std::size_t max_utterance_bytes = 10'000;

struct Dialogue {
  std::vector<std::string> texts;
  std::vector<Intent> labels;  ///< One a text, if they were read.
  bool closed = false;         ///< A file's last dialogue may lack its "<end>".
};

enum class Labels : std::uint8_t { ignored, required };

/// Reads the column `text`, and intents from `meta_text`. Failures are InputErrors with the file and line.
[[nodiscard]] std::vector<Dialogue> parse_dialogue_file(std::string_view bytes, const std::string& file_name,
                                                        Labels labels);

}  // namespace ctlab::dialogue
