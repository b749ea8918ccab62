#include "analysis/tournament/standings.hpp"

#include <cmath>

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
