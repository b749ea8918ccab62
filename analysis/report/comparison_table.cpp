#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/cells.hpp"
#include "analysis/report/tables.hpp"

namespace ctlab {

namespace {

std::string describe_test(const TestResult& test) {
  if (test.kind == TestKind::groups) {
    return fmt::format(
        "The leading test permutes matching groups as they were randomised, and compares their means. The "
        "smallest "
        "p that it can give is {:.2g}.",
        test.smallest_p.value_or(1));
  }
  return fmt::format(
      "The leading test is a t-test {}. It is exploratory: people in a group affect each other, and there "
      "are too "
      "few groups to test them as units (that test could give no p below {:.2g}).",
      test.kind == TestKind::within_game
          ? "of the difference within games, clustered on both conditions' proposers (for acceptance, "
            "responders). "
            "It uses the games that have the measure in both conditions, so its difference can depart from "
            "the "
            "tables'"
          : "clustered by participant, as the conditions played mostly different games",
      test.smallest_p.value_or(1));
}

std::string describe_within(const Comparison& comparison) {
  const auto [forward, backward] = comparison.within.groups_by_order;
  const std::string text =
      fmt::format("{} participants played both conditions, and the leading test allows for that. ",
                  comparison.within.participants);
  if (forward + backward == 0)
    return text + "The data do not tell in which order, so order may explain a difference.";
  if (forward == 0 || backward == 0) {
    return text +
           fmt::format(
               "CONFOUNDED: every group began with {}, so no difference can be told from an effect of order.",
               forward > 0 ? comparison.first : comparison.second);
  }
  return text +
         fmt::format("Groups that began with {}: {}; with {}: {}.{}", comparison.first, forward,
                     comparison.second, backward,
                     forward == backward ? "" : " As these differ, an effect of order does not cancel.");
}

/// Each distinct text once, naming the measures that it is about unless those are all.
template <class Describe>
void add_notes(Table& table, const Comparison& comparison, Describe describe) {
  std::vector<std::string> seen{""};
  for (const Contrast& contrast : comparison.contrasts) {
    const std::string text = describe(contrast.leading);
    if (std::ranges::count(seen, text) > 0) continue;
    seen.push_back(text);
    std::vector<std::string_view> labels;
    for (const Contrast& alike : comparison.contrasts) {
      if (describe(alike.leading) == text) labels.push_back(alike.measure->label);
    }
    const bool all = labels.size() == comparison.contrasts.size();
    table.notes.push_back(all ? text : fmt::format("For \"{}\": {}", fmt::join(labels, "\", \""), text));
  }
}

}  // namespace

Table comparison_table(const Comparison& comparison) {
  Table table{fmt::format("Differences: {} minus {}", comparison.first, comparison.second),
              {"Measure", "Difference", "95% interval", "Effect\nsize", "p, leading\ntest",
               "p, rounds as\nindependent"}};
  for (const Contrast& contrast : comparison.contrasts) {
    const TestResult& test = contrast.leading;
    const double scale = contrast.measure->is_share ? 100 : 1;
    table.rows.push_back(
        {std::string(contrast.measure->label),
         cell::number(test.difference ? std::optional(*test.difference * scale) : std::nullopt),
         cell::interval(test.interval, 1, scale), cell::number(contrast.effect_size, 2),
         cell::p_value(test.p_value), cell::p_value(contrast.p_value_rounds)});
  }
  if (comparison.within.participants > 0) table.notes.push_back(describe_within(comparison));
  add_notes(table, comparison, describe_test);
  add_notes(table, comparison, [](const TestResult& test) {
    return test.why_not.empty() ? ""
                                : fmt::format("The leading test cannot be made, since {}.", test.why_not);
  });
  table.notes.emplace_back(
      "The last column is the paper's own test (t for benefits, chi-square for shares), which ignores that "
      "each "
      "person plays many rounds. The effect size is in standard deviations of single rounds. No p is "
      "corrected for "
      "the number of measures, and a large p does not show that there is no difference.");
  return table;
}

}  // namespace ctlab
