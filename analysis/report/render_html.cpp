#include "analysis/report/html.hpp"
#include "analysis/report/report.hpp"

namespace ctlab {

namespace {

constexpr std::string_view page_style = R"(
body { margin: 0 auto; padding: 2.5rem 1.25rem 4rem; max-width: 58rem; color: #1d2733; background: #fff;
       font: 16px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
h1 { margin: 0 0 1rem; font-size: 1.8rem; line-height: 1.2; }
h2 { margin: 2.75rem 0 .6rem; font-size: 1.1rem; }
p { overflow-wrap: anywhere; }
section { break-inside: avoid; }
.warning { padding: .75rem 1rem; border-left: 4px solid #c77700; background: #fff4e0; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; border-top: 2px solid; border-bottom: 2px solid;
        font-size: .92rem; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .6rem; text-align: right; white-space: pre; }
th:first-child { text-align: left; }
thead th { border-bottom: 1px solid; vertical-align: bottom; line-height: 1.25; font-weight: 600; }
tbody th { font-weight: 400; }
tbody tr:nth-child(even) { background: #f4f6f9; }
.note { margin: .45rem 0 0; color: #55616f; font-size: .85rem; }
)";

using html::element;

std::string table_as_html(const Table& table) {
  std::string html =
      "<section>\n" + element("h2", table.title) + "\n<div class=\"scroll\"><table>\n<thead><tr>";
  for (const std::string& heading : table.headings) html += element("th", heading, "scope=\"col\"");
  html += "</tr></thead>\n<tbody>\n";
  for (const auto& row : table.rows) {
    html += "<tr>" + element("th", row.front(), "scope=\"row\"");
    for (std::size_t i = 1; i < row.size(); ++i) html += element("td", row[i]);
    html += "</tr>\n";
  }
  html += "</tbody>\n</table></div>\n";
  for (const std::string& note : table.notes) html += element("p", note, "class=\"note\"") + '\n';
  return html + "</section>\n";
}

}  // namespace

std::string render_html(const Report& report) {
  std::string html = element("h1", report.title) + '\n';
  if (!report.warning.empty()) html += element("p", report.warning, "class=\"warning\"") + '\n';
  for (const std::string& paragraph : report.paragraphs) html += element("p", paragraph) + '\n';
  for (const Table& table : report.tables) html += table_as_html(table);
  return html::page(report.title, page_style, html);
}

}  // namespace ctlab
