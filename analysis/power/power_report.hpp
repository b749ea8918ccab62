// The results of a power analysis, for people and for scripts. docs/power.md describes them.
#pragma once

#include "analysis/power/power.hpp"
#include "analysis/report/report.hpp"

namespace ctlab {

[[nodiscard]] Report make_power_report(const PowerPlan& plan, const PowerRows& rows);

/// What a reader must know before trusting the figures, and then the plan's own notes.
[[nodiscard]] std::vector<std::string> power_cautions(const PowerPlan& plan);

[[nodiscard]] std::string power_as_svg(const PowerPlan& plan, const PowerRows& rows);
[[nodiscard]] std::string power_as_json(const PowerPlan& plan, const PowerRows& rows);
[[nodiscard]] std::string power_as_csv(const PowerPlan& plan, const PowerRows& rows);

}  // namespace ctlab
