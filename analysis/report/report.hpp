// A report as data, laid out once and then rendered for a terminal or a browser.
#pragma once

#include <string>
#include <vector>

namespace ctlab {

struct Table {
  std::string title;
  /// A line break in a heading stacks its words. The first column holds labels, the others numbers.
  std::vector<std::string> headings;
  std::vector<std::vector<std::string>> rows;
  std::vector<std::string> notes;
};

struct Report {
  std::string title;
  std::string warning;  ///< Shown first, and so that nobody can miss it; may be empty.
  std::vector<std::string> paragraphs;
  std::vector<Table> tables;
};

/// Control characters in the report's texts do not reach the terminal.
[[nodiscard]] std::string render_text(const Report& report);

/// One page that needs no other file. The report's texts are escaped.
[[nodiscard]] std::string render_html(const Report& report);

}  // namespace ctlab
