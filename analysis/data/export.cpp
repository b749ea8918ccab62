#include "analysis/data/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/data/session_rounds.hpp"
#include "formats/files/csv_writer.hpp"
#include "formats/files/game_file.hpp"

namespace ctlab {

namespace {

/// Names and cells side by side, so that the header cannot drift from the rows.
class NamedRow {
 public:
  std::vector<CsvCell> names;
  std::vector<CsvCell> cells;

  void add(const std::string& name, CsvCell cell) {
    names.emplace_back(name);
    cells.push_back(std::move(cell));
  }
  /// Empty unless `known`.
  void add_number(const std::string& name, double number, bool known = true) {
    add(name, known ? CsvCell(number) : CsvCell());
  }
  /// Columns such as "proposer_score" and "responder_score".
  template <class Number>
  void add_pair(const std::string& name, BySide<Number> numbers, bool known = true) {
    for (const Side side : both_sides) add_number(name_of(side) + "_" + name, numbers[side], known);
  }
};

void add_play(NamedRow& row, const Round& round, const RoundRecord& record, const SolvedGame& solved) {
  row.add("group", round.group);
  row.add("condition", round.condition);
  row.add_number("period", record.period);
  row.add_number("practice", round.practice ? 1 : 0);
  row.add("game", solved.game.id);
  for (const Side side : both_sides) row.add(name_of(side), round.people[side]);
  for (const Side side : both_sides) row.add(name_of(side) + "_kind", name_of(round.kinds[side]));
  const Exchange exchange = solved.payoffs.exchanges.at(round.exchange);
  row.add("offer", name_of(round.offer));
  row.add("give", exchange.give.letters());
  row.add("take", exchange.take.letters());
  row.add("response", round.response ? name_of(*round.response) : "");
  row.add_pair("no_deal", record.no_deal);
  row.add_pair("score", record.scores);
}

void add_offer(NamedRow& row, const Round& round, const RoundRecord& record, const Payoffs& payoffs) {
  BySide<Score> offered;
  for (const MoveRecord& made : record.moves) offered = made.offered.value_or(offered);
  const bool made = round.offer == Offer::made;
  const bool chose = made || round.offer == Offer::none;
  row.add_pair("offer_score", offered, made);
  row.add_pair(
      "offer_benefit",
      BySide<Score>{offered.proposer - record.no_deal.proposer, offered.responder - record.no_deal.responder},
      made);
  row.add("dependency", name_of(payoffs.dependency));
  row.add_number("equilibrium", payoffs.is_equilibrium(round.exchange) ? 1 : 0, chose);
  row.add_pair("equilibrium_benefit", payoffs.benefit(payoffs.equilibrium));
  row.add_number("exchanges", payoffs.exchanges.size());
  row.add_number("exchange", round.exchange, chose);
  const auto cell = std::ranges::find(record.cell_order, round.exchange);
  row.add_number("cell", static_cast<double>(cell - record.cell_order.begin()),
                 chose && cell != record.cell_order.end());
  row.add("cell_order", fmt::to_string(fmt::join(record.cell_order, " ")));
}

void add_times(NamedRow& row, const RoundRecord& record) {
  BySide<const MoveRecord*> moves;
  for (const MoveRecord& made : record.moves) moves[made.move.by] = &made;
  row.add_number("opened_ms", static_cast<double>(record.opened_at));
  for (const Side side : both_sides) {
    const std::optional<Millis> time = moves[side] ? moves[side]->response_ms : std::nullopt;
    row.add_number(name_of(side) + "_ms", static_cast<double>(time.value_or(0)), time.has_value());
  }
  for (const Side side : both_sides) {
    const bool moved = moves[side] != nullptr;
    row.add_number(name_of(side) + "_interrupted", moved && moves[side]->interrupted ? 1 : 0, moved);
  }
}

NamedRow row_of(const Rounds& data, const Round& round, const RoundRecord& record, const Study& study) {
  const SourceSession& session = data.sessions.front();
  const SolvedGame& solved = data.games.at(round.game);
  NamedRow row;
  row.add("session", session.id);
  row.add("kind", name_of(session.kind));
  add_play(row, round, record, solved);
  row.add_number("pair", record.pair);
  row.add("view", name_of(study.conditions.at(record.condition).view));
  add_offer(row, round, record, solved.payoffs);
  add_times(row, record);
  row.add("study", session.study);
  row.add("study_hash", session.study_hash);
  return row;
}

}  // namespace

std::map<std::string, std::string> export_files(const StoredSession& stored, const SessionRecords& records) {
  const Study& study = stored.session.study();
  const Rounds data = rounds_of(stored, records, "");
  // A blank round names the columns, so that a session without rounds has a header too.
  std::string rounds = format_csv_row(row_of(data, {}, {}, study).names);
  for (std::size_t i = 0; i < data.rounds.size(); ++i) {
    rounds += format_csv_row(row_of(data, data.rounds[i], records.rounds[i], study).cells);
  }
  return {{"rounds.csv", rounds}, {"games.jsonl", format_games(study.games)}};
}

}  // namespace ctlab
