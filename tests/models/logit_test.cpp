#include "models/choice/logit.hpp"

#include <cmath>

#include "game/random.hpp"
#include "models/choice/likelihood.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

struct RawSet {
  int subject = 0;
  std::vector<double> features;  ///< Two an alternative.
  int chosen = 0;
};

/// Sets of 2 to 9 alternatives, many of them equal, chosen under the weights (0.8, -0.5).
std::vector<RawSet> random_sets(int count, Seed seed) {
  Random random(seed);
  std::vector<RawSet> sets(count);
  for (RawSet& set : sets) {
    set.subject = 7 * random.below(12);
    std::vector<double> odds(2 + random.below(8));
    for (double& each : odds) {
      set.features.insert(set.features.end(), {random.below(4) - 1.0, random.below(3) - 1.0});
      each = std::exp(0.8 * set.features.end()[-2] - 0.5 * set.features.back());
    }
    set.chosen = random.weighted(odds);
  }
  return sets;
}

Choices choices_of(const std::vector<RawSet>& sets) {
  Choices choices({"a", "b"});
  for (const RawSet& set : sets) choices.add(set.subject, set.features, set.chosen);
  return choices;
}

/// With a third feature made from the other two and the set's number.
template <class Third>
Choices choices_with(const std::vector<RawSet>& sets, Third third) {
  Choices choices({"a", "b", "c"});
  for (const RawSet& set : sets) {
    std::vector<double> features;
    for (std::size_t i = 0; i < set.features.size(); i += 2) {
      const double a = set.features[i];
      const double b = set.features[i + 1];
      features.insert(features.end(), {a, b, third(a, b, choices.sets())});
    }
    choices.add(set.subject, features, set.chosen);
  }
  return choices;
}

