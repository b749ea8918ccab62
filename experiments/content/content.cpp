#include "experiments/content/content.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "formats/files/csv_number.hpp"

namespace ctlab {

namespace {

std::string without_outer_spaces(std::string text) {
  for (const char* space : {"\u00a0", "\u202f", "\u3000"}) boost::replace_all(text, space, " ");
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  return text.erase(0, text.find_first_not_of(" \t\r\n"));
}

/// A text in a quiz passes whatever the case of its ASCII letters.
bool same_words(const std::string& left, const std::string& right) {
  const auto folded = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return std::ranges::equal(without_outer_spaces(left), without_outer_spaces(right), {}, folded, folded);
}

/// Written exactly as a window sends it, so that the data hold one spelling.
bool is_whole_between(const std::string& answer, double least, double most) {
  const auto value = parse_number(answer, '.');
  return value && *value >= least && *value <= most && answer == std::to_string(std::llround(*value));
}

bool is_valid_answer(const wire::Question& question, const std::string& answer) {
  switch (question.kind) {
    case wire::Question::Kind::choice:
      return is_whole_between(answer, 1, static_cast<double>(question.choices.size()));
    case wire::Question::Kind::scale:
      return is_whole_between(answer, question.min.value_or(0), question.max.value_or(0));
    case wire::Question::Kind::number:
      return std::ranges::any_of(readings_of(answer), [&](double value) {
        return value >= question.min.value_or(value) && value <= question.max.value_or(value);
      });
    case wire::Question::Kind::text:
      break;
  }
  return answer.size() <= wire::Question::max_answer_bytes;
}

bool is_right_answer(const StudyQuestion& question, const std::string& answer) {
  return std::ranges::any_of(question.right, [&](const std::string& right) {
    if (question.shown.kind != wire::Question::Kind::number) return same_words(answer, right);
    return std::ranges::any_of(readings_of(answer),
                               [&](double value) { return value == parse_number(right, '.'); });
  });
}

}  // namespace

std::vector<double> readings_of(std::string typed) {
  // Keyboards for Chinese and Japanese type the full-width forms.
  for (char sign = '+'; sign <= '9'; ++sign) {
    const std::string full_width{'\xEF', '\xBC', static_cast<char>(0x60 + sign)};
    boost::replace_all(typed, full_width, std::string(1, sign));
  }
  for (const char* minus : {"\u2212", "\u2013"}) boost::replace_all(typed, minus, "-");
  typed = without_outer_spaces(std::move(typed));
  if (typed.starts_with("- ") || typed.starts_with("+ ")) typed.erase(1, typed.find_first_not_of(' ', 1) - 1);

  std::vector<double> readings;
  for (const char mark : {'.', ','}) {
    const auto value = parse_number(typed, mark);
    if (value && (readings.empty() || readings.front() != *value)) readings.push_back(*value);
  }
  std::ranges::sort(readings, {}, [](double value) { return std::abs(value); });
  return readings;
}

std::vector<wire::Flaw> flaws_in(const std::vector<StudyQuestion>& questions,
                                 const wire::AnswerSheet& sheet) {
  using Kind = wire::Flaw::Kind;
  std::vector<wire::Flaw> flaws;
  for (const StudyQuestion& question : questions) {
    const std::string& id = question.shown.id;
    const auto given = sheet.find(id);
    if (given == sheet.end() || without_outer_spaces(given->second).empty()) {
      if (!question.shown.optional) flaws.push_back({id, Kind::missing});
    } else if (!is_valid_answer(question.shown, given->second)) {
      flaws.push_back({id, Kind::invalid});
    } else if (!question.right.empty() && !is_right_answer(question, given->second)) {
      flaws.push_back({id, Kind::wrong, question.hint});
    }
  }
  return flaws;
}

}  // namespace ctlab
