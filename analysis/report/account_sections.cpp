// What was left out, and what could not be estimated.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

Table rounds_table(const Results& results) {
  Table table{
      "Rounds",
      {"Condition", "Participants", "Groups", "Rounds", "Offers", "No offer", "Proposals\nleft out",
       "Responses\nleft out"},
      {},
      {"Without practice rounds, and those of anybody who withdrew consent. An offer is an exchange of "
       "at least one chip that a participant chose."},
      "rounds"};
  for (const ConditionResults& condition : results.conditions) {
    auto& row = table.rows.emplace_back(1, condition.name);
    for (const int count :
         {condition.participants, condition.groups, condition.rounds, condition.offers, condition.no_offers,
          condition.lost.proposer.total(), condition.lost.responder.total()}) {
      row.push_back(cell::of_count(count));
    }
  }
  return table;
}

Table reasons_table(const Results& results) {
  Table table{"Why rounds are left out",
              {"Condition", "Reason", "Wholly", "In part"},
              {},
              {"A round is left out in part if one side's decision still counts."},
              "exclusions",
              2};
  std::map<std::string, std::map<Exclusion, ExclusionCount>> counts;
  for (const RoundEntry& round : results.account.rounds) {
    if (!round.excluded) continue;
    ExclusionCount& count = counts[round.condition][*round.excluded];
    ++(round.partly ? count.partly : count.wholly);
  }
  for (const auto& [condition, reasons] : counts) {
    for (const auto& [reason, count] : reasons) {
      table.rows.push_back({condition, std::string(exclusion_in_words(reason)), cell::of_count(count.wholly),
                            cell::of_count(count.partly)});
    }
  }
  if (results.conditions.empty()) {
    table.headings = {"Condition", "Reason", "Negotiations"};
    table.notes.clear();
    for (auto& row : table.rows) row.pop_back();
  }
  return table;
}

Table excluded_table(const RoundAccount& account) {
  Table table{.title = "Every round that is left out",
              .headings = {"Session", "Condition", "Reason", "Left out", "Round", "Period"},
              .file = "excluded-rounds",
              .label_columns = 4};
  const bool keyed = !account.rounds.empty() && !account.rounds.back().negotiation.empty();
  if (keyed) table.headings.emplace_back("Negotiation");
  for (const RoundEntry& round : account.rounds) {
    if (!round.excluded) continue;
    table.rows.push_back({round.session, round.condition, std::string(exclusion_in_words(*round.excluded)),
                          round.partly ? "in part" : "wholly", cell::of_count(round.number),
                          cell::of_number(round.period, 0)});
    if (keyed) table.rows.back().emplace_back(round.negotiation);
  }
  return table;
}

/// The fitter's warnings end in details and advice that only a user of `ctlab fit` can act on.
std::string without_advice(const std::string& why) {
  const std::size_t details = why.find(": under the weights");
  if (details != std::string::npos) return why.substr(0, details) + ", as larger weights always fit better";
  return why.substr(0, why.find("; fit fewer types"));
}

/// Things that are missing for one reason share a line.
class GapList {
 public:
  void add(const std::string& where, const std::string& what, const std::string& warning) {
    if (warning.empty()) return;
    const std::string why = without_advice(warning);
    const auto found =
        std::ranges::find_if(gaps_, [&](const Gap& gap) { return gap.where == where && gap.why == why; });
    Gap& gap = found == gaps_.end() ? gaps_.emplace_back(Gap{where, why}) : *found;
    if (std::ranges::count(gap.what, what) == 0) gap.what.push_back(what);
  }

  [[nodiscard]] Bullets bullets(std::string title, bool in_terminal) const {
    Bullets list{.title = std::move(title), .in_terminal = in_terminal};
    for (const auto& [where, why, what] : gaps_) {
      list.items.push_back({fmt::format("{}{}: {}{}", where.empty() ? "" : where + ", ",
                                        fmt::join(what, "; "), why, why.ends_with('.') ? "" : ".")});
    }
    return list;
  }

 private:
  struct Gap {
    std::string where;
    std::string why;
    std::vector<std::string> what;
  };
  std::vector<Gap> gaps_;
};

