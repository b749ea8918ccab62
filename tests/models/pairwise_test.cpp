#include "models/choice/pairwise.hpp"

#include "tests/models/random_choices.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

TEST_CASE("the pairwise estimate is where the paper's update comes to rest") {
  const std::vector<RawSet> sets = random_sets(60, 1);
  std::vector<double> weights(2);
  int pairs = 0;
  double squared_error = 0;
  for (int pass = 0; pass < 400; ++pass) {
    const std::vector<double> before = weights;
    pairs = 0;
    squared_error = 0;
    for (const RawSet& set : sets) {
      for (int other = 0; other < set.size(); ++other) {
        if (other == set.chosen) continue;
        const double error =
            1 - 1 / (1 + std::exp(set.utility(other, before) - set.utility(set.chosen, before)));
        for (int i = 0; i < 2; ++i) {
          weights[i] += 0.03 * error * error * (1 - error) *
                        (set.features[2 * set.chosen + i] - set.features[2 * other + i]);
        }
        ++pairs;
        squared_error += error * error;
      }
    }
  }
  const Choices choices = choices_of(sets);
  const PairwiseSummary fit = fit_pairwise(choices);
  REQUIRE(fit.status == FitStatus::converged);
  CHECK(fit.weights[0] == Approx(weights[0]));
  CHECK(fit.weights[1] == Approx(weights[1]));
  CHECK(*fit.squared_error == Approx(squared_error / pairs));
}

TEST_CASE("the pairwise estimate of one binary feature is the log odds, in any unit") {
  const double unit = GENERATE(1.0, 1e6);
  Choices choices({"marked"});
  for (int i = 0; i < 40; ++i) choices.add(i, std::vector{1e9 + unit, 1e9}, i < 30 ? 0 : 1);
  CHECK(fit_pairwise(choices).weights.at(0) * unit == Approx(std::log(3)));
}

TEST_CASE("the pairwise estimator can run away where maximum likelihood does not") {
  // One gross mistake costs at most 1, so it cannot hold the weight back against many close calls.
  Choices choices({"a"});
  for (int i = 0; i < 50; ++i) choices.add(i, std::vector{1.0, 0.0}, 0);
  choices.add(50, std::vector{5.0, 0.0}, 1);
  CHECK(fit_logit(choices).status == FitStatus::converged);
  const PairwiseSummary fit = fit_pairwise(choices);
  CHECK(fit.status == FitStatus::separated);
  CHECK(fit.weights.empty());
  CHECK(fit_pairwise(choices, 1).status == FitStatus::converged);
}
