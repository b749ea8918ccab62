#include <fmt/format.h>

#include <cmath>

#include "analysis/report/cells.hpp"
#include "cli/fit_results.hpp"
#include "game/phrases.hpp"

namespace ctlab::cli {

namespace {

/// Weights come in any unit, so they get significant digits, not decimals.
std::string fit_figure(std::optional<double> value, int digits = 4) {
  if (!value) return "n/a";
  std::string text = fmt::format("{:#.{}g}", *value, digits);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string fit_range(double low, double high) {
  return fmt::format("[{}, {}]", fit_figure(low, 3), fit_figure(high, 3));
}

std::vector<std::string> weight_row(const std::string& feature, const Coefficient& weight, int subjects) {
  std::vector<std::string> row{feature, fit_figure(weight.estimate), fit_figure(weight.se, 3),
                               fit_figure(weight.se_cluster, 3)};
  const double se = weight.se_cluster.value_or(weight.se);
  const double df = weight.se_cluster ? subjects - 1 : 1e9;
  const Interval interval = t_interval(weight.estimate, se, df);
  row.emplace_back(fit_range(interval.low, interval.high));
  row.emplace_back(se > 0 ? cell::p_value(t_p_value(weight.estimate / se, df)) : "n/a");
  return row;
}

Table weight_table(const FitResults& results, std::string title,
                   const std::vector<std::optional<Coefficient>>& weights) {
  Table table{.title = std::move(title),
              .headings = {"Feature", "Estimate", "Plain\nSE", "Clustered\nSE", "95% interval", "p"}};
  if (results.bootstrap) table.headings.emplace_back("Bootstrap\n95% interval");
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const std::string& feature = results.data.choices.features()[i];
    std::vector<std::string> row{feature, "left out"};
    if (weights[i]) row = weight_row(feature, *weights[i], results.logit.subjects);
    if (weights[i] && results.bootstrap && i < results.bootstrap->intervals.size()) {
      const auto& interval = results.bootstrap->intervals[i];
      row.emplace_back(interval ? fit_range(interval->low, interval->high) : "n/a");
    }
    row.resize(table.headings.size());
    table.rows.emplace_back(row.begin(), row.end());
  }
  return table;
}

Table pairwise_weight_table(const FitResults& results) {
  Table table{.title = "Weights by the pairwise estimator", .headings = {"Feature", "Estimate"}};
  for (std::size_t i = 0; i < results.pairwise->weights.size(); ++i) {
    table.rows.push_back({results.data.choices.features()[i], fit_figure(results.pairwise->weights[i])});
  }
  table.notes.emplace_back("This estimator has no standard errors; the default one has.");
  return table;
}

std::vector<Table> weight_tables(const FitResults& results) {
  if (results.pairwise) return {pairwise_weight_table(results)};
  std::vector<Table> tables;
  if (results.mixture) {
    for (const MixtureType& type : results.mixture->types) {
      const std::string title =
          fmt::format("Type {}: {:.1f}% of subjects (SE {:.1f})", tables.size() + 1, 100 * type.share,
                      100 * type.share_se_cluster.value_or(type.share_se));
      tables.push_back(weight_table(results, title, type.coefficients));
    }
  } else {
    tables.push_back(weight_table(results, "Weights", results.logit.coefficients));
  }
  const int subjects = results.logit.subjects;
  tables.back().notes.push_back(
      subjects > 1
          ? fmt::format("Intervals and p use the SE clustered by subject (t with {} degrees of freedom).",
                        subjects - 1)
          : "With one subject, intervals and p use the plain SE.");
  return tables;
}

Table goodness_table(const FitResults& results) {
  Table table{.title = "Fit", .headings = {"Measure", "Model", "Chance"}};
  const auto add = [&](const std::string& name, std::optional<double> model, std::optional<double> chance,
                       int decimals) {
    if (model)
      table.rows.push_back(
          {name, cell::number(model, decimals), chance ? cell::number(chance, decimals) : ""});
  };
  const double sets = results.logit.sets;
  add("Log-likelihood", results.loglik, results.logit.loglik_chance, 3);
  if (results.mixture) {
    add("Log-likelihood of one type", results.logit.loglik, {}, 3);
    add("BIC, by subjects", results.mixture->bic, {}, 1);
    table.notes.push_back(
        fmt::format("Starts that reached this maximum: {}.", results.mixture->starts_at_best));
  }
  add("Loss a choice", -*results.loglik / sets, -results.logit.loglik_chance / sets, 4);
  if (results.held_out) {
    add(fmt::format("Held-out loss, {} folds", results.held_out->folds), results.held_out->loss,
        results.held_out->loss_chance, 4);
  }
  if (results.pairwise) add("Squared error a pair", results.pairwise->squared_error, 0.25, 4);
  return table;
}

}  // namespace

std::string fit_as_text(const FitResults& results) {
  Report report{.title = fmt::format("{}: {} by {} among {}", results.file_name,
                                     counted(results.data.choices.sets(), "choice"),
                                     counted(results.data.subjects.size(), "subject"),
                                     counted(results.data.alternatives, "alternative"))};
  if (results.status == FitStatus::separated) report.warning = "SEPARATED: there are no estimates.";
  if (results.status == FitStatus::failed) report.warning = "FAILED: there are no estimates.";
  for (const std::string& warning : results.warnings)
    report.paragraphs.push_back("Warning: " + warning + ".");
  if (results.status == FitStatus::converged) {
    report.tables = weight_tables(results);
    report.tables.push_back(goodness_table(results));
  }
  return render_text(report);
}

}  // namespace ctlab::cli
