// The findings in plain sentences.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/report/dialogue_words.hpp"
#include "analysis/report/reason_tables.hpp"
#include "analysis/report/section_builder.hpp"
#include "analysis/report/sections.hpp"

namespace ctlab {

namespace {

/// Of a difference that is told as so much lower or higher. Where the interval spans zero, it says so.
std::string doubt_in_words(const std::optional<Interval>& interval, double scale, int level, int decimals) {
  if (!interval || !std::isfinite(interval->high - interval->low) || interval->low * interval->high >= 0)
    return range_in_words(interval, scale, level, decimals);
  return fmt::format("{}% interval {} lower to {} higher", level,
                     cell::number(std::abs(interval->low * scale), decimals),
                     cell::number(std::abs(interval->high * scale), decimals));
}

std::string contrast_in_words(const Comparison& comparison, const Contrast& contrast) {
  const TestResult& test = contrast.leading;
  const std::string what = capitalised(measure_in_words(*contrast.measure));
  const std::string pair = comparison.first + " and " + comparison.second;
  const std::optional<double> own_p = contrast.equivalence ? contrast.equivalence->p_value : test.p_value;
  if (!own_p || !test.difference) {
    return fmt::format("{} cannot be tested between {}{}.", what, pair,
                       test.why_not.empty() ? "" : ", since " + test.why_not);
  }
  const double scale = contrast.measure->scale();
  const int decimals = contrast.measure->unit.decimals;
  if (contrast.measure->is_share && test.interval && test.interval->low < -1 && test.interval->high > 1)
    return fmt::format("{} may or may not differ between {}: the data are too few to tell anything.", what,
                       pair);
  std::string unit(unit_of_difference(*contrast.measure));
  if (!unit.empty()) unit.insert(0, " ");
  const double p = contrast.p_value_holm.value_or(*own_p);
  const std::string p_text = p_in_words(p) + (contrast.p_value_holm ? " after Holm's correction" : "");
  const double sign = *test.difference < 0 ? -scale : scale;
  const std::string amount = cell::number(*test.difference * sign, decimals);
  const std::string size =
      amount == cell::number(0.0, decimals)
          ? "the same in " + pair
          : fmt::format("{}{} {} in {} than in {}", amount, unit, sign < 0 ? "lower" : "higher",
                        comparison.first, comparison.second);
  if (contrast.equivalence) {
    return fmt::format(
        "{} {} equivalent in {}, within {:g}{}: the estimate is {} ({}; equivalence test, {}).", what,
        p < significance_level ? "was" : "could not be shown to be", pair,
        contrast.equivalence->margin * scale, unit, size,
        doubt_in_words(contrast.equivalence->interval, sign, 90, decimals), p_text);
  }
  const std::string doubt =
      fmt::format("({}; {})", doubt_in_words(test.interval, sign, 95, decimals), p_text);
  if (p < significance_level) return fmt::format("{} was {} {}.", what, size, doubt);
  return fmt::format("{} may or may not differ: the estimate is {} {}.", what, size, doubt);
}

Bullets primary_findings(const Results& results) {
  Bullets bullets{results.plan.source == PlanSource::flags ? "Primary measures, named after the sessions"
                                                           : "Primary measures"};
  for (const Comparison& comparison : results.comparisons) {
    for (const Contrast& contrast : comparison.contrasts) {
      if (!contrast.primary) continue;
      bullets.items.push_back(
          {contrast_in_words(comparison, contrast),
           finding_tag(contrast.leading.exploratory() ? "primary, exploratory test" : "primary",
                       comparison.simulated)});
    }
  }
  return bullets;
}

Bullets exploratory_findings(const Results& results) {
  Bullets bullets{"Other differences between conditions"};
  if (results.plan.family == 0) bullets.title = "Differences between conditions";
  for (const Comparison& comparison : results.comparisons) {
    // Two by two conditions are told more briefly by their main effects.
    const bool featured = is_featured(comparison, results) && !results.factorial;
    for (const Contrast& contrast : comparison.contrasts) {
      if (contrast.primary) continue;
      // Chosen by measure and not by result, so that the page does no cherry-picking.
      if (contrast.equivalence || (featured && is_headline(*contrast.measure))) {
        bullets.items.push_back(
            {contrast_in_words(comparison, contrast), finding_tag("exploratory", comparison.simulated)});
      }
    }
  }
  return bullets;
}

/// The smallest corrected p that the primary tests could have given, if all are tests of groups.
std::optional<double> holm_floor(const Results& results) {
  std::optional<double> smallest;
  for (const Comparison& comparison : results.comparisons) {
    for (const Contrast& contrast : comparison.contrasts) {
      if (!contrast.primary || !contrast.leading.p_value) continue;
      if (contrast.leading.exploratory() || contrast.equivalence) return std::nullopt;
      smallest =
          std::min(smallest.value_or(1), contrast.leading.smallest_p.value_or(0) * results.plan.family);
    }
  }
  return smallest;
}

std::string unfinished_in_words(const Results& results) {
  std::vector<std::string> counts;
  for (const NegotiationSummary& summary : results.negotiated) {
    if (const int lost = summary.fates.total() - summary.played_out; lost > 0)
      counts.push_back(fmt::format("{} in {}", cell::share(lost, summary.fates.total()), summary.name));
  }
  if (counts.empty()) return "";
  return fmt::format(
      "Negotiations that participants did not play out, as after a timeout or a dropout or between "
      "computers, are left out: {}. "
      "If a condition causes such losses, the rest is no longer a fair sample of it.",
      listed(counts));
}

bool rests_on_individuals(const Comparison& comparison) {
  return std::ranges::any_of(comparison.contrasts, [](const Contrast& contrast) {
    return contrast.leading.p_value && contrast.leading.exploratory();
  });
}

bool tests_agents_by_individuals(const TalkSummary& talk) {
  return std::ranges::any_of(talk.agents, [](const AgentSummary& agent) {
    return agent.against_others && rests_on_individuals(*agent.against_others);
  });
}

Bullets caution_findings(const Results& results) {
  Bullets bullets{"Read with care"};
  bool few_groups = std::ranges::any_of(results.talk, tests_agents_by_individuals);
  for (const Comparison& comparison : results.comparisons) {
    few_groups |= rests_on_individuals(comparison);
    if (const std::string text = confounds_of(comparison); !text.empty()) bullets.items.push_back({text});
  }
  if (few_groups) {
    bullets.items.emplace_back().text =
        "People in a matching group affect each other, and there are too few groups to test them as units. "
        "Tests that rest on individuals instead are exploratory, even for a primary measure.";
  }
  if (const auto least = holm_floor(results); least.value_or(0) >= significance_level) {
    bullets.items.push_back(
        {fmt::format("With so few groups, no result could have passed Holm's correction: the smallest "
                     "corrected p is {}. More "
                     "groups are needed, and ctlab power tells how many.",
                     cell::p_value(*least))});
  }
  if (results.plan.family > 1) {
    bullets.items.emplace_back().text =
        "Holm's correction applies to p and not to intervals, so an interval can exclude zero where the "
        "corrected p is above 0.05.";
  }
  if (const std::string text = unfinished_in_words(results); !text.empty()) bullets.items.push_back({text});
  for (const std::string& note : results.notes) bullets.items.push_back({note});
  return bullets;
}

std::string condition_in_words(const ConditionResults& condition) {
  if (!condition.offer_benefit) return fmt::format("In {}, no offer was made.", condition.name);
  const BySide<Estimate>& offered = condition.points.offered;
  return fmt::format(
      "In {}, the mean of {} gave the proposer {} points ({}) and the responder {} ({}). Responders accepted "
      "{}, and {} were equilibrium offers.",
      condition.name, counted(condition.offers, "offer"), cell::number(condition.offer_benefit->proposer),
      range_in_words(offered.proposer.interval, 1), cell::number(condition.offer_benefit->responder),
      range_in_words(offered.responder.interval, 1), cell::share(condition.accepted, condition.answered),
      cell::share(condition.equilibrium.of_offers.count, condition.equilibrium.of_offers.of));
}

std::string advice_in_words(const NegotiationSummary& summary) {
  std::string text;
  if (const int shown = summary.advice_shown.total(); shown > 0)
    text += fmt::format(" Advice was followed in {} of turns.",
                        cell::share(summary.advice_followed.total(), shown));
  if (const int deals = summary.closings.total(); deals > 0)
    text += fmt::format(" A closing offer replaced {} of deals.",
                        cell::share(summary.closings[wire::Closing::taken], deals));
  if (const Estimate& lead = summary.mean(MeasureId::advised_lead); lead.value) {
    text += fmt::format(
        " The advised side's utility less the other's was {} ({}), which includes any advantage of its role.",
        cell::number(lead.value, 3), range_in_words(lead.interval, 1, 95, 3));
  }
  return text;
}

std::string negotiations_in_words(const NegotiationSummary& summary) {
  if (summary.played_out == 0) return fmt::format("In {}, no negotiation was played out.", summary.name);
  if (summary.haggling) return haggling_in_words(summary);
  const Estimate& joint = summary.mean(MeasureId::utility_joint);
  return fmt::format(
      "In {}, {} of negotiations ended in a deal. On average they took {} turns, gave a joint utility of {} "
      "({}), and ended {} "
      "from the Pareto frontier.{}",
      summary.name, cell::share(std::ssize(summary.deals), summary.played_out),
      cell::number(summary.mean(MeasureId::turns).value), cell::number(joint.value, 3),
      range_in_words(joint.interval, 1, 95, 3),
      cell::number(summary.mean(MeasureId::pareto_distance).value, 3),
      advice_in_words(summary) + reasons_in_words(summary));
}

Bullets model_findings(const Results& results) {
  Bullets bullets{.title = "What proposers weighed", .in_terminal = false};
  for (const ConditionModels& models : results.models.conditions) {
    const SocialEstimate& social = models.likelihood;
    if (!social.own.estimate || !social.other.estimate) continue;
    std::string text = fmt::format(
        "In {}, a point of their own weighed {} ({}), and a point of the responder's {} ({}).", models.name,
        cell::number(social.own.estimate, 3), range_in_words(social.own.interval, 1, 95, 3),
        cell::number(social.other.estimate, 3), range_in_words(social.other.interval, 1, 95, 3));
    if (const auto& loss = models.proposers.nested; loss && !models.proposers.best.empty()) {
      text += fmt::format(
          " The model \"{}\" predicted held-out choices best; the loss of a model so chosen is {} nats a "
          "choice, "
          "against {} by chance.",
          models.proposers.best, cell::number(loss->full, 2), cell::number(loss->full_chance, 2));
    }
    bullets.items.push_back({text, finding_tag("exploratory", models.simulated)});
  }
  return bullets;
}

std::string scope_in_words(const Results& results) {
  std::map<SessionKind, int> counts;
  for (const SourceSession& session : results.sessions) ++counts[session.kind];
  std::vector<std::string> sessions;
  sessions.reserve(counts.size());
  for (const auto& [kind, count] : counts) sessions.push_back(counted(count, name_of(kind) + " session"));
  const RoundAccount& account = results.account;
  const bool one_shot = !results.conditions.empty();
  std::string text = fmt::format("From {}, with {} in {}. Of {}, the analysis uses {}.", listed(sessions),
                                 counted(results.design.participants, "participant"),
                                 counted(results.design.groups, "matching group"),
                                 counted(account.rounds.size(), one_shot ? "round" : "negotiation"),
                                 one_shot ? fmt::format("{} in full, {} in part and {} not at all",
                                                        account.analysed, account.partly, account.excluded)
                                          : std::to_string(account.analysed));
  if (!one_shot && account.reasons.contains(Exclusion::practice))
    text += account.reasons.size() == 1 ? " The others were practice." : " The others include practice.";
  if (one_shot ||
      std::ranges::any_of(results.negotiated, [](const auto& each) { return each.reasons.has_value(); }))
    text += " A benefit is a score less the score without a deal, in points.";
  if (results.any_negotiated(true)) {
    text +=
        " In haggling, a side's utility is 1 at its own target and 0 midway between the two, and fairness is "
        "minus the gap between the two utilities. Both are of deals alone.";
  }
  if (results.any_negotiated(false)) {
    text +=
        " A side's utility runs from 0 to 1, and joint utility is the sum of both. The Pareto frontier holds "
        "the "
        "outcomes that cannot be bettered for one side without hurting the other.";
  }
  return text;
}

}  // namespace

Section findings_section(const Results& results) {
  Section section{"Findings"};
  section.blocks.emplace_back(Paragraph{results.conditions.empty() && results.negotiated.empty()
                                            ? "No round has ended, so nothing can be estimated."
                                            : scope_in_words(results)});
  Bullets levels{.title = "Each condition", .in_terminal = false};
  for (const NegotiationSummary& summary : results.negotiated)
    levels.items.push_back({negotiations_in_words(summary), finding_tag("", summary.simulated)});
  for (const ConditionResults& condition : results.conditions)
    levels.items.push_back({condition_in_words(condition), finding_tag("", condition.simulated)});
  for (const Bullets& bullets :
       {primary_findings(results), factorial_findings(results), exploratory_findings(results),
        agent_findings(results), caution_findings(results), levels, model_findings(results)}) {
    if (!bullets.items.empty()) section.blocks.emplace_back(bullets);
  }
  return section;
}

}  // namespace ctlab
