#include "analysis/export/codebook.hpp"

#include <algorithm>

#include "analysis/report/html.hpp"

namespace ctlab {

namespace {

constexpr std::string_view codebook_style = R"(
body { margin: 0 auto; padding: 2rem 1.25rem; max-width: 62rem; color: #1d2733; background: #fff;
       font: 15px/1.45 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
h2 { margin: 2.5rem 0 .3rem; break-after: avoid; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #d5dae1; text-align: left; vertical-align: top;
         white-space: pre-wrap; overflow-wrap: break-word; }
thead th { border-bottom: 2px solid; }
tr { break-inside: avoid; }
.columns { table-layout: fixed; }
.columns th:nth-child(1) { width: 27%; }
.columns th:nth-child(2) { width: 24%; }
.columns td:first-child { font-family: ui-monospace, monospace; font-size: .9em; }
)";

struct CodebookRow {
  std::string table;
  std::string column;
  std::string values;
  std::string meaning;
};

DataTable codebook_of(std::vector<CodebookRow> rows) {
  TableMaker table("codebook", "A row for each column of each table.", std::move(rows));
  table.add("table", "The file's name without .csv, and the sheet's in the workbook.", &CodebookRow::table);
  table.add("column", "The column's name.", &CodebookRow::column);
  table.add("values", "What its cells can hold. A cell that does not apply is empty.", &CodebookRow::values);
  table.add("meaning", "What they mean.", &CodebookRow::meaning);
  return table.finish();
}

std::string question_list(const DataTable& questions) {
  if (questions.rows == 0) return "";
  const std::vector<std::string> shown{"condition", "form", "question", "wording", "answers", "right"};
  std::string page =
      html::element("h2", "The questions") + "\n<table>\n<thead>" + html::row("th", shown) + "</thead>\n";
  for (std::size_t row = 0; row < questions.rows; ++row) {
    std::vector<std::string> cells;
    cells.reserve(shown.size());
    for (const std::string& name : shown)
      cells.push_back(
          std::get<std::string>(std::ranges::find(questions.columns, name, &DataColumn::name)->cell(row)));
    page += html::row("td", cells);
  }
  return page + "</table>\n";
}

}  // namespace

DataTable codebook_data(const std::vector<DataTable>& tables) {
  std::vector<CodebookRow> rows;
  const auto describe = [&](const DataTable& table) {
    for (const DataColumn& column : table.columns)
      rows.push_back({table.name, column.name, column.values, column.meaning});
  };
  std::ranges::for_each(tables, describe);
  describe(codebook_of({}));
  return codebook_of(std::move(rows));
}

std::string codebook_page(const std::string& title, const std::vector<DataTable>& tables,
                          const DataTable& questions) {
  std::string body =
      html::element("h1", title) + '\n' +
      html::element("p",
                    "The files are UTF-8, with commas and decimal points. A cell that does not "
                    "apply is empty. Text that starts with =, +, - or @ has an apostrophe in "
                    "front, so that no spreadsheet runs it; in the workbook it has none.");
  for (const DataTable& table : tables) {
    body += '\n' + html::element("h2", table.name + ".csv") + '\n' + html::element("p", table.summary) +
            "\n<table class=\"columns\">\n<thead>" + html::row("th", {"Column", "Values", "Meaning"}) +
            "</thead>\n";
    for (const DataColumn& column : table.columns)
      body += html::row("td", {column.name, column.values, column.meaning});
    body += "</table>\n";
  }
  return html::page(title, codebook_style, body + question_list(questions));
}

}  // namespace ctlab
