#include "experiments/payment/estimate.hpp"
#include "experiments/payment/ledger.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// `sections` start at line 2. The one game is the swap.
Study paying_study(const std::string& sections, const std::string& seats = "") {
  return study_of(
      "periods = 3\n" + sections + "\n[games]\nfile = \"g.jsonl\"\n" + condition_section("a") + seats,
      {{"g.jsonl", swap_example}});
}

/// `keys` start at line 4.
PaymentRules euro_rules(const std::string& keys) {
  return paying_study("[payment]\ncurrency = \"EUR\"\n" + keys).payment.value();
}

}  // namespace

TEST_CASE("payment is written in natural units and kept in whole ones") {
  const PaymentRules rules = euro_rules(
      "show_up_fee = 4.35\nper_point = 0.0007\nstarting_points = 250\ndrawn_periods = 2\nbye_points = 40\n"
      "round_to = 0.5\nrounding = \"Nearest\"\nminimum = 8");
  CHECK(rules.currency == Currency{"EUR", 2});
  CHECK(rules.show_up_fee == 435);  // 4.35 * 100 is 434.99... as a double.
  CHECK(rules.rate == 70'000);
  CHECK(rules.rate_points == 1);
  CHECK(rules.starting_points == 250);
  CHECK(rules.drawn_periods == 2);
  CHECK(rules.bye_points == 40);
  CHECK(rules.round_to == 50);
  CHECK(rules.rounding == PaymentRules::Rounding::nearest);
  CHECK(rules.least == 800);
  CHECK_FALSE(euro_rules("per_point = 0\nbye_points = \"Mean\"").bye_points);
  CHECK_FALSE(paying_study("").payment);
}

TEST_CASE("a rate in points to the unit is exact, in a currency with or without decimals") {
  const Ledger ledger{.took_part = true, .lines = {{1, 450}}};
  CHECK(payment_for(ledger, euro_rules("points_per_unit = 150"), 1).total == 300);
  const Study yen =
      paying_study("[payment]\ncurrency = \"円\"\ndecimals = 0\nshow_up_fee = 700\npoints_per_unit = 3");
  CHECK(yen.payment->currency.text(payment_for(ledger, *yen.payment, 1).total) == "850 円");
}

TEST_CASE("a mistake in payment or dropouts is refused with its line") {
  const std::pair<std::string, std::string> cases[] = {
      {"", "study.toml:2: [payment] needs exactly one rate"},
      {"per_point = 0.01\npoints_per_unit = 100", "study.toml:4: [payment] needs exactly one rate"},
      {"per_point = -1", "study.toml:4: payment.per_point must be a number from 0"},
      {"per_point = 0.000000001", "more than 8 decimals"},
      {"per_point = 0,01", "write decimals with a point"},
      {"points_per_unit = 0", "study.toml:4: payment.points_per_unit must be a whole number from 1"},
      {"per_point = 1\nshow_up_fee = 5.005",
       "study.toml:5: payment.show_up_fee is 5.005, which has more than 2"},
      {"per_point = 1\nshow_up_fee = \"5 EUR\"", "study.toml:5: payment.show_up_fee must be a number"},
      {"per_point = 1\nshowup_fee = 5", "did you mean \"show_up_fee\"?"},
      {"per_point = 1\ndecimals = 4", "study.toml:5: payment.decimals must be a whole number from 0 to 3"},
      {"per_point = 1\ndrawn_periods = 4",
       "study.toml:5: payment.drawn_periods must be a whole number from 0 to 3"},
      {"per_point = 1\nbye_points = \"average\"", "study.toml:5: payment.bye_points must be \"mean\""},
      {"per_point = 1\nround_to = 0", "study.toml:5: payment.round_to must be at least 0.01"},
      {"per_point = 1\nrounding = \"even\"", R"("up", "nearest" or "down")"},
      {"per_point = 1\nshow_up_fee = 5\nminimum = 3",
       "study.toml:6: payment.minimum is less than the show-up fee"},
      {"per_point = 1\n[dropouts]\nrule = \"bot\"",
       R"(study.toml:6: dropouts.rule must be "no-deal" or "stand-in")"},
      {"per_point = 1\n[dropouts]\nafter = -1", "study.toml:6: dropouts.after must be a number from 0"}};
  for (const auto& [keys, message] : cases) CHECK_THROWS_WITH(euro_rules(keys), Mentions(message));
  CHECK_THROWS_WITH(paying_study("[payment]\nper_point = 1"),
                    Mentions("study.toml:2: payment.currency is missing"));
  CHECK_THROWS_WITH(paying_study("[payment]\ncurrency = \"\""),
                    Mentions("study.toml:3: payment.currency must be one"));
  CHECK_THROWS_WITH(paying_study("", "payment.per_point = 1"),
                    Mentions("payment is the same for all conditions"));
}

TEST_CASE("dropouts have a rule and a time") {
  const Dropouts dropouts = paying_study("[dropouts]\nrule = \"stand-in\"\nafter = 90").dropouts;
  CHECK(dropouts.rule == Dropouts::Rule::stand_in);
  CHECK(dropouts.after == 90'000);
  CHECK(paying_study("").dropouts.rule == Dropouts::Rule::no_deal);
}

TEST_CASE("the estimate's bounds take the extreme scores in every period that counts") {
  // Holding nothing scores -15. Holding both chips scores 110.
  const std::string payment =
      "[payment]\ncurrency = \"EUR\"\nshow_up_fee = 5\nper_point = 0.01\nstarting_points = 100\n";
  const PayEstimate all = estimate_pay(paying_study(payment)).value();
  CHECK(all.people == 4);
  CHECK(all.least == 500 + 100 - 3 * 15);
  CHECK(all.greatest == 500 + 100 + 3 * 110);
  CHECK(all.mean > all.least);
  CHECK(all.mean < all.greatest);
  CHECK(estimate_pay(paying_study(payment))->mean == all.mean);

  const PayEstimate one =
      estimate_pay(paying_study(payment + "drawn_periods = 1", "simulated_seats = 1")).value();
  CHECK(one.people == 3);
  CHECK(one.least == 585);
  CHECK(one.greatest == 710);
  CHECK_FALSE(estimate_pay(paying_study("")));
}

TEST_CASE("a flat fee is its own mean, and a huge study is not rehearsed") {
  const std::string payment = "[payment]\ncurrency = \"EUR\"\nshow_up_fee = 7\nper_point = 0\n";
  CHECK(estimate_pay(paying_study(payment))->mean == 700);
  const Study huge = study_of(
      "periods = 21\n" + payment + "[games]\nfile = \"g.jsonl\"\n" + condition_section("a", "task", 2000),
      {{"g.jsonl", swap_example}});
  CHECK_FALSE(estimate_pay(huge)->mean);
  CHECK(estimate_pay(huge)->greatest == 700);
}
