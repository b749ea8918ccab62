#include "analysis/power/power_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/figures/plot.hpp"
#include "analysis/report/cells.hpp"
#include "analysis/report/section_builder.hpp"

namespace ctlab {

namespace {

std::string conditions_compared(const PowerPlan& plan, const Hypothesis& hypothesis) {
  return plan.study.conditions[hypothesis.first].name + " against " +
         plan.study.conditions[hypothesis.second].name;
}

std::string hypothesis_label(const Hypothesis& hypothesis) {
  std::string label(hypothesis.measure->plain_label());
  if (hypothesis.margin)
    label += fmt::format(" (equal within {:g})", *hypothesis.margin * hypothesis.measure->scale());
  return label;
}

std::string hypothesis_title(const PowerPlan& plan, const Hypothesis& hypothesis) {
  return hypothesis_label(hypothesis) + ", " + conditions_compared(plan, hypothesis);
}

std::string power_in_words(const PowerCount& count) {
  return fmt::format("{:.0f}% [{:.0f}, {:.0f}]", 100 * count.power(), 100 * count.interval().low,
                     100 * count.interval().high);
}

std::string size_in_words(const PowerRow& row, std::size_t hypothesis) {
  return fmt::format("{} participants ({} of {}), with power {}", row.participants(),
                     counted(row.sessions, "session"), row.size.participants,
                     power_in_words(row.counts[hypothesis]));
}

/// The test of groups takes over as soon as it can give p < 0.05, and has little power at first.
std::string dip_in_words(const PowerPlan& plan, const PowerRows& rows, const PowerRow& smallest,
                         std::size_t index) {
  const auto dip = std::ranges::find_if(rows, [&](const PowerRow& row) {
    return row.size.participants == smallest.size.participants && row.sessions > smallest.sessions &&
           row.counts[index].interval().high < plan.target;
  });
  if (dip == rows.end()) return "";
  return fmt::format(
      " More is not always better: avoid {}, with which the test changes and power falls to {}.",
      counted(dip->sessions, "session"), power_in_words(dip->counts[index]));
}

std::string power_finding(const PowerPlan& plan, const PowerRows& rows, std::size_t index) {
  const Hypothesis& hypothesis = plan.hypotheses[index];
  std::string text = hypothesis_title(plan, hypothesis);
  if (const auto difference = rows.back().counts[index].mean_difference()) {
    const MeasureUnit& unit = hypothesis.measure->unit;
    text += fmt::format(" (simulated difference {:.{}f}{}{})", *difference * hypothesis.measure->scale(),
                        unit.decimals, unit.name.empty() ? "" : " ", unit_of_difference(*hypothesis.measure));
  }
  const PowerRow* smallest = smallest_reaching(rows, index, plan.target);
  if (smallest == nullptr) {
    const auto best =
        std::ranges::max_element(rows, {}, [&](const PowerRow& row) { return row.counts[index].found; });
    return text +
           fmt::format(": no size tried reaches the target. The best is {}.", size_in_words(*best, index));
  }
  text += ": " + size_in_words(*smallest, index) + ".";
  if (smallest->counts[index].interval().low < plan.target)
    text += " That is too near the target to be sure.";
  text += dip_in_words(plan, rows, *smallest, index);
  if (smallest->counts[index].usual_test() == TestKind::groups) return text;
  const PowerRow* sound = smallest_reaching(rows, index, plan.target, TestKind::groups);
  return text + " The smallest size's test is exploratory; the test of groups " +
         (sound != nullptr ? "needs " + size_in_words(*sound, index) + "."
                           : "reaches the target at no size tried.");
}

/// Where studies differ in it, as when sessions draw their condition, with each one's share.
std::string tests_in_row(const PowerRow& row, const std::vector<std::size_t>& hypotheses) {
  PowerCount all;
  for (const std::size_t index : hypotheses) all += row.counts[index];
  std::string text;
  const auto add = [&](std::string_view name, int count) {
    if (count == 0) return;
    text += fmt::format("{}{}", text.empty() ? "" : ", ", name);
    if (count < all.studies) text += fmt::format(" {:.3g}%", 100.0 * count / all.studies);
  };
  for (std::size_t kind = 0; kind < all.tests.size(); ++kind) add(names(TestKind{})[kind], all.tests[kind]);
  add("none", all.studies - all.tested());
  return text;
}

/// One for each pair of conditions.
std::vector<Table> power_tables(const PowerPlan& plan, const PowerRows& rows) {
  std::map<std::pair<int, int>, std::vector<std::size_t>> by_pair;
  for (std::size_t i = 0; i < plan.hypotheses.size(); ++i) {
    if (plan.hypotheses[i].shown) by_pair[{plan.hypotheses[i].first, plan.hypotheses[i].second}].push_back(i);
  }
  std::vector<Table> tables;
  for (const auto& [pair, hypotheses] : by_pair) {
    Table table{.title = "Power, " + conditions_compared(plan, plan.hypotheses[hypotheses.front()]),
                .headings = {"Sessions", "Leading test", "Participants", "Groups", "Periods"},
                .label_columns = 2};
    for (const std::size_t index : hypotheses) {
      std::string label = hypothesis_label(plan.hypotheses[index]);
      if (const auto space = label.find(' ', label.size() / 2 - 1); space != std::string::npos)
        label[space] = '\n';
      table.headings.push_back(label);
    }
    for (const PowerRow& row : rows) {
      table.rows.push_back({fmt::format("{} of {}", row.sessions, row.size.participants),
                            tests_in_row(row, hypotheses), cell::of_count(row.participants()),
                            cell::of_count(row.size.groups * row.sessions),
                            cell::of_count(row.size.periods)});
      for (const std::size_t index : hypotheses)
        table.rows.back().emplace_back(power_in_words(row.counts[index])).strong =
            row.counts[index].power() >= plan.target;
    }
    tables.push_back(std::move(table));
  }
  tables.back().notes = {"In brackets are 95% intervals for the error of simulating, and for no other.",
                         "With few groups the leading test is exploratory, since people in a group affect "
                         "each other. The test of "
                         "groups allows for that, and has less power where it first applies."};
  if (plan.family() > 1) {
    tables.back().notes.emplace_back(
        "Power is 0% where even the smallest p that the groups allow does not survive Holm's correction.");
  }
  return tables;
}

Table pilot_table(const PowerPlan& plan) {
  Table table{
      .title = "What the pilot showed",
      .headings = {"Measure", "Difference", "95% interval", "Cautious\nscale", "SD of\npeople",
                   "SD of\nrounds"},
      .notes = {"Shares are in percentage points. The cautious scale takes the difference to the end of its "
                "interval that is nearer to zero. It is n/a where the pilot cannot rule out that there is no "
                "difference; then no size is sure to be enough."}};
  for (const Hypothesis& hypothesis : plan.hypotheses) {
    if (!hypothesis.shown) continue;
    const PilotEffect& pilot = hypothesis.pilot.value();
    const double unit = hypothesis.measure->scale();
    const int decimals = hypothesis.measure->unit.decimals;
    table.rows.push_back(
        {hypothesis_title(plan, hypothesis), cell::of_number(pilot.difference * unit, decimals),
         cell::of_interval(pilot.interval, decimals, unit), cell::of_number(pilot.cautious_scale(), 2),
         fmt::format("{0:.{2}f} / {1:.{2}f}", pilot.person_sd[0] * unit, pilot.person_sd[1] * unit, decimals),
         cell::of_number(pilot.round_sd * unit, decimals)});
  }
  return table;
}

std::string power_method(const PowerPlan& plan) {
  const int family = plan.family();
  std::string text = fmt::format(
      "Each size is simulated {} times with seed {}, on the study's own schedule and games. Power is the "
      "share "
      "of studies in which the leading test has p < 0.05, {}.",
      plan.studies, plan.seed,
      family > 1 ? fmt::format("after Holm's correction of the {} primary tests", family)
                 : "without a correction");
  if (plan.scale != 1) {
    text += fmt::format(" The differences {} are multiplied by {:g}.",
                        plan.from_pilot ? "in the pilot" : "between the populations' traits", plan.scale);
  }
  if (plan.crowd.group_spread != 0)
    text += fmt::format(" Groups differ {:g} times as much as people.", plan.crowd.group_spread);
  return text;
}

std::string pilot_caution(const PowerPlan& plan) {
  int fewest = Study::max_seats;
  for (const Hypothesis& hypothesis : plan.hypotheses)
    fewest = std::min(fewest, std::ranges::min(hypothesis.pilot->people));
  return fmt::format(
      "{}These figures take the pilot's differences and spreads as true, though they rest on as few as {} "
      "people "
      "in a condition. A small pilot often shows too large an effect, and half the effect needs about four "
      "times "
      "the participants. To be safe, run again with --scale-effect at the cautious scale, or at the smallest "
      "effect that would matter.",
      plan.simulated_pilot ? "The pilot is SIMULATED, and says nothing about people. " : "", fewest);
}

}  // namespace

std::vector<std::string> power_cautions(const PowerPlan& plan) {
  std::vector<std::string> cautions{
      plan.from_pilot
          ? pilot_caution(plan)
          : "These figures are for SIMULATED participants. They hold for people only as far as the "
            "populations describe them."};
  cautions.insert(cautions.end(), plan.notes.begin(), plan.notes.end());
  return cautions;
}

std::string power_as_svg(const PowerPlan& plan, const PowerRows& rows) {
  plot::Plot figure{
      .description = "Power against the number of participants", .panel_height = 260, .share_x = true};
  for (std::size_t index = 0; index < plan.hypotheses.size(); ++index) {
    const Hypothesis& hypothesis = plan.hypotheses[index];
    if (!hypothesis.shown) continue;
    plot::Panel panel{
        .title = hypothesis_title(plan, hypothesis),
        .x = {.label = "Participants in all sessions", .include = {0}, .whole = true},
        .y = {.label = "Power", .include = {0, 1}, .guides = {{plan.target, "target"}}, .percent = true}};
    // A line joins only sizes that have the same kind of test.
    std::pair<int, bool> joined;
    int style = -1;
    for (const PowerRow& row : rows) {
      const PowerCount& count = row.counts[index];
      const bool exploratory = count.usual_test() != TestKind::groups;
      if (joined.first != row.size.participants) ++style;
      if (joined != std::pair{row.size.participants, exploratory}) {
        joined = {row.size.participants, exploratory};
        panel.series.push_back({fmt::format("{} a session, {}", joined.first,
                                            exploratory ? "exploratory test" : "test of groups"),
                                plot::Mark::line, style, exploratory});
      }
      panel.series.back().points.push_back({static_cast<double>(row.participants()), count.power(),
                                            plot::Range{count.interval().low, count.interval().high}});
    }
    figure.panels.push_back(std::move(panel));
  }
  return plot::render_svg(figure);
}

Report make_power_report(const PowerPlan& plan, const PowerRows& rows) {
  const std::vector<std::string> cautions = power_cautions(plan);
  Report report{.title = "Power of \"" + plan.study.name + "\"",
                .warning = cautions.front(),
                .paragraphs = {cautions.begin() + 1, cautions.end()}};
  Bullets findings;
  for (std::size_t index = 0; index < plan.hypotheses.size(); ++index) {
    if (plan.hypotheses[index].shown)
      findings.items.push_back(
          {power_finding(plan, rows, index), plan.hypotheses[index].primary ? "Primary" : ""});
  }
  report.sections.push_back(
      {fmt::format("The smallest size tried with {:g}% power", 100 * plan.target), {findings}});
  Section sizes{
      "All sizes",
      {Paragraph{power_method(plan)},
       Figure{
           .title = "Power by size",
           .svg = power_as_svg(plan, rows),
           .caption =
               "Each point is a number of sessions. Bands are 95% intervals for the error of simulating."}}};
  for (Table& table : power_tables(plan, rows)) sizes.blocks.emplace_back(std::move(table));
  if (plan.from_pilot) sizes.blocks.emplace_back(pilot_table(plan));
  report.sections.push_back(std::move(sizes));
  return report;
}

}  // namespace ctlab
