#include "analysis/negotiation/summary.hpp"

#include <algorithm>
#include <set>

#include "analysis/negotiation/measures.hpp"
#include "analysis/negotiation/reasons.hpp"

namespace ctlab {

namespace {

std::vector<OfferStep> concession_of(const Arm& arm, Side side) {
  std::vector<std::pair<const NegotiationPlay*, std::vector<BySide<double>>>> bidders;
  std::size_t longest = 0;
  for (const NegotiationPlay& play : arm.negotiations) {
    if (!play.played_out() || !play.participant[side] || play.round->haggling) continue;
    std::vector<BySide<double>> offers;
    for (const NegotiationAct& act : play.round->acts) {
      if (act.by == side && act.offer) offers.push_back(act.offer->utilities);
    }
    longest = std::max(longest, offers.size());
    if (!offers.empty()) bidders.emplace_back(&play, std::move(offers));
  }
  std::vector<OfferStep> steps(std::min<std::size_t>(longest, NegotiationSummary::max_steps));
  for (std::size_t i = 0; i < steps.size(); ++i) {
    BySide<Sample> worth;
    for (const auto& [play, offers] : bidders) {
      steps[i].made += i < offers.size() ? 1 : 0;
      for (const Side to : both_sides)
        worth[to].push_back(observation_of(*play, offers[std::min(i, offers.size() - 1)][to], side));
    }
    steps[i].own = clustered_mean(worth[side]);
    steps[i].other = clustered_mean(worth[other(side)]);
  }
  return steps;
}

void count_acts(NegotiationSummary& summary, const NegotiationPlay& play) {
  for (const NegotiationAct& act : play.round->acts) {
    if (!play.participant[act.by]) continue;
    if (act.move) ++summary.moves[*act.move];
    if (!act.counsel) continue;
    ++summary.advice_shown[act.counsel->act];
    summary.advice_followed[act.counsel->act] += act.followed().value_or(false) ? 1 : 0;
  }
}

void count_asides(NegotiationSummary& summary, const NegotiationPlay& play) {
  for (const NegotiationAside& aside : play.round->asides) {
    if (!play.participant[aside.by]) continue;
    if (const auto* mood = std::get_if<Mood>(&aside.remark)) ++summary.styles[mood->style];
    if (const auto* emotion = std::get_if<Emotion>(&aside.remark)) ++summary.signals[emotion->feeling];
    if (const auto* coaching = std::get_if<Coaching>(&aside.remark)) {
      const Tip& tip = coaching->tips.at(0);
      ++summary.tips[tip.kind];
      if (tip.concern) ++summary.concerns[*tip.concern];
    }
  }
}

}  // namespace

NegotiationSummary summarise_negotiations(const Arm& arm) {
  NegotiationSummary summary{.name = arm.name,
                             .simulated = arm.simulated,
                             .haggling = arm.haggling(),
                             .practice_rounds = arm.practice_rounds,
                             .withdrawn_rounds = arm.withdrawn_rounds};
  std::set<int> people;
  std::set<int> groups;
  for (const NegotiationPlay& play : arm.negotiations) {
    groups.insert(play.group);
    for (const Side side : both_sides) {
      if (play.participant[side]) people.insert(play.people[side]);
    }
    ++summary.fates[play.round->fate];
    if (!play.played_out()) continue;
    ++summary.played_out;
    count_acts(summary, play);
    count_asides(summary, play);
    if (play.round->closing != wire::Closing::none) ++summary.closings[play.round->closing];
    if (play.round->agreed()) summary.deals.push_back(play.round);
  }
  summary.participants = static_cast<int>(people.size());
  summary.groups = static_cast<int>(groups.size());
  summary.means.reserve(negotiation_measures().size());
  for (const Measure& measure : negotiation_measures())
    summary.means.push_back(clustered_mean(negotiation_sample(arm, measure)));
  for (const Side side : both_sides) summary.concession[side] = concession_of(arm, side);
  summary.reasons = summarise_reasons(arm);
  return summary;
}

}  // namespace ctlab
