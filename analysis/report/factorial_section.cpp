// The main effects and the interaction of two by two conditions.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

Table factorial_table(const Factorial& factorial, std::string title, std::string file) {
  const std::array<std::string, 4>& name = factorial.conditions;
  return {
      std::move(title),
      {"Measure", "Effect", "Estimate", "95% interval", "df", "p"},
      {},
      {fmt::format("The effect of {} is the mean of \"{}\" and \"{}\" less that of \"{}\" and \"{}\".",
                   factorial.factors[0], name[1], name[3], name[0], name[2]),
       fmt::format("The effect of {} is the mean of \"{}\" and \"{}\" less that of \"{}\" and \"{}\".",
                   factorial.factors[1], name[2], name[3], name[0], name[1]),
       fmt::format("The interaction is (\"{}\" less \"{}\") less (\"{}\" less \"{}\").", name[3], name[2],
                   name[1], name[0]),
       "Exploratory, even for a primary measure: these tests are outside Holm's family, and uncorrected."},
      std::move(file),
      2};
}

void add_factorial_rows(Table& table, const Factorial& factorial, const FactorialMeasure& line) {
  const double scale = line.measure->scale();
  const int decimals = line.measure->unit.decimals;
  for (std::size_t i = 0; i < line.effects.size(); ++i) {
    const TestResult& test = line.effects[i];
    std::optional<double> estimate = test.difference;
    if (estimate) *estimate *= scale;
    table.rows.push_back({std::string(line.measure->label), factorial.effect_name(i),
                          cell::of_number(estimate, decimals),
                          cell::of_interval(test.interval, decimals, scale),
                          cell::of_number(test.degrees_of_freedom), cell::of_p_value(test.p_value)});
  }
}

bool leads_factorial(const FactorialMeasure& line, const AnalysisPlan& plan) {
  return plan.primary.empty() ? is_headline(*line.measure)
                              : std::ranges::count(plan.primary, line.measure->id) > 0;
}

std::vector<TableCell> factorial_means_row(const FactorialMeasure& line) {
  std::vector<TableCell> row{std::string(line.measure->label)};
  for (const TestResult& mean : line.means) {
    row.push_back(cell::of_number(
        mean.difference ? std::optional(*mean.difference * line.measure->scale()) : std::nullopt,
        line.measure->unit.decimals));
  }
  return row;
}

/// Lines that are not parallel show an interaction.
plot::Panel interaction_panel(const Factorial& factorial, const FactorialMeasure& line) {
  const std::array<std::string, 4>& name = factorial.conditions;
  plot::Panel panel{.title = std::string(line.measure->plain_label()),
                    .x = {.categories = {name[0] + ", " + name[2], name[1] + ", " + name[3]}},
                    .y = {.percent = line.measure->is_share}};
  for (const std::size_t first : {0, 2}) {
    plot::Series series{fmt::format("{} to {}", name[first], name[first + 1]), plot::Mark::line,
                        static_cast<int>(panel.series.size())};
    for (const std::size_t step : {0, 1}) {
      const TestResult& mean = line.means[first + step];
      if (mean.difference)
        series.points.push_back({static_cast<double>(step), *mean.difference, range_of(mean.interval)});
    }
    panel.series.push_back(std::move(series));
  }
  return panel;
}

std::string effects_in_words(const Factorial& factorial, const FactorialMeasure& line) {
  const Measure& measure = *line.measure;
  const auto effect = [&](std::size_t place) {
    const TestResult& test = line.effects[place];
    return fmt::format("{} ({}{})",
                       cell::number(test.difference.value_or(0) * measure.scale(), measure.unit.decimals),
                       range_in_words(test.interval, measure.scale(), 95, measure.unit.decimals),
                       test.p_value ? "; " + p_in_words(*test.p_value) : "");
  };
  const std::string_view unit = unit_of_difference(measure);
  return fmt::format("On {}{}{}, the effect of {} was {}, that of {} {}, and their interaction {}.",
                     measure_in_words(measure), unit.empty() ? "" : ", in ", unit, factorial.factors[0],
                     effect(0), factorial.factors[1], effect(1), effect(2));
}

}  // namespace

Bullets factorial_findings(const Results& results) {
  if (!results.factorial) return {};
  const Factorial& factorial = *results.factorial;
  Bullets bullets{"Main effects and interaction, as changes from " + factorial.conditions[0]};
  for (const FactorialMeasure& line : factorial.measures) {
    if (!leads_factorial(line, results.plan) || !line.effects[0].difference) continue;
    bullets.items.push_back(
        {effects_in_words(factorial, line), finding_tag("exploratory", factorial.simulated)});
  }
  return bullets;
}

Section factorial_section(const Results& results) {
  SectionBuilder out("Main effects and interaction", results);
  if (!results.factorial) return out.section;
  const Factorial& factorial = *results.factorial;
  if (!factorial.simulated) out.mark.clear();
  out.section.blocks.emplace_back(Paragraph{fmt::format(
      "The four conditions cross {} with {}. Of the rounds among participants, each condition's mean is that "
      "of its matching groups' means, and each effect has Welch's t-test with groups as units. Where the "
      "factors interact, a main effect averages two different effects. An effect is a change from {}, and is "
      "not adjusted for games. The tests between conditions run the other way, and may be adjusted.",
      factorial.factors[0], factorial.factors[1], factorial.conditions[0])});
  const std::vector<MeasureId>& primary = results.plan.primary;
  Table leading = factorial_table(
      factorial, primary.empty() ? "Effects on the leading measures" : "Effects on the primary measures",
      "factorial");
  Table others = factorial_table(factorial, "Effects on the other measures", "factorial-other");
  Table means{.title = "The four conditions' means", .headings = {"Measure"}, .file = "factorial-means"};
  means.headings.insert(means.headings.end(), factorial.conditions.begin(), factorial.conditions.end());
  plot::Plot lines{.columns = 2, .panel_height = 260};
  for (const FactorialMeasure& line : factorial.measures) {
    const bool leads = leads_factorial(line, results.plan);
    add_factorial_rows(leads ? leading : others, factorial, line);
    if (!leads) continue;
    means.rows.push_back(factorial_means_row(line));
    lines.panels.push_back(interaction_panel(factorial, line));
  }
  out.add(std::move(means), true);
  out.add(fmt::format("{} by {}", capitalised(factorial.factors[0]), factorial.factors[1]), std::move(lines),
          "Means of the groups' means, with 95% intervals. Without an interaction the lines are parallel.",
          "factorial");
  out.add(std::move(leading), true);
  out.add(std::move(others));
  return out.section;
}

}  // namespace ctlab
