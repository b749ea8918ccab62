#include "analysis/report/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace ctlab {

namespace {

std::string describe_sessions(const Results& results) {
  std::map<SessionKind, int> counts;
  for (const SourceSession& session : results.sessions) ++counts[session.kind];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [kind, count] : counts) {
    parts.push_back(fmt::format("{} {} session{}", count, name_of(kind), count == 1 ? "" : "s"));
  }
  return fmt::format("From {}. The tables follow those of Gal, Grosz, Pfeffer, Shieber and Allain.",
                     fmt::join(parts, " and "));
}

std::string report_title(const Results& results) {
  std::set<std::string> studies;
  for (const SourceSession& session : results.sessions) {
    if (!session.study.empty()) studies.insert(session.study);
  }
  return studies.empty() ? "Results" : fmt::format("Results of {}", fmt::join(studies, " and "));
}

}  // namespace

Report make_report(const Results& results) {
  const bool wholly_simulated = std::ranges::all_of(results.conditions, &ConditionResults::simulated) &&
                                std::ranges::adjacent_find(results.sessions, std::ranges::not_equal_to{},
                                                           &SourceSession::kind) == results.sessions.end();
  std::string mark;
  Report report{.paragraphs = {describe_sessions(results)}, .tables = condition_tables(results.conditions)};
  if (results.simulated) {
    mark = wholly_simulated ? " (simulated)" : " (partly simulated)";
    report.warning = fmt::format(
        "SIMULATED: {} decisions were made by simulated participants. They rehearse a study, and are no "
        "evidence "
        "about people.",
        wholly_simulated ? "these" : "some of these");
  }
  report.title = report_title(results) + mark;
  report.paragraphs.insert(report.paragraphs.end(), results.notes.begin(), results.notes.end());
  if (results.conditions.empty()) {
    report.paragraphs.emplace_back("No round has ended, so nothing can be estimated.");
    report.tables.clear();
  }
  for (Table& table : report.tables) table.title += mark;
  for (const Comparison& comparison : results.comparisons) {
    report.tables.push_back(comparison_table(comparison));
    if (comparison.simulated) report.tables.back().title += mark;
  }
  return report;
}

}  // namespace ctlab
