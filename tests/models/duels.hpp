// Negotiations between two agents, and how near the true frontier they end.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "formats/files/genius.hpp"
#include "game/domain_scenario.hpp"
#include "game/lens.hpp"
#include "game/random.hpp"
#include "models/agents/mirror.hpp"

namespace ctlab::testing {

using Scenarios = std::vector<std::shared_ptr<const Scenario>>;

inline Procedure alternating_turns(int turns) { return {.kind = ProtocolKind::alternating, .turns = turns}; }

inline Bargain play_out(Bargain bargain, const Lens& lens, BySide<Agent*> agents, Seed seed = 1) {
  while (const std::optional<Side> side = bargain.turn()) {
    const Act act = agents[*side]->act({lens.view(bargain, *side), 0, derive(seed, bargain.turns_used())});
    bargain.play(bargain.checked({*side, lens.translate(bargain, act)}));
  }
  return bargain;
}

/// Three to five issues of three to six values, with independent weights and evaluations, and reservation
/// values of up to 0.4.
inline std::shared_ptr<const Scenario> drawn_domain(Seed seed) {
  Random random(seed);
  std::vector<Issue> issues(3 + random.below(3));
  for (std::size_t issue = 0; issue < issues.size(); ++issue) {
    issues[issue] = {std::to_string(issue), std::vector<std::string>(3 + random.below(4))};
    int number = 0;
    for (std::string& value : issues[issue].values) value = std::to_string(number++);
  }
  const auto draws = [&](std::size_t count, bool sum_to_one) {
    std::vector<double> drawn(count);
    for (double& each : drawn) each = random.uniform();
    const double scale = sum_to_one ? std::reduce(drawn.begin(), drawn.end()) : std::ranges::max(drawn);
    for (double& each : drawn) each /= scale;
    return drawn;
  };
  DomainCase facts{.domain = Domain(issues)};
  for (const Side side : both_sides) {
    Profile& profile = facts.profiles[side];
    profile.weights = draws(issues.size(), true);
    for (const Issue& issue : issues) profile.evaluations.push_back(draws(issue.values.size(), false));
    profile.reservation = 0.4 * random.uniform();
  }
  return std::make_shared<DomainScenario>(std::move(facts));
}

/// With either profile moving first.
inline Scenarios genius_both_ways(const std::filesystem::path& folder) {
  const GeniusDomain genius = parse_genius_domain(read_file(folder / "domain.xml"), "domain.xml");
  const auto profile = [&](const char* name) {
    return parse_genius_profile(read_file(folder / name), name, genius).profile;
  };
  const Profile first = profile("first.xml");
  const Profile second = profile("second.xml");
  return {std::make_shared<DomainScenario>(DomainCase{.domain = genius.domain, .profiles = {first, second}}),
          std::make_shared<DomainScenario>(DomainCase{.domain = genius.domain, .profiles = {second, first}})};
}

/// From undiscounted scores to the nearest outcome that no other dominates. Domains have utilities; in
/// Colored Trails a side's scores are divided by their range.
inline double gap_to_frontier(const Scenario& scenario, BySide<Score> at) {
  std::vector<std::pair<Score, Score>> points(scenario.outcome_count());
  for (Outcome each = 0; each < scenario.outcome_count(); ++each)
    points[each] = {scenario.scores(each).proposer, scenario.scores(each).responder};
  std::ranges::sort(points, std::greater());
  const auto [low, high] = std::ranges::minmax(points, {}, &std::pair<Score, Score>::second);
  const BySide<Score> unit = scenario.status_quo() ? BySide<Score>{points.front().first - points.back().first,
                                                                   high.second - low.second}
                                                   : BySide<Score>{1, 1};
  double gap = INFINITY;
  Score highest = -INFINITY;
  for (const auto& [x, y] : points) {
    if (y <= highest) continue;
    highest = y;
    gap = std::min(gap, std::hypot((x - at.proposer) / unit.proposer, (y - at.responder) / unit.responder));
  }
  return gap;
}

struct SelfPlay {
  int runs = 0;
  int deals = 0;
  double gaps = 0;  ///< Summed over the deals, like the next.
  double turns = 0;

  /// Mirror against mirror, with private preferences.
  void add(const Scenarios& scenarios, int deadline) {
    for (const auto& scenario : scenarios) {
      const Bargain end = play_out(Bargain(scenario, alternating_turns(deadline)), {.secret = true},
                                   {mirror_agent().get(), mirror_agent().get()});
      ++runs;
      if (!end.deal()) continue;
      ++deals;
      gaps += gap_to_frontier(*scenario, scenario->scores(*end.deal()));
      turns += end.turns_used();
    }
  }
  [[nodiscard]] double agreement() const { return 1.0 * deals / runs; }
  [[nodiscard]] double mean_gap() const { return gaps / deals; }
};

inline Scenarios drawn_domains(Seed seed, int count) {
  Scenarios scenarios(count);
  for (int each = 0; each < count; ++each) scenarios[each] = drawn_domain(derive(seed, each));
  return scenarios;
}

}  // namespace ctlab::testing
