// The paper's Tables 1 to 4 and Figures 3 and 4.
#include <fmt/format.h>

#include "analysis/report/published.hpp"
#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

using Conditions = std::vector<ConditionResults>;
using cell::of_count;
using cell::of_number;
using cell::of_share;

TableCell mean_cell(const MeanBenefit& mean, Side side) {
  return of_number(mean ? std::optional((*mean)[side]) : std::nullopt);
}

TableCell published_share(PublishedCondition::Count share) {
  return {fmt::format("{} ({}%)", share.count, share.percent),
          {{"count", share.count}, {"share", share.percent / 100.0}}};
}

Table offers_table(const Conditions& conditions, const PublishedMatch& match) {
  Table table{
      .title = "Table 1. Mean benefit of offers",
      .headings = {"Condition", "Offers", "To proposer", "To responder", "Accepted, of\nthose answered"},
      .file = "table-1-offers"};
  for (const ConditionResults& condition : conditions) {
    table.rows.push_back({condition.name, of_count(condition.offers),
                          mean_cell(condition.offer_benefit, Side::proposer),
                          mean_cell(condition.offer_benefit, Side::responder),
                          of_share(condition.accepted, condition.answered)});
    if (const auto* paper = published_for(match, condition.name)) {
      add_published_row(table, condition.name,
                        {"", of_number(paper->offered.proposer), of_number(paper->offered.responder),
                         published_share(paper->accepted)});
    }
  }
  return table;
}

Table ahead_table(const Conditions& conditions, const PublishedMatch& match) {
  Table table{.title = "Table 2. Who benefits more from an offer",
              .headings = {"Condition", "Proposer ahead", "Responder ahead", "Equal"},
              .file = "table-2-ahead"};
  for (const ConditionResults& condition : conditions) {
    const auto [proposer, responder] = condition.ahead;
    table.rows.push_back({condition.name, of_share(proposer, condition.offers),
                          of_share(responder, condition.offers),
                          of_share(condition.offers - proposer - responder, condition.offers)});
    if (const auto* paper = published_for(match, condition.name)) {
      add_published_row(table, condition.name,
                        {published_share(paper->ahead.proposer), published_share(paper->ahead.responder)});
    }
  }
  return table;
}

Table accepted_table(const Conditions& conditions, const PublishedMatch& match) {
  Table table{.title = "Table 3. Mean benefit of accepted offers",
              .headings = {"Condition", "Accepted", "To proposer", "To responder", "Total"},
              .file = "table-3-accepted"};
  for (const ConditionResults& condition : conditions) {
    const MeanBenefit& mean = condition.accepted_benefit;
    table.rows.push_back({condition.name, of_count(condition.accepted), mean_cell(mean, Side::proposer),
                          mean_cell(mean, Side::responder),
                          of_number(mean ? std::optional(mean->proposer + mean->responder) : std::nullopt)});
    if (const auto* paper = published_for(match, condition.name)) {
      const auto [proposer, responder] = paper->accepted_benefit;
      add_published_row(table, condition.name,
                        {of_count(paper->accepted.count), of_number(proposer), of_number(responder),
                         of_number(proposer + responder)});
    }
  }
  return table;
}

Table equilibrium_table(const Conditions& conditions, const PublishedMatch& match) {
  Table table{
      "Table 4. Equilibrium offers",
      {"Condition", "Responder\nmust get", "Of offers", "Chance,\nof offers", "Of rounds",
       "Chance,\nof rounds"},
      {},
      {"An equilibrium offer gives the proposer the most among the exchanges that give the responder a "
       "benefit of 0 or more (the paper's rule), or of more than 0. Rounds include those with no offer, "
       "which can be the equilibrium. Chance is a proposer who picks any exchange at random."},
      "table-4-equilibrium",
      2};
  const auto chance = [](const Share& share) {
    return cell::of_fraction(share.of == 0 ? std::nullopt : std::optional(share.expected / share.of));
  };
  for (const bool strict : {false, true}) {
    for (const ConditionResults& condition : conditions) {
      const auto& [offers, rounds] = strict ? condition.strict_equilibrium : condition.equilibrium;
      table.rows.push_back({condition.name, strict ? "more than 0" : "0 or more",
                            of_share(offers.count, offers.of), chance(offers),
                            of_share(rounds.count, rounds.of), chance(rounds)});
      if (const auto* paper = published_for(match, condition.name); paper != nullptr && !strict)
        add_published_row(table, condition.name, {"0 or more", published_share(paper->equilibrium)});
    }
  }
  return table;
}

std::vector<plot::Point> benefit_point(const BySide<Estimate>& mean) {
  if (!mean.proposer.value || !mean.responder.value) return {};
  return {{*mean.proposer.value, *mean.responder.value, range_of(mean.responder.interval),
           range_of(mean.proposer.interval)}};
}

using PointMember = BySide<Estimate> BenefitPoints::*;

