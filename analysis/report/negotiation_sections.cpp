// How each condition's negotiations ended, and how they got there.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/negotiation/measures.hpp"
#include "analysis/report/negotiation_figures.hpp"
#include "analysis/report/reason_tables.hpp"
#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

constexpr std::size_t most_conditions_abreast = 4;

/// A row for each of the topic's measures that any of the conditions has.
Table means_table(const MeasureTopic& topic, std::span<const NegotiationSummary> conditions) {
  Table table{.title = std::string(topic.title),
              .headings = {"Measure"},
              .notes = {std::string(topic.note)},
              .file = std::string(topic.file)};
  for (const NegotiationSummary& condition : conditions) table.headings.push_back(condition.name);
  for (std::size_t i = 0; i < negotiation_measures().size(); ++i) {
    const Measure& measure = negotiation_measures()[i];
    const auto has_it = [&](const NegotiationSummary& condition) { return condition.means[i].rounds > 0; };
    if (measure.topic != &topic || std::ranges::none_of(conditions, has_it)) continue;
    auto& row = table.rows.emplace_back(1, std::string(measure.plain_label()));
    for (const NegotiationSummary& condition : conditions)
      row.push_back(estimate_cell(condition.means[i], measure));
  }
  return table;
}

/// The topics of the measures from `first` up to `end`.
void add_topic_tables(SectionBuilder& out, std::span<const NegotiationSummary> all, std::size_t first,
                      std::size_t end) {
  std::vector<const MeasureTopic*> topics;
  for (std::size_t i = first; i < end; ++i) {
    const MeasureTopic* topic = measure_of(static_cast<MeasureId>(i)).topic;
    if (std::ranges::count(topics, topic) == 0) topics.push_back(topic);
  }
  for (const MeasureTopic* topic : topics) {
    for (std::size_t from = 0; from < all.size(); from += most_conditions_abreast) {
      Table table =
          means_table(*topic, all.subspan(from, std::min(most_conditions_abreast, all.size() - from)));
      if (from > 0) table.file += fmt::format("-{}", from / most_conditions_abreast + 1);
      out.add(std::move(table), true);
    }
  }
}

Table fates_table(const Results& results) {
  Table table{"How negotiations ended",
              {"Condition", "Participants", "Groups", "Negotiations", "Deal", "Walked\naway", "Deadline",
               "Turn\ntimed out", "Somebody\nleft"},
              {},
              {"Without practice, and the negotiations of anybody who withdrew consent. A timeout or a "
               "dropout is nobody's choice, so "
               "no other measure counts it, but for the share of timeouts."},
              "negotiation-fates"};
  for (const NegotiationSummary& summary : results.negotiated) {
    auto& row = table.rows.emplace_back(1, summary.name);
    for (const int count : {summary.participants, summary.groups, summary.fates.total()})
      row.push_back(cell::of_count(count));
    for (const Fate fate : {Fate::agreed, Fate::walked_away, Fate::deadline, Fate::timeout, Fate::dropout})
      row.push_back(cell::of_count(summary.fates[fate]));
  }
  return table;
}

Table advice_table(const Results& results) {
  Table table{"Advice followed, of advice shown",
              {"Condition", "Any", "To offer", "To accept", "To reject", "To walk away"},
              {},
              {"Counts of turns. Advice to offer is followed only by the very bid that was suggested."},
              "negotiation-advice"};
  for (const NegotiationSummary& summary : results.negotiated) {
    if (summary.advice_shown.total() == 0) continue;
    auto& row = table.rows.emplace_back(1, summary.name);
    row.push_back(cell::of_share(summary.advice_followed.total(), summary.advice_shown.total()));
    for (const ActKind act : {ActKind::offer, ActKind::accept, ActKind::reject, ActKind::walk_away})
      row.push_back(cell::of_share(summary.advice_followed[act], summary.advice_shown[act]));
  }
  return table;
}

Table closing_table(const Results& results) {
  Table table{
      "Closing offers",
      {"Condition", "Deals", "No consent\nto search", "None\nfound", "Found,\ndeclined", "Found,\ntaken"},
      {},
      {"With both sides' consent, the server looks for a deal that is better for both. One that is taken "
       "replaces the deal in "
       "every measure, so a gain from the adviser includes it."},
      "negotiation-closing"};
  using enum wire::Closing;
  for (const NegotiationSummary& summary : results.negotiated) {
    if (summary.closings.total() == 0) continue;
    auto& row = table.rows.emplace_back(1, summary.name);
    row.push_back(cell::of_count(summary.closings.total()));
    for (const wire::Closing closing : {not_searched, none_found, declined, taken})
      row.push_back(cell::of_count(summary.closings[closing]));
  }
  return table;
}

