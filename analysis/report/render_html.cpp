#include <fmt/format.h>

#include "analysis/report/html.hpp"
#include "analysis/report/report.hpp"
#include "game/overloaded.hpp"

namespace ctlab {

namespace {

using html::element;

/// Longer tables are folded away, and far longer ones are left to their CSV files.
constexpr std::size_t most_rows_unfolded = 30;
constexpr std::size_t most_rows_in_page = 2000;

std::string cell_as_html(const TableCell& cell, bool label) {
  std::string attributes = label ? R"(scope="row")" : "";
  if (cell.strong || cell.quiet) attributes += cell.strong ? R"( class="strong")" : R"( class="quiet")";
  return element(label ? "th" : "td", cell.text, attributes);
}

std::string grid_as_html(const Table& table) {
  std::string html = "<div class=\"scroll\"><table>\n<thead><tr>";
  for (int i = 0; i < std::ssize(table.headings); ++i) {
    html += element("th", table.headings[i],
                    i < table.label_columns ? R"(scope="col" class="label")" : R"(scope="col")");
  }
  html += "</tr></thead>\n<tbody>\n";
  for (const auto& row : table.rows) {
    html += "<tr>";
    for (int i = 0; i < std::ssize(row); ++i) html += cell_as_html(row[i], i < table.label_columns);
    html += "</tr>\n";
  }
  html += "</tbody>\n</table></div>\n";
  for (const std::string& note : table.notes) html += element("p", note, R"(class="note")") + '\n';
  return html;
}

std::string table_as_html(const Table& table) {
  const std::size_t rows = table.rows.size();
  const std::string title = element("h3", table.title);
  if (rows > most_rows_in_page && !table.file.empty())
    return title + element("p", fmt::format("Its {} rows are in tables/{}.csv.", rows, table.file)) + '\n';
  if (rows <= most_rows_unfolded)
    return fmt::format("<div class=\"table\">\n{}\n{}</div>\n", title, grid_as_html(table));
  return fmt::format("{}\n<details>\n<summary>{} rows</summary>\n{}</details>\n", title, rows,
                     grid_as_html(table));
}

std::string figure_as_html(const Figure& figure) {
  return fmt::format("<figure>\n{}\n{}{}\n</figure>\n", element("h3", figure.title), figure.svg,
                     element("figcaption", figure.caption, R"(class="note")"));
}

std::string bullets_as_html(const Bullets& bullets) {
  std::string html = (bullets.title.empty() ? "" : element("h3", bullets.title)) + "<ul>\n";
  for (const auto& [text, tag] : bullets.items) {
    html += fmt::format("<li>{}{}</li>\n", tag.empty() ? "" : element("b", tag, R"(class="tag")") + ' ',
                        element("span", text));
  }
  return html + "</ul>\n";
}

std::string block_as_html(const Block& block) {
  return std::visit(Overloaded{[](const Paragraph& part) { return element("p", part.text) + '\n'; },
                               [](const Bullets& part) { return bullets_as_html(part); },
                               [](const Table& part) { return table_as_html(part); },
                               [](const Figure& part) { return figure_as_html(part); },
                               [](const Markup& part) { return part.html; }},
                    block);
}

std::string contents_as_html(const std::vector<Section>& sections) {
  std::string html = "<nav>\n<h2>Contents</h2>\n<ol>\n";
  for (std::size_t i = 0; i < sections.size(); ++i) {
    html +=
        fmt::format("<li>{}</li>\n", element("a", sections[i].title, fmt::format("href=\"#s{}\"", i + 1)));
  }
  return html + "</ol>\n</nav>\n";
}

}  // namespace

std::string render_html(const Report& report) {
  std::string html = element("h1", report.title) + '\n';
  if (!report.warning.empty()) html += element("p", report.warning, R"(class="warning")") + '\n';
  for (const std::string& paragraph : report.paragraphs) html += element("p", paragraph) + '\n';
  for (const Table& table : report.tables) html += table_as_html(table);
  for (std::size_t i = 0; i < report.sections.size(); ++i) {
    const Section& section = report.sections[i];
    html += fmt::format("<section id=\"s{}\">\n", i + 1);
    if (!section.title.empty()) html += element("h2", section.title) + '\n';
    for (const Block& block : section.blocks) html += block_as_html(block);
    html += "</section>\n";
    if (i == 0 && report.sections.size() > 3) html += contents_as_html(report.sections);
  }
  return html::page(report.title, page_files().at("report.css"), html);
}

}  // namespace ctlab
