// The results split by dependency and by period, and the time that decisions took.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

/// The paper's tables of every dependency, each kind stacked into one.
std::vector<Table> dependency_tables(const Results& results) {
  std::vector<Table> tables = paper_tables({});
  for (Table& table : tables) {
    table.title = table.title.substr(table.title.find(". ") + 2) + ", by dependency";
    table.file += "-by-dependency";
    table.headings.insert(table.headings.begin(), "Dependent");
    table.notes.clear();
    ++table.label_columns;
  }
  for (const DependencyResults& part : results.by_dependency) {
    std::vector<Table> parts = paper_tables(part.conditions);
    for (std::size_t i = 0; i < tables.size(); ++i) {
      for (auto& row : parts[i].rows) {
        row.insert(row.begin(), name_of(part.dependency));
        tables[i].rows.push_back(std::move(row));
      }
    }
  }
  return tables;
}

Table dependency_tests_table(const Results& results) {
  Table table{
      .title = "Differences between conditions, by dependency",
      .notes = {"No p is corrected. That one dependency has a small p and another has not does not show "
                "that they differ."},
      .file = "differences-by-dependency",
      .label_columns = 3};
  table.headings = {"Dependent",    "Conditions",   "Measure",         "Difference",
                    "95% interval", "Effect\nsize", "p, leading\ntest"};
  for (const DependencyResults& part : results.by_dependency) {
    for (const Comparison& comparison : part.comparisons) {
      for (auto& row : comparison_table(comparison).rows) {
        row.insert(row.begin(), {name_of(part.dependency), comparison.first + " minus " + comparison.second});
        row.resize(table.headings.size());
        table.rows.push_back(std::move(row));
      }
    }
  }
  return table;
}

Table dependency_weights_table(const Results& results) {
  Table table{.title = "Social utility of proposers, by dependency",
              .headings = {"Condition", "Dependent", "Choices", "Own", "Own,\n95% interval", "Other",
                           "Other,\n95% interval"},
              .file = "weights-by-dependency",
              .label_columns = 2};
  for (const ConditionModels& condition : results.models.conditions) {
    for (const auto& [dependency, social] : condition.by_dependency) {
      auto& row = table.rows.emplace_back(
          std::vector<TableCell>{condition.name, name_of(dependency), cell::of_count(social.choices)});
      for (const ModelWeight& weight : {social.own, social.other}) {
        row.insert(row.end(), {cell::of_number(weight.estimate, weight_decimals),
                               cell::of_interval(weight.interval, weight_decimals)});
      }
    }
  }
  return table;
}

plot::Panel measure_panel(const Measure& measure) {
  static const std::map<MeasureId, std::string> titles{
      {MeasureId::offer_proposer, "Offered to the proposer"},
      {MeasureId::offer_responder, "Offered to the responder"},
      {MeasureId::accepted, "Accepted"},
      {MeasureId::equilibrium_offers, "Equilibrium offers"}};
  plot::Panel panel{
      .title = titles.at(measure.id),
      .y = {.label = measure.is_share ? "Share of offers" : "Benefit (points)", .percent = measure.is_share}};
  if (measure.is_share) panel.y.include = {0, 1};
  return panel;
}

void add_mean(plot::Series& series, double x, const Estimate& mean, const Measure& measure) {
  if (!mean.value) return;
  auto range = range_of(mean.interval);
  if (range && measure.is_share) range = plot::Range{std::max(range->low, 0.0), std::min(range->high, 1.0)};
  series.points.push_back({x, *mean.value, range});
}

plot::Plot dependency_plot(const Results& results) {
  plot::Plot plot{.columns = 2, .panel_height = 260};
  const std::vector<std::string> conditions = condition_names(results);
  for (std::size_t index = 0; index < all_measures().size(); ++index) {
    const Measure& measure = all_measures()[index];
    if (!is_headline(measure)) continue;
    plot::Panel& panel = plot.panels.emplace_back(measure_panel(measure));
    panel.x.label = "Who cannot reach the goal alone";
    for (int i = 0; i < std::ssize(conditions); ++i)
      panel.series.push_back({conditions[i], plot::Mark::points, i});
    for (const DependencyResults& part : results.by_dependency) {
      for (const ConditionResults& condition : part.conditions) {
        add_mean(panel.series.at(std::ranges::find(conditions, condition.name) - conditions.begin()),
                 panel.x.categories.size(), condition.means.at(index), measure);
      }
      panel.x.categories.push_back(name_of(part.dependency));
    }
  }
  return plot;
}

