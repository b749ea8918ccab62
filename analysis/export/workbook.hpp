// Tables as the sheets of an .xlsx workbook.
#pragma once

#include <filesystem>

#include "analysis/export/data_table.hpp"

namespace ctlab {

constexpr std::size_t excel_rows = 1'048'576;
constexpr std::size_t excel_cell_letters = 32'767;

/// Text stays text. A table with too many rows goes on in "name 2" and so on, and a text too long for a cell
/// is cut, and says so. `created` is in ISO 8601. Throws InputError.
void write_workbook(const std::filesystem::path& file, const std::vector<DataTable>& tables,
                    const std::string& created, std::size_t sheet_rows = excel_rows);

}  // namespace ctlab
