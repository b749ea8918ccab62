// The [completion] section of a study file: what remote participants take back to the recruiting service.
#pragma once

#include "experiments/study/study.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

[[nodiscard]] std::map<wire::EndPage::Reason, wire::Completion> read_completions(const TomlTable& section);

/// With the id filled in; empty if the study has none for that ending.
[[nodiscard]] wire::Completion completion_for(const Study& study, wire::EndPage::Reason reason,
                                              const std::string& outside_id);

/// Percent-encoded, to stand as one value in a link.
[[nodiscard]] std::string escaped_for_link(const std::string& text);

}  // namespace ctlab