plot::Plot periods_plot(const Results& results, bool bands) {
  plot::Plot plot{.columns = 2, .panel_height = 260, .share_x = true};
  for (int style = 0; style < std::ssize(results.conditions); ++style) {
    const ConditionResults& condition = results.conditions[style];
    for (std::size_t i = 0; i < condition.trends.size(); ++i) {
      const Trend& trend = condition.trends[i];
      if (i == plot.panels.size())
        plot.panels.emplace_back(measure_panel(*trend.measure)).x = {.label = "Period", .whole = true};
      auto& series =
          plot.panels[i].series.emplace_back(plot::Series{condition.name, plot::Mark::line, style});
      for (const auto& [period, mean] : trend.periods)
        add_mean(series, period, bands ? mean : Estimate{mean.value}, *trend.measure);
    }
  }
  return plot;
}

}  // namespace

Section dependency_section(const Results& results) {
  SectionBuilder out("By dependency", results);
  if (results.by_dependency.empty()) return out.section;
  out.say(
      "A player is dependent who cannot reach the goal with their own chips. The paper leaves open whether "
      "that matters. All of this is exploratory.");
  out.add("Offers and answers, by dependency", dependency_plot(results),
          "Means with clustered 95% intervals.", "by-dependency");
  for (Table& table : dependency_tables(results)) out.add(std::move(table));
  out.add(dependency_weights_table(results));
  out.add(dependency_tests_table(results));
  return out.section;
}

Section periods_section(const Results& results) {
  SectionBuilder out("Change over periods", results);
  const bool bands = results.conditions.size() <= 3;  // More would hide each other.
  out.add("Offers and answers, by period", periods_plot(results, bands),
          std::string(bands ? "Means with clustered 95% bands." : "Means.") +
              " Each period has its own games, so a step between two periods may be due to those.",
          "by-period");
  Table table{"Change for each period",
              {"Condition", "Measure", "Rounds", "Slope", "95% interval"},
              {},
              {"Of a least-squares line, in points or percentage points. Exploratory."},
              "by-period",
              2};
  for (const ConditionResults& condition : results.conditions) {
    for (const auto& [measure, periods, slope] : condition.trends) {
      if (!slope.value) continue;
      const double scale = measure->is_share ? 100 : 1;
      table.rows.push_back({condition.name, std::string(measure->label), cell::of_count(slope.rounds),
                            cell::of_number(*slope.value * scale, 2),
                            cell::of_interval(slope.interval, 2, scale)});
    }
  }
  out.add(std::move(table));
  return out.section;
}

Section times_section(const Results& results) {
  SectionBuilder out("Response times", results);
  Table table{
      "Seconds to decide",
      {"Condition", "Side", "Timed", "Median", "Quartiles", "Interrupted", "Invalid", "Not\nrecorded"},
      {},
      {"The last three columns count decisions that are left out of the times: the seat was offline for "
       "a part of the turn, what was recorded cannot be a time, or nothing was."},
      "response-times",
      2};
  plot::Panel panel{
      .x = {.label = "Seconds", .include = {0}},
      .y = {.categories = condition_names(results)},
      .series = {{"Proposers", plot::Mark::points, 6}, {"Responders", plot::Mark::points, 6, true}}};
  bool any = false;
  for (std::size_t i = 0; i < results.conditions.size(); ++i) {
    for (const Side side : both_sides) {
      const ResponseTimes& times = results.conditions[i].times[side];
      const auto& seconds = times.seconds;
      const auto middle = seconds ? std::optional(Interval{seconds->lower, seconds->upper}) : std::nullopt;
      table.rows.push_back({results.conditions[i].name, name_of(side), cell::of_count(times.timed),
                            cell::of_number(seconds ? std::optional(seconds->median) : std::nullopt),
                            cell::of_interval(middle, 1), cell::of_count(times.interrupted),
                            cell::of_count(times.flagged), cell::of_count(times.unrecorded)});
      any |= times.timed + times.interrupted + times.flagged > 0;
      if (!seconds) continue;
      panel.series[side == Side::proposer ? 0 : 1].points.push_back(
          {seconds->median, static_cast<double>(i), std::nullopt, range_of(middle)});
    }
  }
  if (!any) return out.section;
  out.add("Time to decide", {.panels = {panel}, .panel_height = 64 + 50.0 * results.conditions.size()},
          "Medians, with lines from the lower to the upper quartile.", "response-times");
  out.add(std::move(table));
  return out.section;
}

}  // namespace ctlab
