// Small studies with content, for tests.
#pragma once

#include "experiments/content/markdown.hpp"
#include "experiments/study/shipped.hpp"
#include "tests/experiments/study/samples.hpp"

namespace ctlab::testing {

/// `settings` start at line 2. The one game is the swap, so that nothing has to be generated.
inline Study content_study(const std::string& settings, StudyFiles files = {},
                           const std::string& conditions = condition_section("a")) {
  files["g.jsonl"] = swap_example;
  return study_of("periods = 3\n" + settings + "\n[games]\nfile = \"g.jsonl\"\n" + conditions, files);
}

inline std::string small_png() {
  return std::string(shipped_study_files().at("task-vs-table/images/sorting.png"));
}
inline std::string other_png() {
  return std::string(shipped_study_files().at("task-vs-table/images/options.png"));
}

}  // namespace ctlab::testing
