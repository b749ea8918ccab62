// The leading tests beside the paper's own.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/published.hpp"
#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

std::string describe_test(const TestResult& test, bool negotiated) {
  if (test.kind == TestKind::groups) {
    return fmt::format(
        "The leading test permutes matching groups as they were randomised, and compares their means. The "
        "smallest p that it can give is {:.2g}.",
        test.smallest_p.value_or(1));
  }
  return fmt::format(
      "The leading test is a t-test {}. It is exploratory: people in a group affect each other, and there "
      "are too few groups to test them as units{}.",
      negotiated && test.kind == TestKind::within_game
          ? "of the difference within scenarios, clustered on both conditions' participants"
      : test.kind == TestKind::within_game
          ? "of the difference within games, clustered on both conditions' proposers (for acceptance, "
            "responders). It uses the games that have the measure in both conditions, so its difference "
            "can depart from the tables'"
          : "clustered by participant, as the conditions played mostly different games",
      test.smallest_p.value_or(1) < 1
          ? fmt::format(" (that test could give no p below {:.2g})", *test.smallest_p)
          : "");
}

std::string describe_order(const Comparison& comparison) {
  const auto [forward, backward] = comparison.within.groups_by_order;
  if (forward + backward == 0)
    return "The data do not tell in which order, so order may explain a difference.";
  if (forward == 0 || backward == 0) {
    return fmt::format(
        "CONFOUNDED: every group began with {}, so no difference can be told from an effect of order.",
        forward > 0 ? comparison.first : comparison.second);
  }
  return fmt::format("Groups that began with {}: {}; with {}: {}.{}", comparison.first, forward,
                     comparison.second, backward,
                     forward == backward ? "" : " As these differ, an effect of order does not cancel.");
}

/// Each distinct text once, naming the measures that it is about unless those are all or most.
template <class Describe>
void add_notes(Table& table, const Comparison& comparison, Describe describe) {
  std::vector<std::string> seen{""};
  const bool each_has_one = std::ranges::none_of(
      comparison.contrasts, [&](const Contrast& contrast) { return describe(contrast.leading).empty(); });
  for (const Contrast& contrast : comparison.contrasts) {
    const std::string text = describe(contrast.leading);
    if (std::ranges::count(seen, text) > 0) continue;
    seen.push_back(text);
    std::vector<std::string_view> labels;
    for (const Contrast& alike : comparison.contrasts) {
      if (describe(alike.leading) == text) labels.push_back(alike.measure->label);
    }
    if (labels.size() == comparison.contrasts.size()) {
      table.notes.push_back(text);
    } else if (each_has_one && 2 * labels.size() > comparison.contrasts.size()) {
      table.notes.push_back("Unless noted otherwise: " + text);
    } else {
      table.notes.push_back(fmt::format("For \"{}\": {}", fmt::join(labels, "\", \""), text));
    }
  }
}

double scale_of(const Contrast& contrast) { return contrast.measure->scale(); }
int decimals_of(const Contrast& contrast) { return contrast.measure->unit.decimals; }

std::vector<TableCell> test_cells(std::string label, const TestResult& test, double scale, int decimals) {
  return {std::move(label),
          cell::of_number(test.difference ? std::optional(*test.difference * scale) : std::nullopt, decimals),
          cell::of_interval(test.interval, decimals, scale)};
}

/// Task less table, from the paper's tables.
std::optional<double> published_difference(const Measure& measure) {
  const auto value = [&](const PublishedCondition& paper) -> std::optional<double> {
    const std::map<MeasureId, double> values{
        {MeasureId::offer_proposer, paper.offered.proposer},
        {MeasureId::offer_responder, paper.offered.responder},
        {MeasureId::offer_difference, paper.offered.proposer - paper.offered.responder},
        {MeasureId::accepted, paper.accepted.percent},
        {MeasureId::proposer_ahead, paper.ahead.proposer.percent},
        {MeasureId::responder_ahead, paper.ahead.responder.percent},
        {MeasureId::accepted_proposer, paper.accepted_benefit.proposer},
        {MeasureId::accepted_responder, paper.accepted_benefit.responder},
        {MeasureId::accepted_total, paper.accepted_benefit.proposer + paper.accepted_benefit.responder},
        {MeasureId::equilibrium_offers, paper.equilibrium.percent}};
    const auto found = values.find(measure.id);
    return found == values.end() ? std::nullopt : std::optional(found->second);
  };
  if (!value(published_task)) return std::nullopt;
  return *value(published_task) - *value(published_table);
}

