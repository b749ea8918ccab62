// What two conditions differ in, and so which are contrasted.
#pragma once

#include "analysis/data/study_design.hpp"

namespace ctlab {

using Factors = std::vector<std::string>;

/// Such as "view", "feedback" or "wording"; docs/analysis.md has the rules. None if the design lacks either
/// condition.
[[nodiscard]] std::optional<Factors> factors_between(const StudyDesign& design, const std::string& first,
                                                     const std::string& second);

/// Whether two of the conditions that were `played` are contrasted. They are, unless a third differs from
/// each in fewer factors than they do from each other and the plan does not name them.
[[nodiscard]] bool is_contrasted(const StudyDesign& design, const AnalysisPlan& plan,
                                 const std::string& first, const std::string& second,
                                 const std::vector<std::string>& played);

}  // namespace ctlab
