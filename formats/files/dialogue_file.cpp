#include "formats/files/dialogue_file.hpp"

#include <fmt/format.h>

#include "formats/files/csv.hpp"

namespace ctlab::dialogue {

namespace {

Intent intent_in_cell(const CsvReader& reader, int column) {
  const std::string keyword = csv_keyword(reader.text(column));
  if (keyword == "inquiry") return Intent::inquire;  // The paper's name for it.
  for (int i = 0; i < intent_count; ++i) {
    if (keyword == csv_keyword(intent_names[i])) return static_cast<Intent>(i);
  }
  throw reader.expected(column, fmt::format("one of {}", fmt::join(intent_names, ", ")));
}

}  // namespace

std::vector<Dialogue> parse_dialogue_file(std::string_view bytes, const std::string& file_name,
                                          Labels labels) {
  std::vector<std::string> columns{"text"};
  if (labels == Labels::required) columns.emplace_back("meta_text");
  CsvReader reader(bytes, file_name, columns);
  const int text_column = reader.column("text");
  const int label_column = labels == Labels::required ? reader.column("meta_text") : -1;
  std::vector<Dialogue> dialogues;
  while (reader.next()) {
    if (dialogues.empty() || dialogues.back().closed) dialogues.emplace_back();
    Dialogue& current = dialogues.back();
    const std::string_view text = csv_trim(reader.text(text_column));
    if (text.size() > max_utterance_bytes) {
      throw reader.error(fmt::format("the text has {} bytes, and the limit is {}; is a quote left open?",
                                     text.size(), max_utterance_bytes));
    }
    current.closed = csv_keyword(text) == end_mark;
    if (current.closed) continue;
    current.texts.emplace_back(text);
    if (labels == Labels::required) current.labels.push_back(intent_in_cell(reader, label_column));
  }
  return dialogues;
}

}  // namespace ctlab::dialogue
