#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "analysis/report/report.hpp"
#include "game/overloaded.hpp"

namespace ctlab {

namespace {

constexpr std::size_t text_width = 100;
constexpr std::string_view column_gap = "   ";

using TextRow = std::vector<std::string>;

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return text;
}

/// In a terminal's columns, as fmt counts them when it pads.
std::size_t columns_of(const std::string& text) {
  const std::size_t ample = 2 * text.size();
  return ample + text.size() - fmt::formatted_size("{:<{}}", text, ample);
}

std::string wrap_words(const std::string& paragraph, std::string_view indent = "") {
  std::istringstream words(printable(paragraph));
  std::string text;
  std::size_t used = 0;
  for (std::string word; words >> word; used += columns_of(word) + 1) {
    if (used > 0 && indent.size() + used + columns_of(word) > text_width) used = 0;
    if (!text.empty()) text += used == 0 ? '\n' + std::string(indent) : " ";
    text += word;
  }
  return text + '\n';
}

/// One or two lines, with a heading of one line on the lower.
std::vector<TextRow> heading_lines(const std::vector<std::string>& headings) {
  std::vector<TextRow> lines(2);
  for (const std::string& heading : headings) {
    const std::size_t end = heading.find('\n');
    lines[0].push_back(end == std::string::npos ? "" : heading.substr(0, end));
    lines[1].push_back(end == std::string::npos ? heading : heading.substr(end + 1));
  }
  if (std::ranges::all_of(lines[0], &std::string::empty)) lines.erase(lines.begin());
  return lines;
}

std::string table_as_text(const Table& table) {
  std::vector<TextRow> rows = heading_lines(table.headings);
  const std::size_t heading_count = rows.size();
  for (const auto& cells : table.rows) {
    TextRow& row = rows.emplace_back();
    for (const TableCell& cell : cells) row.push_back(cell.text);
  }
  std::vector<std::size_t> widths(table.headings.size());
  for (TextRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = printable(row[i]);
      widths.at(i) = std::max(widths.at(i), columns_of(row[i]));
    }
  }
  std::size_t total = column_gap.size() * (widths.size() - 1);
  for (const std::size_t width : widths) total += width;
  const std::string rule = std::string(total, '-') + '\n';

  std::string text = printable(table.title) + '\n' + rule;
  for (std::size_t line = 0; line < rows.size(); ++line) {
    text += fmt::format("{:<{}}", rows[line][0], widths[0]);
    for (int i = 1; i < std::ssize(rows[line]); ++i) {
      text += i < table.label_columns ? fmt::format("{}{:<{}}", column_gap, rows[line][i], widths[i])
                                      : fmt::format("{}{:>{}}", column_gap, rows[line][i], widths[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
    if (line + 1 == heading_count) text += rule;
  }
  text += rule;
  for (const std::string& note : table.notes) text += wrap_words(note);
  return text;
}

std::string bullets_as_text(const Bullets& bullets) {
  std::string text = bullets.title.empty() ? "" : printable(bullets.title) + '\n';
  for (const auto& [sentence, tag] : bullets.items)
    text += "- " + wrap_words(tag.empty() ? sentence : fmt::format("[{}] {}", tag, sentence), "  ");
  return text;
}

std::string block_as_text(const Block& block) {
  return std::visit(
      Overloaded{[](const Paragraph& part) { return part.in_terminal ? '\n' + wrap_words(part.text) : ""; },
                 [](const Bullets& part) { return part.in_terminal ? '\n' + bullets_as_text(part) : ""; },
                 [](const Table& part) { return part.in_terminal ? '\n' + table_as_text(part) : ""; },
                 [](const auto& /*for_the_page*/) { return std::string(); }},
      block);
}

}  // namespace

std::string render_text(const Report& report) {
  std::string text = printable(report.title) + '\n';
  if (!report.warning.empty()) text += '\n' + wrap_words(report.warning);
  for (const std::string& paragraph : report.paragraphs) text += '\n' + wrap_words(paragraph);
  for (const Table& table : report.tables) text += '\n' + table_as_text(table);
  for (const Section& section : report.sections) {
    std::string body;
    for (const Block& block : section.blocks) body += block_as_text(block);
    if (body.empty()) continue;
    const std::string title = printable(section.title);
    if (!title.empty()) text += fmt::format("\n{}\n{}\n", title, std::string(columns_of(title), '='));
    text += body;
  }
  return text;
}

}  // namespace ctlab
