#include "analysis/report/section_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ctlab {

namespace {

/// As many as two by two conditions have.
constexpr int most_comparisons_featured = 4;

Company leading_company(const Results& results) {
  Company leading = Company::simulated;
  for (const Comparison& comparison : results.comparisons) leading = std::min(leading, comparison.company);
  return leading;
}

}  // namespace

std::string simulation_mark(const Results& results) {
  if (!results.simulated) return "";
  const bool wholly = std::ranges::all_of(results.conditions, &ConditionResults::simulated) &&
                      std::ranges::all_of(results.negotiated, &NegotiationSummary::simulated) &&
                      std::ranges::adjacent_find(results.sessions, std::ranges::not_equal_to{},
                                                 &SourceSession::kind) == results.sessions.end();
  return wholly ? "simulated" : "partly simulated";
}

void SectionBuilder::say(std::string text) { section.blocks.emplace_back(Paragraph{std::move(text), false}); }

void SectionBuilder::add(Table table, bool in_terminal) {
  if (table.rows.empty()) return;
  if (!mark.empty()) table.title += " (" + mark + ")";
  table.stamp = mark;
  table.in_terminal = in_terminal;
  section.blocks.emplace_back(std::move(table));
}

void SectionBuilder::add(const std::string& title, plot::Plot plot, std::string caption, std::string file) {
  std::erase_if(plot.panels, [](const plot::Panel& panel) {
    return std::ranges::all_of(panel.series, [](const plot::Series& one) { return one.points.empty(); });
  });
  if (plot.panels.empty()) return;
  plot.description = mark.empty() ? title : title + " (" + mark + ")";
  if (!mark.empty()) plot.stamp = capitalised(mark) + " participants";
  section.blocks.emplace_back(
      Figure{plot.description, render_svg(plot), std::move(caption), std::move(file)});
}

std::string measure_in_words(const Measure& measure) { return std::string(measure.in_words); }

std::string_view unit_of_difference(const Measure& measure) {
  return measure.is_share ? "percentage points" : measure.unit.name;
}

std::string p_in_words(double p) { return p < 0.001 ? "p < 0.001" : "p = " + cell::p_value(p); }

std::string range_in_words(const std::optional<Interval>& interval, double scale, int level, int decimals) {
  if (!interval || !std::isfinite(interval->high - interval->low)) return "no interval";
  const double one = interval->low * scale;
  const double other = interval->high * scale;
  return fmt::format("{}% interval {} to {}", level, cell::number(std::min(one, other), decimals),
                     cell::number(std::max(one, other), decimals));
}

std::string finding_tag(std::string tag, bool simulated) {
  if (simulated) tag += tag.empty() ? "simulated" : ", simulated";
  return capitalised(tag);
}

TableCell estimate_cell(const Estimate& mean, const Measure& measure) {
  TableCell shown = cell::of_interval(mean.interval, 0);
  shown.numbers.insert(shown.numbers.begin(), {"mean", mean.value});
  shown.numbers.push_back({"n", mean.rounds});
  if (!mean.value) return shown;
  std::optional<Interval> interval = mean.interval;
  if (interval && measure.is_share)
    interval = Interval{std::max(interval->low, 0.0), std::min(interval->high, 1.0)};
  const int decimals = measure.is_share ? 0 : measure.unit.decimals;
  shown.text = measure.is_share ? fmt::format("{} of {}", cell::percent(*mean.value, 1), mean.rounds)
                                : cell::number(mean.value, decimals);
  if (interval) shown.text += ' ' + cell::interval(interval, decimals, measure.scale());
  return shown;
}

bool is_headline(const Measure& measure) {
  const MeasureId id = measure.id;
  return id == MeasureId::offer_proposer || id == MeasureId::offer_responder || id == MeasureId::accepted ||
         id == MeasureId::equilibrium_offers || id == MeasureId::agreement || id == MeasureId::turns ||
         id == MeasureId::utility_joint || id == MeasureId::pareto_distance ||
         id == MeasureId::price_utility_buyer || id == MeasureId::price_utility_agent ||
         id == MeasureId::fairness || id == MeasureId::length || id == MeasureId::human_likeness;
}

bool has_few_comparisons(const Results& results) {
  return std::ranges::count(results.comparisons, leading_company(results), &Comparison::company) <=
         most_comparisons_featured;
}

bool is_featured(const Comparison& comparison, const Results& results) {
  return std::ssize(results.comparisons) <= most_comparisons_featured ||
         (comparison.company == leading_company(results) && has_few_comparisons(results));
}

std::optional<plot::Range> range_of(const std::optional<Interval>& interval, double scale) {
  if (!interval) return std::nullopt;
  return plot::Range{interval->low * scale, interval->high * scale};
}

std::vector<std::string> condition_names(const Results& results) {
  std::vector<std::string> found;
  found.reserve(results.conditions.size());
  for (const ConditionResults& condition : results.conditions) found.push_back(condition.name);
  return found;
}

}  // namespace ctlab
