#include "analysis/tournament/tournament_files.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "analysis/export/file_set.hpp"
#include "formats/files/csv_writer.hpp"
#include "formats/files/file.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

using StandingsJson = nlohmann::ordered_json;

constexpr std::string_view matches_header =
    "scenario,repeat,first,second,agreed,turns,first_score,second_score,first_no_deal,second_no_deal,"
    "joint_gain,frontier_distance,position,fate,give,take,forfeit,reason,nash_distance,terms,"
    "first_questions,second_questions,first_question_cost,second_question_cost\n";

StandingsJson crossed_mean_json(const CrossedMean& estimate) {
  const std::optional<Interval>& interval = estimate.interval;
  return {{"mean", estimate.mean},
          {"interval", interval ? StandingsJson{interval->low, interval->high} : StandingsJson()}};
}

StandingsJson performance_json(StandingsJson json, const Performance& performance) {
  json["score"] = crossed_mean_json(performance.score);
  json["gain"] = crossed_mean_json(performance.gain);
  json["agreement"] = crossed_mean_json(performance.agreement);
  json["joint_gain"] = crossed_mean_json(performance.joint_gain);
  json["frontier_distance"] = crossed_mean_json(performance.frontier_distance);
  json["nash_distance"] = crossed_mean_json(performance.nash_distance);
  json["turns"] = crossed_mean_json(performance.turns);
  json["questions"] = crossed_mean_json(performance.questions);
  json["net_score"] = crossed_mean_json(performance.net_score);
  for (const Side side : both_sides) {
    json[side == Side::proposer ? "first" : "second"] = {
        {"gain", crossed_mean_json(performance.gain_by_seat[side])},
        {"agreement", crossed_mean_json(performance.agreement_by_seat[side])}};
  }
  return json;
}

StandingsJson standing_json(const Fixtures& fixtures, const Standings& standings, const Standing& standing) {
  const Contestant& agent = fixtures.agents[standing.agent];
  StandingsJson json = performance_json({{"rank", standing.rank},
                                         {"name", agent.name},
                                         {"kind", agent.kind},
                                         {"forfeits", standings.forfeits_of(standing.agent)}},
                                        standing.overall);
  json["lead"] = standing.lead ? crossed_mean_json(*standing.lead) : StandingsJson();
  for (std::size_t domain = 0; domain < standing.score_by_domain.size(); ++domain)
    json["score_by_domain"][fixtures.scenarios[domain]] = standing.score_by_domain[domain];
  for (const auto& [opponent, performance] : standing.against)
    json["against"].push_back(performance_json({{"name", fixtures.agents[opponent].name}}, performance));
  return json;
}

std::string match_as_csv(const Fixtures& fixtures, std::size_t series, std::size_t index,
                         const MatchResult& match) {
  const BySide<int> seats = fixtures.seats(series, index);
  const auto name = [&](Side side) { return fixtures.agents[seats[side]].name; };
  return format_csv_row({fixtures.scenarios[index / 2],
                         fixtures.repeat_of(series) + 1.0,
                         name(Side::proposer),
                         name(Side::responder),
                         match.fate == Fate::agreed ? 1.0 : 0.0,
                         static_cast<double>(match.turns),
                         match.scores.proposer,
                         match.scores.responder,
                         match.no_deal.proposer,
                         match.no_deal.responder,
                         match.joint_gain(),
                         match.frontier_distance,
                         static_cast<double>(match.position),
                         match.forfeit ? "forfeit" : name_of(match.fate),
                         match.give,
                         match.take,
                         match.forfeit ? name(*match.forfeit) : "",
                         match.reason,
                         match.nash_distance,
                         match.terms,
                         static_cast<double>(match.questions.proposer),
                         static_cast<double>(match.questions.responder),
                         match.question_costs.proposer,
                         match.question_costs.responder});
}

void write_matches(const std::filesystem::path& file, const Fixtures& fixtures,
                   const std::vector<Series>& played) {
  std::ofstream csv(file, std::ios::binary);
  csv << matches_header;
  for (std::size_t series = 0; series < played.size(); ++series) {
    for (std::size_t index = 0; index < played[series].size(); ++index)
      csv << match_as_csv(fixtures, series, index, played[series][index]);
  }
  csv.close();
  if (!csv) throw InputError(file.string() + ": cannot write it; is the disk full?");
}

}  // namespace

std::string standings_as_json(const Fixtures& fixtures, const Standings& standings) {
  StandingsJson ranking = StandingsJson::array();
  for (const Standing& standing : standings.ranking)
    ranking.push_back(standing_json(fixtures, standings, standing));
  StandingsJson forfeits = StandingsJson::array();
  for (const auto& [agent, reason, count, first] : standings.forfeits) {
    forfeits.push_back(
        {{"agent", fixtures.agents[agent].name}, {"reason", reason}, {"matches", count}, {"example", first}});
  }
  const StandingsJson all{
      {"format", 1},
      {"name", fixtures.name},
      {"seed", fixtures.seed},
      {"view", name_of(fixtures.view)},
      {"protocol", name_of(fixtures.negotiated() ? ProtocolKind::alternating : ProtocolKind::one_shot)},
      {"turns", fixtures.negotiated() ? StandingsJson(fixtures.turns) : StandingsJson()},
      {"preferences", fixtures.secret ? "private" : "open"},
      {"scenarios", fixtures.scenarios.size()},
      {"repeats", fixtures.repeats},
      {"matches", fixtures.match_count()},
      {"notes", fixtures.cautions},
      {"forfeits", forfeits},
      {"ranking", ranking}};
  return all.dump(2) + '\n';
}

void check_tournament_folder(const std::filesystem::path& folder) {
  const FileSet writable(folder);
  constexpr std::string_view ours = "scenario,repeat,";
  std::string start(ours.size(), '\0');
  if (is_regular_file(folder / "matches.csv"))
    std::ifstream(folder / "matches.csv", std::ios::binary).read(start.data(), std::ssize(start));
  if (start == ours) return;
  for (const char* name : {"matches.csv", "scenarios.jsonl", "results.json", "report.html"}) {
    if (exists(folder / name)) {
      throw InputError((folder / name).string() +
                       " is in the way, and is not from a tournament; move it, or name another folder");
    }
  }
}

std::filesystem::path save_tournament(const Fixtures& fixtures, const std::vector<Series>& played,
                                      const std::string& json, const Report& report,
                                      const std::filesystem::path& folder) {
  FileSet files(folder);
  write_matches(files.add("matches.csv"), fixtures, played);
  write_file(files.add("scenarios.jsonl"), fixtures.scenarios_file);
  write_file(files.add("results.json"), json);
  write_file(files.add("report.html"), render_html(report));
  return files.publish().back();
}

}  // namespace ctlab
