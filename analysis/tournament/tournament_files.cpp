#include "analysis/tournament/tournament_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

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
    "first_questions,second_questions,first_question_cost,second_question_cost,"
    "scenario_kind,first_asked,second_asked,first_given,second_given,first_attacked,second_attacked\n";
constexpr std::string_view learning_header =
    "scenario_kind,agent,opponent,from,to,score,score_low,score_high,gain,gain_low,gain_high,"
    "asking,asking_low,asking_high\n";

StandingsJson crossed_mean_json(const CrossedMean& estimate) {
  const std::optional<Interval>& interval = estimate.interval;
  return {{"mean", estimate.mean},
          {"interval", interval ? StandingsJson{interval->low, interval->high} : StandingsJson()}};
}

StandingsJson performance_json(const Fixtures& fixtures, StandingsJson json, const Performance& performance) {
  json["score"] = crossed_mean_json(performance.score);
  json["gain"] = crossed_mean_json(performance.gain);
  json["agreement"] = crossed_mean_json(performance.agreement);
  json["joint_gain"] = crossed_mean_json(performance.joint_gain);
  if (fixtures.haggling) {
    json["price_utility"] =
        performance.price_utility ? crossed_mean_json(*performance.price_utility) : StandingsJson();
    json["fairness"] = performance.fairness ? crossed_mean_json(*performance.fairness) : StandingsJson();
  } else {
    json["frontier_distance"] = crossed_mean_json(performance.frontier_distance);
    json["nash_distance"] = crossed_mean_json(performance.nash_distance);
  }
  json["turns"] = crossed_mean_json(performance.turns);
  json["questions"] = crossed_mean_json(performance.questions);
  json["net_score"] = crossed_mean_json(performance.net_score);
  if (fixtures.reasons) {
    json["asked"] = crossed_mean_json(performance.asked);
    json["given"] = crossed_mean_json(performance.given);
    json["attacked"] = crossed_mean_json(performance.attacked);
  }
  for (const Side side : both_sides) {
    json[side == Side::proposer ? "first" : "second"] = {
        {"gain", crossed_mean_json(performance.gain_by_seat[side])},
        {"agreement", crossed_mean_json(performance.agreement_by_seat[side])}};
  }
  return json;
}

StandingsJson standing_json(const Fixtures& fixtures, const Standings& standings, const Standing& standing) {
  const Contestant& agent = fixtures.agents[standing.agent];
  StandingsJson json = performance_json(fixtures,
                                        {{"rank", standing.rank},
                                         {"name", agent.name},
                                         {"kind", agent.kind},
                                         {"forfeits", standings.forfeits_of(standing.agent)}},
                                        standing.overall);
  json["lead"] = standing.lead ? crossed_mean_json(*standing.lead) : StandingsJson();
  for (std::size_t domain = 0; domain < standing.score_by_domain.size(); ++domain)
    json["score_by_domain"][fixtures.scenarios[domain]] = standing.score_by_domain[domain];
  for (const auto& [opponent, performance, curve] : standing.against)
    json["against"].push_back(
        performance_json(fixtures, {{"name", fixtures.agents[opponent].name}}, performance));
  return json;
}

std::string match_as_csv(const Fixtures& fixtures, std::size_t series, std::size_t index,
                         const MatchResult& match) {
  const BySide<int> seats = fixtures.seats(series, index);
  const auto name = [&](Side side) { return fixtures.agents[seats[side]].name; };
  const auto distance = [&](double value) { return fixtures.haggling ? CsvCell() : CsvCell(value); };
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
                         distance(match.frontier_distance),
                         static_cast<double>(match.position),
                         match.forfeit ? "forfeit" : name_of(match.fate),
                         match.give,
                         match.take,
                         match.forfeit ? name(*match.forfeit) : "",
                         match.reason,
                         distance(match.nash_distance),
                         match.terms,
                         static_cast<double>(match.questions.proposer),
                         static_cast<double>(match.questions.responder),
                         match.question_costs.proposer,
                         match.question_costs.responder,
                         fixtures.scenario_kind(),
                         static_cast<double>(match.reasons.proposer.asked),
                         static_cast<double>(match.reasons.responder.asked),
                         static_cast<double>(match.reasons.proposer.given),
                         static_cast<double>(match.reasons.responder.given),
                         static_cast<double>(match.reasons.proposer.attacked),
                         static_cast<double>(match.reasons.responder.attacked)});
}

void write_matches(const std::filesystem::path& file, const std::vector<PlayedPart>& parts) {
  std::ofstream csv(file, std::ios::binary);
  csv << matches_header;
  for (const auto& [fixtures, played] : parts) {
    for (std::size_t series = 0; series < played.size(); ++series) {
      for (std::size_t index = 0; index < played[series].size(); ++index)
        csv << match_as_csv(fixtures, series, index, played[series][index]);
    }
  }
  csv.close();
  if (!csv) throw InputError(file.string() + ": cannot write it; is the disk full?");
}

