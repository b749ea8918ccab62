#include "analysis/report/negotiation_methods.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/section_builder.hpp"

namespace ctlab {

namespace {

constexpr std::size_t most_scenarios_named = 6;

std::string limits_in_words(const Procedure& procedure) {
  std::vector<std::string> limits;
  if (procedure.turns > 0) limits.push_back(counted(procedure.turns, "turn") + " in all");
  if (procedure.time_limit > 0) limits.push_back(fmt::format("{:g} s", procedure.time_limit / 1000.0));
  std::string text = fmt::format("the deadline came after {}", fmt::join(limits, " or "));
  if (procedure.discount.value_or(1) < 1)
    text += fmt::format(", and delay was discounted by a factor that fell to {:g} at the deadline",
                        *procedure.discount);
  return text;
}

std::string protocols_in_words(const StudyDesign& study) {
  std::map<std::string, std::vector<std::string>> conditions;
  for (const ConditionDesign& condition : study.conditions) {
    if (!condition.procedure.one_shot())
      conditions[limits_in_words(condition.procedure)].push_back(condition.name);
  }
  std::string text;
  for (const auto& [limits, having] : conditions) {
    text += having.size() == study.conditions.size() ? fmt::format(" {}.", capitalised(limits))
                                                     : fmt::format(" In {}, {}.", listed(having), limits);
  }
  return text;
}

}  // namespace

std::string negotiation_screen_in_words(const ConditionDesign& condition, bool domains) {
  std::string text = "only a table of outcomes";
  if (condition.view != ViewKind::table)
    text = domains ? "the issues and their values" : "the board and the chips";
  text += condition.secret ? ", with each side's preferences private" : ", with both sides' preferences open";
  const auto [proposer, responder] = condition.adviser;
  if (!proposer && !responder) return text;
  return text + ", and gave an adviser to " +
         (proposer == responder ? "both sides"
          : proposer            ? "the proposer"
                                : "the responder");
}

std::string negotiations_method(const Results& results) {
  const DesignSummary& design = results.design;
  std::string text =
      "In a negotiation, two sides made offers in turn, the proposer first, until one accepted or walked "
      "away or a deadline passed.";
  if (design.study) text += protocols_in_words(*design.study);
  if (std::ranges::any_of(results.negotiated,
                          [](const auto& summary) { return summary.advice_shown.total() > 0; })) {
    text +=
        " The adviser, after the Pocket Negotiator of Hindriks and Jonker, knew only what its participant "
        "could know, and "
        "suggested an act in each turn. After an advised deal, and if both sides consented, the server used "
        "both sides' true "
        "preferences to propose a deal that was better for both.";
  }
  text += fmt::format(" The data hold {} on {}{}.", counted(design.negotiations, "negotiation"),
                      counted(design.scenarios.size(), "scenario"),
                      design.scenarios.empty() || design.scenarios.size() > most_scenarios_named
                          ? ""
                          : " (" + listed(design.scenarios) + ")");
  if (design.study) {
    text += design.study->domains ? " Utilities were those of the sides' additive profiles, from 0 to 1."
                                  : " Utilities were Colored Trails scores, scaled from 0 for a side's worst "
                                    "outcome to 1 for its best.";
  }
  return text +
         " Distances to the Pareto frontier and to the Nash point were Euclidean, in undiscounted utilities, "
         "after any "
         "closing offer and from the point of no deal where none was reached. Offers were classed by their "
         "true change in "
         "both sides' utilities.";
}

}  // namespace ctlab
