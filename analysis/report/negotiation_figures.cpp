#include "analysis/report/negotiation_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/report/section_builder.hpp"

namespace ctlab {

namespace {

constexpr std::size_t most_scenario_panels = 6;

/// Points that a reader could not tell apart are drawn once, which bounds the figure's size.
std::vector<plot::Point> distinct_points(const std::vector<BySide<double>>& points) {
  constexpr double cells = 60;
  std::set<std::pair<long, long>> seen;
  std::vector<plot::Point> kept;
  for (const auto& [x, y] : points) {
    if (seen.emplace(std::lround(x * cells), std::lround(y * cells)).second) kept.push_back({x, y});
  }
  return kept;
}

/// Each condition's deals to which `place` gives a point, and over them their means.
void add_deals(plot::Panel& panel, const Results& results, const auto& place) {
  std::vector<plot::Series> means;
  for (int style = 0; style < std::ssize(results.negotiated); ++style) {
    const NegotiationSummary& summary = results.negotiated[style];
    std::vector<BySide<double>> points;
    plot::Point sum;
    for (const Negotiation* round : summary.deals) {
      const std::optional<BySide<double>> point = place(*round);
      if (!point) continue;
      points.push_back(*point);
      sum.x += point->proposer;
      sum.y += point->responder;
    }
    if (points.empty()) continue;
    panel.series.push_back({summary.name, plot::Mark::points, style, true, distinct_points(points)});
    means.push_back({summary.name + ", mean",
                     plot::Mark::points,
                     style,
                     false,
                     {{sum.x / points.size(), sum.y / points.size()}}});
  }
  panel.series.insert(panel.series.end(), means.begin(), means.end());
}

plot::Panel scenario_panel(const Results& results, const NegotiatedScenario& scenario, int number) {
  const auto axis = [&](Side side) {
    const std::string& role = scenario.roles[side];
    return plot::Axis{.label = fmt::format("{}'s utility{}", capitalised(name_of(side)),
                                           role.empty() ? "" : " (" + role + ")"),
                      .guides = {{scenario.nash[side], side == Side::proposer ? "Nash" : ""}}};
  };
  plot::Panel panel{
      scenario.title.empty() ? scenario.id : scenario.title,
      axis(Side::proposer),
      axis(Side::responder),
      {{"Pareto frontier", plot::Mark::curve, -1, false, distinct_points(scenario.frontier.points())}}};
  add_deals(panel, results, [&](const Negotiation& round) {
    return round.scenario == number ? std::optional(round.utilities) : std::nullopt;
  });
  return panel;
}

plot::Panel concession_panel(const Results& results, Side side, bool own) {
  plot::Panel panel{.title = fmt::format("{}s' offers, to {}", capitalised(name_of(side)),
                                         own ? "themselves" : "the other side"),
                    .x = {.label = "Own offer, by number", .whole = true},
                    .y = {.label = "Utility"}};
  for (const NegotiationSummary& summary : results.negotiated) {
    plot::Series series{summary.name, plot::Mark::line, static_cast<int>(panel.series.size())};
    for (const OfferStep& step : summary.concession[side]) {
      const Estimate& mean = own ? step.own : step.other;
      series.points.push_back(
          {series.points.size() + 1.0, mean.value.value_or(NAN), range_of(mean.interval)});
    }
    panel.series.push_back(std::move(series));
  }
  return panel;
}

}  // namespace

plot::Plot deals_plot(const Results& results, const Rounds& data) {
  std::set<int> scenarios;
  for (const NegotiationSummary& summary : results.negotiated) {
    if (summary.haggling) continue;
    for (const Negotiation* round : summary.deals) scenarios.insert(round->scenario);
  }
  if (scenarios.size() <= most_scenario_panels) {
    plot::Plot plot{.columns = 2, .panel_height = 390};
    plot.panels.reserve(scenarios.size());
    for (const int number : scenarios)
      plot.panels.push_back(scenario_panel(results, data.scenarios[number], number));
    return plot;
  }
  plot::Panel panel{.x = {.label = "Proposer's gain in utility over no deal", .guides = {{0}}},
                    .y = {.label = "Responder's gain over no deal", .guides = {{0}}}};
  add_deals(panel, results, [&](const Negotiation& round) {
    const BySide<double> base = data.scenarios[round.scenario].no_deal;
    return BySide<double>{round.utilities.proposer - base.proposer,
                          round.utilities.responder - base.responder};
  });
  return {.panels = {panel}, .panel_height = 460};
}

plot::Plot concession_plot(const Results& results) {
  plot::Plot plot{.columns = 2, .panel_height = 260, .share_x = true, .share_y = true};
  for (const bool own : {true, false}) {
    for (const Side side : both_sides) plot.panels.push_back(concession_panel(results, side, own));
  }
  return plot;
}

plot::Plot move_classes_plot(const Results& results) {
  using enum MeasureId;
  constexpr std::array classes{moves_concession, moves_nice,    moves_fortunate,
                               moves_silent,     moves_selfish, moves_unfortunate};
  plot::Panel panel{.y = {.label = "Share of a participant's moves", .percent = true}};
  for (const MeasureId id : classes) {
    const std::string name = name_of(id);
    panel.x.categories.push_back(capitalised(name.substr(name.find('.') + 1)));
  }
  for (const NegotiationSummary& summary : results.negotiated) {
    plot::Series series{summary.name, plot::Mark::bars, static_cast<int>(panel.series.size())};
    for (std::size_t i = 0; i < classes.size(); ++i) {
      const Estimate& mean = summary.mean(classes.at(i));
      std::optional<plot::Range> range = range_of(mean.interval);
      if (range) range = plot::Range{std::max(range->low, 0.0), std::min(range->high, 1.0)};
      if (mean.value) series.points.push_back({static_cast<double>(i), *mean.value, range});
    }
    panel.series.push_back(std::move(series));
  }
  return {.panels = {panel}, .panel_height = 280};
}

}  // namespace ctlab
