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

std::string reasons_method(const StudyDesign& study) {
  std::vector<std::string> having;
  std::map<bool, std::vector<std::string>> by_truthful;
  for (const ConditionDesign& condition : study.conditions) {
    if (condition.procedure.kind != ProtocolKind::reasons) continue;
    having.push_back(condition.name);
    by_truthful[condition.procedure.truthful].push_back(condition.name);
  }
  if (having.empty()) return "";
  std::string text = fmt::format(
      " In the {} condition{}, after Rovatsos, Rahwan, Fischer and Weiss (2005), a side could use a turn to "
      "ask for the reason behind an offer. The other side used a turn to withhold it, or to name {}. The "
      "asker could "
      "attack a reason with an alternative or by doubting it. An alternative that was conceded became the "
      "deal, and a doubt that was conceded led to a new offer.",
      listed(having), having.size() == 1 ? "" : "s",
      study.domains ? "a goal (its best value of an issue), a problem (its worst) or a threat (the issue on "
                      "which giving way would cost it most)"
                    : "a goal (its goal square), a problem (a colour that it lacked) or a threat (a colour "
                      "that it could not spare)");
  for (const auto& [truthful, conditions] : by_truthful) {
    const std::string rule = truthful
                                 ? "the server let through only true reasons, and alternatives that met them"
                                 : "reasons did not have to be true, nor alternatives to meet them";
    text += by_truthful.size() == 1 ? fmt::format(" {}.", capitalised(rule))
                                    : fmt::format(" In {}, {}.", listed(conditions), rule);
  }
  return text +
         " Benefit was the score less that of no deal. Negotiations with and without a reason given were "
         "described but not tested against each other, since the sides chose when to ask.";
}

std::string sides_in_words(BySide<bool> has) {
  return has.proposer && has.responder ? "both sides" : has.proposer ? "the proposer" : "the responder";
}

/// What the delegate, the elicitation and the affect of any condition were.
std::string aids_in_words(const StudyDesign& study) {
  const auto any = [&](auto ConditionDesign::*aid) {
    return std::ranges::any_of(
        study.conditions, [&](const ConditionDesign& each) { return each.*aid != ConditionDesign{}.*aid; });
  };
  std::string text;
  if (any(&ConditionDesign::delegate)) {
    text +=
        " A delegate, after Leahu, Kaisers and Baarslag (2019), made every move for its owner without seeing "
        "the "
        "owner's scores, and learned them by asking in private which of two outcomes was better. Owners got "
        "their true "
        "score; the cost of a question only steered the delegate.";
  }
  if (any(&ConditionDesign::elicitation)) {
    text +=
        " In the elicitation, participants entered their preferences before bidding and could refine them by "
        "comparisons. A profile's accuracy was its Pearson correlation with the true utilities over all "
        "outcomes.";
  }
  if (any(&ConditionDesign::mood)) {
    text +=
        " Mood was reported before each negotiation as pleasure and arousal on five-point scales, with one "
        "of the "
        "five conflict styles of Thomas (1992).";
  }
  if (any(&ConditionDesign::signals)) text += " Signals named one of six emotions, and bound nobody.";
  if (any(&ConditionDesign::support))
    text += " Tips on emotion were private, and chosen by fixed rules from what the participant could see.";
  return text;
}

}  // namespace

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

std::string negotiation_screen_in_words(const ConditionDesign& condition, bool domains) {
  if (condition.procedure.kind == ProtocolKind::haggling) return "a listing and a chat";
  std::string text = "only a table of outcomes";
  if (condition.view != ViewKind::table)
    text = domains ? "the issues and their values" : "the board and the chips";
  text += condition.secret ? ", with each side's preferences private" : ", with both sides' preferences open";
  std::map<std::string, std::vector<std::string>> aids;  // By who had them.
  const auto add = [&](BySide<bool> has, const std::string& aid) {
    if (has.proposer || has.responder) aids[sides_in_words(has)].push_back(aid);
  };
  add({condition.mood, condition.mood}, "a question on mood");
  add(condition.elicitation, "a preference elicitation");
  add(condition.adviser, "an adviser");
  add(condition.delegate,
      fmt::format("a delegate (at most {}, at a cost of {:g} each)",
                  counted(condition.most_questions, "question"), condition.question_cost));
  add(condition.support, "tips on emotion");
  add({condition.signals, condition.signals}, "emotion signals");
  for (const auto& [sides, had] : aids) text += fmt::format(", and gave {} to {}", listed(had), sides);
  return text;
}

std::string negotiations_method(const Results& results) {
  const DesignSummary& design = results.design;
  std::string text =
      "In a negotiation, two sides made offers in turn, the proposer first, until one accepted or walked "
      "away or a deadline passed.";
  if (design.study) text += protocols_in_words(*design.study) + reasons_method(*design.study);
  if (std::ranges::any_of(results.negotiated,
                          [](const auto& summary) { return summary.advice_shown.total() > 0; })) {
    text +=
        " The adviser, after the Pocket Negotiator of Hindriks and Jonker, knew only what its participant "
        "could know, and "
        "suggested an act in each turn. After an advised deal, and if both sides consented, the server used "
        "both sides' true "
        "preferences to propose a deal that was better for both.";
  }
  if (design.study) text += aids_in_words(*design.study);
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
