#include "analysis/tournament/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <span>

#include "analysis/tournament/stages.hpp"

namespace ctlab {

namespace {

/// An entrant's series against one opponent.
struct Fixture {
  int opponent = 0;
  std::size_t first_series = 0;
};

std::vector<Fixture> fixtures_of(const Fixtures& fixtures, int agent) {
  std::vector<Fixture> found;
  for (std::size_t index = 0; index < fixtures.pairs.size(); ++index) {
    const auto [one, two] = fixtures.pairs[index];
    const int opponent = one == agent ? two : one;
    if ((one == agent || two == agent) && std::ranges::count(fixtures.opponents, opponent) > 0)
      found.push_back({opponent, index * fixtures.repeats});
  }
  std::ranges::sort(found, {}, &Fixture::opponent);
  return found;
}

/// `cells` holds a row of scenarios for each repeat. Domains are chosen, not sampled, so only repeats vary.
CrossedMean mean_of_cells(const Fixtures& fixtures, const std::vector<double>& cells) {
  const std::size_t scenarios = fixtures.scenarios.size();
  if (!fixtures.domains) return crossed_mean(cells, static_cast<int>(scenarios));
  std::vector<double> by_repeat(fixtures.repeats);
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    by_repeat[cell / scenarios] += cells[cell] / static_cast<double>(scenarios);
  return crossed_mean(by_repeat, 1);
}

/// One agent's matches against some of its opponents.
struct Campaign {
  const Fixtures& fixtures;
  const std::vector<Series>& played;
  int agent = 0;
  std::span<const Fixture> met;

  /// The mean of `measure(match, side)` for each repeat and scenario. All pairs share the scenarios, and
  /// within a repeat the sampled people, so these cells are the units of every interval.
  template <class Measure>
  [[nodiscard]] std::vector<double> cells(Measure measure, std::span<const Side> seats = both_sides) const {
    const std::size_t scenarios = fixtures.scenarios.size();
    std::vector<double> sums(fixtures.repeats * scenarios);
    for (const Fixture& fixture : met) {
      const double weight = fixture.opponent == agent ? 0.5 : 1;
      for (std::size_t seating = 0; seating < 2; ++seating) {
        for (const Side side : seats) {
          if (fixtures.seats(fixture.first_series, seating)[side] != agent) continue;
          for (std::size_t cell = 0; cell < sums.size(); ++cell) {
            const Series& series = played[fixture.first_series + cell / scenarios];
            sums[cell] += weight * measure(series[2 * (cell % scenarios) + seating], side);
          }
        }
      }
    }
    for (double& sum : sums) sum /= static_cast<double>(met.size() * seats.size());
    return sums;
  }

  [[nodiscard]] CrossedMean mean_of(const std::vector<double>& values) const {
    return mean_of_cells(fixtures, values);
  }

  [[nodiscard]] std::vector<double> scores() const {
    return cells([](const MatchResult& match, Side side) { return match.scores[side]; });
  }