void add_condition_gaps(GapList& gaps, const ConditionResults& condition) {
  const std::string where = "In " + condition.name;
  if (condition.offers == 0) gaps.add(where, "offered benefits", "there are no offers to average");
  if (!condition.accepted_benefit)
    gaps.add(where, "accepted benefits", "there are no accepted offers to average");
  const SocialResults& social = condition.social;
  if (!social.own) {
    gaps.add(where, "the weights", fmt::to_string(fmt::join(social.fit.warnings, "; ")));
  } else if (!social.own->interval) {
    gaps.add(where, "the weights' intervals", "they need two proposers");
  }
  if (std::ranges::none_of(condition.trends,
                           [](const Trend& trend) { return trend.slope.value.has_value(); }))
    gaps.add(where, "change over periods", "the data do not have offers in two periods");
  if (condition.times.proposer.timed + condition.times.responder.timed == 0)
    gaps.add(where, "response times", "no decision has a usable time");
}

void add_test_gaps(GapList& gaps, const std::vector<Comparison>& comparisons, const std::string& games) {
  for (const Comparison& comparison : comparisons) {
    const std::string where = fmt::format("Between {} and {}{}", comparison.first, comparison.second, games);
    for (const Contrast& contrast : comparison.contrasts) {
      const std::string& why = contrast.leading.why_not;
      const auto alike = std::ranges::count_if(
          comparison.contrasts, [&](const Contrast& other) { return other.leading.why_not == why; });
      gaps.add(
          where,
          alike > 3 ? counted(alike, "leading test") : "the test of " + measure_in_words(*contrast.measure),
          why);
    }
  }
}

void add_factorial_gaps(GapList& gaps, const Factorial& factorial) {
  std::map<std::string, std::vector<std::string>> by_cause;
  for (const FactorialMeasure& line : factorial.measures)
    by_cause[line.effects[0].why_not].push_back(measure_in_words(*line.measure));
  for (const auto& [why, measures] : by_cause) {
    gaps.add("In the two by two",
             "the tests of " + (measures.size() > 3 ? counted(measures.size(), "measure") : listed(measures)),
             why);
  }
}

void add_model_gaps(GapList& gaps, const ConditionModels& models) {
  const std::string where = "In " + models.name;
  for (const Side side : both_sides) {
    const ModelComparison& comparison = side == Side::proposer ? models.proposers : models.responders;
    const std::string whose = fmt::format("{}, for {}s", where, name_of(side));
    for (const std::string& note : comparison.notes) gaps.add(whose, "the comparison of models", note);
    for (const ModelRow& model : comparison.models) {
      for (const std::string& warning : model.warnings) gaps.add(whose, '"' + model.name + '"', warning);
    }
  }
  gaps.add(where, "the bootstrap", models.bootstrap.why_not);
  gaps.add(where, "the pairwise estimator", models.pairwise.why_not);
  for (const auto& [dependency, social] : models.by_dependency)
    gaps.add(where, fmt::format("the weights with dependency \"{}\"", name_of(dependency)), social.why_not);
}

}  // namespace

Section account_section(const Results& results) {
  SectionBuilder out("Rounds counted and left out", results);
  out.add(rounds_table(results), true);
  if (results.account.reasons.empty()) out.say("No round is left out.");
  out.add(reasons_table(results), true);
  out.add(excluded_table(results.account));
  return out.section;
}

Section gaps_section(const Results& results) {
  GapList main;
  const auto has_rivals = [](const TalkSummary& talk) { return talk.agents.size() > 1; };
  if (results.comparisons.empty() && std::ranges::none_of(results.talk, has_rivals))
    main.add("", "Differences", "they need two conditions of one kind that were played in the same company");
  if (results.models.quick && !results.conditions.empty())
    main.add("", "Types and held-out losses", "--quick leaves them out");
  for (const ConditionResults& condition : results.conditions) add_condition_gaps(main, condition);
  add_test_gaps(main, results.comparisons, "");
  if (results.factorial) add_factorial_gaps(main, *results.factorial);
  for (const TalkSummary& talk : results.talk) {
    for (const AgentSummary& agent : talk.agents) {
      if (agent.against_others) add_test_gaps(main, {*agent.against_others}, "");
    }
  }
  GapList further;
  for (const ConditionModels& models : results.models.conditions) add_model_gaps(further, models);
  for (const DependencyResults& part : results.by_dependency)
    add_test_gaps(further, part.comparisons,
                  fmt::format(" with dependency \"{}\"", name_of(part.dependency)));

  SectionBuilder out("What could not be estimated", results);
  for (const Bullets& list :
       {main.bullets("", true), further.bullets("In the further models and splits", false)}) {
    if (!list.items.empty()) out.section.blocks.emplace_back(list);
  }
  if (out.section.blocks.empty()) out.say("Everything could be estimated.");
  return out.section;
}

}  // namespace ctlab
