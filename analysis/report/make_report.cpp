#include <set>

#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

std::string report_title(const Results& results) {
  std::set<std::string> studies;
  for (const SourceSession& session : results.sessions) {
    if (!session.study.empty()) studies.insert(session.study);
  }
  return studies.empty() ? "Results" : "Results of " + listed({studies.begin(), studies.end()});
}

}  // namespace

Report make_report(const Results& results, const Rounds& data) {
  Report report{.title = report_title(results)};
  if (const std::string mark = simulation_mark(results); !mark.empty()) {
    report.title += " (" + mark + ")";
    report.warning = std::string("SIMULATED: ") + (mark == "simulated" ? "these" : "some of these") +
                     " decisions were made by simulated participants. They rehearse a study, and are no "
                     "evidence about people.";
  }
  report.sections.push_back(findings_section(results));
  const bool one_shot = !results.conditions.empty();
  const bool negotiated = results.any_negotiated(false);
  if (!one_shot && results.negotiated.empty()) return report;
  const auto add = [&](const auto&... make) { (report.sections.push_back(make(results)), ...); };
  if (negotiated) {
    report.sections.push_back(negotiations_section(results, data));
    add(reasons_section, moves_section, asides_section);
  }
  if (one_shot) add(paper_section);
  add(haggling_section, agents_section, chat_section, factorial_section, tests_section);
  if (one_shot)
    add(weights_section, models_section, predictions_section, dependency_section, periods_section,
        times_section);
  add(account_section, gaps_section, methods_section);
  report.sections.push_back(transcripts_section(results, data));
  if (negotiated) report.sections.push_back(traces_section(results, data));
  if (one_shot) report.sections.push_back(rounds_section(results, data));
  std::erase_if(report.sections, [](const Section& section) { return section.blocks.empty(); });
  return report;
}

}  // namespace ctlab
