#include "experiments/study/study_questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/content/facts.hpp"
#include "experiments/study/spelling.hpp"

namespace ctlab {

namespace {

using QuestionKind = wire::Question::Kind;

constexpr std::size_t max_questions = 100;
/// So many answers of the greatest length fit into one message from a seat.
constexpr int max_text_questions = 12;
constexpr std::size_t max_question_id = 40;
constexpr std::size_t max_prompt_size = 4000;
constexpr std::size_t max_phrase_size = 1000;
constexpr std::size_t max_choices = 30;
constexpr int max_scale_points = 21;
constexpr int max_scale_end = 1000;
constexpr double max_number_answer = 1e12;

std::string read_question_id(const TomlTable& entry) {
  std::string id = entry.text("id");
  const std::string folded = lower_case(id);
  if (id.empty() || id.size() > max_question_id || folded[0] < 'a' || folded[0] > 'z' ||
      folded.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    entry.fail("id",
               fmt::format("an id names the answer in the data: write a letter from a to z, then up to {} "
                           "letters, digits, _ or -",
                           max_question_id - 1));
  }
  return id;
}

/// A choice, label or hint, which is shown as it is written.
std::string checked_phrase(const TomlTable& entry, std::string_view key, std::string phrase) {
  if (phrase.size() > max_phrase_size)
    entry.fail(
        key, fmt::format("{} has a text of {} bytes; the limit is {}", key, phrase.size(), max_phrase_size));
  for (const std::string& name : facts_named_in(phrase)) {
    if (std::ranges::count(fact_names(), name) > 0)
      entry.fail(key,
                 fmt::format("{{{}}} would not be filled in here; move it to the question's text", name));
  }
  return phrase;
}

std::vector<std::string> read_choices(const TomlTable& entry) {
  std::vector<std::string> choices = entry.texts("choices", R"(a list such as ["Yes", "No"])");
  if (choices.size() < 2 || choices.size() > max_choices)
    entry.fail("choices",
               fmt::format("a question needs 2 to {} choices, not {}", max_choices, choices.size()));
  std::set<std::string> seen;
  for (const std::string& choice : choices) {
    if (choice.empty()) entry.fail("choices", "a choice is empty; write it or remove it");
    if (!seen.insert(checked_phrase(entry, "choices", choice)).second)
      entry.fail("choices", fmt::format("\"{}\" is listed twice; remove one", choice));
  }
  return choices;
}

void read_question_range(const TomlTable& entry, wire::Question& question) {
  if (question.kind == QuestionKind::scale) {
    const int least = entry.integer("min", -max_scale_end, max_scale_end);
    question.min = least;
    question.max = entry.integer("max", least + 1, least + max_scale_points - 1);
    question.min_label = checked_phrase(entry, "min_label", entry.text("min_label", ""));
    question.max_label = checked_phrase(entry, "max_label", entry.text("max_label", ""));
    return;
  }
  if (entry.has("min")) question.min = entry.number("min", -max_number_answer, max_number_answer);
  if (entry.has("max"))
    question.max = entry.number("max", question.min.value_or(-max_number_answer), max_number_answer);
}

/// A choice is named by its words, so that reordering the choices cannot make a wrong one right.
std::string as_on_the_sheet(const TomlTable& entry, const wire::Question& question,
                            const std::string& answer) {
  if (question.kind == QuestionKind::choice) {
    const auto found = std::ranges::find(question.choices, answer);
    if (found == question.choices.end())
      entry.fail("answer",
                 fmt::format("\"{}\" is not among the choices; copy the right one's words exactly", answer));
    return fmt::to_string(found - question.choices.begin() + 1);
  }
  if (!flaws_in({{question}}, {{question.id, answer}}).empty())
    entry.fail(
        "answer",
        fmt::format("nobody could answer \"{}\" to this question; check its kind, min and max", answer));
  return question.kind == QuestionKind::number ? fmt::to_string(readings_of(answer).front()) : answer;
}

void refuse_misplaced_keys(const TomlTable& entry, QuestionKind kind, bool quiz) {
  const auto only_if = [&](bool fits, std::initializer_list<const char*> keys, const std::string& where) {
    for (const char* key : keys) {
      if (!fits && entry.has(key)) entry.fail(key, fmt::format("{} belongs only {}; remove it", key, where));
    }
  };
  only_if(kind == QuestionKind::choice, {"choices"}, R"(to kind = "choice")");
  only_if(kind == QuestionKind::scale, {"min_label", "max_label"}, R"(to kind = "scale")");
  only_if(kind == QuestionKind::scale || kind == QuestionKind::number, {"min", "max"},
          R"(to kind = "scale" or "number")");
  only_if(quiz, {"answer", "hint"}, "in a quiz");
  only_if(!quiz, {"optional"}, "in a questionnaire");
}

StudyQuestion read_question(const NamedFile& file, const TomlTable& entry, bool quiz, PartReader& part) {
  entry.allow_only({"id", "kind", "text", "choices", "min", "max", "min_label", "max_label", "optional",
                    "answer", "hint"});
  StudyQuestion question;
  wire::Question& shown = question.shown;
  shown.id = read_question_id(entry);
  shown.kind =
      entry.has("choices") && !entry.has("kind") ? QuestionKind::choice : entry.choice<QuestionKind>("kind");
  refuse_misplaced_keys(entry, shown.kind, quiz);
  if (const std::size_t size = entry.text("text").size(); size > max_prompt_size)
    entry.fail("text", fmt::format("the question has {} bytes; the limit is {}", size, max_prompt_size));
  shown.prompt = part.document(file, entry, "text");
  shown.optional = entry.flag("optional", false);
  if (shown.kind == QuestionKind::choice) shown.choices = read_choices(entry);
  read_question_range(entry, shown);
  if (!quiz) return question;

  for (const std::string& answer : entry.texts("answer", "the right answer, or a list of those that pass"))
    question.right.push_back(as_on_the_sheet(entry, shown, answer));
  if (question.right.empty()) entry.fail("answer", "no answer would pass; list at least one");
  question.hint = checked_phrase(entry, "hint", entry.text("hint", ""));
  return question;
}

}  // namespace

std::vector<StudyQuestion> read_questions(const TomlTable& owner, std::string_view key, bool quiz,
                                          PartReader& part) {
  std::vector<StudyQuestion> questions;
  std::set<std::string> ids;
  int text_questions = 0;
  for (const NamedFile& file : part.files(owner, key, max_toml_size)) {
    const TomlTable top = TomlTable::parse(file.bytes, file.shown);
    top.allow_only({"questions"});
    const std::vector<TomlTable> entries = top.tables("questions");
    if (entries.empty()) top.fail("questions", "the file has no questions; start each with [[questions]]");
    for (const TomlTable& entry : entries) {
      if (questions.size() == max_questions)
        entry.fail("", fmt::format("the {} has more than {} questions; remove some", key, max_questions));
      const wire::Question& added = questions.emplace_back(read_question(file, entry, quiz, part)).shown;
      if (!ids.insert(lower_case(added.id)).second)
        entry.fail("id", fmt::format("two questions have the id \"{}\"; rename one", added.id));
      if (added.kind == QuestionKind::text && ++text_questions > max_text_questions)
        entry.fail("kind", fmt::format("the {} has more than {} text questions; remove some", key,
                                       max_text_questions));
    }
  }
  return questions;
}

}  // namespace ctlab
