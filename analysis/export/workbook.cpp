#include "analysis/export/workbook.hpp"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <ctime>

#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr std::string_view cut_mark = " [cut: the CSV file has the rest]";
constexpr std::size_t rows_that_set_widths = 200;

/// The library escapes control characters as _x0001_, but not these, nor text that already looks like that.
std::string cell_text(std::string text) {
  for (std::size_t at = 0; (at = text.find("_x", at)) != std::string::npos; ++at) {
    if (text.find_first_not_of("0123456789abcdefABCDEF", at + 2) == at + 6 && text[at + 6] == '_') {
      text.insert(at + 1, "x005F_");
      at += 6;  // The escape ends in an underscore, which would match again.
    }
  }
  boost::replace_all(text, std::string(1, '\0'), "_x0000_");
  boost::replace_all(text, "\xEF\xBF\xBE", "_xFFFE_");
  boost::replace_all(text, "\xEF\xBF\xBF", "_xFFFF_");
  if (text.size() <= excel_cell_letters) return text;
  std::size_t end = excel_cell_letters - cut_mark.size();
  while ((text[end] & 0xC0) == 0x80) --end;  // Not inside a letter.
  return text.replace(end, std::string::npos, cut_mark);
}

double column_width(const DataColumn& column, std::size_t rows) {
  std::size_t letters = column.name.size() + 2;  // With the filter's button.
  for (std::size_t row = 0; row < std::min(rows, rows_that_set_widths); ++row) {
    const CsvCell cell = column.cell(row);
    if (const auto* text = std::get_if<std::string>(&cell)) letters = std::max(letters, text->size());
  }
  return static_cast<double>(std::clamp<std::size_t>(letters, 8, 60) + 2);
}

class Workbook {
 public:
  Workbook(const std::filesystem::path& file, const std::string& created) : file_(file) {
    std::string folder = std::filesystem::absolute(file).parent_path();
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
    book_.reset(workbook_new_opt(file.c_str(), &options));
    check(book_ ? LXW_NO_ERROR : LXW_ERROR_CREATING_XLSX_FILE);
    // With the session's own date, the same session gives the same bytes.
    std::tm date{};
    lxw_doc_properties properties{};
    if (strptime(created.c_str(), "%Y-%m-%dT%H:%M:%S", &date) != nullptr) properties.created = timegm(&date);
    check(workbook_set_properties(book_.get(), &properties));
    heading_ = workbook_add_format(book_.get());
    format_set_bold(heading_);
    text_ = workbook_add_format(book_.get());
    format_set_num_format(text_, "@");
  }

  void add_sheet(const std::string& name, const DataTable& table, std::size_t first, std::size_t rows) {
    lxw_worksheet* sheet = workbook_add_worksheet(book_.get(), name.c_str());
    check(sheet != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      check(worksheet_set_column(sheet, i, i, column_width(table.columns[i], table.rows), nullptr));
    }
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      check(worksheet_write_string(sheet, 0, i, cell_text(table.columns[i].name).c_str(), heading_));
    }
    worksheet_freeze_panes(sheet, 1, 0);
    check(worksheet_autofilter(sheet, 0, 0, rows, table.columns.size() - 1));
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const CsvCell cell = table.columns[i].cell(first + row);
        if (const auto* number = std::get_if<double>(&cell))
          check(worksheet_write_number(sheet, row + 1, i, *number, nullptr));
        if (const auto* text = std::get_if<std::string>(&cell); text != nullptr && !text->empty())
          check(worksheet_write_string(sheet, row + 1, i, cell_text(*text).c_str(), text_));
      }
    }
  }

  void close() { check(workbook_close(book_.release())); }

 private:
  void check(lxw_error error) const {
    if (error != LXW_NO_ERROR)
      throw InputError(fmt::format("{}: cannot write it: {}", file_.string(), lxw_strerror(error)));
  }

  const std::filesystem::path& file_;
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> book_{nullptr, lxw_workbook_free};
  lxw_format* heading_ = nullptr;
  lxw_format* text_ = nullptr;
};

}  // namespace

void write_workbook(const std::filesystem::path& file, const std::vector<DataTable>& tables,
                    const std::string& created, std::size_t sheet_rows) {
  Workbook book(file, created);
  const std::size_t room = sheet_rows - 1;  // Under the header.
  for (const DataTable& table : tables) {
    for (std::size_t first = 0; first == 0 || first < table.rows; first += room) {
      book.add_sheet(first == 0 ? table.name : fmt::format("{} {}", table.name, first / room + 1), table,
                     first, std::min(room, table.rows - first));
    }
  }
  book.close();
}

}  // namespace ctlab