/// 1 if the comparison is task less table, -1 if the reverse, and 0 if the paper has none like it.
int published_sign(const Comparison& comparison, const PublishedMatch& match) {
  const auto* first = published_for(match, comparison.first);
  if (first == nullptr || published_for(match, comparison.second) == nullptr) return 0;
  return first == &published_task ? 1 : -1;
}

Table equivalence_table(const Results& results) {
  Table table{"Tests of equivalence",
              {"Conditions", "Measure", "Difference", "90% interval", "Margin", "p", "p, Holm"},
              {},
              {"Two one-sided tests. A small p shows that the difference lies within the margin."},
              "equivalence",
              2};
  for (const Comparison& comparison : results.comparisons) {
    for (const Contrast& contrast : comparison.contrasts) {
      const auto& claim = contrast.equivalence;
      if (!claim) continue;
      const double scale = scale_of(contrast);
      const auto cells =
          test_cells(std::string(contrast.measure->label), contrast.leading, scale, decimals_of(contrast));
      table.rows.push_back({comparison.first + " minus " + comparison.second, cells[0], cells[1],
                            cell::of_interval(claim->interval, decimals_of(contrast), scale),
                            cell::of_number(claim->margin * scale, decimals_of(contrast)),
                            cell::of_p_value(claim->p_value),
                            contrast.primary ? cell::of_p_value(contrast.p_value_holm) : TableCell()});
    }
  }
  return table;
}

plot::Plot differences_plot(const Comparison& comparison, int sign) {
  plot::Panel panel{.x = {.label = "Difference, in points or percentage points", .guides = {{0}}},
                    .series = {{sign == 0 ? "" : "These data"}}};
  if (sign != 0) panel.series.push_back({"As published", plot::Mark::points, -1, true});
  for (const Contrast& contrast : comparison.contrasts) {
    if (!contrast.leading.difference) continue;
    const double row = panel.y.categories.size();
    const double scale = scale_of(contrast);
    panel.y.categories.emplace_back(contrast.measure->label);
    panel.series[0].points.push_back({*contrast.leading.difference * scale, row, std::nullopt,
                                      range_of(contrast.leading.interval, scale)});
    if (const auto paper = published_difference(*contrast.measure); paper && sign != 0)
      panel.series[1].points.push_back({*paper * sign, row});
  }
  return {.panels = {panel}, .panel_height = 64 + 27.0 * panel.y.categories.size()};
}

/// For measures whose units differ.
plot::Plot effect_sizes_plot(const Comparison& comparison) {
  plot::Panel panel{.x = {.label = "Difference, in standard deviations", .guides = {{0}}},
                    .series = {plot::Series{}}};
  for (const Contrast& contrast : comparison.contrasts) {
    if (!contrast.effect_size) continue;
    const double row = panel.y.categories.size();
    panel.y.categories.emplace_back(contrast.measure->plain_label());
    panel.series[0].points.push_back({*contrast.effect_size, row, std::nullopt,
                                      range_of(contrast.leading.interval, 1 / *contrast.deviation)});
  }
  return {.panels = {panel}, .panel_height = 64 + 22.0 * panel.y.categories.size()};
}

}  // namespace

std::string confounds_of(const Comparison& comparison) {
  std::vector<std::string> parts;
  const std::string pair = comparison.first + " and " + comparison.second;
  if (comparison.factors && comparison.factors->size() > 1) {
    parts.push_back(fmt::format("The conditions {} differ in {}, whose effects cannot be told apart.", pair,
                                listed(*comparison.factors)));
  }
  const auto [forward, backward] = comparison.within.groups_by_order;
  if (comparison.within.participants > 0 && (forward != backward || forward == 0))
    parts.push_back(fmt::format("People played both {}. {}", pair, describe_order(comparison)));
  return fmt::to_string(fmt::join(parts, " "));
}

bool adjusts_for_games(const Comparison& comparison) {
  return std::ranges::any_of(comparison.contrasts,
                             [](const Contrast& contrast) { return contrast.leading.games_taken_out; });
}

