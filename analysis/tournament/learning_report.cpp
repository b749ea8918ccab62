#include "analysis/tournament/learning_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/section_builder.hpp"
#include "analysis/tournament/standings_tables.hpp"

namespace ctlab {

namespace {

constexpr std::size_t most_learning_lines = 6;
constexpr std::size_t most_learning_panels = 8;

using StageMeasure = CrossedMean CurveStage::*;

/// The learners, and beside them as many of the others as a figure can hold.
std::vector<const Standing*> standings_to_draw(const Fixtures& fixtures, const Standings& standings) {
  std::vector<const Standing*> drawn(standings.ranking.size());
  std::ranges::transform(standings.ranking, drawn.begin(), [](const Standing& each) { return &each; });
  // In the file's order, so that an agent has one colour in every part of the report.
  std::ranges::sort(drawn, {}, [&](const Standing* each) {
    return std::pair(!fixtures.agents[each->agent].learns, each->agent);
  });
  drawn.resize(std::min(drawn.size(), most_learning_lines));
  return drawn;
}

plot::Series learning_line(const Contestant& agent, int style, const LearningCurve& curve,
                           StageMeasure measure) {
  plot::Series line{.name = agent.name, .mark = plot::Mark::line, .style = style, .hollow = !agent.learns};
  line.points.reserve(curve.size());
  for (const CurveStage& stage : curve) {
    line.points.push_back({.x = (stage.from + stage.to) / 2.0,
                           .y = (stage.*measure).mean,
                           .y_interval = range_of((stage.*measure).interval)});
  }
  return line;
}

/// A panel for all opponents together, and one for each.
std::string learning_svg(const Fixtures& fixtures, const Standings& standings, StageMeasure measure,
                         const plot::Axis& y) {
  const plot::Axis x{.label = "Match in the series", .include = {0}, .whole = true};
  const std::vector<const Standing*> drawn = standings_to_draw(fixtures, standings);
  const std::size_t field = fixtures.opponents.size();
  const std::size_t apart = field > 1 && field < most_learning_panels ? field : 0;
  std::vector<plot::Panel> panels(1 + apart, {.title = "All opponents", .x = x, .y = y});
  for (int style = 0; style < std::ssize(drawn); ++style) {
    const Standing& standing = *drawn[style];
    const Contestant& agent = fixtures.agents[standing.agent];
    panels[0].series.push_back(learning_line(agent, style, standing.curve, measure));
    for (std::size_t place = 0; place < apart; ++place) {
      const int opponent = fixtures.opponents[place];
      const auto met = std::ranges::find(standing.against, opponent, &HeadToHead::opponent);
      if (met == standing.against.end()) continue;
      panels[place + 1].title = "Against " + fixtures.agents[opponent].name;
      panels[place + 1].series.push_back(learning_line(agent, style, met->curve, measure));
    }
  }
  std::erase_if(panels, [](const plot::Panel& panel) { return panel.series.empty(); });
  return plot::render_svg({.description = y.label + ", by the match's place in its series",
                           .panels = panels,
                           .columns = panels.size() > 1 ? 2 : 1,
                           .panel_height = 260,
                           .share_x = true});
}

std::string stage_in_words(const CurveStage& stage) {
  return stage.from == stage.to ? fmt::format("match {}", stage.from)
                                : fmt::format("matches {}-{}", stage.from, stage.to);
}

Table progress_table(const Fixtures& fixtures, const Standings& standings) {
  const LearningCurve& stages = standings.ranking.front().curve;
  const std::string first = stage_in_words(stages.front());
  const std::string last = stage_in_words(stages.back());
  Table table{.title = "Early and late in a series",
              .headings = {"Agent", "Opponent", "Gain,\n" + first, "Gain,\n" + last},
              .notes = {"Gains are adjusted for which scenarios fell into each stage."},
              .label_columns = 2};
  if (fixtures.reasons) {
    table.headings.insert(table.headings.end(), {"Asked,\n" + first, "Asked,\n" + last});
    table.notes.front() += " Asked is the share of matches in which the agent asked for a reason.";
  }
  const auto add = [&](const std::string& agent, const std::string& opponent, const LearningCurve& curve) {
    table.rows.push_back({agent, opponent, with_interval(curve.front().gain, fixtures.decimals()),
                          with_interval(curve.back().gain, fixtures.decimals())});
    if (!fixtures.reasons) return;
    table.rows.back().emplace_back(cell::percent(curve.front().asking.mean, 1));
    table.rows.back().emplace_back(cell::percent(curve.back().asking.mean, 1));
  };
  for (const Standing& standing : standings.ranking) {
    const Contestant& agent = fixtures.agents[standing.agent];
    if (!agent.learns) continue;
    if (standing.against.size() > 1) add(agent.name, "(all)", standing.curve);
    if (standing.against.size() >= most_learning_panels) continue;
    for (const HeadToHead& met : standing.against)
      add(agent.name, fixtures.agents[met.opponent].name, met.curve);
  }
  const std::size_t of_learners = table.rows.size();
  for (const Standing* standing : standings_to_draw(fixtures, standings)) {
    const Contestant& agent = fixtures.agents[standing->agent];
    if (!agent.learns) add(agent.name + " (no memory)", "(all)", standing->curve);
  }
  if (table.rows.size() > of_learners)
    table.notes.front() += " A change that agents without memory show too is not the agent's learning.";
  return table;
}

}  // namespace

Section learning_section(const Fixtures& fixtures, const Standings& standings) {
  Section section{.title = "Learning", .blocks = {progress_table(fixtures, standings)}};
  section.blocks.emplace_back(Figure{
      .title = "Gain over no deal, as a series goes on",
      .svg = learning_svg(fixtures, standings, &CurveStage::gain, {.label = fixtures.unit() + " a match"}),
      .caption = "Adjusted for which scenarios fell into each stage. Bands are 95% intervals over the "
                 "repeats. A dashed line is an agent that does not learn."});
  if (!fixtures.reasons) return section;
  section.blocks.emplace_back(
      Figure{.title = "Asking for reasons, as a series goes on",
             .svg = learning_svg(fixtures, standings, &CurveStage::asking,
                                 {.label = "Matches with a question", .include = {0, 1}, .percent = true}),
             .caption = "The share of matches in which the agent asked for a reason at least once."});
  return section;
}

}  // namespace ctlab
