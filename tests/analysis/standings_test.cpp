#include "analysis/tournament/standings.hpp"

#include <cmath>

#include "analysis/tournament/stages.hpp"
#include "game/random.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

TEST_CASE("a crossed mean has the interval of a two-way analysis of variance") {
  // Mean squares: 54 between rows, 8 between columns, and 2 for the rest.
  const CrossedMean both = crossed_mean({1, 2, 3, 5, 8, 11}, 3);
  CHECK(both.mean == 5);
  const double freedom = 60.0 * 60 / (54 * 54 + 8.0 * 8 / 2 + 2.0 * 2 / 2);
  CHECK(std::abs(both.interval->low - t_interval(5, std::sqrt(60.0 / 6), freedom).low) < 1e-9);
  // Repeats that are copies add nothing to the plain interval of 1, 2, 3: 4.3027 / sqrt(3) each way.
  for (const auto& cells : {std::vector<double>{1, 2, 3}, {1, 2, 3, 1, 2, 3}})
    CHECK(std::abs(crossed_mean(cells, 3).interval->high - 4.4841) < 1e-4);
  CHECK(!crossed_mean({4}, 1).interval);
}

TEST_CASE("crossed intervals cover the truth 95 times in 100, whichever of scenarios and repeats vary") {
  constexpr int scenarios = 30;
  constexpr int repeats = 5;
  Random random(3);
  for (const auto& [scenario_sd, repeat_sd] : {std::pair(1.0, 0.0), {0.0, 1.0}, {1.0, 0.4}}) {
    int covered = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      std::vector<double> effects(scenarios + repeats);
      for (double& effect : effects) effect = random.normal();
      std::vector<double> cells(scenarios * repeats);
      for (int cell = 0; cell < std::ssize(cells); ++cell) {
        cells[cell] = scenario_sd * effects[cell % scenarios] +
                      repeat_sd * effects[scenarios + cell / scenarios] + random.normal();
      }
      const Interval interval = *crossed_mean(cells, scenarios).interval;
      covered += interval.low < 0 && interval.high > 0 ? 1 : 0;
    }
    CHECK(covered > 925);
    CHECK(covered < 980);
  }
}

TEST_CASE("utility and fairness in a tournament of haggling are means of deals alone") {
  const Fixtures fixtures{.haggling = true,
                          .agents = {{"a", "dialogue"}, {"b", "dialogue"}},
                          .entrants = {0},
                          .opponents = {1},
                          .pairs = {{0, 1}},
                          .scenarios = {"g", "h"}};
  const auto deal = [](Score buyer) {
    return MatchResult{.fate = Fate::agreed, .scores = {buyer, 100 - buyer}};
  };
  // The entrant buys and then sells: utilities of 0.5, -0.2 and 1.
  const Series series{deal(75), deal(60), deal(100), {.fate = Fate::rejected}};
  const Performance all = standings_of(fixtures, {series}).ranking[0].overall;
  CHECK(all.price_utility.value().mean == Approx(1.3 / 3));
  CHECK(all.fairness.value().mean == Approx(-3.4 / 3));
  CHECK_FALSE(standings_of(fixtures, {Series(4)}).ranking[0].overall.price_utility);
}

