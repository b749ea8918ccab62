#include "models/choice/mixture.hpp"

#include <map>
#include <numeric>

#include "models/choice/mixture_likelihood.hpp"
#include "tests/models/random_choices.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// Every fourth subject is of a second type, with the weights (-1, 1.5).
std::vector<RawSet> sets_of_two_types(int subjects, int each, Seed seed) {
  Random random(seed);
  std::vector<RawSet> sets;
  for (int i = 0; i < subjects * each; ++i) {
    const int subject = i % subjects;
    sets.push_back(
        random_set(3 * subject, subject % 4 == 0 ? std::array{-1.0, 1.5} : std::array{0.8, -0.5}, random));
  }
  return sets;
}

/// Each subject chooses between a marked and a plain alternative `times` times.
Choices marked_choices(const std::vector<int>& marked_by_subject, int times) {
  Choices choices({"marked"});
  for (int subject = 0; subject < std::ssize(marked_by_subject); ++subject) {
    for (int i = 0; i < times; ++i)
      choices.add(subject, std::vector{1.0, 0.0}, i < marked_by_subject[subject] ? 0 : 1);
  }
  return choices;
}

}  // namespace

TEST_CASE("a mixture's likelihood equals a plain sum, and its derivatives equal finite differences") {
  const std::vector<RawSet> sets = sets_of_two_types(8, 3, 1);
  const Choices choices = choices_of(sets);
  const MixtureLikelihood likelihood(choices, 3);
  std::vector<double> point{0.5, -0.2, -0.7, 1, 0.1, 0.3, std::log(5), std::log(4)};
  const auto slope_at = [&] { return likelihood.at(Eigen::Map<Eigen::VectorXd>(point.data(), 8)); };
  std::map<int, std::array<double, 3>> logs;
  for (const RawSet& set : sets) {
    for (int type = 0; type < 3; ++type)
      logs[set.subject][type] += set.log_probability({&point[2 * type], 2});
  }
  double plain = 0;
  for (const auto& [subject, of] : logs)
    plain += std::log(0.5 * std::exp(of[0]) + 0.4 * std::exp(of[1]) + 0.1 * std::exp(of[2]));
  const Slope at = slope_at();
  CHECK(at.value == Approx(plain).epsilon(1e-12));
  for (int i = 0; i < 8; ++i) {
    point[i] += 1e-5;
    const Slope above = slope_at();
    point[i] -= 2e-5;
    const Slope below = slope_at();
    point[i] += 1e-5;
    CHECK(at.gradient[i] == Approx((above.value - below.value) / 2e-5).margin(1e-7));
    for (int j = 0; j < 8; ++j) {
      CHECK(at.information(i, j) - at.excess(i, j) ==
            Approx((below.gradient[j] - above.gradient[j]) / 2e-5).margin(1e-7));
    }
  }
}

TEST_CASE("types that cannot be confused have their estimates and errors in closed form") {
  const MixtureSummary fit = fit_mixture(marked_choices({10, 85, 90, 95, 10}, 100));
  REQUIRE(fit.status == FitStatus::converged);
  const MixtureType& larger = fit.types.at(0);
  CHECK(larger.share == Approx(0.6));
  CHECK(larger.share_se == Approx(std::sqrt(0.6 * 0.4 / 5)));
  CHECK(larger.share_se_cluster.value() == Approx(std::sqrt(0.6 * 0.4 / 4)));
  CHECK(larger.weights()[0] == Approx(std::log(9)));
  // The information is 300 * 0.9 * 0.1, and the members' scores are -5, 0 and 5.
  CHECK(larger.coefficients[0]->se == Approx(1 / std::sqrt(27)));
  CHECK(larger.coefficients[0]->se_cluster.value() == Approx(std::sqrt(50 * 5 / 4.0) / 27));
  CHECK(fit.types.at(1).weights()[0] == Approx(-std::log(9)));
  const double loglik = 450 * std::log(0.9) + 50 * std::log(0.1) + 3 * std::log(0.6) + 2 * std::log(0.4);
  CHECK(fit.loglik.value() == Approx(loglik));
  CHECK(fit.bic.value() == Approx(-2 * loglik + 3 * std::log(5)));
  CHECK(fit.posteriors.at(4).posterior.at(1) == Approx(1));
}

