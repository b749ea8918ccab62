// Reference values are from SciPy 1.17 and statsmodels 0.15, with the function named beside each.
#include <cmath>

#include "analysis/inference/clustered_tests.hpp"
#include "analysis/inference/group_test.hpp"
#include "analysis/inference/round_tests.hpp"
#include "game/random.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

const std::vector<double> first_values{40, 55, 35, 80, 95, 70, 20, 45, 30, 60, 75, 90};
const std::vector<double> second_values{30, 60, 10, 50, 55, 65, 25, 15, 35, 30, 70, 40};

/// The first `count` values, each placed in the design by `place(index)`.
template <class Place>
Sample placed(const std::vector<double>& values, int count, Place place) {
  Sample sample;
  for (int i = 0; i < count; ++i) sample.emplace_back(place(i)).value = values[i];
  return sample;
}

Sample in_groups(const std::vector<double>& values, int count, int first_group) {
  return placed(values, count,
                [&](int i) { return Observation{.person = first_group + i, .group = first_group + i}; });
}

Sample successes(int count, int of) {
  Sample sample(of);
  for (int i = 0; i < count; ++i) sample[i].value = 1;
  return sample;
}

/// A condition of the published size, 16 people on 96 games, in which people, games and any groups differ.
Sample simulated_condition(Random& random, int condition, int groups, const std::vector<double>& games) {
  Sample sample;
  const std::vector<int> order = random.permutation(96);
  double of_group = 0;
  for (int person = 0; person < 16; ++person) {
    if (groups > 1 && person % (16 / groups) == 0) of_group = 10 * random.normal();
    const double of_person = 10 * random.normal();
    for (int turn = 0; turn < 6; ++turn) {
      const int game = order[6 * person + turn];
      sample.push_back({games[game] + of_group + of_person + 20 * random.normal(), 16 * condition + person,
                        game, groups * condition + person / (16 / groups)});
    }
  }
  return sample;
}

/// The share of 2,000 studies without a true difference in which the leading test has p < 0.05.
double false_alarms(TestKind expected, int groups, bool shared_games) {
  constexpr int studies = 2000;
  Random random(1);
  int rejected = 0;
  for (int study = 0; study < studies; ++study) {
    std::vector<double> games(96);
    std::vector<Sample> conditions;
    for (const int condition : {0, 1}) {
      if (condition == 0 || !shared_games) std::ranges::generate(games, [&] { return 40 * random.normal(); });
      conditions.push_back(simulated_condition(random, condition, groups, games));
    }
    const TestResult result = leading_test(conditions[0], conditions[1], shared_games, 1);
    if (result.kind != expected) FAIL("the leading test is " << name_of(result.kind));
    rejected += result.p_value.value() < 0.05 ? 1 : 0;
  }
  return static_cast<double>(rejected) / studies;
}

/// Two groups of 16 play both conditions, in opposite orders and on the same games. People differ in level,
/// and by `spread` in how the condition affects them. On average it does not. The share of 1,000 studies with
/// p < 0.05.
double within_subject_alarms(double spread) {
  Random random(2);
  int rejected = 0;
  for (int study = 0; study < 1000; ++study) {
    std::vector<double> games(96);
    std::ranges::generate(games, [&] { return 40 * random.normal(); });
    std::array<Sample, 2> conditions;
    for (const int group : {0, 1}) {
      const std::array orders{random.permutation(48), random.permutation(48)};
      for (int member = 0; member < 16; ++member) {
        const double level = 20 * random.normal();
        const double shift = spread * random.normal();
        for (int turn = 0; turn < 6; ++turn) {
          const int block = turn / 3;
          const int game = 48 * block + orders[block][3 * member + turn % 3];
          const int condition = (group + block) % 2;
          conditions[condition].push_back(
              {games[game] + level + (0.5 - condition) * shift + 10 * random.normal(), 16 * group + member,
               game, group});
        }
      }
    }
    rejected += leading_test(conditions[0], conditions[1], true, 1).p_value.value() < 0.05 ? 1 : 0;
  }
  return rejected / 1000.0;
}

}  // namespace

