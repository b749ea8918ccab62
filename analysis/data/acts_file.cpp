#include "analysis/data/acts_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>
#include <sstream>

#include "analysis/data/asides.hpp"
#include "analysis/data/round_cells.hpp"
#include "formats/wire/game_json.hpp"

namespace ctlab {

namespace {

/// Finds the negotiation that a row's `session` and `round` name.
class NegotiationIndex {
 public:
  NegotiationIndex(Rounds& data, const CsvReader& csv)
      : csv_(csv), session_(csv.column("session")), round_(csv.column("round")) {
    for (Negotiation& each : data.negotiations)
      by_key_[{csv_keyword(data.sessions[each.session].id), csv_keyword(each.key)}] = &each;
  }

  /// Null if rounds.csv has none such.
  [[nodiscard]] Negotiation* of_row() const {
    const auto found = by_key_.find({csv_keyword(csv_.text(session_)), csv_keyword(csv_.text(round_))});
    return found == by_key_.end() ? nullptr : found->second;
  }

 private:
  const CsvReader& csv_;
  int session_;
  int round_;
  std::map<std::pair<std::string, std::string>, Negotiation*> by_key_;
};

struct ActColumns {
  explicit ActColumns(const CsvReader& reader) : csv(reader) {}

  const CsvReader& csv;
  int role = csv.column("role");
  int act = csv.column("act");
  int outcome = csv.column("outcome");
  int elapsed = csv.column("elapsed_ms");
  int response = csv.column("response_ms");
  int interrupted = csv.column("interrupted");
  int advice = csv.column("advice");
  int reason = csv.column("advice_reason");
  int suggested = csv.column("suggested_outcome");
};

Claim read_claim(const CsvReader& csv) {
  const auto number = [&](const char* name) {
    return read_whole(csv, csv.column(name), 0, std::numeric_limits<int>::max());
  };
  return {read_word<Claim::Kind>(csv, csv.column("claim")), number("claim_subject"), number("claim_detail")};
}

NegotiationAct read_act_row(const ActColumns& columns, const NegotiatedScenario& scenario) {
  const CsvReader& csv = columns.csv;
  NegotiationAct act{.by = read_word<Side>(csv, columns.role),
                     .kind = read_word<ActKind>(csv, columns.act),
                     .offer = read_outcome(csv, columns.outcome, scenario),
                     .at_ms = csv.number(columns.elapsed),
                     .interrupted = csv.flag(columns.interrupted)};
  if (act.kind == ActKind::attack) std::swap(act.offer, act.alternative);
  if (act.kind == ActKind::inform) act.claim = read_claim(csv);
  if (act.offer.has_value() != (act.kind == ActKind::offer))
    throw csv.expected(columns.outcome,
                       "a number for an offer or an alternative, and empty for any other act");
  if (!csv.missing(columns.response)) act.response_ms = csv.number(columns.response);
  if (!csv.missing(columns.advice)) {
    act.counsel = ShownCounsel{read_word<ActKind>(csv, columns.advice),
                               read_word<wire::Counsel::Reason>(csv, columns.reason),
                               read_outcome(csv, columns.suggested, scenario)};
  }
  return act;
}

std::vector<int> read_ranking(const CsvReader& csv, int column, const NegotiatedScenario& scenario) {
  std::vector<int> ranking;
  std::istringstream places{csv.missing(column) ? "" : std::string(csv.text(column))};
  for (int topic = 0; places >> topic;) ranking.push_back(topic);
  const auto known = [&](int topic) { return topic >= 0 && topic < std::ssize(scenario.topics); };
  if (places.eof() && std::ranges::all_of(ranking, known)) return ranking;
  throw csv.expected(column, fmt::format("numbers below {}, separated by spaces", scenario.topics.size()));
}

NegotiationAside read_aside_row(const CsvReader& csv, const Negotiation& round) {
  const int after = csv.column(round.with_reasons ? "after_step" : "after_turn");
  NegotiationAside aside{.by = read_word<Side>(csv, csv.column("role")),
                         .after = read_whole(csv, after, 0, round.steps()),
                         .at_ms = csv.number(csv.column("elapsed_ms"))};
  if (const int response = csv.column("response_ms"); !csv.missing(response))
    aside.response_ms = csv.number(response);
  aside.refining = csv.as_flag(csv.column("refining")).value_or(false);
  const int remark = csv.column("remark");
  try {
    aside.remark = json::read<Remark>(json::parse(csv.text(remark)));
  } catch (const InputError& error) {
    throw csv.error(fmt::format("the remark cannot be read: {}; export the session again", error.what()));
  }
  return aside;
}

}  // namespace

std::optional<ValuedOutcome> read_outcome(const CsvReader& csv, int column,
                                          const NegotiatedScenario& scenario) {
  if (csv.missing(column)) return std::nullopt;
  return valued_outcome(scenario, read_whole(csv, column, 0, scenario.scenario->outcome_count() - 1));
}

void read_acts(Rounds& data, std::string_view text, const std::string& file_name) {
  CsvReader csv(text, file_name, {"session", "round", "turn", "role", "act"});
  const NegotiationIndex index(data, csv);
  const ActColumns columns(csv);
  std::map<const Negotiation*, std::set<int>> steps;
  while (csv.next()) {
    Negotiation* negotiation = index.of_row();
    if (negotiation == nullptr) continue;
    // Only the protocol with reasons has several acts in a turn.
    const char* order = negotiation->with_reasons ? "step" : "turn";
    const int step = read_whole(csv, csv.column(order), 1, negotiation->steps());
    if (!steps[negotiation].insert(step).second)
      throw csv.error(
          fmt::format("this round and {} are also on an earlier line; remove one of the rows", order));
    negotiation->acts[step - 1] = read_act_row(columns, data.scenarios[negotiation->scenario]);
  }
  for (Negotiation& each : data.negotiations) {
    const auto refuse = [&](const std::string& cause) {
      throw InputError(fmt::format("{}: round {} of session {} {}; export the session again", file_name,
                                   each.key, data.sessions[each.session].id, cause));
    };
    if (const auto found = std::ssize(steps[&each]); found != each.steps())
      refuse(fmt::format("has {} acts here, but {} {} in rounds.csv", found, each.steps(),
                         each.with_reasons ? "steps" : "turns"));
    if (each.agreed_terms().has_value() != each.agreed())
      refuse("does not end as its fate in rounds.csv says");
    try {
      if (each.with_reasons) appraise(each, data.scenarios[each.scenario]);
    } catch (const InputError& error) {
      refuse(fmt::format("cannot be read: {}", error.what()));
    }
  }
}

void read_asides(Rounds& data, std::string_view text, const std::string& file_name) {
  CsvReader csv(text, file_name, {"session", "round", "aside", "role", "remark"});
  const NegotiationIndex index(data, csv);
  const int number = csv.column("aside");
  std::map<const Negotiation*, std::map<double, NegotiationAside>> numbered;
  while (csv.next()) {
    const Negotiation* negotiation = index.of_row();
    if (negotiation == nullptr) continue;
    if (!numbered[negotiation].emplace(csv.number(number), read_aside_row(csv, *negotiation)).second)
      throw csv.error("this round and aside are also on an earlier line; remove one of the rows");
  }
  for (Negotiation& each : data.negotiations) {
    each.asides.reserve(numbered[&each].size());
    for (auto& entry : numbered[&each]) each.asides.push_back(std::move(entry.second));
    try {
      appraise_asides(each.asides, data.scenarios[each.scenario]);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: round {} of session {}: {}; export the session again", file_name,
                                   each.key, data.sessions[each.session].id, error.what()));
    }
  }
}

void read_stated_priorities(Rounds& data, std::string_view text, const std::string& file_name) {
  CsvReader csv(text, file_name, {"session", "round", "role", "phase", "ranking"});
  const NegotiationIndex index(data, csv);
  const int phase = csv.column("phase");
  const int role = csv.column("role");
  const int ranking = csv.column("ranking");
  while (csv.next()) {
    Negotiation* negotiation = index.of_row();
    if (negotiation == nullptr || read_word<wire::Phase>(csv, phase) != wire::Phase::exploration) continue;
    negotiation->asides.push_back(
        {.by = read_word<Side>(csv, role),
         .remark = Priorities{read_ranking(csv, ranking, data.scenarios[negotiation->scenario])}});
  }
}

}  // namespace ctlab
