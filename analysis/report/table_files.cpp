#include "analysis/report/table_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/files/csv_writer.hpp"

namespace ctlab {

namespace {

/// The parts of the numbers in a column, in the order in which they first appear.
std::vector<std::string> parts_of_column(const Table& table, std::size_t column) {
  std::vector<std::string> parts;
  for (const auto& row : table.rows) {
    for (const TableCell::Number& number : row.at(column).numbers) {
      if (std::ranges::count(parts, number.part) == 0) parts.push_back(number.part);
    }
  }
  return parts;
}

CsvCell number_in(const TableCell& cell, const std::string& part) {
  const auto found = std::ranges::find(cell.numbers, part, &TableCell::Number::part);
  if (found == cell.numbers.end() || !found->value || !std::isfinite(*found->value)) return {};
  return *found->value;
}

std::string latex_heading(const std::string& heading, char align) {
  const std::size_t end = heading.find('\n');
  if (end == std::string::npos) return latex_escaped(heading);
  return fmt::format(R"(\shortstack[{}]{{{} \\ {{}}{}}})", align, latex_escaped(heading.substr(0, end)),
                     latex_escaped(heading.substr(end + 1)));
}

std::string latex_cell(const TableCell& cell) {
  std::string text;
  for (const char letter : latex_escaped(cell.text))
    text += letter == '-' && !cell.numbers.empty() ? "$-$" : std::string(1, letter);
  if (cell.quiet) return fmt::format(R"(\textit{{{}}})", text);
  return cell.strong ? fmt::format(R"(\textbf{{{}}})", text) : text;
}

/// The braces keep a first cell such as "[a]" or "*" from being read as part of the line break before it.
std::string latex_row(const std::vector<std::string>& cells) {
  return fmt::format("{{}}{} \\\\\n", fmt::join(cells, " & "));
}

}  // namespace

std::string render_csv(const Table& table) {
  std::vector<std::vector<CsvCell>> rows(table.rows.size() + 1);
  for (std::size_t column = 0; column < table.headings.size(); ++column) {
    std::string heading = table.headings[column];
    if (const std::size_t at = heading.find("-\n"); at != std::string::npos) heading.erase(at + 1, 1);
    std::ranges::replace(heading, '\n', ' ');
    const std::vector<std::string> parts = parts_of_column(table, column);
    for (const std::string& part : parts) {
      rows[0].emplace_back(part.empty() ? heading : fmt::format("{}: {}", heading, part));
      for (std::size_t i = 0; i < table.rows.size(); ++i)
        rows[i + 1].push_back(number_in(table.rows[i][column], part));
    }
    if (!parts.empty()) continue;
    rows[0].emplace_back(heading);
    for (std::size_t i = 0; i < table.rows.size(); ++i) rows[i + 1].emplace_back(table.rows[i][column].text);
  }
  if (!table.stamp.empty()) {
    rows[0].emplace_back("Data");
    for (std::size_t i = 0; i < table.rows.size(); ++i)
      rows[i + 1].emplace_back(table.rows[i].at(0).quiet ? "published" : table.stamp);
  }
  std::string text;
  for (const auto& row : rows) text += format_csv_row(row);
  return text;
}

std::string latex_escaped(std::string_view text) {
  static const std::map<char, std::string_view> commands{
      {'\\', R"(\textbackslash{})"}, {'~', R"(\textasciitilde{})"}, {'^', R"(\textasciicircum{})"},
      {'<', R"(\textless{})"},       {'>', R"(\textgreater{})"},    {'|', R"(\textbar{})"}};
  std::string safe;
  for (const char letter : text) {
    if (commands.contains(letter)) {
      safe += commands.at(letter);
      continue;
    }
    if (std::string_view("&%$#_{}").find(letter) != std::string_view::npos) safe += '\\';
    safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return safe;
}

std::string render_latex(const Table& table) {
  std::string columns(table.headings.size(), 'r');
  columns.replace(0, table.label_columns, table.label_columns, 'l');
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i)
    cells.push_back(latex_heading(table.headings[i], columns[i]));
  std::string body = latex_row(cells) + "\\midrule\n";
  for (const auto& row : table.rows) {
    cells.clear();
    for (const TableCell& cell : row) cells.push_back(latex_cell(cell));
    body += latex_row(cells);
  }
  std::string notes;
  for (const std::string& note : table.notes)
    notes += fmt::format("\\par\\smallskip{{\\footnotesize\\raggedright {}\\par}}\n", latex_escaped(note));
  // LaTeX numbers the tables itself.
  const std::string caption =
      table.title.starts_with("Table ") ? table.title.substr(table.title.find(". ") + 2) : table.title;
  return fmt::format(R"(% Needs \usepackage{{booktabs,graphicx}}
\begin{{table}}
\centering
\caption{{{}}}
\label{{tab:{}}}
\resizebox{{\ifdim\width>\linewidth\linewidth\else\width\fi}}{{!}}{{%
\begin{{tabular}}{{{}}}
\toprule
{}\bottomrule
\end{{tabular}}}}
{}\end{{table}}
)",
                     latex_escaped(caption), table.file, columns, body, notes);
}

}  // namespace ctlab