TEST_CASE("the paper's tests equal SciPy's") {
  // ttest_ind(equal_var=False) and chi2_contingency(correction=False)
  CHECK(welch_p_value(in_groups(first_values, 12, 0), in_groups(second_values, 9, 0)).value() ==
        Approx(0.05816908131469393));
  CHECK(chi_square_p_value(successes(26, 85), successes(60, 96)).value() == Approx(1.7814242106084478e-05));
  CHECK_FALSE(welch_p_value(successes(1, 1), successes(2, 5)));
  CHECK_FALSE(chi_square_p_value(successes(3, 3), successes(5, 5)));
  CHECK(pooled_deviation(successes(1, 2), successes(2, 4)).value() == Approx(std::sqrt(1.5 / 4)));
}

TEST_CASE("the clustered tests equal statsmodels'") {
  const Sample first =
      placed(first_values, 12, [](int i) { return Observation{.person = i / 3, .game = i}; });
  const Sample second =
      placed(second_values, 12, [](int i) { return Observation{.person = 4 + i % 4, .game = i}; });
  // The twelve differences, clustered on the second people. cov_cluster_2groups gives less, 6.4533.
  const TestResult within = compare_within_games(first, second);
  CHECK(within.difference.value() == Approx(17.5));
  CHECK(within.standard_error.value() == Approx(6.544010549660974));
  CHECK(within.p_value.value() == Approx(0.07542008250756252));
  CHECK(within.interval.value().low == Approx(-3.3259621955061682));
  // OLS with cov_type="cluster", its variance times 4 / 3
  const TestResult between = compare_by_participant(first, second);
  CHECK(between.standard_error.value() == Approx(12.724829912273728));
  CHECK(between.p_value.value() == Approx(0.26275306912808005));
}

TEST_CASE("the variance within games does not collapse where the two clusterings nearly cancel") {
  // Two people a side meet crosswise. The differences are 10 plus 5, -1, -1 and -3, so each person's mean
  // departs by 2, and either one-way variance is 2 * (1 + 1) = 4. The two-way one is 4 + 4 - 3 = 5 here, but
  // with 7.5, -3.5, -3.5 and -0.5 it would be 4 + 4 - 6.75.
  const auto error_with = [](const std::vector<double>& differences) {
    return compare_within_games(
               placed(differences, 4, [](int i) { return Observation{.person = i / 2, .game = i}; }),
               placed({0, 0, 0, 0}, 4, [](int i) { return Observation{.person = 2 + i % 2, .game = i}; }))
        .standard_error.value();
  };
  CHECK(error_with({15, 9, 9, 7}) == Approx(std::sqrt(5.0)));
  CHECK(error_with({17.5, 6.5, 6.5, 9.5}) == Approx(2));
}

TEST_CASE("the permutation test equals SciPy's") {
  // permutation_test, of independent samples and of pairs
  const TestResult between = permute_groups(in_groups(first_values, 6, 0), in_groups(second_values, 6, 6), 1);
  CHECK(between.difference.value() == Approx(17.5));
  CHECK(between.p_value.value() == Approx(210 / 924.0));
  CHECK(permute_groups(in_groups(first_values, 8, 0), in_groups(second_values, 8, 0), 1).p_value.value() ==
        Approx(16 / 256.0));

  const auto drawn = [](Seed seed) {
    return permute_groups(in_groups(first_values, 10, 0), in_groups(second_values, 10, 10), seed)
        .p_value.value();
  };
  CHECK(drawn(1) == Approx(0.136364).margin(0.008));
  CHECK(drawn(1) == drawn(1));
  CHECK(drawn(1) != drawn(2));
}

