// Delegates with simulated owners against the built-in negotiators, and what asking brings them.
#pragma once

#include "game/generator.hpp"
#include "game/trails_scenario.hpp"
#include "models/agents/conceder.hpp"
#include "models/agents/outlook.hpp"
#include "models/delegate/delegate_agent.hpp"
#include "tests/models/duels.hpp"

namespace ctlab::testing {

/// Like `play_out`, but what the agents say is heard.
inline Bargain talk_out(Bargain bargain, const Lens& lens, BySide<Agent*> agents, Seed seed = 1) {
  while (const std::optional<Side> side = bargain.turn()) {
    const Turn turn{lens.view(bargain, *side), 0, derive(seed, bargain.turns_used())};
    const Act act = agents[*side]->act(turn);
    for (const Remark& remark : agents[*side]->remarks(turn, act)) bargain.say(*side, remark);
    bargain.play(bargain.checked({*side, act}));
  }
  return bargain;
}

inline Scenarios drawn_trails(Seed seed, int count) {
  Scenarios trails;
  trails.reserve(count);
  for (const Game& game : generate_games({.own_goals = true}, count, seed))
    trails.push_back(std::make_shared<TrailsScenario>(game));
  return trails;
}

struct Delegated {
  /// The owner's true utility; in Colored Trails, its gain over no deal as a share of the range of its
  /// scores.
  double utility = 0;
  int questions = 0;
  bool agreed = false;

  [[nodiscard]] double net(double cost) const { return utility - cost * questions; }
};

/// Of 20 turns, with private preferences. `number` picks the opponent and the seat.
inline Delegated delegated(const std::shared_ptr<const Scenario>& scenario,
                           const SimulatedDelegation& delegation, Seed seed, int number) {
  constexpr std::array exponents{boulware_exponent, linear_exponent, conceder_exponent};
  const auto opponent = number % 4 == 3 ? mirror_agent() : time_dependent_agent(exponents.at(number % 4));
  const auto delegate = delegate_agent(delegation);
  const Side side = both_sides.at(number / 4 % 2);
  BySide<Agent*> agents{opponent.get(), opponent.get()};
  agents[side] = delegate.get();
  const Lens lens{.secret = true};
  const Bargain end = talk_out(Bargain(scenario, alternating_turns(20)), lens, agents, derive(seed, number));
  Delegated result{.utility = end.scores()[side],
                   .questions = static_cast<int>(end.asides().size() / 2),
                   .agreed = end.deal().has_value()};
  if (scenario->status_quo()) {
    Outlook outlook;
    outlook.update(lens.view(end, side));
    const auto [worst, best] = std::ranges::minmax(outlook.own());
    result.utility = (result.utility - scenario->no_deal()[side]) / (best - worst);
  }
  return result;
}

/// A mean of independent values, with a normal 95% interval.
class Tally {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] double mean() const { return sum_ / count_; }
  [[nodiscard]] double margin() const {
    return 1.96 * std::sqrt(std::max(squares_ - sum_ * mean(), 0.0) / (count_ - 1) / count_);
  }
  [[nodiscard]] double low() const { return mean() - margin(); }
  [[nodiscard]] double high() const { return mean() + margin(); }

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

/// Utilities less the cost of questions. Each negotiation is played under all three policies, and the random
/// one asks as many questions in it as the look-ahead did.
struct PolicyTrial {
  Tally questions, agreed, asking, never, random, lead_over_never, lead_over_random;

  PolicyTrial(const Scenarios& scenarios, double cost, Seed seed) {
    for (int number = 0; number < std::ssize(scenarios); ++number) {
      const auto under = [&](Asking policy, int count) {
        return delegated(scenarios[number], {{.question_cost = cost}, policy, count}, seed, number);
      };
      const Delegated chosen = under(Asking::look_ahead, 0);
      const double silent = under(Asking::never, 0).net(cost);
      const double by_lot = under(Asking::random, chosen.questions).net(cost);
      questions.add(chosen.questions);
      agreed.add(chosen.agreed ? 1 : 0);
      asking.add(chosen.net(cost));
      never.add(silent);
      random.add(by_lot);
      lead_over_never.add(chosen.net(cost) - silent);
      lead_over_random.add(chosen.net(cost) - by_lot);
    }
  }
};

/// A delegate on each side, with private preferences. Scores are shares of a domain's points.
struct DelegateDuels {
  Tally agreed, turns, in_last_turn, first_movers_lead;
  BySide<Tally> scores;

  DelegateDuels(const Scenarios& domains, const Procedure& procedure, Seed seed) {
    for (int number = 0; number < std::ssize(domains); ++number) {
      const Lens lens{.secret = true};
      const Bargain end =
          talk_out(Bargain(domains[number], procedure), lens,
                   {delegate_agent({}).get(), delegate_agent({}).get()}, derive(seed, number));
      const Score points = lens.view(end, Side::proposer).brief->points;
      agreed.add(end.deal() ? 1 : 0);
      turns.add(end.turns_used());
      in_last_turn.add(end.turns_used() == procedure.most_turns() ? 1 : 0);
      first_movers_lead.add((end.scores().proposer - end.scores().responder) / points);
      for (const Side side : both_sides) scores[side].add(end.scores()[side] / points);
    }
  }
};

}  // namespace ctlab::testing
