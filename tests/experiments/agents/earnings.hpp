// Simulated responders, rounds to train on, and what proposers earn against them.
#pragma once

#include <cmath>
#include <functional>

#include "experiments/simulated/participant.hpp"
#include "game/generator.hpp"
#include "game/random.hpp"
#include "models/agents/classic.hpp"
#include "models/agents/learned.hpp"
#include "models/behaviour/selection.hpp"

namespace ctlab::testing {

/// A responder's chance of accepting, by the proposer's benefit and their own.
using AnswerRule = std::function<double(double, double)>;

struct ResponderPopulation {
  const char* name;
  std::vector<AnswerRule> types;  ///< Equally common.
  double target = 0;              ///< For the learned proposer, as a share of what an informed one earns.

  [[nodiscard]] double p_accept(double p, double r) const {
    double total = 0;
    for (const AnswerRule& type : types) total += type(p, r);
    return total / static_cast<double>(types.size());
  }
};

/// `wrong` is the share of answers that go against the rule.
inline AnswerRule demanding(int percent, double wrong = 0) {
  return [=](double p, double r) { return r >= 0 && 100 * r >= percent * (p + r) ? 1 - wrong : wrong; };
}

inline std::vector<ResponderPopulation> responder_populations() {
  // Fehr and Schmidt's utility, with envy 0.5 and guilt 0.25.
  const AnswerRule averse = [](double p, double r) {
    const double utility = r - 0.5 * std::max(p - r, 0.0) - 0.25 * std::max(r - p, 0.0);
    return 1 / (1 + std::exp(-0.1 * utility));
  };
  return {{"inequity-averse logit", {averse}, 0.97},
          {"demand 30%", {demanding(30)}, 0.97},
          {"demand 30%, 10% by coin", {demanding(30, 0.05)}, 0.95},
          {"demand 30%, 10% reversed", {demanding(30, 0.1)}, 0.95},
          {"half selfish, half demand 40%", {demanding(0), demanding(40)}, 0.95}};
}

inline Turn proposer_turn(const Game& game, Seed seed = 0) {
  return {.view = {.game = game, .legal = {ActKind::offer, ActKind::pass}}, .seed = seed};
}

/// The number of the exchange that `agent` proposes.
inline int offer_of(Agent& agent, const Turn& turn, const Payoffs& payoffs) {
  const Act act = agent.act(turn);
  return *payoffs.exchanges.find(act.kind == ActKind::offer ? std::get<Exchange>(act.terms) : Exchange{});
}

struct TrainingRounds {
  ViewKind view = ViewKind::task;  ///< Whose shipped population proposes.
  double exploration = 0.2;        ///< The share of offers that are drawn by lot instead.
  Seed seed = 1;
};

constexpr int training_rounds = 600;
constexpr int training_pairs = 50;

/// Every round has its own game. `rule_of` gives each responder's rule, by number.
inline Decisions play_training_rounds(const TrainingRounds& plan,
                                      const std::function<AnswerRule(int)>& rule_of) {
  const std::vector<Game> games = generate_games({}, training_rounds, derive(plan.seed, "training games"));
  Random random(derive(plan.seed, "rounds"));
  Decisions data;
  for (int round = 0; round < training_rounds; ++round) {
    const int proposer = round % training_pairs;
    const int responder = (round + round / training_pairs) % training_pairs;
    const Payoffs payoffs = solve(games[round]);
    Turn turn = proposer_turn(games[round], derive(plan.seed, "offer", round));
    turn.view.kind = plan.view;
    const auto agent = random.chance(plan.exploration)
                           ? random_agent()
                           : simulated_agent(default_populations(), derive(plan.seed, "proposer", proposer));
    const int offer = offer_of(*agent, turn, payoffs);
    data.proposer.push_back({proposer, round, std::make_shared<const Menu>(proposer_menu(payoffs)), offer});
    if (offer == payoffs.exchanges.empty_index()) continue;
    const DealBenefit benefit = data.proposer.back().menu->items()[data.proposer.back().item()].benefit;
    const bool accepted = random.chance(rule_of(responder)(benefit.proposer, benefit.responder));
    data.responder.push_back(answer_decision(training_pairs + responder, round, benefit, accepted));
  }
  return data;
}

inline Decisions play_training_rounds(const TrainingRounds& plan, const ResponderPopulation& population) {
  return play_training_rounds(plan,
                              [&](int person) { return population.types[person % population.types.size()]; });
}

/// New games, each against a stranger, with the exact expected benefit over no deal of every exchange.
class EarningsTrial {
 public:
  EarningsTrial(const AnswerRule& p_accept, int games, Seed seed)
      : games_(generate_games({}, games, derive(seed, "new games"))), expected_(games) {
    for (int i = 0; i < games; ++i) {
      const Payoffs payoffs = solve(games_[i]);
      expected_[i].resize(payoffs.exchanges.size());
      for (int offer = 0; offer < payoffs.exchanges.size(); ++offer) {
        const auto [p, r] = payoffs.benefit(offer);
        expected_[i][offer] = p * p_accept(p, r);
      }
    }
  }

  EarningsTrial(const ResponderPopulation& population, int games, Seed seed)
      : EarningsTrial([&](double p, double r) { return population.p_accept(p, r); }, games, seed) {}

  /// The mean benefit of a proposer who knows the population.
  [[nodiscard]] double informed() const {
    double total = 0;
    for (const std::vector<double>& game : expected_) total += *std::max_element(game.begin(), game.end());
    return total / static_cast<double>(games_.size());
  }

  /// The agent's mean benefit, as a share of that.
  [[nodiscard]] double share(const std::unique_ptr<Agent>& agent) const {
    double total = 0;
    for (std::size_t i = 0; i < games_.size(); ++i) {
      total += expected_[i][offer_of(*agent, proposer_turn(games_[i]), solve(games_[i]))];
    }
    return total / static_cast<double>(games_.size()) / informed();
  }

  [[nodiscard]] double share(const TrainedSide& responders) const {
    return share(learned_agent(responders.model));
  }

 private:
  std::vector<Game> games_;
  std::vector<std::vector<double>> expected_;
};

}  // namespace ctlab::testing
