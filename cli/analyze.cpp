// ctlab analyze
#include <fmt/format.h>

#include "analysis/data/pool.hpp"
#include "analysis/report/sections.hpp"
#include "cli/command.hpp"
#include "formats/files/file.hpp"

namespace ctlab::cli {

namespace {

struct AnalyzeArguments {
  std::vector<std::string> data;
  std::string out;
  bool json = false;
  PoolOptions pooling;
  AnalysisOptions analysis;
};

int run_analyze(const AnalyzeArguments& arguments) {
  if (arguments.analysis.threads < 0) throw UsageError("--threads must be 0 or more");
  const Rounds data = load_pooled(arguments.data, arguments.pooling);
  const Results results = analyze(data, arguments.analysis);
  const Report report = make_report(results, data);
  const std::string numbers = format_results(results);

  fmt::print("{}", arguments.json ? numbers : render_text(report));
  if (arguments.out.empty()) {
    if (!arguments.json) fmt::print("\nFor figures, models and single rounds, add --out FOLDER.\n");
    return 0;
  }
  write_file(std::filesystem::path(arguments.out) / "results.json", numbers);
  const std::filesystem::path page = save_report(report, arguments.out);
  if (!arguments.json) fmt::print("\nReport: {}\n", page.string());
  return 0;
}

}  // namespace

Command analyze_command() {
  const auto arguments = std::make_shared<AnalyzeArguments>();
  return {
      .name = "analyze",
      .summary = "Print the paper's tables, the social-utility fit and tests between conditions",
      .example = "ctlab analyze monday.db tuesday.db --out results",
      .arguments = {{"DATA", &arguments->data, "Session files, or folders with rounds.csv and games.jsonl",
                     required},
                    {"--out", &arguments->out, "A folder for report.html, results.json, figures and tables"},
                    {"--json", &arguments->json, "Print results.json in place of the tables"},
                    {"--quick", &arguments->analysis.quick, "Leave out mixtures and cross-validation"},
                    {"--primary", &arguments->analysis.plan.primary,
                     "Primary measures, with commas; marked as not preregistered"},
                    {"--margins", &arguments->analysis.plan.margins,
                     "Test for equivalence, as in offer_benefit.proposer=15,accepted=0.1"},
                    {"--equivalent", &arguments->analysis.plan.equivalent,
                     "The two conditions that --margins is for; by default, every pair"},
                    {"--threads", &arguments->analysis.threads,
                     "0 uses every core; the results are the same"},
                    {"--mix-kinds", &arguments->pooling.mix_kinds, "Pool main, pilot and simulated sessions"},
                    {"--mix-designs", &arguments->pooling.mix_designs, "Pool sessions of different studies"},
                    {"--seed", &arguments->analysis.seed, "For folds, starts and permutation tests"}},
      .run = [arguments] { return run_analyze(*arguments); }};
}

}  // namespace ctlab::cli