/// A row for each condition that has any, and a column for each kind.
template <class Kind>
Table tally_table(const Results& results, Tally<Kind> NegotiationSummary::*tally, std::string title,
                  std::string note, std::string file) {
  Table table{std::move(title), {"Condition"}, {}, {std::move(note)}, std::move(file)};
  for (const std::string_view name : names(Kind{}))
    table.headings.emplace_back(capitalised(std::string(name)));
  for (const NegotiationSummary& summary : results.negotiated) {
    const Tally<Kind>& counted = summary.*tally;
    if (counted.total() == 0) continue;
    auto& row = table.rows.emplace_back(1, summary.name);
    for (const int count : counted.counts) row.emplace_back(cell::of_share(count, counted.total()));
  }
  return table;
}

/// Measures before it are of results, and the others of conduct.
constexpr auto first_of_conduct = static_cast<std::size_t>(MeasureId::moves_concession);
constexpr auto first_of_asides = static_cast<std::size_t>(MeasureId::questions);
constexpr auto first_of_reasons = static_cast<std::size_t>(MeasureId::reasons_asked);
constexpr auto first_of_dialogue = static_cast<std::size_t>(MeasureId::price_utility_buyer);

}  // namespace

Section negotiations_section(const Results& results, const Rounds& data) {
  SectionBuilder out("What negotiations achieved", results);
  out.section.blocks.emplace_back(Paragraph{fmt::format(
      "Means by condition, with 95% intervals clustered by matching group, or by participant where there are "
      "fewer than {} groups.",
      least_groups_to_cluster)});
  out.add(fates_table(results), true);
  add_topic_tables(out, results.negotiated, static_cast<std::size_t>(MeasureId::agreement), first_of_conduct);
  out.add("Where deals lie", deals_plot(results, data),
          "Undiscounted utilities, after any closing offer. An open marker stands for one or more deals, and "
          "a filled one for a "
          "condition's mean.",
          "negotiation-deals");
  return out.section;
}

Section reasons_section(const Results& results) {
  SectionBuilder out("Reasons", results);
  std::vector<NegotiationSummary> with_reasons;
  std::ranges::copy_if(results.negotiated, std::back_inserter(with_reasons),
                       [](const NegotiationSummary& each) { return each.reasons.has_value(); });
  if (with_reasons.empty()) return out.section;
  out.say(
      "After an offer, the other side could ask for the reason behind it. A reason is a goal, a problem or a "
      "threat. It could be attacked with an alternative or a doubt, and the attack conceded or rejected.");
  out.add(reasons_asked_table(with_reasons), true);
  out.add(reason_kinds_table(with_reasons), true);
  add_topic_tables(out, with_reasons, first_of_reasons, first_of_dialogue);
  out.add(with_and_without_table(results), true);
  out.add(reasons_tests_table(results), true);
  out.add(self_selected_table(with_reasons), true);
  return out.section;
}

Section moves_section(const Results& results) {
  SectionBuilder out("How people negotiated", results);
  out.add("Concession over time", concession_plot(results),
          "Mean undiscounted utility of each side's offers, with 95% bands. Whoever made fewer offers stays "
          "at their last, so "
          "every point is of the same negotiations.",
          "negotiation-concession");
  out.add("Shares of each class of move", move_classes_plot(results), "With 95% intervals.",
          "negotiation-moves");
  add_topic_tables(out, results.negotiated, first_of_conduct, first_of_asides);
  out.add(advice_table(results), true);
  out.add(closing_table(results), true);
  return out.section;
}

Section asides_section(const Results& results) {
  SectionBuilder out("Beside the bidding", results);
  add_topic_tables(out, results.negotiated, first_of_asides, first_of_reasons);
  out.add(tally_table(results, &NegotiationSummary::styles, "Conflict styles",
                      "Self-reports, one for each participant and negotiation.", "negotiation-styles"),
          true);
  out.add(tally_table(results, &NegotiationSummary::signals, "Signals", "Those that participants sent.",
                      "negotiation-signals"),
          true);
  out.add(tally_table(results, &NegotiationSummary::tips, "Tips by kind of support",
                      "A tip counts each time that it appeared.", "negotiation-tips"),
          true);
  out.add(tally_table(results, &NegotiationSummary::concerns, "Tips by core concern",
                      "Of the tips that name one.", "negotiation-concerns"),
          true);
  return out.section;
}

}  // namespace ctlab
