#include "models/beliefs/shortfalls.hpp"
#include "tests/models/bidders.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

Domain domain_of_sizes(const std::vector<int>& sizes, const std::string& prefix = "v") {
  std::vector<Issue> issues;
  for (const int size : sizes) {
    issues.push_back({std::to_string(issues.size()), std::vector<std::string>(size)});
    for (int value = 0; value < size; ++value) issues.back().values[value] = prefix + std::to_string(value);
  }
  return Domain(issues);
}

TEST_CASE("the frequency model counts as by hand") {
  const auto belief = frequency_belief(domain_of_sizes({2, 2}));
  for (const Outcome bid : {0, 1, 1}) belief->observe(bid);
  // Weights 3 and 2; counts 4 and 1, and 2 and 3.
  const std::vector<Score> utilities = belief->utilities();
  CHECK(utilities[1] == 1);
  CHECK(utilities[2] == Approx(0.6 / 4 + 0.4 * 2 / 3));
}

TEST_CASE("the posterior's derivatives equal finite differences, and vanish at its mode") {
  const Shortfalls model(domain_of_sizes({4, 1, 5}), {7, 8, 12, 3});
  Random random(1);
  Eigen::VectorXd point(model.unknowns());
  for (double& each : point) each = 0.2 + 0.4 * random.normal();
  const Shortfalls::Cost cost = model.cost(point);
  for (int i = 0; i < model.unknowns(); ++i) {
    const Eigen::VectorXd step = 1e-6 * Eigen::VectorXd::Unit(model.unknowns(), i);
    const Shortfalls::Cost above = model.cost(point + step);
    const Shortfalls::Cost below = model.cost(point - step);
    CHECK((above.value - below.value) / 2e-6 == Approx(cost.gradient[i]).margin(1e-5));
    CHECK(((above.gradient - below.gradient) / 2e-6 - cost.hessian.col(i)).norm() < 1e-4);
  }
  CHECK(model.cost(model.mode()).gradient.norm() < 1e-3);
}

TEST_CASE("the Bayesian model ranks values by when they were conceded, in whatever order they are listed") {
  const auto belief = bayesian_belief(domain_of_sizes({4}));
  CHECK(belief->utilities() == std::vector(4, 1.0));
  for (const Outcome bid : {2, 2, 0, 3}) belief->observe(bid);
  const std::vector<Score> utilities = belief->utilities();
  CHECK(utilities[2] == 1);
  CHECK(utilities[0] > utilities[3]);
  CHECK(utilities[3] > utilities[1]);
}

TEST_CASE("on a scale of numbers, values that were never bid fall off from the opening one") {
  for (const int size : {11, 1000}) {
    const auto belief = bayesian_belief(domain_of_sizes({size}, ""));
    belief->observe(size * 3 / 10);
    const std::vector<Score> utilities = belief->utilities();
    const auto peak = utilities.begin() + size * 3 / 10;
    CHECK(std::is_sorted(utilities.begin(), peak + 1));
    CHECK(std::is_sorted(peak, utilities.end(), std::greater{}));
    CHECK(utilities.back() < utilities.front() - 0.2);
  }
}

TEST_CASE("stated priorities set the weights at first, and bids overrule a lie") {
  const Domain domain = domain_of_sizes({3, 3, 3});
  const auto belief = bayesian_belief(domain);
  belief->hear({{2, 1, 0}});
  belief->observe(0);
  CHECK(belief->estimate()[2] > belief->estimate()[0] + 0.1);
  // It concedes all of the last issue before any of the second, and the first not at all.
  for (Outcome bid = 1; bid < 9; ++bid) belief->observe(bid);
  CHECK(belief->estimate()[2] < belief->estimate()[0]);
}

TEST_CASE("in a private table, the offered cells are the other's best, and the rest are opposed") {
  const auto belief = table_belief({10, 0, 5, 8});
  for (const Outcome bid : {3, 3, 0}) belief->observe(bid);
  const std::vector<Score> utilities = belief->utilities();
  CHECK(utilities[3] == 1);
  CHECK(utilities[0] == Approx(0.5 + 5.0 / 11));
  CHECK(utilities[2] == Approx((0.5 + 5.0 / 12) / 2));
}

TEST_CASE("estimates stay between 0 and 1 over 10,000 bids of any kind") {
  const Domain domain = domain_of_sizes({30, 2, 7, 20}, GENERATE("v", ""));
  for (const int different : {1, 5, domain.outcome_count()}) {
    const auto belief = bayesian_belief(domain);
    Random random(different);
    for (int bid = 0; bid < 10'000; ++bid) belief->observe(random.below(different));
    CHECK(
        std::ranges::all_of(belief->utilities(), [](Score utility) { return utility >= 0 && utility <= 1; }));
  }
}

TEST_CASE("the Bayesian model beats Genius's on its baseline") {
  const auto folder = reference_file("data/genius");
  if (!folder) return;
  CHECK(mean_correlation(bayesian_belief, *folder, baseline_domains, {{0.2}, {1}, {2}}) > 0.916);
}

}  // namespace
}  // namespace ctlab::testing
