#include <algorithm>
#include <map>
#include <sstream>

#include "analysis/report/report.hpp"
#include "analysis/report/table_files.hpp"
#include "formats/files/file.hpp"

namespace ctlab {

namespace {

/// Bytes by relative path.
using ReportFiles = std::map<std::string, std::string>;

constexpr std::string_view file_list_header = "ctlab report files 1";

void add_files_of(const Block& block, ReportFiles& files) {
  if (const auto* table = std::get_if<Table>(&block); table != nullptr && !table->file.empty()) {
    files["tables/" + table->file + ".csv"] = render_csv(*table);
    files["tables/" + table->file + ".tex"] = render_latex(*table);
  }
  if (const auto* figure = std::get_if<Figure>(&block); figure != nullptr && !figure->file.empty())
    files["figures/" + figure->file + ".svg"] = figure->svg;
  if (const auto* paragraph = std::get_if<Paragraph>(&block);
      paragraph != nullptr && !paragraph->file.empty()) {
    files[paragraph->file + ".txt"] = paragraph->text + '\n';
    files[paragraph->file + ".tex"] = latex_escaped(paragraph->text) + '\n';
  }
}

/// The list may have come with a folder from somebody else, so it is trusted only for names like ours.
bool could_be_report_file(const std::filesystem::path& name) {
  const std::string type = name.extension().string();
  if (name.parent_path() == "figures") return type == ".svg";
  return name.parent_path() == "tables" && (type == ".csv" || type == ".tex");
}

void remove_stale_files(const std::filesystem::path& list, const ReportFiles& files) {
  if (!std::filesystem::is_regular_file(list)) return;
  std::istringstream lines(read_file(list));
  std::error_code ignored;
  for (std::string name; std::getline(lines, name);) {
    if (!files.contains(name) && could_be_report_file(name))
      std::filesystem::remove(list.parent_path() / name, ignored);
  }
}

}  // namespace

std::filesystem::path save_report(const Report& report, const std::filesystem::path& folder,
                                  const std::string& page) {
  ReportFiles files;
  for (const Table& table : report.tables) add_files_of(table, files);
  for (const Section& section : report.sections) {
    for (const Block& block : section.blocks) add_files_of(block, files);
  }
  const std::filesystem::path list = folder / ("." + page + ".files");
  remove_stale_files(list, files);
  // Listed before they are written, so that an interrupted run leaves no file unknown.
  std::string names = std::string(file_list_header) + '\n';
  for (const auto& file : files) names += file.first + '\n';
  write_file(list, names);
  for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
  write_file(folder / page, render_html(report));
  return folder / page;
}

}  // namespace ctlab
