#include "experiments/tournament/tournament_shard.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "game/error.hpp"

namespace ctlab {

namespace {

using ShardJson = nlohmann::json;

/// None for most matches, which keeps other tournaments' shards small.
ShardJson reasons_as_row(const BySide<MatchReasons>& reasons) {
  if (reasons == BySide<MatchReasons>{}) return nullptr;
  const auto& [first, second] = reasons;
  return {first.asked, first.given, first.attacked, second.asked, second.given, second.attacked};
}

BySide<MatchReasons> reasons_of_row(const ShardJson& row) {
  if (row.is_null()) return {};
  return {{row.at(0), row.at(1), row.at(2)}, {row.at(3), row.at(4), row.at(5)}};
}

Shared<BySide<std::string>> memories_of_row(const ShardJson& row) {
  if (row.is_null()) return {};
  return Shared(BySide<std::string>{row.at(0).get<std::string>(), row.at(1).get<std::string>()});
}

ShardJson match_as_row(const MatchResult& match) {
  return {
      match.position,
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
      match.question_costs.responder,
      reasons_as_row(match.reasons),
      match.memories ? ShardJson::array({match.memories->proposer, match.memories->responder}) : ShardJson()};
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
          .question_costs = {row.at(16).get<Score>(), row.at(17).get<Score>()},
          .reasons = reasons_of_row(row.at(18)),
          .memories = memories_of_row(row.at(19))};
}

ShardJson fixtures_as_json(const Fixtures& fixtures) {
  ShardJson agents = ShardJson::array();
  for (const auto& [name, kind, learns] : fixtures.agents)
    agents.push_back({{"name", name}, {"kind", kind}, {"learns", learns}});
  ShardJson pairs = ShardJson::array();
  for (const auto& [one, two] : fixtures.pairs) pairs.push_back({one, two});
  return ShardJson{{"name", fixtures.name},
                   {"seed", fixtures.seed},
                   {"view", name_of(fixtures.view)},
                   {"turns", fixtures.turns},
                   {"discounted", fixtures.discounted},
                   {"private", fixtures.secret},
                   {"domains", fixtures.domains},
                   {"links", fixtures.links},
                   {"haggling", fixtures.haggling},
                   {"reasons", fixtures.reasons},
                   {"truthful", fixtures.truthful},
                   {"repeats", fixtures.repeats},
                   {"agents", agents},
                   {"entrants", fixtures.entrants},
                   {"opponents", fixtures.opponents},
                   {"pairs", pairs},
                   {"scenarios", fixtures.scenarios},
                   {"scenarios_file", fixtures.scenarios_file},
                   {"cautions", fixtures.cautions}};
}

Fixtures fixtures_of_json(const ShardJson& json) {
  Fixtures fixtures{.name = json.at("name"),
                    .seed = json.at("seed"),
                    .view = from_name<ViewKind>(json.at("view").get<std::string>()).value(),
                    .turns = json.value("turns", 0),
                    .discounted = json.value("discounted", false),
                    .secret = json.value("private", false),
                    .domains = json.value("domains", false),
                    .links = json.value("links", false),
                    .haggling = json.value("haggling", false),
                    .reasons = json.value("reasons", false),
                    .truthful = json.value("truthful", true),
                    .repeats = json.at("repeats"),
                    .scenarios_file = json.at("scenarios_file")};
  json.at("entrants").get_to(fixtures.entrants);
  json.at("opponents").get_to(fixtures.opponents);
  json.at("scenarios").get_to(fixtures.scenarios);
  json.at("cautions").get_to(fixtures.cautions);
  for (const ShardJson& agent : json.at("agents"))
    fixtures.agents.push_back(
        {.name = agent.at("name"), .kind = agent.at("kind"), .learns = agent.value("learns", false)});
  for (const ShardJson& pair : json.at("pairs"))
    fixtures.pairs.push_back({.one = pair.at(0), .two = pair.at(1)});
  return fixtures;
}

/// Takes the shard's series of one part from `lines`.
void read_shard_part(std::istream& lines, Shard shard, PlayedPart& part) {
  const std::size_t length = part.fixtures.series_length();
  for (std::size_t position = 0; position < shard.share_of(part.played.size()); ++position) {
    Series& series = part.played[shard.unit(position)];
    series.reserve(length);
    if (std::string line; std::getline(lines, line)) {
      for (const ShardJson& row : ShardJson::parse(line)) series.push_back(match_of_row(row));
    }
    if (series.size() != length)
      throw InputError(fmt::format("shard {}/{} lacks matches; run it again", shard.number, shard.count));
  }
}

}  // namespace

std::string format_fixtures(const std::vector<Fixtures>& parts) {
  std::string text;
  for (const Fixtures& fixtures : parts) text += fixtures_as_json(fixtures).dump() + '\n';
  return text;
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

std::vector<PlayedPart> gather_parts(const GatheredShards& shards) {
  std::vector<PlayedPart> parts;
  std::istringstream plan(shards.run.plan);
  for (std::string line; std::getline(plan, line);) {
    PlayedPart& part = parts.emplace_back();
    part.fixtures = fixtures_of_json(ShardJson::parse(line));
    part.played.resize(part.fixtures.series_count());
  }
  if (parts.empty()) throw InputError("shard 1 describes no tournament; run it again");
  for (Shard shard{.count = static_cast<int>(shards.results.size())}; shard.number <= shard.count;
       ++shard.number) {
    std::istringstream lines(shards.results[shard.number - 1]);
    for (PlayedPart& part : parts) read_shard_part(lines, shard, part);
  }
  return parts;
}

}  // namespace ctlab
