#include "experiments/payment/ledger.hpp"

#include <algorithm>
#include <cmath>

#include "game/random.hpp"

namespace ctlab {

namespace {

__extension__ using WideInteger = __int128;

/// Scores become integers before they are added up, so that 0.1 + 0.2 is 0.3.
WideInteger millionths(Score points) { return std::llround(points * PaymentRules::million); }

Score from_millionths(WideInteger points) { return static_cast<Score>(points) / PaymentRules::million; }

/// Each period holds a lottery ticket of its own, so neither its score nor the order of the lines matters.
std::vector<Ledger::Line> drawn_lines(std::vector<Ledger::Line> lines, int count, Seed seed) {
  std::ranges::stable_sort(lines, {}, [&](const Ledger::Line& line) { return derive(seed, line.period); });
  if (std::ssize(lines) > count) lines.resize(count);
  std::ranges::stable_sort(lines, {}, &Ledger::Line::period);
  return lines;
}

/// In millionths of a point, as a fraction.
struct ByeWorth {
  WideInteger sum = 0;
  WideInteger rounds = 1;
};

ByeWorth bye_worth(const Ledger& ledger, const PaymentRules& rules) {
  if (rules.bye_points) return {millionths(*rules.bye_points)};
  ByeWorth mean{0, 0};
  for (const Ledger::Line& line : ledger.lines) {
    if (line.score) mean = {mean.sum + millionths(*line.score), mean.rounds + 1};
  }
  return mean.rounds == 0 ? ByeWorth{} : mean;
}

/// The one place where money is rounded. The amount is `numerator` / `denominator` of the smallest unit.
Money rounded_money(WideInteger numerator, WideInteger denominator, const PaymentRules& rules) {
  if (numerator <= 0) return 0;
  const WideInteger step = denominator * rules.round_to;
  if (rules.rounding == PaymentRules::Rounding::up) numerator += step - 1;
  if (rules.rounding == PaymentRules::Rounding::nearest) numerator += step / 2;
  return static_cast<Money>(numerator / step) * rules.round_to;
}

void add_earnings(Payment& payment, const Ledger& ledger, const PaymentRules& rules, Seed seed) {
  const bool draws = rules.drawn_periods > 0;
  WideInteger played = 0;
  int byes = 0;
  for (const Ledger::Line& line :
       draws ? drawn_lines(ledger.lines, rules.drawn_periods, seed) : ledger.lines) {
    if (draws) payment.drawn_periods.push_back(line.period);
    played += millionths(line.score.value_or(0));
    byes += line.score ? 0 : 1;
  }
  const ByeWorth bye = bye_worth(ledger, rules);
  payment.starting_points = rules.starting_points;
  payment.round_points = from_millionths(played);
  payment.bye_points = from_millionths(bye.sum * byes) / static_cast<Score>(bye.rounds);

  const WideInteger points = (millionths(rules.starting_points) + played) * bye.rounds + bye.sum * byes;
  payment.earned =
      rounded_money(points * rules.rate,
                    bye.rounds * rules.rate_points * PaymentRules::million * PaymentRules::million, rules);
  payment.top_up = std::max<Money>(0, rules.least - payment.show_up_fee - payment.earned);
}

}  // namespace

Payment payment_for(const Ledger& ledger, const PaymentRules& rules, Seed seed) {
  Payment payment{.currency = rules.currency, .show_up_fee = rules.show_up_fee};
  if (ledger.took_part) add_earnings(payment, ledger, rules, seed);
  const Money by_the_rules = payment.show_up_fee + payment.earned + payment.top_up;
  for (const Ledger::Adjustment& adjustment : ledger.adjustments) payment.adjustments += adjustment.amount;
  payment.adjustments = std::max(payment.adjustments, -by_the_rules);
  payment.total = by_the_rules + payment.adjustments;
  return payment;
}

}  // namespace ctlab