TEST_CASE("a mixture recovers simulated types, and predicts with the probability that it fitted") {
  const Choices choices = choices_of(sets_of_two_types(80, 12, 2));
  const MixtureSummary fit = fit_mixture(choices);
  REQUIRE(fit.status == FitStatus::converged);
  CHECK(fit.types[0].share == Approx(0.75).margin(0.03));
  CHECK(fit.types[0].weights()[0] == Approx(0.8).margin(3 * fit.types[0].coefficients[0]->se));
  CHECK(fit.types[1].weights()[1] == Approx(1.5).margin(3 * fit.types[1].coefficients[1]->se));
  int right = 0;
  for (const auto& [subject, posterior] : fit.posteriors)
    right += (posterior[1] > 0.5) == (subject % 4 == 0) ? 1 : 0;
  CHECK(right >= 78);
  const std::vector<double> logs = log_probabilities(choices, fit);
  CHECK(std::accumulate(logs.begin(), logs.end(), 0.0) == Approx(*fit.loglik).epsilon(1e-12));
}

TEST_CASE("one type is the plain logit") {
  const Choices choices = choices_of(random_sets(150, 3));
  const Coefficient plain = fit_logit(choices).coefficients[1].value();
  const Coefficient only = fit_mixture(choices, {.types = 1}).types.at(0).coefficients[1].value();
  CHECK(only.estimate == Approx(plain.estimate));
  CHECK(only.se == Approx(plain.se));
  CHECK(*only.se_cluster == Approx(*plain.se_cluster));
}

TEST_CASE("a mixture is the same on any number of threads, and in any unit and order") {
  std::vector<RawSet> sets = sets_of_two_types(20, 10, 4);
  const double ridge = GENERATE(0.0, 1.0);
  const MixtureSummary fit = fit_mixture(choices_of(sets), {.threads = 1, .ridge = ridge});
  CHECK(fit_mixture(choices_of(sets), {.threads = 3, .ridge = ridge}).types.at(1).weights() ==
        fit.types.at(1).weights());
  Random(5).shuffle(sets);
  for (RawSet& set : sets) {
    for (std::size_t i = 0; i < set.features.size(); i += 2) {
      set.features[i] *= 1e6;
      set.features[i + 1] += 1e9;
    }
  }
  const MixtureSummary moved = fit_mixture(choices_of(sets), {.ridge = ridge});
  CHECK(moved.loglik.value() == Approx(*fit.loglik));
  CHECK(moved.types[1].weights()[0] * 1e6 == Approx(fit.types[1].weights()[0]));
}

TEST_CASE("a type whose members never waver has no finite estimate without a penalty") {
  const Choices choices = marked_choices({20, 20, 20, 8, 10, 9, 11}, 20);
  const MixtureSummary fit = fit_mixture(choices);
  CHECK(fit.status == FitStatus::separated);
  CHECK_THAT(fit.warnings.at(0), Mentions("3.0 of the 7 subjects") && Mentions("ridge penalty"));
  CHECK(fit.types.empty());
  CHECK(fit_mixture(choices, {.ridge = 1}).status == FitStatus::converged);
}

TEST_CASE("more types than the data can tell apart is a failure that says so") {
  for (const Choices& choices : {marked_choices({14, 15, 14, 15, 14, 15}, 20), marked_choices({14}, 20)}) {
    const MixtureSummary fit = fit_mixture(choices);
    CHECK(fit.status == FitStatus::failed);
    CHECK(fit.spare_type);
    CHECK_THAT(fit.warnings.at(0), Mentions("types"));
  }
  // Two choices a subject determine two numbers, and two types have three.
  CHECK(fit_mixture(marked_choices({0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2}, 2)).status != FitStatus::converged);
}