std::string curves_as_csv(const Fixtures& fixtures, const Standings& standings) {
  std::string csv;
  const auto add = [&](int agent, const std::string& opponent, const LearningCurve& curve) {
    for (const CurveStage& stage : curve) {
      std::vector<CsvCell> row{fixtures.scenario_kind(), fixtures.agents[agent].name, opponent,
                               static_cast<double>(stage.from), static_cast<double>(stage.to)};
      for (const auto& [mean, interval] : {stage.score, stage.gain, stage.asking})
        row.insert(row.end(), {mean, interval ? CsvCell(interval->low) : CsvCell(),
                               interval ? CsvCell(interval->high) : CsvCell()});
      csv += format_csv_row(row);
    }
  };
  for (const Standing& standing : standings.ranking) {
    add(standing.agent, "", standing.curve);
    for (const HeadToHead& met : standing.against)
      add(standing.agent, fixtures.agents[met.opponent].name, met.curve);
  }
  return csv;
}

/// An agent's name may hold anything, and two names may differ only in what a file's name cannot hold.
std::string memory_file_name(std::string stem, std::set<std::string>& taken) {
  for (char& letter : stem) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x80) letter = std::isalnum(byte) != 0 ? static_cast<char>(std::tolower(byte)) : '-';
  }
  std::string name = stem;
  for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{}-{}", stem, number);
  return "memories/" + name + ".json";
}

void write_memories(const PlayedPart& part, FileSet& files) {
  const Fixtures& fixtures = part.fixtures;
  std::set<std::string> taken;
  for (std::size_t series = 0; series < part.played.size(); series += fixtures.repeats) {
    const Series& matches = part.played[series];
    const auto last = std::ranges::max_element(matches, {}, &MatchResult::position);
    const BySide<int> seats = fixtures.seats(series, last - matches.begin());
    for (const Side side : both_sides) {
      if (!last->memories || (*last->memories)[side].empty()) continue;
      const std::string stem =
          fmt::format("{}-{}-vs-{}", fixtures.scenario_kind(), fixtures.agents[seats[side]].name,
                      fixtures.agents[seats[other(side)]].name);
      write_file(files.add(memory_file_name(stem, taken)), (*last->memories)[side]);
    }
  }
}

ProtocolKind protocol_played(const Fixtures& fixtures) {
  if (fixtures.haggling) return ProtocolKind::haggling;
  if (fixtures.reasons) return ProtocolKind::reasons;
  return fixtures.negotiated() ? ProtocolKind::alternating : ProtocolKind::one_shot;
}

StandingsJson part_as_json(const Fixtures& fixtures, const Standings& standings) {
  StandingsJson ranking = StandingsJson::array();
  for (const Standing& standing : standings.ranking)
    ranking.push_back(standing_json(fixtures, standings, standing));
  StandingsJson forfeits = StandingsJson::array();
  for (const auto& [agent, reason, count, first] : standings.forfeits) {
    forfeits.push_back(
        {{"agent", fixtures.agents[agent].name}, {"reason", reason}, {"matches", count}, {"example", first}});
  }
  return {{"format", 1},
          {"name", fixtures.name},
          {"seed", fixtures.seed},
          {"view", name_of(fixtures.view)},
          {"protocol", name_of(protocol_played(fixtures))},
          {"turns", fixtures.negotiated() ? StandingsJson(fixtures.turns) : StandingsJson()},
          {"preferences", fixtures.secret ? "private" : "open"},
          {"scenario_kind", fixtures.scenario_kind()},
          {"scenarios", fixtures.scenarios.size()},
          {"repeats", fixtures.repeats},
          {"matches", fixtures.match_count()},
          {"notes", fixtures.cautions},
          {"forfeits", forfeits},
          {"ranking", ranking}};
}

}  // namespace

std::string standings_as_json(const std::vector<PlayedPart>& parts, const std::vector<Standings>& standings) {
  StandingsJson all = part_as_json(parts.front().fixtures, standings.front());
  if (parts.size() > 1) all["links"] = part_as_json(parts.back().fixtures, standings.back());
  return all.dump(2) + '\n';
}

void check_tournament_folder(const std::filesystem::path& folder) {
  const FileSet writable(folder);
  const auto starts_with = [&](const char* name, std::string_view ours) {
    std::string start(ours.size(), '\0');
    if (is_regular_file(folder / name))
      std::ifstream(folder / name, std::ios::binary).read(start.data(), std::ssize(start));
    return start == ours;
  };
  const auto refuse = [&](const char* name) {
    if (exists(folder / name)) {
      throw InputError((folder / name).string() +
                       " is in the way, and is not from a tournament; move it, or name another folder");
    }
  };
  if (!starts_with("learning.csv", "scenario_kind,agent,")) refuse("learning.csv");
  if (starts_with("matches.csv", "scenario,repeat,")) return;
  for (const char* name : {"matches.csv", "scenarios.jsonl", "links.jsonl", "results.json", "report.html"})
    refuse(name);
}

std::filesystem::path save_tournament(const std::vector<PlayedPart>& parts,
                                      const std::vector<Standings>& standings, const std::string& json,
                                      const Report& report, const std::filesystem::path& folder) {
  FileSet files(folder);
  write_matches(files.add("matches.csv"), parts);
  std::string curves(learning_header);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Fixtures& fixtures = parts[index].fixtures;
    write_file(files.add(fixtures.links ? "links.jsonl" : "scenarios.jsonl"), fixtures.scenarios_file);
    write_memories(parts[index], files);
    curves += curves_as_csv(fixtures, standings[index]);
  }
  write_file(files.add("learning.csv"), curves);
  write_file(files.add("results.json"), json);
  write_file(files.add("report.html"), render_html(report));
  return files.publish().back();
}

}  // namespace ctlab
