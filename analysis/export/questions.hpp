// A study's questions and the answers to them, in the words of an export.
#pragma once

#include "experiments/session/records.hpp"

namespace ctlab {

enum class Form { quiz, questionnaire };
constexpr auto names(Form /*unused*/) { return words("quiz", "questionnaire"); }

[[nodiscard]] const std::vector<StudyQuestion>& questions_in(const Condition& condition, Form form);

/// Without its formatting, and with a line for each block.
[[nodiscard]] std::string wording_of(const wire::Question& question);

/// Such as "1 = Yes; 2 = No" or "number from 0 to 120".
[[nodiscard]] std::string possible_answers(const wire::Question& question);

/// One question on one sheet.
struct GivenAnswer {
  const wire::Question& question;
  const SheetRecord& sheet;

  /// As it was sent; empty if the question was skipped.
  [[nodiscard]] std::string typed() const;
  [[nodiscard]] std::optional<wire::Flaw::Kind> flaw() const;
  /// None for a text, for what is no valid answer, and for the likes of "1,250" if both readings are valid.
  [[nodiscard]] std::optional<double> number() const;
  /// The words of the choice that was picked.
  [[nodiscard]] std::string choice() const;
};

}  // namespace ctlab
