#include "experiments/payment/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "experiments/session/rehearsal.hpp"
#include "experiments/study/study_listings.hpp"
#include "game/bargain.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// Sessions are rehearsed until about so many people have been paid.
constexpr int people_for_the_mean = 100;
constexpr int max_rehearsed_sessions = 10;

BySide<Discount> steepest_discounts(const Study& study, const std::shared_ptr<const Scenario>& scenario) {
  BySide<Discount> steepest;
  for (const Condition& condition : study.conditions) {
    const BySide<Discount> discounts = Bargain(scenario, condition.procedure).discounts();
    for (const Side side : both_sides) {
      if (discounts[side].factor < steepest[side].factor) steepest[side] = discounts[side];
    }
  }
  return steepest;
}

std::pair<Score, Score> extreme_scores(const Study& study) {
  Score lowest = std::numeric_limits<Score>::max();
  Score highest = std::numeric_limits<Score>::lowest();
  const auto include = [&](Score score) {
    lowest = std::min(lowest, score);
    highest = std::max(highest, score);
  };
  for (int game = 0; game < study.paid_games(); ++game) {
    if (is_haggling(study)) {
      include(0);
      include(listing_in(study.domains[game]).points);
      continue;
    }
    const auto scenario = study.scenario(game);
    const auto include_both = [&](BySide<Score> scores, BySide<Discount> discounts) {
      for (const Side side : both_sides) {
        include(scores[side]);
        include(discounts[side].of(scores[side], 1));
      }
    };
    const BySide<Discount> discounts = steepest_discounts(study, scenario);
    include_both(scenario->no_deal(), discounts);
    for (Outcome outcome = 0; outcome < scenario->outcome_count(); ++outcome)
      include_both(scenario->scores(outcome), discounts);
  }
  if (study.matching.byes && study.payment->bye_points) include(*study.payment->bye_points);
  return {lowest, highest};
}

Money pay_for_scoring_always(const Study& study, Score score) {
  Ledger ledger{.took_part = true};
  for (int period = 1; period <= study.paid_periods(); ++period) ledger.lines.push_back({period, score});
  return payment_for(ledger, *study.payment, 0).total;
}

/// In one-shot rounds. Every turn of a negotiation goes through all outcomes.
int effort_of_a_round(const Study& study) {
  if (std::ranges::all_of(study.conditions, &Procedure::one_shot, &Condition::procedure)) return 1;
  if (is_haggling(study)) return 20;
  int outcomes = 0;
  for (const NamedScenario& domain : study.domains)
    outcomes = std::max(outcomes, domain.scenario->outcome_count());
  return 20 + outcomes / 200;
}

std::optional<Money> rehearsed_mean_pay(const Study& study, int sessions) {
  const auto shared = std::make_shared<const Study>(study);
  double sum = 0;
  int people = 0;
  for (int number = 0; number < sessions; ++number) {
    Session session(shared, derive(study.seed, "pay estimate", number));
    rehearse(session, [](const std::vector<Entry>& /*entries*/) {});
    for (const Visit& visit : session.visits()) {
      if (visit.played_by_server || !visit.ledger.took_part) continue;
      sum += static_cast<double>(session.payment_due(visit).total);
      ++people;
    }
  }
  return people == 0 ? std::nullopt : std::optional<Money>(std::llround(sum / people));
}

}  // namespace

std::optional<PayEstimate> estimate_pay(const Study& study) {
  if (!study.payment || study.open_seats() == 0) return std::nullopt;
  const auto [lowest, highest] = extreme_scores(study);
  PayEstimate estimate{.people = study.open_seats(),
                       .least = pay_for_scoring_always(study, lowest),
                       .greatest = pay_for_scoring_always(study, highest)};
  int seats = estimate.people;
  for (const Condition& condition : study.conditions) seats += condition.server_seats();
  const std::int64_t rounds =
      std::int64_t{std::max(1, seats / 2)} * study.paid_periods() * effort_of_a_round(study);
  const int wanted =
      std::min((people_for_the_mean + estimate.people - 1) / estimate.people, max_rehearsed_sessions);
  estimate.sessions =
      static_cast<int>(std::min<std::int64_t>(wanted, PayEstimate::max_rehearsed_rounds / rounds));
  estimate.mean = rehearsed_mean_pay(study, estimate.sessions);
  return estimate;
}

}  // namespace ctlab
