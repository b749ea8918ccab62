#include "experiments/tournament/tournament_shard.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "game/error.hpp"

namespace ctlab {

namespace {

using ShardJson = nlohmann::json;

ShardJson match_as_row(const MatchResult& match) {
  return {match.position,
          match.turns,
          static_cast<int>(match.fate),
          match.scores.proposer,
          match.scores.responder,
          match.no_deal.proposer,
          match.no_deal.responder,
          match.frontier_distance,
          match.give,
          match.take,
          match.forfeit ? static_cast<int>(*match.forfeit) : -1,
          match.reason,
          match.nash_distance,
          match.terms,
          match.questions.proposer,
          match.questions.responder,
          match.question_costs.proposer,
          match.question_costs.responder};
}

MatchResult match_of_row(const ShardJson& row) {
  if (row.size() != match_as_row({}).size())
    throw InputError("a shard is from another build of ctlab; merge it with that one, or run it again");
  const int forfeit = row.at(10);
  return {.position = row.at(0),
          .turns = row.at(1),
          .fate = static_cast<Fate>(row.at(2).get<int>()),
          .scores = {row.at(3).get<Score>(), row.at(4).get<Score>()},
          .no_deal = {row.at(5).get<Score>(), row.at(6).get<Score>()},
          .frontier_distance = row.at(7),
          .nash_distance = row.at(12),
          .give = row.at(8),
          .take = row.at(9),
          .terms = row.at(13),
          .forfeit = forfeit < 0 ? std::nullopt : std::optional(both_sides.at(forfeit)),
          .reason = row.at(11),
          .questions = {row.at(14).get<int>(), row.at(15).get<int>()},
          .question_costs = {row.at(16).get<Score>(), row.at(17).get<Score>()}};
}

}  // namespace

std::string format_fixtures(const Fixtures& fixtures) {
  ShardJson agents = ShardJson::array();
  for (const auto& [name, kind] : fixtures.agents) agents.push_back({{"name", name}, {"kind", kind}});
  ShardJson pairs = ShardJson::array();
  for (const auto& [one, two] : fixtures.pairs) pairs.push_back({one, two});
  return ShardJson{{"name", fixtures.name},
                   {"seed", fixtures.seed},
                   {"view", name_of(fixtures.view)},
                   {"turns", fixtures.turns},
                   {"discounted", fixtures.discounted},
                   {"private", fixtures.secret},
                   {"domains", fixtures.domains},
                   {"repeats", fixtures.repeats},
                   {"agents", agents},
                   {"entrants", fixtures.entrants},
                   {"opponents", fixtures.opponents},
                   {"pairs", pairs},
                   {"scenarios", fixtures.scenarios},
                   {"scenarios_file", fixtures.scenarios_file},
                   {"cautions", fixtures.cautions}}
      .dump();
}

Fixtures parse_fixtures(const std::string& text) {
  const ShardJson json = ShardJson::parse(text);
  Fixtures fixtures{.name = json.at("name"),
                    .seed = json.at("seed"),
                    .view = from_name<ViewKind>(json.at("view").get<std::string>()).value(),
                    .turns = json.value("turns", 0),
                    .discounted = json.value("discounted", false),
                    .secret = json.value("private", false),
                    .domains = json.value("domains", false),
                    .repeats = json.at("repeats"),
                    .scenarios_file = json.at("scenarios_file")};
  json.at("entrants").get_to(fixtures.entrants);
  json.at("opponents").get_to(fixtures.opponents);
  json.at("scenarios").get_to(fixtures.scenarios);
  json.at("cautions").get_to(fixtures.cautions);
  for (const ShardJson& agent : json.at("agents"))
    fixtures.agents.push_back({.name = agent.at("name"), .kind = agent.at("kind")});
  for (const ShardJson& pair : json.at("pairs"))
    fixtures.pairs.push_back({.one = pair.at(0), .two = pair.at(1)});
  return fixtures;
}

std::string format_series(const std::vector<Series>& played) {
  std::string text;
  for (const Series& series : played) {
    ShardJson rows = ShardJson::array();
    for (const MatchResult& match : series) rows.push_back(match_as_row(match));
    text += rows.dump() + '\n';
  }
  return text;
}

std::vector<Series> gather_series(const Fixtures& fixtures, const GatheredShards& shards) {
  std::vector<Series> played(fixtures.series_count());
  for (Shard shard{.count = static_cast<int>(shards.results.size())}; shard.number <= shard.count;
       ++shard.number) {
    std::istringstream lines(shards.results[shard.number - 1]);
    for (std::size_t position = 0; position < shard.share_of(played.size()); ++position) {
      Series& series = played[shard.unit(position)];
      series.reserve(fixtures.series_length());
      if (std::string line; std::getline(lines, line)) {
        for (const ShardJson& row : ShardJson::parse(line)) series.push_back(match_of_row(row));
      }
      if (series.size() != fixtures.series_length())
        throw InputError(fmt::format("shard {}/{} lacks matches; run it again", shard.number, shard.count));
    }
  }
  return played;
}

}  // namespace ctlab