/// Tries every direction at a right angle to a difference: in the plane, a cone
/// of separating directions has such an edge.
bool separable_by_brute_force(const Choices& choices) {
  const auto rows = choices.differences();
  for (std::size_t i = 0; i < rows.size(); i += 2) {
    for (const double sign : {1, -1}) {
      bool beaten = rows[i] == 0 && rows[i + 1] == 0;
      for (std::size_t j = 0; j < rows.size(); j += 2) {
        beaten = beaten || sign * (rows[j] * rows[i + 1] - rows[j + 1] * rows[i]) > 0;
      }
      if (!beaten) return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("one binary feature gives the log odds, and its standard errors in closed form") {
  // Subject 0 takes the marked alternative 20 times of 20, and subject 1 takes it 10 times of 20.
  Choices choices({"marked"});
  for (int i = 0; i < 40; ++i) choices.add(i / 20, std::vector{1.0, 0.0}, i < 30 ? 0 : 1);
  const LogitSummary fit = fit_logit(choices);
  REQUIRE(fit.status == FitStatus::converged);
  const Coefficient& marked = fit.coefficients[0].value();
  CHECK(marked.estimate == Approx(std::log(3)));
  CHECK(marked.se == Approx(std::sqrt(1 / 30.0 + 1 / 10.0)));
  CHECK(marked.se_robust == Approx(marked.se));
  // The subjects' scores are 5 and -5, and the information is 40 * 3/4 * 1/4.
  CHECK(marked.se_cluster.value() == Approx(std::sqrt(2 * 50.0) / 7.5));
  CHECK(fit.loglik.value() == Approx(30 * std::log(0.75) + 10 * std::log(0.25)));
  CHECK(fit.loglik_chance == Approx(40 * std::log(0.5)));
}

TEST_CASE("equal alternatives merge, and still count in a set of 65,536") {
  std::vector<double> features(65536);
  features[0] = 1;
  Choices choices({"marked"});
  for (const int chosen : {0, 9}) choices.add(0, features, chosen);
  CHECK(choices.offsets().size() == 4);
  const LogitSummary fit = fit_logit(choices);
  CHECK(fit.coefficients[0].value().estimate == Approx(std::log(65535)));
  CHECK(fit.loglik.value() == Approx(std::log(0.5) + std::log(0.5 / 65535)));
  CHECK_FALSE(fit.coefficients[0]->se_cluster);
}

TEST_CASE("the likelihood equals a plain softmax, and its derivatives equal finite differences") {
  const std::vector<RawSet> sets = random_sets(60, 1);
  const Choices choices = choices_of(sets);
  const Eigen::VectorXd weights = Eigen::Vector2d(0.3, 1.1);
  double plain = 0;
  for (const RawSet& set : sets) {
    const auto utility = [&](std::size_t i) {
      return 0.3 * set.features[2 * i] + 1.1 * set.features[2 * i + 1];
    };
    double total = 0;
    for (std::size_t i = 0; i < set.features.size() / 2; ++i) total += std::exp(utility(i));
    plain += utility(set.chosen) - std::log(total);
  }
  const Likelihood at = evaluate_logit(choices, weights);
  CHECK(at.loglik == Approx(plain).epsilon(1e-12));
  for (int i = 0; i < 2; ++i) {
    const auto moved = [&](double by) {
      Eigen::VectorXd near = weights;
      near[i] += by;
      return evaluate_logit(choices, near);
    };
    CHECK(at.gradient[i] == Approx((moved(1e-5).loglik - moved(-1e-5).loglik) / 2e-5));
    for (int j = 0; j < 2; ++j) {
      CHECK(at.information(i, j) == Approx((moved(-1e-5).gradient[j] - moved(1e-5).gradient[j]) / 2e-5));
    }
  }
  CHECK(std::isfinite(evaluate_logit(choices, weights * 1e6).loglik));
}

TEST_CASE("scaling, shifting and shuffling leave the fit the same") {
  std::vector<RawSet> sets = random_sets(300, 2);
  const LogitSummary plain = fit_logit(choices_of(sets));
  Random(3).shuffle(sets);
  for (RawSet& set : sets) {
    for (std::size_t i = 0; i < set.features.size(); i += 2) {
      set.features[i] *= 1e6;
      set.features[i + 1] += 1e9;
    }
  }
  const LogitSummary moved = fit_logit(choices_of(sets));
  CHECK(moved.loglik.value() == Approx(plain.loglik.value()).epsilon(1e-12));
  CHECK(moved.coefficients[0]->estimate * 1e6 == Approx(plain.coefficients[0]->estimate));
  CHECK(*moved.coefficients[0]->se_cluster * 1e6 == Approx(*plain.coefficients[0]->se_cluster));
  CHECK(moved.coefficients[1]->estimate == Approx(plain.coefficients[1]->estimate));
}

TEST_CASE("a feature that adds nothing is named, and the rest is fitted") {
  const std::vector<RawSet> sets = random_sets(200, 4);
  const LogitSummary collinear =
      fit_logit(choices_with(sets, [](double a, double b, int) { return 2 * a - b; }));
  const LogitSummary constant =
      fit_logit(choices_with(sets, [](double, double, int set) { return 0.1 * set; }));
  CHECK_THAT(collinear.warnings.at(0), Mentions("c = 2 * a - 1 * b"));
  CHECK_THAT(constant.warnings.at(0), Mentions("\"c\" is the same") && Mentions("interaction"));
  for (const LogitSummary& fit : {collinear, constant}) {
    CHECK(fit.status == FitStatus::converged);
    CHECK(fit.rank == 2);
    CHECK_FALSE(fit.coefficients[2]);
    CHECK(fit.loglik.value() == Approx(fit_logit(choices_of(sets)).loglik.value()));
  }
}

TEST_CASE("a feature that predicts a single choice of thousands perfectly has no finite estimate") {
  std::vector<RawSet> sets = random_sets(3000, 5);
  sets[0] = {.features = {1, 0, 0, 0}, .chosen = 0};
  const LogitSummary fit =
      fit_logit(choices_with(sets, [](double a, double, int set) { return set == 0 ? a : 0; }));
  CHECK(fit.status == FitStatus::separated);
  CHECK_THAT(fit.warnings.at(0), Mentions("no finite estimate exists") && Mentions("(c +1)"));
  CHECK_FALSE(fit.loglik);
  CHECK_FALSE(fit.coefficients[0]);
}

TEST_CASE("separation is found exactly where a brute-force search finds it") {
  int separated = 0;
  int converged = 0;
  for (Seed seed = 0; seed < 2000; ++seed) {
    const Choices choices = choices_of(random_sets(2 + static_cast<int>(seed % 5), seed));
    const LogitSummary fit = fit_logit(choices);
    if (fit.rank < 2) continue;
    CAPTURE(seed);
    const bool separable = separable_by_brute_force(choices);
    REQUIRE(name_of(fit.status) == (separable ? "separated" : "converged"));
    ++(separable ? separated : converged);
  }
  CHECK(separated > 200);
  CHECK(converged > 200);
}

TEST_CASE("a fit without data, or without enough steps, has failed and says why") {
  const LogitSummary empty = fit_logit(Choices({"a"}));
  CHECK(empty.status == FitStatus::failed);
  CHECK_THAT(empty.warnings.at(0), Mentions("no choices"));
  const LogitSummary cut = fit_logit(choices_of(random_sets(100, 6)), {.max_iterations = 1});
  CHECK(cut.status == FitStatus::failed);
  CHECK_FALSE(cut.coefficients[0]);
}
