// A question of a quiz or questionnaire, as a seat sees it: without its right answer.
#pragma once

#include <map>
#include <optional>

#include "formats/wire/document.hpp"

namespace ctlab::wire {

struct Question {
  enum class Kind { choice, scale, number, text };
  static constexpr std::size_t max_answer_bytes = 4000;

  std::string id;
  Kind kind = Kind::choice;
  Document prompt;
  std::vector<std::string> choices;
  std::optional<double> min;  ///< A scale has both, whole; a number may have either.
  std::optional<double> max;
  std::string min_label;  ///< The words at the ends of a scale.
  std::string max_label;
  bool optional = false;
  bool operator==(const Question&) const = default;
};
constexpr auto names(Question::Kind /*unused*/) { return words("choice", "scale", "number", "text"); }

/// By question id. A choice is its number from 1, a scale its point, and a number or text stands as typed.
using AnswerSheet = std::map<std::string, std::string>;

/// Why an answer sheet came back.
struct Flaw {
  enum class Kind { missing, invalid, wrong };
  std::string question;
  Kind kind = Kind::wrong;
  std::string hint;
  bool operator==(const Flaw&) const = default;
};
constexpr auto names(Flaw::Kind /*unused*/) { return words("missing", "invalid", "wrong"); }

}  // namespace ctlab::wire
