// Choices from a CSV file with a row for each alternative.
#pragma once

#include <filesystem>

#include "models/choice/choices.hpp"

namespace ctlab {

struct ChoiceColumns {
  std::string subject = "subject";
  std::string set = "set";
  std::string chosen = "chosen";
  std::string alt;  ///< Empty for "alt", if the file has it.
  /// Columns, or products of them such as "own:treated". Empty for all the other columns.
  std::vector<std::string> features;
};

struct ChoiceFile {
  /// Subjects and sets are in the order of their ids, so that no seeded result depends on the order of rows.
  Choices choices;
  std::vector<std::string> subjects;  ///< Their ids, by number.
  std::size_t alternatives = 0;
  std::vector<std::string> warnings;
};

/// Holds one set's rows at a time if each set's rows are together, and otherwise all their numbers.
/// `encoding` is as for `FileText`. Failures are InputErrors that name the line and the set.
[[nodiscard]] ChoiceFile read_choice_file(const std::filesystem::path& file,
                                          const ChoiceColumns& columns = {},
                                          const std::string& encoding = "");

}  // namespace ctlab
