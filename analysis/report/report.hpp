// A report as data, laid out once and then rendered for a terminal, a browser, a spreadsheet or LaTeX.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ctlab {

/// What a table shows, and the unrounded numbers behind it. cells.hpp makes those that have numbers.
struct TableCell {
  struct Number {
    std::string part;  ///< Added to the heading of its CSV column, such as "low"; may be empty.
    std::optional<double> value;
  };

  TableCell() = default;
  TableCell(std::string words) : text(std::move(words)) {}
  TableCell(const char* words) : text(words) {}
  TableCell(std::string shown, std::vector<Number> parts)
      : text(std::move(shown)), numbers(std::move(parts)) {}

  std::string text;
  std::vector<Number> numbers;
  bool strong = false;  ///< Set in bold.
  bool quiet = false;   ///< Set apart, as somebody else's result is.
};

struct Table {
  std::string title;
  std::vector<std::string> headings;  ///< A line break in a heading stacks its words.
  std::vector<std::vector<TableCell>> rows;
  std::vector<std::string> notes;
  std::string file;       ///< Saved as tables/FILE.csv and .tex, unless empty.
  int label_columns = 1;  ///< These come first and are set to the left; numbers follow.
  bool in_terminal = true;
  std::string stamp;  ///< Such as "simulated": a last column of the CSV, which has no title to say so.
};

struct Figure {
  std::string title;
  std::string svg;  ///< From plot::render_svg.
  std::string caption;
  std::string file;  ///< Saved as figures/FILE.svg, unless empty.
};

struct Paragraph {
  std::string text;
  bool in_terminal = true;
  std::string file;  ///< Saved as FILE.txt and .tex, unless empty.
};

/// A list of sentences.
struct Bullets {
  struct Item {
    std::string text;
    std::string tag;  ///< A word or two before it, such as "Primary"; may be empty.
  };

  std::string title;
  std::vector<Item> items;
  bool in_terminal = true;
};

/// For the page alone, and not escaped.
struct Markup {
  std::string html;
};

using Block = std::variant<Paragraph, Bullets, Table, Figure, Markup>;

struct Section {
  std::string title;
  std::vector<Block> blocks;
};

struct Report {
  std::string title;
  std::string warning;  ///< Shown first, and so that nobody can miss it; may be empty.
  /// A short report needs only these two, which come before any section.
  std::vector<std::string> paragraphs;
  std::vector<Table> tables;
  std::vector<Section> sections;  ///< With more than three, a list of contents follows the first.
};

/// Without figures and what is not `in_terminal`. Control characters do not reach the terminal.
[[nodiscard]] std::string render_text(const Report& report);

/// One page that needs no other file. The report's texts are escaped.
[[nodiscard]] std::string render_html(const Report& report);

/// Writes the page, and every block that names a file. Removes the files that the last such call wrote beside
/// a page of this name and this one does not. Returns the page's path.
std::filesystem::path save_report(const Report& report, const std::filesystem::path& folder,
                                  const std::string& page = "report.html");

}  // namespace ctlab
