#include "models/choice/resampling.hpp"

#include <set>

#include "tests/models/random_choices.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

TEST_CASE("a percentile interval interpolates between the sorted values") {
  const BootstrapInterval interval = percentile_interval({40, 0, 10, 30, 20}, 0.9);
  CHECK(interval.low == Approx(2));
  CHECK(interval.high == Approx(38));
  CHECK(interval.se == Approx(std::sqrt(250)));
}

TEST_CASE("the bootstrap draws whole subjects, the same on any number of threads") {
  // One subject takes the marked alternative 2 times of 10 and the other 9, so there are three resamples.
  Choices choices({"marked", "constant"});
  for (int i = 0; i < 20; ++i)
    choices.add(i / 10 * 5, std::vector{1.0, 3.0, 0.0, 3.0}, i < 2 || i > 10 ? 0 : 1);
  const BootstrapSummary result = bootstrap_logit(choices, {.resamples = 400, .threads = 1});
  CHECK(result.intervals[0].value().low == Approx(std::log(2 / 8.0)));
  CHECK(result.intervals[0]->high == Approx(std::log(9)));
  CHECK_FALSE(result.intervals[1]);
  int mixed = 0;
  for (const auto& draw : result.draws) mixed += draw[0] == Approx(std::log(11 / 9.0)) ? 1 : 0;
  CHECK(mixed == Approx(200).margin(30));
  CHECK(bootstrap_logit(choices, {.resamples = 400, .threads = 3}).draws == result.draws);
  CHECK(bootstrap_logit(choices, {.resamples = 400, .seed = 2}).draws != result.draws);
}

TEST_CASE("the bootstrap gives no interval when many resamples have no estimate") {
  Choices choices({"marked"});
  for (int i = 0; i < 20; ++i) choices.add(i / 10, std::vector{1.0, 0.0}, i < 15 ? 0 : 1);
  const BootstrapSummary result = bootstrap_logit(choices, {.resamples = 400});
  CHECK(result.failed == Approx(100).margin(30));
  CHECK_FALSE(result.intervals[0]);
  CHECK_THAT(result.warnings.at(0), Mentions("too many"));
  CHECK(bootstrap_logit(choices, {.resamples = 400, .ridge = 1}).intervals[0]);
}

TEST_CASE("folds hold every set out once, and never share a subject with their training data") {
  const Choices choices = choices_of(random_sets(200, 1));
  const std::vector<ChoiceFold> folds = folds_by_subject(choices, 5, 1);
  REQUIRE(folds.size() == 5);
  std::vector<int> held_out(200);
  for (const ChoiceFold& fold : folds) {
    std::set<int> subjects;
    for (const int set : fold.test) {
      ++held_out[set];
      subjects.insert(choices.subject(set));
    }
    CHECK((subjects.size() == 2 || subjects.size() == 3));
    CHECK(fold.train.size() + fold.test.size() == 200);
    CHECK(std::ranges::none_of(fold.train, [&](int set) { return subjects.contains(choices.subject(set)); }));
  }
  CHECK(held_out == std::vector(200, 1));
  CHECK(folds_by_subject(choices, 50, 1).size() == 12);
}

TEST_CASE("cross-validation scores each subject by the others' fit") {
  // The subjects take the marked alternative 2 and 7 times of 10.
  Choices choices({"marked"});
  for (int i = 0; i < 20; ++i) choices.add(i / 10, std::vector{1.0, 0.0}, i < 2 || i > 12 ? 0 : 1);
  // One subject cannot be two types, so the mixture comes to the same.
  const int types = GENERATE(1, 2);
  const CrossValidation result = cross_validate(choices, folds_by_subject(choices, 10, 1), {.types = types});
  CHECK(result.log_probabilities[0].value() == Approx(std::log(0.7)));
  CHECK(result.loss.value() ==
        Approx(-(2 * std::log(0.7) + 8 * std::log(0.3) + 7 * std::log(0.2) + 3 * std::log(0.8)) / 20));
  CHECK(result.loss_chance == Approx(std::log(2)));
}

TEST_CASE("cross-validation gives no loss if a fold has no estimate") {
  Choices choices({"marked"});
  for (int i = 0; i < 20; ++i) choices.add(i / 10, std::vector{1.0, 0.0}, i < 15 ? 0 : 1);
  const CrossValidation result = cross_validate(choices, folds_by_subject(choices, 2, 1));
  CHECK(result.failed_folds == 1);
  CHECK_FALSE(result.loss);
  CHECK(result.log_probabilities[0]);
  CHECK_FALSE(result.log_probabilities[19]);
}