TEST_CASE("the permutation interval holds just the differences that the test does not reject") {
  const Sample second = in_groups(second_values, 6, 6);
  const auto p_were_it = [&](double difference) {
    Sample first = in_groups(first_values, 5, 0);
    for (Observation& group : first) group.value -= difference;
    return permute_groups(first, second, 1).p_value.value();
  };
  const Interval interval = permute_groups(in_groups(first_values, 5, 0), second, 1).interval.value();
  CHECK(p_were_it(interval.low - 0.01) < 0.05);
  CHECK(p_were_it(interval.low + 0.01) >= 0.05);
  CHECK(p_were_it(interval.high - 0.01) >= 0.05);
  CHECK(p_were_it(interval.high + 0.01) < 0.05);
}

TEST_CASE("groups are swapped only as they were randomised, and lead only if p < 0.05 is attainable") {
  const auto test = [](int groups, auto session_of) {
    const auto place = [&](int condition) {
      return [=](int i) {
        return Observation{0, 20 * condition + i, i, 20 * condition + i, session_of(condition, i)};
      };
    };
    return leading_test(placed(first_values, groups, place(0)), placed(second_values, groups, place(1)), true,
                        1);
  };
  const auto one_session = [](int, int) { return 0; };
  CHECK(test(3, one_session).kind == TestKind::within_game);
  CHECK(test(3, one_session).smallest_p.value() == Approx(2 / 20.0));
  CHECK(test(4, one_session).kind == TestKind::groups);
  CHECK(test(4, one_session).smallest_p.value() == Approx(2 / 70.0));
  // Each session has one group of each condition, and then all the groups of one condition.
  CHECK(test(4, [](int, int group) { return group; }).smallest_p.value() == Approx(2 / 16.0));
  CHECK(test(8, [](int condition, int group) { return 2 * condition + group / 4; }).smallest_p.value() ==
        Approx(2 / 6.0));
}

TEST_CASE("the test of groups recovers the groups' own effects where games were dealt among them") {
  const std::vector<double> of_group{9, 4, 7, 12, 1, 5, -3, 2};
  std::array<Sample, 2> dealt;
  std::array<Sample, 2> plain;
  for (int game = 0; game < 16; ++game) {
    for (const int group : {game / 4, 4 + game % 4}) {
      dealt[group / 4].push_back({of_group[group] + game * game, group, game, group});
      plain[group / 4].push_back({of_group[group], group, game, group});
    }
  }
  const TestResult expected = permute_groups(plain[0], plain[1], 1);
  const TestResult found = leading_test(dealt[0], dealt[1], true, 1);
  CHECK((found.games_taken_out && !expected.games_taken_out));
  CHECK(found.difference.value() == Approx(8 - 1.25));
  CHECK(found.p_value.value() == Approx(4 / 70.0));
  CHECK(found.interval.value().low == Approx(expected.interval.value().low));
  CHECK(permute_groups(dealt[0], dealt[1], 1).p_value.value() > 0.5);
}

TEST_CASE("with no true difference the clustered tests reject in 3% to 7% of studies") {
  CHECK(false_alarms(TestKind::within_game, 1, true) == Approx(0.05).margin(0.02));
  CHECK(false_alarms(TestKind::by_participant, 1, false) == Approx(0.05).margin(0.02));
}

TEST_CASE("with no true difference the test of groups rejects at its attainable level, or less often") {
  CHECK(false_alarms(TestKind::groups, 4, false) == Approx(2 / 70.0).margin(0.01));
  // Dealt games would set the groups apart, were their effects not taken out.
  CHECK(false_alarms(TestKind::groups, 4, true) == Approx(2 / 70.0).margin(0.01));
}

TEST_CASE("where people play both conditions the test within games keeps its level") {
  // Taking each as two people would reject too seldom in the first case, and too often in the second.
  CHECK(within_subject_alarms(0) == Approx(0.05).margin(0.025));
  CHECK(within_subject_alarms(120) == Approx(0.05).margin(0.025));
}
