#include "analysis/results/contrasts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/inference/round_tests.hpp"

namespace ctlab {

namespace {

double to_proposer(const Play& play) { return play.benefit().proposer; }
double to_responder(const Play& play) { return play.benefit().responder; }
double proposer_lead(const Play& play) { return to_proposer(play) - to_responder(play); }
double to_both(const Play& play) { return to_proposer(play) + to_responder(play); }
double if_accepted(const Play& play) { return play.accepted() ? 1 : 0; }
double if_proposer_ahead(const Play& play) { return proposer_lead(play) > 0 ? 1 : 0; }
double if_responder_ahead(const Play& play) { return proposer_lead(play) < 0 ? 1 : 0; }
double if_equilibrium(const Play& play) { return play.payoffs->is_equilibrium(play.round->exchange) ? 1 : 0; }

constexpr bool share_of_rounds = true;

constexpr std::array<Measure, 10> measures{{
    {"offer_benefit.proposer", "Offered to proposer", &Play::offered, to_proposer},
    {"offer_benefit.responder", "Offered to responder", &Play::offered, to_responder},
    {"offer_benefit.difference", "Proposer's lead", &Play::offered, proposer_lead},
    {"accepted", "Accepted, %", &Play::answered, if_accepted, share_of_rounds, Side::responder},
    {"proposer_ahead", "Proposer ahead, %", &Play::offered, if_proposer_ahead, share_of_rounds},
    {"responder_ahead", "Responder ahead, %", &Play::offered, if_responder_ahead, share_of_rounds},
    {"accepted_benefit.proposer", "Accepted, to proposer", &Play::accepted, to_proposer},
    {"accepted_benefit.responder", "Accepted, to responder", &Play::accepted, to_responder},
    {"accepted_benefit.total", "Accepted, total", &Play::accepted, to_both},
    {"equilibrium_offers", "Equilibrium offers, %", &Play::offered, if_equilibrium, share_of_rounds},
}};

Sample sample_of(const Arm& arm, const Measure& measure) {
  Sample sample;
  for (const Play& play : arm.plays) {
    if (!(play.*measure.included)()) continue;
    sample.push_back({measure.value(play), play.people[measure.decider], play.round->game, play.group,
                      play.round->session});
  }
  return sample;
}

/// Whether at least half of the arm's rounds are on games that the other played too. With fewer, comparing
/// within games would throw most of the data away.
bool mostly_on_games_of(const Arm& arm, const Arm& other) {
  std::set<int> games;
  for (const Play& play : other.plays) games.insert(play.round->game);
  const auto shared = [&](const Play& play) { return games.contains(play.round->game); };
  return 2 * std::ranges::count_if(arm.plays, shared) >= std::ssize(arm.plays);
}

WithinSubject in_both(const Arm& first, const Arm& second) {
  std::array<std::set<int>, 2> people;
  std::array<std::map<int, double>, 2> first_periods;
  for (const int index : {0, 1}) {
    for (const Play& play : (index == 0 ? first : second).plays) {
      for (const Side side : both_sides) {
        if (play.participant[side]) people[index].insert(play.people[side]);
      }
      if (!play.round->period) continue;
      double& earliest = first_periods[index].try_emplace(play.group, *play.round->period).first->second;
      earliest = std::min(earliest, *play.round->period);
    }
  }
  WithinSubject within;
  for (const int person : people[0]) within.participants += people[1].contains(person) ? 1 : 0;
  for (const auto& [group, period] : first_periods[0]) {
    const auto other = first_periods[1].find(group);
    if (other != first_periods[1].end() && other->second != period)
      ++within.groups_by_order[period < other->second ? 0 : 1];
  }
  return within;
}

Contrast contrast_on(const Measure& measure, const Sample& first, const Sample& second, bool shared_games,
                     Seed seed) {
  Contrast contrast{&measure, leading_test(first, second, shared_games, seed)};
  if (first.empty() || second.empty()) return contrast;
  contrast.difference_rounds = mean_of(first) - mean_of(second);
  contrast.p_value_rounds =
      measure.is_share ? chi_square_p_value(first, second) : welch_p_value(first, second);
  if (const auto deviation = pooled_deviation(first, second); deviation && contrast.leading.difference) {
    contrast.effect_size = *contrast.leading.difference / *deviation;
  }
  return contrast;
}

}  // namespace

Comparison compare(const Arm& first, const Arm& second, Seed seed) {
  const bool shared_games = mostly_on_games_of(first, second) && mostly_on_games_of(second, first);
  Comparison comparison{first.name, second.name, first.simulated || second.simulated, in_both(first, second)};
  for (const Measure& measure : measures) {
    comparison.contrasts.push_back(
        contrast_on(measure, sample_of(first, measure), sample_of(second, measure), shared_games, seed));
  }
  return comparison;
}

}  // namespace ctlab
