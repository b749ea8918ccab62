#include <cmath>
#include <set>

#include "experiments/tournament/series.hpp"
#include "game/frontier.hpp"
#include "game/generator.hpp"
#include "game/trails_scenario.hpp"
#include "models/agents/classic.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab {
namespace {

Tournament tournament_of(const std::string& text) {
  const testing::Scratch scratch;
  return load_tournament(scratch.write("t.toml", text));
}

std::vector<std::string> pair_names(const std::string& text) {
  const Fixtures fixtures = tournament_of(text).fixtures;
  std::vector<std::string> found;
  found.reserve(fixtures.pairs.size());
  for (const auto& [one, two] : fixtures.pairs)
    found.push_back(fixtures.agents[one].name + "/" + fixtures.agents[two].name);
  return found;
}

/// Plays as the equilibrium agent does, unless a hook steps in.
struct HookedAgent final : Agent {
  std::function<std::optional<Act>(const Turn&)> acting = [](const Turn&) { return std::nullopt; };
  std::function<void(const Turn&)> observing = [](const Turn&) {};

  Act act(const Turn& turn) override { return acting(turn).value_or(equilibrium_agent()->act(turn)); }
  void observe(const Turn& ended) override { observing(ended); }
};

/// Against the equilibrium agent, in the order of play.
Series series_with(const HookedAgent& agent, const std::string& settings = "") {
  Tournament tournament = tournament_of("entrants = ['nash', 'equilibrium']\ngames.count = 4\n" + settings);
  tournament.entries[0].learns = true;
  tournament.entries[0].make = [&](const AgentStart&) { return std::make_unique<HookedAgent>(agent); };
  Series series = play_series(tournament, 0);
  std::ranges::sort(series, {}, &MatchResult::position);
  return series;
}

TEST_CASE("a tournament file says who meets whom") {
  using Names = std::vector<std::string>;
  CHECK(pair_names("entrants = ['nash', 'random', 'simulated']") ==
        Names{"nash/random", "nash/simulated", "random/simulated"});
  CHECK(pair_names("entrants = ['nash', 'random']\nself_play = true") ==
        Names{"nash/nash", "nash/random", "random/random"});
  CHECK(pair_names(
            "opponents = ['b', 'nash']\nagents = [{name='a', kind='nash'}, {name='b', kind='random'}]") ==
        Names{"a/b", "a/nash"});
  CHECK(pair_names("entrants = ['nash', 'random']\nopponents = ['nash']") ==
        Names{"nash/nash", "random/nash"});
}

TEST_CASE("a bad tournament file is refused with its line and a cure") {
  const std::string two = "entrants = ['nash', 'random']\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "there are no entrants"},
      {"entrants = ['nash']", "t.toml:1: \"nash\" has nobody to play"},
      {"entrants = ['nash', 'nash']", "twice"},
      {"\nentrants = ['nash', 'nsah']", "t.toml:2: there is no agent \"nsah\""},
      {two + "opponents = []", "opponents"},
      {two + "opponents = ['nash']\nself_play = true", "t.toml:3: self_play is for all against all"},
      {two + "repeat = 3", "repeats"},
      {two + "format = 2\nprotocol = 'x'", "use a newer ctlab"},
      {two + "conditions = []", "this is a study"},
      {two + "repeats = 10000\ngames.count = 501", "make 10020000 matches; the limit is 10000000"}};
  for (const auto& [text, message] : cases) CHECK_THROWS_WITH(tournament_of(text), Mentions(message));
}

