// What every column of an export holds.
#pragma once

#include "analysis/export/data_table.hpp"

namespace ctlab {

/// A row for each column of `tables`, and of itself.
[[nodiscard]] DataTable codebook_data(const std::vector<DataTable>& tables);

/// The same as a page, followed by the rows of `questions`.
[[nodiscard]] std::string codebook_page(const std::string& title, const std::vector<DataTable>& tables,
                                        const DataTable& questions);

}  // namespace ctlab
