#include "analysis/export/data_table.hpp"

namespace ctlab {

std::string format_csv(const DataTable& table) {
  std::vector<CsvCell> cells;
  cells.reserve(table.columns.size());
  for (const DataColumn& column : table.columns) cells.emplace_back(column.name);
  std::string text = format_csv_row(cells);
  for (std::size_t row = 0; row < table.rows; ++row) {
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = table.columns[i].cell(row);
    text += format_csv_row(cells);
  }
  return text;
}

}  // namespace ctlab
