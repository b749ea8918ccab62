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

/// Where one part of the visit, such as the instructions, was read from.
struct PartSource {
  std::vector<std::string> files;
  std::map<std::string, std::string> assets;        ///< As in Content.
  std::map<std::string, std::string> placeholders;  ///< By name, the "file:line" of its first use.
};

/// An empty part is left out of the visit. Documents may hold placeholders such as {periods}; see facts.hpp.
struct Content {
  wire::Document consent;
  std::vector<wire::Document> instructions;  ///< A page each.
  std::vector<StudyQuestion> quiz;
  /// After so many wrong sheets a participant goes on all the same; zero means never.
  int quiz_attempts = 0;
  std::vector<StudyQuestion> questionnaire;
  wire::Document debriefing;

  std::string font;  ///< An asset.
  /// Every asset named above, with its path among the study's files. An asset's name is a hash of its bytes.
  std::map<std::string, std::string> assets;

  std::map<std::string, std::string> sentences;  ///< Changes to default_sentences(). They stay on the server.
  std::map<std::string, PartSource> sources;     ///< By the part's key in the study file.
};

/// What a typed number may mean: nothing, one value or, for the likes of "1,250", the decimal reading and
/// then the one in thousands.
[[nodiscard]] std::vector<double> readings_of(std::string typed);

/// In the order of the questions. Empty if the sheet is complete and valid and, in a quiz, right.
[[nodiscard]] std::vector<wire::Flaw> flaws_in(const std::vector<StudyQuestion>& questions,
                                               const wire::AnswerSheet& sheet);

}  // namespace ctlab