TEST_CASE("the distance from the frontier equals that of a search of all pairs of outcomes") {
  for (const Game& game : generate_games({}, 30, 7)) {
    const std::vector<BySide<Points>> points = solve(game).scores;
    std::vector<BySide<Points>> best;
    std::ranges::copy_if(points, std::back_inserter(best), [&](const auto& point) {
      return std::ranges::none_of(points, [&](const auto& rival) {
        return rival != point && rival.proposer >= point.proposer && rival.responder >= point.responder;
      });
    });
    const TrailsScenario scenario(game);
    const Frontier frontier(scenario);
    for (int outcome = 0; outcome < scenario.outcome_count(); ++outcome) {
      const BySide<Score> at = scenario.scores(outcome);
      double least = HUGE_VAL;
      for (const auto& point : best)
        least = std::min(least, std::hypot(point.proposer - at.proposer, point.responder - at.responder));
      REQUIRE(std::abs(frontier.distance(at) - least) < 1e-9);
    }
  }
}

TEST_CASE("equilibrium agents reach the solver's equilibrium in every view") {
  for (const std::string view : {"task", "table", "task-with-payoffs"}) {
    const Tournament tournament = tournament_of(
        "entrants = ['equilibrium']\nself_play = true\ngames.count = 20\nview = '" + view + "'");
    const Series series = play_series(tournament, 0);
    REQUIRE(series.size() == 40);
    for (std::size_t match = 0; match < series.size(); ++match) {
      const Payoffs payoffs = solve(tournament.games[match / 2]);
      CHECK(series[match].scores.proposer == payoffs.scores[payoffs.equilibrium].proposer);
      CHECK(series[match].gain(Side::responder) == payoffs.benefit(payoffs.equilibrium).responder);
    }
  }
}

TEST_CASE("a series does not depend on who else takes part, but on its repeat and the seed") {
  const std::string settings = "games.count = 10\nrepeats = 2\n";
  const Tournament small = tournament_of(settings + "entrants = ['random', 'simulated']");
  const Tournament large = tournament_of(settings + "entrants = ['nash', 'random', 'simulated']");
  CHECK(play_series(small, 1) == play_series(large, 5));
  CHECK(play_series(small, 1) != play_series(small, 0));
  Tournament reseeded = small;
  reseeded.fixtures.seed = 2;
  CHECK(play_series(small, 1) != play_series(reseeded, 1));
}

TEST_CASE("one agent plays a whole series, and is told what the feedback allows") {
  std::vector<Turn> seen;
  HookedAgent agent;
  agent.observing = [&seen, count = 0](const Turn& ended) mutable {
    CHECK(count++ == std::ssize(seen));
    seen.push_back(ended);
  };
  const Series series = series_with(agent, "feedback.other_score = false");
  REQUIRE(seen.size() == 8);
  std::set<Seed> seeds;
  for (std::size_t match = 0; match < seen.size(); ++match) {
    const View& view = seen[match].view;
    CHECK(view.ending->own == series[match].scores[view.side]);
    CHECK(!view.ending->other);
    CHECK(seen[match].partner == seen[0].partner);
    seeds.insert(seen[match].seed);
  }
  CHECK(seeds.size() == 8);
}

TEST_CASE("an agent that fails or cheats forfeits that match alone") {
  HookedAgent agent;
  agent.acting = [count = 0](const Turn&) mutable -> std::optional<Act> {
    if (++count == 2) throw AgentFailure("out of\nluck \xff");
    if (count == 4) return Act{ActKind::offer, Exchange{Chips::parse("ZZ"), {}}};
    return std::nullopt;
  };
  agent.observing = [count = 0](const Turn&) mutable {
    if (++count == 2 || count == 6) throw AgentFailure("lost track");
  };
  const Series series = series_with(agent);
  CHECK(series[1].reason == "out of luck \uFFFD");
  CHECK_THAT(series[3].reason, Mentions("illegal act: "));
  CHECK_THAT(series[6].reason, Mentions("lost track"));
  for (const MatchResult& match : series) {
    const bool failed = match.position == 2 || match.position == 4 || match.position == 7;
    CHECK(match.forfeit.has_value() == failed);
    CHECK((match.scores == match.no_deal) == failed);
  }
}

}  // namespace
}  // namespace ctlab
