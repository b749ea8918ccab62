// A table for a spreadsheet, and for a manuscript.
#pragma once

#include <string_view>

#include "analysis/report/report.hpp"

namespace ctlab {

/// Numbers are unrounded, each in a column of its own, and empty where they cannot be estimated.
[[nodiscard]] std::string render_csv(const Table& table);

/// A `table` environment, labelled `tab:FILE`, that needs the packages booktabs and graphicx.
[[nodiscard]] std::string render_latex(const Table& table);

[[nodiscard]] std::string latex_escaped(std::string_view text);

}  // namespace ctlab