  [[nodiscard]] std::vector<double> net_scores() const {
    return cells(
        [](const MatchResult& match, Side side) { return match.scores[side] - match.question_costs[side]; });
  }
};

CrossedMean kept_within(CrossedMean estimate, double least, double most) {
  if (auto& interval = estimate.interval)
    interval = Interval{std::max(interval->low, least), std::min(interval->high, most)};
  return estimate;
}

/// A ratio of two means, whose interval is that of its first-order part.
std::optional<CrossedMean> mean_of_deals(const Campaign& campaign, const auto& measure) {
  const std::vector<double> deals =
      campaign.cells([](const MatchResult& match, Side) { return match.fate == Fate::agreed ? 1.0 : 0.0; });
  std::vector<double> parts = campaign.cells([&](const MatchResult& match, Side side) {
    return match.fate == Fate::agreed ? measure(match, side) : 0.0;
  });
  const double total = std::accumulate(deals.begin(), deals.end(), 0.0);
  if (total == 0) return std::nullopt;
  const double ratio = std::accumulate(parts.begin(), parts.end(), 0.0) / total;
  for (std::size_t cell = 0; cell < parts.size(); ++cell)
    parts[cell] = ratio + (parts[cell] - ratio * deals[cell]) * static_cast<double>(parts.size()) / total;
  return campaign.mean_of(parts);
}

/// A deal shares out the listing's points.
double utility_from_scores(const MatchResult& match, Side side) {
  return (match.scores[side] - match.scores[other(side)]) / match.joint_gain();
}

Performance performance_in(const Campaign& campaign) {
  const auto mean = [&](auto measure, std::span<const Side> seats) {
    return campaign.mean_of(campaign.cells(measure, seats));
  };
  const auto gain = [](const MatchResult& match, Side side) { return match.gain(side); };
  const auto agreed = [](const MatchResult& match, Side) { return match.fate == Fate::agreed ? 1.0 : 0.0; };
  const auto joint = [](const MatchResult& match, Side) { return match.joint_gain(); };
  const auto distance = [](const MatchResult& match, Side) { return match.frontier_distance; };
  const auto from_nash = [](const MatchResult& match, Side) { return match.nash_distance; };
  const auto turns = [](const MatchResult& match, Side) { return static_cast<double>(match.turns); };
  const auto questions = [](const MatchResult& match, Side side) {
    return static_cast<double>(match.questions[side]);
  };
  Performance performance{.score = campaign.mean_of(campaign.scores()),
                          .gain = mean(gain, both_sides),
                          .agreement = kept_within(mean(agreed, both_sides), 0, 1),
                          .joint_gain = mean(joint, both_sides),
                          .frontier_distance = kept_within(mean(distance, both_sides), 0, HUGE_VAL),
                          .nash_distance = kept_within(mean(from_nash, both_sides), 0, HUGE_VAL),
                          .turns = kept_within(mean(turns, both_sides), 0, HUGE_VAL),
                          .questions = kept_within(mean(questions, both_sides), 0, HUGE_VAL),
                          .net_score = campaign.mean_of(campaign.net_scores())};
  if (campaign.fixtures.reasons) {
    const auto count = [&](int MatchReasons::*what) {
      const auto made = [&](const MatchResult& match, Side side) {
        return static_cast<double>(match.reasons[side].*what);
      };
      return kept_within(mean(made, both_sides), 0, HUGE_VAL);
    };
    performance.asked = count(&MatchReasons::asked);
    performance.given = count(&MatchReasons::given);
    performance.attacked = count(&MatchReasons::attacked);
  }
  if (campaign.fixtures.haggling) {
    performance.price_utility = mean_of_deals(campaign, utility_from_scores);
    performance.fairness = mean_of_deals(campaign, [](const MatchResult& match, Side side) {
      return -2 * std::abs(utility_from_scores(match, side));
    });
  }
  for (const Side& side : both_sides) {
    performance.gain_by_seat[side] = mean(gain, {&side, 1});
    performance.agreement_by_seat[side] = kept_within(mean(agreed, {&side, 1}), 0, 1);
  }
  return performance;
}

std::vector<double> scores_by_scenario(const Campaign& campaign) {
  const std::vector<double> cells = campaign.scores();
  std::vector<double> means(campaign.fixtures.scenarios.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    means[cell % means.size()] += cells[cell] / campaign.fixtures.repeats;
  return means;
}

LearningCurve curve_of(const Campaign& campaign) {
  const Fixtures& fixtures = campaign.fixtures;
  if (std::ranges::none_of(fixtures.entrants, [&](int agent) { return fixtures.agents[agent].learns; }))
    return {};
  // Within a repeat, all pairs play the scenarios in one order.
  const Stages stages(
      std::span(campaign.played).subspan(campaign.met.front().first_series, fixtures.repeats));
  const auto scores = stages.means(campaign.scores());
  const auto gains = stages.adjusted_means(
      campaign.cells([](const MatchResult& match, Side side) { return match.gain(side); }));
  const auto asking = stages.means(campaign.cells(
      [](const MatchResult& match, Side side) { return match.reasons[side].asked > 0 ? 1.0 : 0.0; }));
  LearningCurve curve(stages.count());
  for (int stage = 0; stage < stages.count(); ++stage) {
    curve[stage] = {stages.played_before(stage) + 1, stages.played_before(stage + 1), scores[stage],
                    gains[stage], kept_within(asking[stage], 0, 1)};
  }
  return curve;
}

Standing standing_of(const Fixtures& fixtures, const std::vector<Series>& played, int agent) {
  const std::vector<Fixture> met = fixtures_of(fixtures, agent);
  Standing standing{.agent = agent, .overall = performance_in({fixtures, played, agent, met})};
  standing.curve = curve_of({fixtures, played, agent, met});
  for (const Fixture& fixture : met) {
    const Campaign campaign{fixtures, played, agent, {&fixture, 1}};
    standing.against.push_back({fixture.opponent, performance_in(campaign), curve_of(campaign)});
  }
  if (fixtures.domains) standing.score_by_domain = scores_by_scenario({fixtures, played, agent, met});
  return standing;
}

CrossedMean lead_of(const Fixtures& fixtures, const std::vector<Series>& played, int agent, int next) {
  const auto scores = [&](int of) {
    return Campaign{fixtures, played, of, fixtures_of(fixtures, of)}.net_scores();
  };
  std::vector<double> differences = scores(agent);
  std::ranges::transform(differences, scores(next), differences.begin(), std::minus{});
  return mean_of_cells(fixtures, differences);
}

}  // namespace

std::vector<Forfeits> forfeits_in(const Fixtures& fixtures, const std::vector<Series>& played, Shard shard) {
  std::map<std::pair<int, std::string_view>, Forfeits> by_cause;
  for (std::size_t position = 0; position < played.size(); ++position) {
    const std::size_t series = shard.unit(position);
    for (std::size_t index = 0; index < played[position].size(); ++index) {
      const MatchResult& match = played[position][index];
      if (!match.forfeit) continue;
      const BySide<int> seats = fixtures.seats(series, index);
      const int agent = seats[*match.forfeit];
      Forfeits& forfeits = by_cause[{agent, match.reason}];
      if (forfeits.count == 0) {
        forfeits = {
            agent, match.reason, 0,
            fmt::format("scenario {}, repeat {}, moving {} against {}", fixtures.scenarios[index / 2],
                        fixtures.repeat_of(series) + 1, match.forfeit == Side::proposer ? "first" : "second",
                        fixtures.agents[seats[other(*match.forfeit)]].name)};
      }
      ++forfeits.count;
    }
  }
  std::vector<Forfeits> all;
  all.reserve(by_cause.size());
  for (auto& entry : by_cause) all.push_back(std::move(entry.second));
  std::ranges::stable_sort(all, {}, [](const Forfeits& each) { return std::pair(each.agent, -each.count); });
  return all;
}

int Standings::forfeits_of(int agent) const {
  int count = 0;
  for (const Forfeits& each : forfeits) count += each.agent == agent ? each.count : 0;
  return count;
}

Standings standings_of(const Fixtures& fixtures, const std::vector<Series>& played) {
  Standings standings{.forfeits = forfeits_in(fixtures, played)};
  std::vector<Standing>& ranking = standings.ranking;
  ranking.reserve(fixtures.entrants.size());
  for (const int agent : fixtures.entrants) ranking.push_back(standing_of(fixtures, played, agent));
  // Rounded, so that the order of a sum breaks no tie.
  const auto merit = [](const Standing& standing) {
    return std::round(1e9 * standing.overall.net_score.mean);
  };
  std::ranges::stable_sort(ranking, std::greater{}, merit);
  for (int place = 0; place < std::ssize(ranking); ++place) {
    const bool tied = place > 0 && merit(ranking[place]) == merit(ranking[place - 1]);
    ranking[place].rank = tied ? ranking[place - 1].rank : place + 1;
    if (place + 1 < std::ssize(ranking))
      ranking[place].lead = lead_of(fixtures, played, ranking[place].agent, ranking[place + 1].agent);
  }
  return standings;
}

}  // namespace ctlab