Table comparison_table(const Comparison& comparison, const PublishedMatch& match) {
  Table table{fmt::format("Differences: {} minus {}", comparison.first, comparison.second),
              {"Measure", "Difference", "95% interval", "Effect\nsize", "p, leading\ntest",
               "Plain\ndifference", "p, rounds as\nindependent"}};
  const bool corrected = std::ranges::any_of(comparison.contrasts, &Contrast::primary);
  const int sign = published_sign(comparison, match);
  if (corrected) table.headings.emplace_back("p,\nHolm");
  if (sign != 0) table.headings.emplace_back("Published\ndifference");
  for (const Contrast& contrast : comparison.contrasts) {
    auto row = test_cells(std::string(contrast.measure->label), contrast.leading, scale_of(contrast),
                          decimals_of(contrast));
    row[0].strong = contrast.primary;
    row.insert(row.end(),
               {cell::of_number(contrast.effect_size, 2), cell::of_p_value(contrast.leading.p_value),
                contrast.difference_rounds
                    ? cell::of_number(*contrast.difference_rounds * scale_of(contrast), decimals_of(contrast))
                    : cell::of_number(std::nullopt),
                cell::of_p_value(contrast.p_value_rounds)});
    if (corrected) {
      row.push_back(contrast.primary && !contrast.equivalence ? cell::of_p_value(contrast.p_value_holm)
                                                              : TableCell());
    }
    if (const auto paper = published_difference(*contrast.measure); paper && sign != 0)
      row.emplace_back(cell::of_number(*paper * sign)).quiet = true;
    row.resize(table.headings.size());
    table.rows.push_back(std::move(row));
  }
  if (!comparison.negotiated) {
    auto& distance = table.rows.emplace_back(
        test_cells("Distance, offered to accepted", comparison.accepted_distance, 1, 1));
    distance.insert(distance.end(), {TableCell(), cell::of_p_value(comparison.accepted_distance.p_value)});
    distance.resize(table.headings.size());
  }

  if (comparison.within.participants > 0) {
    table.notes.push_back(fmt::format("{} played both conditions, and the leading test allows for that. {}",
                                      counted(comparison.within.participants, "participant"),
                                      describe_order(comparison)));
  }
  if (comparison.factors && !comparison.factors->empty())
    table.notes.push_back(fmt::format("The conditions differ in {}.", listed(*comparison.factors)));
  table.notes.emplace_back(
      comparison.negotiated
          ? "The plain difference is that of the tables' means, to which the test of rounds belongs. Many "
            "measures overlap, so the rows are not separate pieces of evidence."
          : "The plain difference is that of the tables' means, to which the test of rounds and any "
            "published "
            "difference "
            "belong. Accepted benefits depend on which offers were accepted, and many measures overlap, so "
            "the "
            "rows are "
            "not separate pieces of evidence.");
  add_notes(table, comparison,
            [&](const TestResult& test) { return describe_test(test, comparison.negotiated); });
  if (adjusts_for_games(comparison)) {
    table.notes.emplace_back(
        "Where groups were dealt different games, the test of groups first takes out each game's effect, by "
        "least squares. Its difference can then depart from the plain one, most of all in measures with few "
        "cases.");
  }
  add_notes(table, comparison, [](const TestResult& test) {
    return test.why_not.empty() ? ""
                                : fmt::format("The leading test cannot be made, since {}.", test.why_not);
  });
  return table;
}

Section tests_section(const Results& results) {
  SectionBuilder out("Tests between conditions", results);
  if (results.comparisons.empty()) return out.section;
  out.section.blocks.emplace_back(Paragraph{
      std::string("The leading test respects the design. ") +
      (results.conditions.empty() ? "The plain one beside it (Welch's t or chi-square) treats "
                                  : "The paper's own (t for benefits, chi-square for shares) treats ") +
      "rounds as independent, though each person plays many. Effect sizes are in standard deviations of "
      "single rounds. Primary measures come first and are corrected by Holm's method; the others are "
      "exploratory. A large p does not show that there is no difference."});
  out.add(equivalence_table(results), true);
  const std::string mark = out.mark;
  const bool few = has_few_comparisons(results);
  bool all_featured = true;
  int number = 0;
  for (const Comparison& comparison : results.comparisons) {
    out.mark = comparison.simulated ? mark : "";
    Table table = comparison_table(comparison, results.design.published);
    table.file = fmt::format("differences-{}", ++number);
    const bool featured = is_featured(comparison, results);
    all_featured = all_featured && featured;
    out.add(table, featured);
    if (!few) continue;
    out.add(table.title,
            comparison.negotiated
                ? effect_sizes_plot(comparison)
                : differences_plot(comparison, published_sign(comparison, results.design.published)),
            "The leading test's estimates, with 95% intervals that are not corrected for their number.",
            table.file);
  }
  if (!all_featured) {
    out.section.blocks.emplace_back(
        Paragraph{fmt::format("{} pairs of conditions are contrasted. The HTML report has a table for each.",
                              results.comparisons.size())});
  }
  Bullets skipped{.title = "Not contrasted, as a third condition is nearer to each", .in_terminal = false};
  for (const SkippedPair& pair : results.not_contrasted) {
    skipped.items.push_back(
        {fmt::format("{} and {}, which differ in {}.", pair.first, pair.second, listed(pair.factors))});
  }
  if (!skipped.items.empty()) out.section.blocks.emplace_back(skipped);
  return out.section;
}

}  // namespace ctlab
