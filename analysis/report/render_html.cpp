#include <fmt/format.h>

#include "analysis/report/html.hpp"
#include "analysis/report/report.hpp"
#include "game/overloaded.hpp"

namespace ctlab {

namespace {

using html::element;

std::string cell_as_html(const Cell& cell, bool label) {
  if (label) return element("th", cell.text, R"(scope="row")");
  return element("td", cell.text, cell.strong ? R"(class="strong")" : "");
}

std::string table_as_html(const Table& table) {
  std::string html =
      "<div class=\"table\">\n" + element("h3", table.title) + "\n<div class=\"scroll\"><table>\n<thead><tr>";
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
  return html + "</div>\n";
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
