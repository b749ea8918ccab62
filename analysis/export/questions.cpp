#include "analysis/export/questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ctlab {

const std::vector<StudyQuestion>& questions_in(const Condition& condition, Form form) {
  return form == Form::quiz ? condition.content.quiz : condition.content.questionnaire;
}

std::string wording_of(const wire::Question& question) {
  std::vector<std::string> lines;
  for (const wire::Block& block : question.prompt) {
    std::string line;
    int column = 0;
    for (const wire::Span& span : block.spans) {
      line += (std::exchange(column, span.column) == span.column ? "" : " | ") + span.text;
    }
    lines.push_back(block.kind == wire::Block::Kind::image ? "[Image: " + line + "]" : line);
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::string possible_answers(const wire::Question& question) {
  using Kind = wire::Question::Kind;
  if (question.kind == Kind::choice) {
    std::vector<std::string> choices;
    choices.reserve(question.choices.size());
    for (const std::string& choice : question.choices)
      choices.push_back(fmt::format("{} = {}", choices.size() + 1, choice));
    return fmt::to_string(fmt::join(choices, "; "));
  }
  const auto end = [](std::string_view word, std::optional<double> bound, const std::string& label) {
    return bound ? fmt::format(" {} {}{}", word, *bound, label.empty() ? "" : " (" + label + ")") : "";
  };
  return name_of(question.kind) + end("from", question.min, question.min_label) +
         end(question.min ? "to" : "up to", question.max, question.max_label);
}

std::string GivenAnswer::typed() const {
  const auto found = sheet.answers.find(question.id);
  return found == sheet.answers.end() ? "" : found->second;
}

std::optional<wire::Flaw::Kind> GivenAnswer::flaw() const {
  const auto found = std::ranges::find(sheet.flaws, question.id, &wire::Flaw::question);
  if (found == sheet.flaws.end()) return std::nullopt;
  return found->kind;
}

std::optional<double> GivenAnswer::number() const {
  if (question.kind == wire::Question::Kind::text || flaw() == wire::Flaw::Kind::invalid) return std::nullopt;
  std::vector<double> readings = readings_of(typed());
  std::erase_if(readings, [&](double value) {
    return value < question.min.value_or(value) || value > question.max.value_or(value);
  });
  if (readings.size() != 1) return std::nullopt;
  return readings.front();
}

std::string GivenAnswer::choice() const {
  const double picked = number().value_or(0);
  if (picked < 1 || picked > static_cast<double>(question.choices.size())) return "";
  return question.choices[static_cast<std::size_t>(picked) - 1];
}

}  // namespace ctlab