TEST_CASE("a learning curve follows the order of play, not that of the scenarios") {
  Fixtures fixtures{.repeats = 2,
                    .agents = {{"a", "frames", true}, {"b", "linear"}},
                    .entrants = {0},
                    .opponents = {1},
                    .pairs = {{0, 1}},
                    .scenarios = {"g", "h"}};
  // The learner scores 10 times the position, plus a bonus, and asks twice in its first match only.
  const auto series = [](const std::vector<int>& positions, Score bonus) {
    Series matches(positions.size());
    for (std::size_t index = 0; index < matches.size(); ++index) {
      const Side side = both_sides[index % 2];
      matches[index].position = positions[index];
      matches[index].scores[side] = 10 * positions[index] + bonus;
      matches[index].no_deal[side] = 5;
      matches[index].reasons[side].asked = positions[index] == 1 ? 2 : 0;
    }
    return matches;
  };
  const std::vector<Series> played{series({1, 2, 4, 3}, 0), series({3, 4, 2, 1}, 2)};
  const LearningCurve curve = standings_of(fixtures, played).ranking[0].curve;
  REQUIRE(curve.size() == 2);
  CHECK((curve[1].from == 3 && curve[1].to == 4));
  CHECK(curve[0].score.mean == 16);
  CHECK(curve[1].gain.mean == 31);
  // Of 15 and 17: a standard error of 1, with one degree of freedom.
  CHECK(std::abs(curve[0].score.interval->high - 28.706) < 1e-3);
  CHECK(curve[0].asking.mean == 0.5);
  CHECK(curve[1].asking.mean == 0);

  fixtures.agents[0].learns = false;
  CHECK(standings_of(fixtures, played).ranking[0].curve.empty());
}

TEST_CASE("adjusted stages show learning where the order of the scenarios would hide it") {
  const Series forwards{{.position = 1}, {.position = 2}, {.position = 3}, {.position = 4}};
  const Series backwards(forwards.rbegin(), forwards.rend());
  // The first scenario is worth 90 and the second 0; being played late adds 10.
  const std::vector<double> cells{90, 10, 90, 10, 100, 0};
  const Stages stages(std::vector{forwards, forwards, backwards});
  CHECK(stages.means(cells)[0].mean == 60);
  CHECK(stages.means(cells)[1].mean == 40);
  CHECK(std::abs(stages.adjusted_means(cells)[0].mean - 45) < 1e-9);
  CHECK(std::abs(stages.adjusted_means(cells)[1].mean - 55) < 1e-9);
  CHECK(Stages(std::vector{forwards, forwards}).adjusted_means({90, 10, 90, 10})[0].mean == 90);
}

TEST_CASE("standings weigh each opponent equally, the agent itself included") {
  const auto deal = [](Score first, Score second) {
    return MatchResult{.fate = Fate::agreed, .scores = {first, second}, .no_deal = {10, 0}};
  };
  const MatchResult lost{.scores = {10, 0},
                         .no_deal = {10, 0},
                         .frontier_distance = 40,
                         .forfeit = Side::responder,
                         .reason = "why"};
  const Fixtures fixtures{.agents = {{"a", "nash"}, {"b", "nash"}},
                          .entrants = {0, 1},
                          .opponents = {0, 1},
                          .pairs = {{0, 0}, {0, 1}, {1, 1}},
                          .scenarios = {"g"}};
  const Standings standings = standings_of(
      fixtures, {{deal(20, 20), deal(40, 0)}, {deal(30, 70), lost}, {deal(50, 50), deal(50, 50)}});
  const Standing& b = standings.ranking.at(0);
  const Standing& a = standings.ranking.at(1);
  CHECK((b.agent == 1 && b.rank == 1 && a.rank == 2));
  CHECK(b.overall.score.mean == (40 + 50) / 2.0);
  CHECK(a.overall.score.mean == (20 + 15) / 2.0);
  CHECK(b.lead->mean == 27.5);
  CHECK(a.overall.gain_by_seat.proposer.mean == 20);
  CHECK(a.overall.gain_by_seat.responder.mean == 5);
  CHECK(a.overall.agreement.mean == 0.75);
  CHECK(a.overall.joint_gain.mean == (30 + 45) / 2.0);
  CHECK(a.overall.frontier_distance.mean == 10);
  CHECK(b.against.at(0).performance.gain.mean == 35);
  CHECK(standings.forfeits_of(0) == 1);
  CHECK(standings.forfeits.at(0).first == "scenario g, repeat 1, moving second against b");
}

}  // namespace
}  // namespace ctlab
