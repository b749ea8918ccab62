#include "experiments/payment/ledger.hpp"

#include <algorithm>
#include <map>

#include "game/random.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

constexpr std::nullopt_t bye = std::nullopt;

Ledger ledger_of(const std::vector<std::optional<Score>>& scores) {
  Ledger ledger{.took_part = true};
  for (const auto& score : scores) ledger.lines.push_back({static_cast<int>(ledger.lines.size()) + 1, score});
  return ledger;
}

/// 5.00 for coming, and a cent a point.
PaymentRules cent_a_point() { return {.show_up_fee = 500, .rate = PaymentRules::million}; }

}  // namespace

TEST_CASE("a payment adds the show-up fee to the starting points and those of every round") {
  PaymentRules rules = cent_a_point();
  rules.starting_points = 300;
  rules.round_to = 10;
  // 300 + 110 - 15 + 47 = 442 cents, rounded up to 450.
  CHECK(
      payment_for(ledger_of({110, -15, 47}), rules, 1) ==
      Payment{.starting_points = 300, .round_points = 142, .show_up_fee = 500, .earned = 450, .total = 950});
}

TEST_CASE("amounts that floating point would get wrong are exact") {
  PaymentRules rules{.rate = 3 * PaymentRules::million, .rounding = PaymentRules::Rounding::down};
  CHECK(payment_for(ledger_of({120}), rules, 1).total == 360);  // 120 * 0.03 is 3.5999... as a double.

  rules = {.rate = 100 * PaymentRules::million, .rounding = PaymentRules::Rounding::up};
  CHECK(payment_for(ledger_of({0.1, 0.2}), rules, 1).total == 30);  // 0.1 + 0.2 is 0.3000...04.

  rules.rate_points = 150;
  for (const auto rounding : {PaymentRules::Rounding::up, PaymentRules::Rounding::down}) {
    rules.rounding = rounding;
    CHECK(payment_for(ledger_of({450}), rules, 1).total == 300);  // A point is two thirds of a cent.
  }
}

TEST_CASE("money is rounded once, by the study's rule") {
  using Rounding = PaymentRules::Rounding;
  const auto earned = [](Score points, Rounding rounding) {
    return payment_for(ledger_of({points}),
                       {.rate = PaymentRules::million, .round_to = 50, .rounding = rounding}, 1)
        .earned;
  };
  CHECK(earned(100, Rounding::up) == 100);
  CHECK(earned(101, Rounding::up) == 150);
  CHECK(earned(124.6, Rounding::nearest) == 100);  // Rounding to cents first would give 150.
  CHECK(earned(125, Rounding::nearest) == 150);
  CHECK(earned(149, Rounding::down) == 100);
  // Three rounds of 0.4 cents are 1.2 cents; rounding each would give 3.
  CHECK(payment_for(ledger_of({4, 4, 4}), {.rate = 100'000}, 1).earned == 2);
}

TEST_CASE("a negative total never eats the show-up fee, and the minimum tops it up") {
  PaymentRules rules = cent_a_point();
  CHECK(payment_for(ledger_of({-45, -30}), rules, 1) ==
        Payment{.round_points = -75, .show_up_fee = 500, .total = 500});
  rules.least = 800;
  const Payment low = payment_for(ledger_of({120}), rules, 1);
  CHECK(low.top_up == 180);
  CHECK(low.total == 800);
  CHECK(payment_for(ledger_of({301}), rules, 1).total == 801);
}

TEST_CASE("somebody without a place gets the show-up fee and adjustments alone") {
  PaymentRules rules = cent_a_point();
  rules.starting_points = 300;
  rules.least = 900;
  CHECK(payment_for({.adjustments = {{150, "waited"}}}, rules, 1) ==
        Payment{.show_up_fee = 500, .adjustments = 150, .total = 650});
}

TEST_CASE("adjustments come last, unrounded, and cannot make a payment negative") {
  PaymentRules rules = cent_a_point();
  rules.round_to = 50;
  Ledger ledger = ledger_of({10});
  ledger.adjustments = {{203, "late start"}, {-100, "typing slip"}};
  CHECK(payment_for(ledger, rules, 1).total == 653);
  ledger.adjustments.push_back({-5000, "too much"});
  CHECK(payment_for(ledger, rules, 1).adjustments == -550);
  CHECK(payment_for(ledger, rules, 1).total == 0);
}

TEST_CASE("a bye is worth the mean of one's own rounds, or the study's number") {
  PaymentRules rules = cent_a_point();
  // The mean is 100/3, so three byes are exactly 100, and nothing is left to round up.
  const Payment thirds = payment_for(ledger_of({bye, 10, 40, bye, 50, bye}), rules, 1);
  CHECK(thirds.bye_points == 100);
  CHECK(thirds.earned == 200);
  CHECK(payment_for(ledger_of({bye}), rules, 1).earned == 0);
  rules.bye_points = 25;
  CHECK(payment_for(ledger_of({bye, 10, bye}), rules, 1).earned == 60);
}

TEST_CASE("drawn periods come from the seed alone, and each is as likely as any other") {
  PaymentRules rules = cent_a_point();
  rules.drawn_periods = 2;
  const Ledger powers = ledger_of({1, 2, 4, 8, 16, 32});
  Ledger other = ledger_of({9, bye, 0, -3, 7, 7});
  std::ranges::reverse(other.lines);

  std::map<std::vector<int>, int> times;
  for (int person = 0; person < 3000; ++person) {
    const Seed seed = derive(7, person);
    const Payment payment = payment_for(powers, rules, seed);
    const std::vector<int>& drawn = payment.drawn_periods;
    REQUIRE(drawn.size() == 2);
    REQUIRE(payment.earned == (1 << (drawn[0] - 1)) + (1 << (drawn[1] - 1)));
    REQUIRE(payment_for(other, rules, seed).drawn_periods == drawn);
    ++times[drawn];
  }
  CHECK(times.size() == 15);
  // 200 are expected of each pair, with a standard deviation of 13.7.
  for (const auto& [drawn, count] : times) CHECK(count == Approx(200).margin(55));
  CHECK(payment_for(ledger_of({70}), rules, 1).earned == 70);  // Left after one period.
}

TEST_CASE("the largest study that can be written does not overflow") {
  const PaymentRules rules{.rate = 10'000'000 * PaymentRules::million};
  std::vector<std::optional<Score>> scores(999, 81'000'000);
  scores.emplace_back(bye);
  CHECK(payment_for(ledger_of(scores), rules, 1).total == 810'000'000'000'000'000);
}
