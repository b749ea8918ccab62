#include "experiments/study/study_content.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/content/assets.hpp"
#include "experiments/content/facts.hpp"
#include "experiments/study/study_questions.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_markdown_size = megabyte / 4;  ///< Of all the files of a part.
constexpr std::size_t max_instruction_pages = 100;
constexpr int max_quiz_attempts = 100;

/// One for each file.
std::vector<wire::Document> read_documents(const TomlTable& table, std::string_view key, PartReader& part) {
  std::vector<wire::Document> documents;
  std::size_t size = 0;
  for (const NamedFile& file : part.files(table, key, max_markdown_size)) {
    size += file.bytes.size();
    if (size > max_markdown_size)
      table.fail(key, fmt::format("the files of {} hold more than {} KB; shorten them", key,
                                  max_markdown_size / 1024));
    documents.push_back(part.document(file));
  }
  return documents;
}

wire::Document read_one_page(const TomlTable& table, std::string_view key, PartReader& part) {
  wire::Document page;
  for (const wire::Document& document : read_documents(table, key, part))
    page.insert(page.end(), document.begin(), document.end());
  return page;
}

std::vector<wire::Document> read_instructions(const TomlTable& table, std::string_view key,
                                              PartReader& part) {
  std::vector<wire::Document> pages;
  for (wire::Document& document : read_documents(table, key, part))
    std::ranges::move(pages_of(std::move(document)), std::back_inserter(pages));
  if (pages.size() > max_instruction_pages) {
    table.fail(key, fmt::format("the instructions have {} pages; the limit is {} (each # heading starts one)",
                                pages.size(), max_instruction_pages));
  }
  return pages;
}

void read_font(const TomlTable& table, StudyFolder& folder, Content& content) {
  PartSource& source = content.sources["font"] = {};
  content.font.clear();
  if (table.is_false("font")) return;
  const NamedFile file = folder.read(table, "font", max_font_size);
  try {
    check_font(file.bytes, file.shown);
  } catch (const InputError& error) {
    table.fail("font", error.what());
  }
  content.font = asset_name(file.bytes);
  source = {.files = {file.path}, .assets = {{content.font, file.stored}}};
}

}  // namespace

void read_content(const TomlTable& table, StudyFolder& folder, Content& content) {
  const auto read_part = [&](const char* key, auto& part, const auto& read) {
    if (!table.has(key)) return;
    PartReader reader(folder);
    part = read(table, key, reader);
    content.sources[key] = reader.source();
  };
  const auto questions = [](const TomlTable& owner, std::string_view key, PartReader& reader) {
    return read_questions(owner, key, key == "quiz", reader);
  };
  read_part("consent", content.consent, read_one_page);
  read_part("instructions", content.instructions, read_instructions);
  read_part("quiz", content.quiz, questions);
  read_part("questionnaire", content.questionnaire, questions);
  read_part("debriefing", content.debriefing, read_one_page);
  if (table.has("font")) read_font(table, folder, content);
  content.quiz_attempts = table.integer("quiz_attempts", 0, max_quiz_attempts, content.quiz_attempts);

  // Gathered anew, so that a seat cannot fetch the images of a part that its condition replaces.
  content.assets.clear();
  for (const auto& [key, source] : content.sources)
    content.assets.insert(source.assets.begin(), source.assets.end());
}

void check_placeholders(const Study& study) {
  for (const Condition& condition : study.conditions) {
    for (const auto& [key, source] : condition.content.sources) {
      for (const auto& [name, place] : source.placeholders) {
        if (const auto obstacle = fact_obstacle(study, condition, name)) {
          throw InputError(fmt::format(R"({}: {{{}}} cannot be stated in condition "{}": {})", place, name,
                                       condition.name, *obstacle));
        }
      }
    }
  }
}

}  // namespace ctlab
