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

}  // namespace

Section factorial_section(const Results& results) {
  SectionBuilder out("Main effects and interaction", results);
  if (!results.factorial) return out.section;
  const Factorial& factorial = *results.factorial;
  if (!factorial.simulated) out.mark.clear();
  out.section.blocks.emplace_back(Paragraph{fmt::format(
      "The four conditions cross {} with {}. Of the rounds among participants, each condition's mean is that "
      "of its matching groups' means, and each effect has Welch's t-test with groups as units. Where the "
      "factors interact, a main effect averages two different effects.",
      factorial.factors[0], factorial.factors[1])});
  const std::vector<MeasureId>& primary = results.plan.primary;
  Table leading = factorial_table(
      factorial, primary.empty() ? "Effects on the leading measures" : "Effects on the primary measures",
      "factorial");
  Table others = factorial_table(factorial, "Effects on the other measures", "factorial-other");
  for (const FactorialMeasure& line : factorial.measures) {
    const bool leads =
        primary.empty() ? is_headline(*line.measure) : std::ranges::count(primary, line.measure->id) > 0;
    add_factorial_rows(leads ? leading : others, factorial, line);
  }
  out.add(std::move(leading), true);
  out.add(std::move(others));
  return out.section;
}

}  // namespace ctlab
