#include "analysis/report/dialogue_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/negotiation_methods.hpp"
#include "analysis/report/section_builder.hpp"

namespace ctlab {

namespace {

std::string mean_in_words(const Estimate& mean, const Measure& measure) {
  return measure.is_share ? cell::percent(mean.value.value_or(0), 1)
                          : cell::number(mean.value, measure.unit.decimals);
}

std::string spread_in_words(const TalkSummary& talk, MeasureId id) {
  std::vector<const AgentSummary*> measured;
  for (const AgentSummary& agent : talk.agents) {
    if (agent.means.at(id).value) measured.push_back(&agent);
  }
  if (measured.size() < 2) return "is known for one agent at most";
  const auto [least, most] =
      std::ranges::minmax(measured, {}, [&](const AgentSummary* agent) { return agent->means.at(id).value; });
  const std::string low = mean_in_words(least->means.at(id), measure_of(id));
  const std::string high = mean_in_words(most->means.at(id), measure_of(id));
  if (low == high) return fmt::format("was {} for every agent", low);
  return fmt::format("ranged from {} ({}) to {} ({})", low, least->name, high, most->name);
}

Bullets::Item agents_in_words(const TalkSummary& talk, MeasureId id, bool name_condition) {
  std::vector<std::string> apart;
  bool tested = false;
  bool primary = false;
  bool exploratory = false;
  for (const AgentSummary& agent : talk.agents) {
    const Contrast* contrast = contrast_of(agent, id);
    if (contrast == nullptr) continue;
    primary = contrast->primary;
    if (!contrast->p_value_holm) continue;
    tested = true;
    exploratory = exploratory || contrast->leading.exploratory();
    if (*contrast->p_value_holm < significance_level)
      apart.push_back(agent.name + (contrast->leading.difference < 0 ? " was below" : " was above"));
  }
  std::string text = fmt::format("{} {}{}.", capitalised(measure_in_words(measure_of(id))),
                                 spread_in_words(talk, id), name_condition ? " in " + talk.name : "");
  if (tested) {
    text += apart.empty() ? " After Holm's correction, no agent can be told from the rest."
                          : fmt::format(" After Holm's correction, {} the mean of the rest.", listed(apart));
  }
  const std::string tag = !primary ? "exploratory" : exploratory ? "primary, exploratory test" : "primary";
  return {text, finding_tag(tag, talk.simulated)};
}

std::string chat_limits_in_words(const StudyDesign& study) {
  std::map<std::string, std::vector<std::string>> by_limits;
  for (const ConditionDesign& condition : study.conditions) {
    if (!condition.chat) continue;
    by_limits[fmt::format(
                  "the sides could exchange messages of up to {} characters, {} a minute, which bound "
                  "nobody",
                  condition.chat->length, condition.chat->per_minute)]
        .push_back(condition.name);
  }
  std::string text;
  for (const auto& [limits, having] : by_limits) {
    text += having.size() == study.conditions.size() ? fmt::format(" {}.", capitalised(limits))
                                                     : fmt::format(" In {}, {}.", listed(having), limits);
  }
  return text;
}

}  // namespace

const Contrast* contrast_of(const AgentSummary& agent, MeasureId measure) {
  if (!agent.against_others) return nullptr;
  const std::vector<Contrast>& contrasts = agent.against_others->contrasts;
  const auto found = std::ranges::find(contrasts, &measure_of(measure), &Contrast::measure);
  return found == contrasts.end() ? nullptr : &*found;
}

std::string haggling_in_words(const NegotiationSummary& summary) {
  using enum MeasureId;
  std::vector<std::string> means;
  for (const MeasureId id :
       {summary.mean(price_utility_agent).value ? price_utility_agent : price_utility_buyer, fairness, length,
        human_likeness}) {
    if (!summary.mean(id).value) continue;
    means.push_back(fmt::format("{} was {}", measure_in_words(measure_of(id)),
                                mean_in_words(summary.mean(id), measure_of(id))));
  }
  return fmt::format("In {}, {} of dialogues ended in a deal. On average, {}.", summary.name,
                     cell::share(static_cast<int>(summary.deals.size()), summary.played_out), listed(means));
}

Bullets agent_findings(const Results& results) {
  Bullets bullets{"Differences between agents"};
  for (const TalkSummary& talk : results.talk) {
    if (talk.agents.size() < 2) continue;
    for (const MeasureId id : talk.by_agent)
      bullets.items.push_back(agents_in_words(talk, id, results.talk.size() > 1));
  }
  return bullets;
}

bool any_rating(const Results& results) {
  return std::ranges::any_of(
      results.talk, [](const TalkSummary& talk) { return talk.mean(MeasureId::human_likeness).rounds > 0; });
}

std::string labels_in_words(const Results& results) {
  std::map<std::string, int> labelled;
  for (const TalkSummary& talk : results.talk) {
    for (const auto& [parser, count] : talk.parsers) labelled[parser] += count;
  }
  if (labelled.empty()) return "";
  std::vector<std::string> parsers;
  parsers.reserve(labelled.size());
  for (const auto& [parser, count] : labelled)
    parsers.push_back(fmt::format("the parser \"{}\" ({})", parser, counted(count, "message")));
  const std::optional<StudyDesign>& study = results.design.study;
  const bool rehearsed = study && std::ranges::any_of(study->conditions, &ConditionDesign::parser_simulated);
  const bool of_prices = std::ranges::all_of(results.talk, &TalkSummary::haggling);
  return fmt::format(
      "Intents are model-labelled, by {}, and were checked by no person.{}{}", listed(parsers),
      of_prices ? "" : " The parsers know talk about a price, so their labels of other talk are rough.",
      rehearsed ? " The study's parser had learned from simulated dialogues, so its labels of "
                  "people's words are poor."
                : "");
}

std::string haggling_method(const Results& results) {
  const DesignSummary& design = results.design;
  std::string text =
      "A buyer and a seller haggled in their own words over the price of a listed thing, as in "
      "CraigslistBargain (He, Chen, Balakrishnan and Liang 2018). The seller's target was the listed price, "
      "and the buyer's a private, lower one. Either could quit, or make one final offer, which the other "
      "accepted or rejected.";
  if (design.study) text += protocols_in_words(*design.study);
  if (!results.any_negotiated(false)) {
    text += fmt::format(" The data hold {} on {}.", counted(design.negotiations, "dialogue"),
                        counted(static_cast<int>(design.scenarios.size()), "listing"));
  }
  return text +
         " Utility was linear in the price, 1 at a side's own target and 0 midway between the two, and "
         "fairness was minus the gap between the two utilities; both were averaged over deals. Length was "
         "the "
         "number of both sides' messages.";
}

std::string talk_method(const Results& results) {
  std::string text = results.design.study ? chat_limits_in_words(*results.design.study) : "";
  if (const std::string labels = labels_in_words(results); !labels.empty()) text += ' ' + labels;
  if (any_rating(results)) {
    text +=
        " For human-likeness, participants rated from 1 to 5, after a round and before its score, whether "
        "their partner had behaved like a reasonable person.";
  }
  if (std::ranges::any_of(results.talk, [](const TalkSummary& talk) { return talk.agents.size() > 1; })) {
    text +=
        " Each agent was contrasted with the other agents of its condition, by tests that allow for a "
        "participant meeting several, with Holm's correction within the condition.";
  }
  return text.empty() ? text : text.substr(1);
}

}  // namespace ctlab
