// The dialogue models and parsers that a study or tournament file names. All who name one share it.
#pragma once

#include "experiments/dialogue/parser_entry.hpp"
#include "experiments/study/study_folder.hpp"
#include "models/dialogue/dialogue_agent.hpp"

namespace ctlab {

struct NamedModel {
  std::string path;  ///< From the study file's folder.
  std::shared_ptr<const dialogue::DialogueModel> model;
};

[[nodiscard]] NamedModel read_dialogue_model(const TomlTable& table, std::string_view key,
                                             StudyFolder& folder);

[[nodiscard]] std::shared_ptr<const ParserEntry> parser_of(const NamedModel& named);

/// From `parser`: null for "rules", a model file if the name ends in ".json", and else a transformer's
/// folder. Of that only the description is read, and nothing is started.
[[nodiscard]] std::shared_ptr<const ParserEntry> read_parser(const TomlTable& table, StudyFolder& folder);

/// "rules", or "linear (model.json)".
[[nodiscard]] std::string parser_in_words(const std::shared_ptr<const ParserEntry>& entry);

}  // namespace ctlab
