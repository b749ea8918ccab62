// The shipped studies, as starting points for a study of one's own.
#pragma once

#include <string>
#include <vector>

#include "experiments/study/study.hpp"

namespace ctlab {

constexpr auto published_template = "task-vs-table";

struct StudyTemplate {
  std::string name;
  std::string summary;  ///< The first line of its study file.
};

[[nodiscard]] std::vector<StudyTemplate> study_templates();

/// A folder that stands alone: files borrowed from another template are copied in, and texts.toml lists every
/// text as a comment. Throws InputError for an unknown name.
[[nodiscard]] StudyFiles template_files(const std::string& name);

}  // namespace ctlab
