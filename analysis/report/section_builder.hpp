// What the sections of an analysis share: marking simulated results, and a few phrases.
#pragma once

#include "analysis/figures/plot.hpp"
#include "analysis/report/cells.hpp"
#include "analysis/results/results.hpp"
#include "game/phrases.hpp"

namespace ctlab {

/// "simulated", "partly simulated" or nothing.
[[nodiscard]] std::string simulation_mark(const Results& results);

struct SectionBuilder {
  SectionBuilder(std::string title, const Results& results)
      : section{std::move(title)}, mark(simulation_mark(results)) {}

  /// For the page alone.
  void say(std::string text);
  /// A table without rows is left out, as is a figure without points.
  void add(Table table, bool in_terminal = false);
  void add(const std::string& title, plot::Plot plot, std::string caption, std::string file);

  Section section;
  std::string mark;  ///< Put on each table and figure, since they travel without the page.
};

/// Such as "the share of offers accepted".
[[nodiscard]] std::string measure_in_words(const Measure& measure);

/// Empty for a measure without a unit.
[[nodiscard]] std::string_view unit_of_difference(const Measure& measure);

[[nodiscard]] std::string p_in_words(double p);

[[nodiscard]] std::string range_in_words(const std::optional<Interval>& interval, double scale,
                                         int level = 95, int decimals = 1);

/// Such as "Primary, simulated".
[[nodiscard]] std::string finding_tag(std::string tag, bool simulated);

/// With its interval, and for a share the number of cases.
[[nodiscard]] TableCell estimate_cell(const Estimate& mean, const Measure& measure);

/// Those that stand for all where room is short.
[[nodiscard]] bool is_headline(const Measure& measure);

/// Whether each comparison can have a figure. Only those among participants count, unless there are none.
[[nodiscard]] bool has_few_comparisons(const Results& results);

/// Whether it gets sentences, and a table in the terminal. Too many of those would bury the primary ones.
[[nodiscard]] bool is_featured(const Comparison& comparison, const Results& results);

[[nodiscard]] std::optional<plot::Range> range_of(const std::optional<Interval>& interval, double scale = 1);

/// The one-shot ones.
[[nodiscard]] std::vector<std::string> condition_names(const Results& results);

constexpr int weight_decimals = 4;

}  // namespace ctlab
