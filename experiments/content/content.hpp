// What participants read and answer outside the rounds.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/wire/question.hpp"

namespace ctlab {

/// A question with what only the server knows of it.
struct StudyQuestion {
  wire::Question shown;
  std::vector<std::string> right;  ///< In a quiz: the answers that pass, in the form of an AnswerSheet's.
  std::string hint;                ///< Shown after a wrong answer.
  bool operator==(const StudyQuestion&) const = default;
};

/// An empty part is left out of the visit. Documents may hold placeholders such as {periods}; see facts.hpp.
struct Content {
  wire::Document consent;
  std::vector<wire::Document> instructions;  ///< A page each.
  std::vector<StudyQuestion> quiz;
  int quiz_attempts =
      0;  ///< After so many wrong sheets a participant goes on all the same; zero means never.
  std::vector<StudyQuestion> questionnaire;
  wire::Document debriefing;

  std::string font;  ///< An asset.
  /// Every asset named above, with its path among the study's files. An asset's name is a hash of its bytes.
  std::map<std::string, std::string> assets;
};

/// In the order of the questions. Empty if the sheet is complete and valid and, in a quiz, right.
[[nodiscard]] std::vector<wire::Flaw> flaws_in(const std::vector<StudyQuestion>& questions,
                                               const wire::AnswerSheet& sheet);

}  // namespace ctlab
