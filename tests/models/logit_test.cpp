#include "models/choice/logit.hpp"

#include <cmath>

#include "models/choice/likelihood.hpp"
#include "tests/models/random_choices.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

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
bool separable_by_brute_force(const std::vector<RawSet>& sets) {
  std::vector<double> rows;
  for (const RawSet& set : sets) {
    for (int i = 0; i < 2 * set.size(); ++i)
      rows.push_back(set.features[i] - set.features[2 * set.chosen + i % 2]);
  }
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
  CHECK(choices.set(0).rows == 1);
  CHECK(choices.set(1).ties == 65535);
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
  const std::vector<double> logs = log_probabilities(choices, std::vector{0.3, 1.1});
  for (int set = 0; set < choices.sets(); ++set) {
    CHECK(logs[set] == Approx(sets[set].log_probability(std::vector{0.3, 1.1})).epsilon(1e-12));
    plain += logs[set];
  }
  const Slope at = evaluate_logit(choices, weights);
  CHECK(at.value == Approx(plain).epsilon(1e-12));
  for (int i = 0; i < 2; ++i) {
    const auto moved = [&](double by) {
      Eigen::VectorXd near = weights;
      near[i] += by;
      return evaluate_logit(choices, near);
    };
    CHECK(at.gradient[i] == Approx((moved(1e-5).value - moved(-1e-5).value) / 2e-5));
    for (int j = 0; j < 2; ++j) {
      CHECK(at.information(i, j) == Approx((moved(-1e-5).gradient[j] - moved(1e-5).gradient[j]) / 2e-5));
    }
  }
  CHECK(std::isfinite(evaluate_logit(choices, weights * 1e6).value));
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
    const std::vector<RawSet> sets = random_sets(2 + static_cast<int>(seed % 5), seed);
    const LogitSummary fit = fit_logit(choices_of(sets));
    if (fit.rank < 2) continue;
    CAPTURE(seed);
    const bool separable = separable_by_brute_force(sets);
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

TEST_CASE("alternatives given with counts equal the same alternatives repeated") {
  Choices counted({"a"});
  counted.add(0, std::vector{0.0, 1.0, -0.0}, 1, std::vector{2, 4, 3});
  // The chosen one is one of four with odds 2, beside five with odds 1.
  CHECK(log_probabilities(counted, std::vector{std::log(2)})[0] == Approx(std::log(2 / 13.0)));
  CHECK(counted.set(0).rows == 1);
  CHECK_THROWS_WITH(counted.add(0, std::vector{0.0, 1.0}, 1, std::vector{2, 0}), Mentions("counts"));
  CHECK_THROWS_WITH(counted.add(0, std::vector<double>{0.0, NAN}, 0), Mentions("finite"));
  CHECK(counted.sets() == 1);
}

TEST_CASE("sets of 65,536 different alternatives, of one, and of equal ones give the right weight") {
  // The odds fall geometrically, so the mean of the chosen values, 3, is q / (1 - q) with q = exp(weight).
  std::vector<double> features(65536);
  for (int i = 0; i < 65536; ++i) features[i] = i;
  Choices choices({"a"});
  for (const int chosen : {1, 5}) choices.add(chosen, features, chosen);
  choices.add(0, std::vector{4.0}, 0);
  choices.add(0, std::vector{4.0, 4.0}, 1);
  const LogitSummary fit = fit_logit(choices);
  CHECK(fit.coefficients[0].value().estimate == Approx(std::log(0.75)));
  CHECK(fit.coefficients[0]->se == Approx(1 / std::sqrt(2 * 12.0)));
  CHECK(*fit.loglik == Approx(6 * std::log(0.75) + 2 * std::log(0.25) + std::log(0.5)));
}

TEST_CASE("with one set a subject, the clustered error is the robust one times its correction") {
  std::vector<RawSet> sets = random_sets(50, 7);
  for (int i = 0; i < 50; ++i) sets[i].subject = 1000 - 3 * i;
  const Coefficient first = fit_logit(choices_of(sets)).coefficients[0].value();
  CHECK(first.se_cluster.value() == Approx(first.se_robust * std::sqrt(50 / 49.0)));
}

TEST_CASE("a weighted set counts as that many copies") {
  const Choices choices = choices_of(random_sets(90, 9));
  std::vector<double> times;
  std::vector<int> copies;
  for (int set = 0; set < 90; ++set) {
    times.push_back(set % 3);
    copies.insert(copies.end(), set % 3, set);
  }
  const LogitSummary weighted = fit_logit(choices, {.set_weights = times});
  const LogitSummary copied = fit_logit(choices.subset(copies));
  CHECK(weighted.loglik.value() == Approx(copied.loglik.value()));
  CHECK(weighted.coefficients[1]->estimate == Approx(copied.coefficients[1]->estimate));
  CHECK(weighted.coefficients[1]->se == Approx(copied.coefficients[1]->se));
  CHECK(weighted.coefficients[1]->se_robust == Approx(copied.coefficients[1]->se_robust));
  CHECK(*weighted.coefficients[1]->se_cluster == Approx(*copied.coefficients[1]->se_cluster));
}

TEST_CASE("start values save steps, and absurd ones do no harm") {
  const Choices choices = choices_of(random_sets(100, 10));
  const LogitSummary fit = fit_logit(choices);
  CHECK(fit_logit(choices, {.start = fit.weights()}).iterations == 0);
  CHECK(fit_logit(choices, {.start = {-1e9, 1e300}}).weights()[0] == Approx(fit.weights()[0]));
}

TEST_CASE("a ridge penalty gives a perfect predictor a finite weight, whatever its unit") {
  const double unit = GENERATE(1.0, 1e6);
  Choices choices({"marked"});
  for (int i = 0; i < 10; ++i) choices.add(i, std::vector{unit, 0.0}, 0);
  CHECK_THAT(fit_logit(choices).warnings.at(0), Mentions("ridge penalty"));
  // The variance within sets is 1/4, so the maximum has 10 (1 - P) = ridge * weight / 4. Let P be 0.9.
  const LogitSummary fit = fit_logit(choices, {.ridge = 4 / std::log(9)});
  REQUIRE(fit.status == FitStatus::converged);
  CHECK(fit.weights()[0] * unit == Approx(std::log(9)));
  CHECK(*fit.loglik == Approx(10 * std::log(0.9)));
  CHECK_THAT(fit.warnings.at(0), Mentions("toward zero"));
}

TEST_CASE("a feature left out before the others keeps their places") {
  const std::vector<RawSet> sets = random_sets(100, 11);
  const Choices three = choices_with(sets, [](double, double, int) { return 5.0; });
  const LogitSummary fit = fit_logit(three.with_features(std::vector{2, 0, 1}));
  const LogitSummary plain = fit_logit(choices_of(sets));
  CHECK(fit.weights() == std::vector{0.0, plain.weights()[0], plain.weights()[1]});
  CHECK(fit.coefficients.at(1).value().se == Approx(plain.coefficients.at(0).value().se));
}
