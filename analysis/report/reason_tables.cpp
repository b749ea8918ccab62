#include "analysis/report/reason_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/section_builder.hpp"

namespace ctlab {

namespace {

/// Participants, and then any agents that they faced.
std::vector<std::pair<std::string, const ReasonCounts*>> parties_of(const NegotiationSummary& summary) {
  const ReasonsSummary& reasons = summary.reasons.value();
  if (reasons.of_agents.sides == 0) return {{"participants", &reasons.of_participants}};
  return {{"participants", &reasons.of_participants}, {"agents", &reasons.of_agents}};
}

TableCell share_or_blank(int count, int of) { return of > 0 ? cell::of_share(count, of) : TableCell(); }

bool has_reasons(const Results& results, const std::string& name) {
  const auto found = std::ranges::find(results.negotiated, name, &NegotiationSummary::name);
  return found != results.negotiated.end() && found->reasons;
}

/// Two conditions that both have reasons may differ in anything else, such as an adviser.
bool is_about_reasons(const Results& results, const Comparison& comparison) {
  const bool first = has_reasons(results, comparison.first);
  if (first != has_reasons(results, comparison.second)) return true;
  return first && (!comparison.factors || std::ranges::count(*comparison.factors, "truthful") > 0);
}

std::vector<std::string> with_outcome_headings(std::vector<std::string> headings) {
  headings.reserve(headings.size() + ReasonsSummary::outcomes.size());
  for (const MeasureId id : ReasonsSummary::outcomes) headings.emplace_back(measure_of(id).plain_label());
  return headings;
}

std::string party_in_words(const std::string& party, const ReasonCounts& counts) {
  const int questions = counts.given.total() + counts.withheld;
  return fmt::format(" {} asked for {}, and {}.", capitalised(party), counted(counts.asked, "reason"),
                     questions == 0
                         ? "were never asked"
                         : "gave one when asked in " + cell::share(counts.given.total(), questions));
}

}  // namespace

Table reasons_asked_table(std::span<const NegotiationSummary> conditions) {
  Table table{"Reasons asked for and given",
              {"Condition", "Who", "Asked\nat all", "Questions\nasked", "Gave a reason\nwhen asked",
               "Their reason\nwas true"},
              {},
              {"Asked at all counts each player once in each negotiation."},
              "reasons-asked",
              2};
  for (const NegotiationSummary& summary : conditions) {
    for (const auto& [party, counts] : parties_of(summary)) {
      const int given = counts->given.total();
      table.rows.push_back({summary.name, party, cell::of_share(counts->asking, counts->sides),
                            cell::of_count(counts->asked), share_or_blank(given, given + counts->withheld),
                            share_or_blank(counts->were_true.total(), given)});
    }
  }
  return table;
}

Table reason_kinds_table(std::span<const NegotiationSummary> conditions) {
  Table table{
      "Reasons by kind, and what became of them",
      {"Condition", "Given by", "Kind", "Given", "True", "Attacked", "Alternative\nconceded",
       "Doubt\nconceded"},
      {},
      {"The other side attacks with an alternative or a doubt. An alternative that is conceded becomes the "
       "deal; a doubt that is conceded leads to a new offer. Kinds that nobody gave are left out."},
      "reasons-kinds",
      3};
  using enum Claim::Kind;
  for (const NegotiationSummary& summary : conditions) {
    for (const auto& [party, counts] : parties_of(summary)) {
      for (const Claim::Kind kind : {goal, problem, threat}) {
        const int given = counts->given[kind];
        if (given == 0) continue;
        table.rows.push_back({summary.name, party, name_of(kind), cell::of_count(given),
                              cell::of_share(counts->were_true[kind], given),
                              cell::of_share(counts->alternatives[kind] + counts->doubts[kind], given),
                              share_or_blank(counts->alternatives_conceded[kind], counts->alternatives[kind]),
                              share_or_blank(counts->doubts_conceded[kind], counts->doubts[kind])});
      }
    }
  }
  return table;
}

Table self_selected_table(std::span<const NegotiationSummary> conditions) {
  Table table{"Within a condition, by whether a reason was given: self-selected",
              with_outcome_headings({"Condition", "A reason was", "Negotiations"}),
              {},
              {"These means describe, and test nothing. The sides chose when to ask and to answer, and a "
               "hard or long negotiation gives more occasion to, so a difference between these rows need not "
               "be an effect of reasons."},
              "reasons-self-selected",
              2};
  constexpr auto labels = words("not asked for", "always withheld", "given");
  for (const NegotiationSummary& summary : conditions) {
    for (std::size_t use = 0; use < labels.size(); ++use) {
      const auto& means = summary.reasons.value().by_use.at(use);
      if (means[0].rounds == 0) continue;
      auto& row = table.rows.emplace_back(1, summary.name);
      row.emplace_back(std::string(labels.at(use)));
      row.push_back(cell::of_count(means[0].rounds));
      for (std::size_t i = 0; i < means.size(); ++i) {
        const bool share = is_share(ReasonsSummary::outcomes.at(i));
        row.push_back(share ? cell::of_fraction(means.at(i).value) : cell::of_number(means.at(i).value));
      }
    }
  }
  return table;
}

Table with_and_without_table(const Results& results) {
  Table table{"Between conditions: with reasons and without",
              with_outcome_headings({"Condition", "Reasons"}),
              {},
              {"Means with 95% intervals, of all negotiations, whether or not anybody asked. Benefits are in "
               "points over no deal."},
              "reasons-conditions",
              2};
  for (const NegotiationSummary& summary : results.negotiated) {
    const auto contrasts_it = [&](const Comparison& each) {
      return (each.first == summary.name || each.second == summary.name) && is_about_reasons(results, each);
    };
    if (std::ranges::none_of(results.comparisons, contrasts_it)) continue;
    auto& row = table.rows.emplace_back(1, summary.name);
    row.emplace_back(summary.reasons ? "allowed" : "none");
    for (const MeasureId id : ReasonsSummary::outcomes)
      row.push_back(estimate_cell(summary.mean(id), measure_of(id)));
  }
  return table;
}

Table reasons_tests_table(const Results& results) {
  Table table{"Between conditions: the tests",
              {"Conditions", "Measure", "Difference", "95% interval", "p", "p, Holm"},
              {},
              {"Conditions were assigned, so these tell the effect of allowing reasons, or of requiring them "
               "to be true, where nothing else differs. Measures without Holm's p are exploratory. The "
               "section on tests gives each test and any confounds."},
              "reasons-tests",
              2};
  for (const Comparison& comparison : results.comparisons) {
    if (!is_about_reasons(results, comparison)) continue;
    for (const MeasureId id : ReasonsSummary::outcomes) {
      const Measure& measure = measure_of(id);
      const auto contrast = std::ranges::find(comparison.contrasts, &measure, &Contrast::measure);
      if (contrast == comparison.contrasts.end()) continue;
      const TestResult& test = contrast->leading;
      const auto difference =
          test.difference ? std::optional(*test.difference * measure.scale()) : std::nullopt;
      // Holm's p of an equivalence is not that of this difference.
      const bool corrected = contrast->primary && !contrast->equivalence;
      table.rows.push_back({comparison.first + " minus " + comparison.second, std::string(measure.label),
                            cell::of_number(difference), cell::of_interval(test.interval, 1, measure.scale()),
                            cell::of_p_value(test.p_value),
                            corrected ? cell::of_p_value(contrast->p_value_holm) : TableCell()});
    }
  }
  return table;
}

std::string reasons_in_words(const NegotiationSummary& summary) {
  if (!summary.reasons) return "";
  std::string text;
  for (const auto& [party, counts] : parties_of(summary)) text += party_in_words(party, *counts);
  if (summary.deals.empty()) return text;
  return text + fmt::format(
                    " Conceding to an alternative made {} of the deals.",
                    cell::share(summary.reasons->deals_by_conceding, static_cast<int>(summary.deals.size())));
}

}  // namespace ctlab