/// Offers as filled markers, with an arrow to or from an open one.
plot::Panel shift_panel(const Conditions& conditions, PointMember open, const std::string& open_name) {
  plot::Panel panel{.x = {"Benefit to the proposer (points)"}, .y = {"Benefit to the responder (points)"}};
  for (int i = 0; i < std::ssize(conditions); ++i) {
    const auto offered = benefit_point(conditions[i].points.offered);
    const auto other = benefit_point(conditions[i].points.*open);
    panel.series.push_back({conditions[i].name + ": offered", plot::Mark::points, i, false, offered});
    panel.series.push_back({conditions[i].name + ": " + open_name, plot::Mark::points, i, true, other});
    if (offered.empty() || other.empty()) continue;
    auto& arrow =
        panel.series.emplace_back(plot::Series{"", plot::Mark::arrow, i, false, {offered[0], other[0]}});
    if (open == &BenefitPoints::equilibrium) std::swap(arrow.points[0], arrow.points[1]);
  }
  return panel;
}

plot::Plot accepted_plot(const Results& results) {
  plot::Plot plot{.panels = {shift_panel(results.conditions, &BenefitPoints::accepted, "accepted")},
                  .columns = 2,
                  .panel_height = 380,
                  .share_x = true,
                  .share_y = true};
  if (!results.design.published.matches) return plot;
  plot::Panel paper{"As published", plot.panels[0].x, plot.panels[0].y};
  plot.panels[0].title = "These data";
  for (int i = 0; i < std::ssize(results.conditions); ++i) {
    const auto* values = published_for(results.design.published, results.conditions[i].name);
    if (values == nullptr) continue;
    const plot::Point from{values->offered.proposer, values->offered.responder};
    const plot::Point to{values->accepted_benefit.proposer, values->accepted_benefit.responder};
    paper.series.push_back({"", plot::Mark::points, i, false, {from}});
    paper.series.push_back({"", plot::Mark::points, i, true, {to}});
    paper.series.push_back({"", plot::Mark::arrow, i, false, {from, to}});
  }
  plot.panels.push_back(paper);
  return plot;
}

Table shift_table(const Conditions& conditions, BenefitShift BenefitPoints::*member, std::string title,
                  std::string file) {
  Table table{
      .title = std::move(title),
      .headings = {"Condition", "Change for\nproposer", "Proposer,\n95% interval", "Change for\nresponder",
                   "Responder,\n95% interval", "Distance", "Distance,\n95% interval"},
      .file = std::move(file)};
  for (const ConditionResults& condition : conditions) {
    const BenefitShift& shift = condition.points.*member;
    auto& row = table.rows.emplace_back(1, condition.name);
    for (const Estimate& part : {shift.by.proposer, shift.by.responder, shift.distance})
      row.insert(row.end(), {of_number(part.value), cell::of_interval(part.interval, 1)});
  }
  return table;
}

std::string match_in_words(const PublishedMatch& match) {
  const std::string text = "These follow Gal, Grosz, Pfeffer, Shieber and Allain, and keep their numbering. ";
  if (match.matches) {
    return text +
           "As far as the data show, the design matches theirs, so their values stand beside these. They do "
           "not list their games, "
           "and other games give other benefits: compare directions more than sizes. The denominators of "
           "their percentages vary and are not stated.";
  }
  return text + fmt::format("Their values are not shown, as the design departs from theirs: {}.",
                            fmt::join(match.departures, "; "));
}

}  // namespace

std::vector<Table> paper_tables(const Conditions& conditions, const PublishedMatch& match) {
  return {offers_table(conditions, match), ahead_table(conditions, match), accepted_table(conditions, match),
          equilibrium_table(conditions, match)};
}

Section paper_section(const Results& results) {
  SectionBuilder out("The paper's tables and figures", results);
  const Conditions& conditions = results.conditions;
  out.say(match_in_words(results.design.published));
  for (Table& table : paper_tables(conditions, results.design.published)) out.add(std::move(table), true);
  const std::string whiskers = fmt::format(
      " Whiskers are 95% intervals, clustered by matching group where a condition has {} or more, and "
      "otherwise by participant.",
      least_groups_to_cluster);
  out.add("Figure 3. Offered against accepted benefit", accepted_plot(results),
          "The mean of all offers (filled) and of the accepted ones (open)." + whiskers, "figure-3-accepted");
  out.add(shift_table(conditions, &BenefitPoints::offered_to_accepted, "From offered to accepted benefit",
                      "figure-3-distances"));
  out.add(
      "Figure 4. Offered against equilibrium benefit",
      {.panels = {shift_panel(conditions, &BenefitPoints::equilibrium, "equilibrium")}, .panel_height = 380},
      "The mean of all offers (filled) and of the equilibrium offers in the same games (open), which "
      "coincide for conditions that made offers in the same games." +
          whiskers,
      "figure-4-equilibrium");
  out.add(shift_table(conditions, &BenefitPoints::equilibrium_to_offered,
                      "From equilibrium to offered benefit", "figure-4-distances"));
  return out.section;
}

}  // namespace ctlab
