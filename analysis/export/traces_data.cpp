#include "analysis/export/tables.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

struct TraceRow {
  const RoundRecord& round;
  const TraceRecord& traced;
  const Scenario& scenario;
  std::string person;

  [[nodiscard]] const Exchange* exchange() const { return std::get_if<Exchange>(&traced.trace.terms); }
  /// None for a draft that could not be offered, too.
  [[nodiscard]] std::optional<Outcome> outcome() const {
    if (std::holds_alternative<std::monostate>(traced.trace.terms)) return std::nullopt;
    try {
      return scenario.find(traced.trace.terms);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }
  [[nodiscard]] std::string letters(Chips Exchange::*way) const {
    if (exchange() == nullptr || !outcome()) return "";
    return (std::get<Exchange>(scenario.terms(*outcome())).*way).letters();
  }
  [[nodiscard]] std::optional<Score> score_above(Side side, Score base) const {
    return outcome() ? std::optional(scenario.scores(*outcome())[side] - base) : std::nullopt;
  }
};

std::vector<TraceRow> trace_rows(const Snapshot& snapshot) {
  std::vector<TraceRow> rows;
  for (const RoundRecord& round : snapshot.records.rounds) {
    for (const TraceRecord& traced : round.traces) {
      const Authors::Author author = snapshot.authors.of(round, traced.by, true);
      if (!author.withdrawn)
        rows.push_back({round, traced, *snapshot.stored.session.scenario(round.game), author.id});
    }
  }
  return rows;
}

void add_draft(TableMaker<TraceRow>& table) {
  table.add("give", "Of a draft: the chips that the proposer would give, net.",
            [](const TraceRow& row) { return row.letters(&Exchange::give); });
  table.add("take", "Of a draft: the chips that the proposer would ask for, net.",
            [](const TraceRow& row) { return row.letters(&Exchange::take); });
  table.add("exchange", "Of a draft of chips: its place from 0 in the list that ctlab games solve prints.",
            [](const TraceRow& row) { return row.exchange() != nullptr ? row.outcome() : std::nullopt; });
  table.add_sides("SIDE_offer_score", "Of a draft: the SIDE's score if it were accepted, undiscounted.",
                  [](const TraceRow& row, Side side) { return row.score_above(side, 0); });
  table.add_sides(
      "SIDE_offer_benefit", "Of a draft: that score less the SIDE's no-deal score.",
      [](const TraceRow& row, Side side) { return row.score_above(side, row.scenario.no_deal()[side]); });
}

}  // namespace

DataTable traces_data(const Snapshot& snapshot) {
  TableMaker table("traces",
                   "A row for each drafted offer, Path Finder query and table sort in the rounds that have "
                   "ended, in order. Those of somebody who withdrew are left out.",
                   trace_rows(snapshot));
  table.add_session(snapshot.stored.info.id);
  table.add("round", "The round's key, as in rounds.csv.",
            [](const TraceRow& row) { return round_key(row.round); });
  table.add("participant", "Whose trace it is.", &TraceRow::person);
  table.add("role", "Their side in the round.", [](const TraceRow& row) { return row.traced.by; });
  table.add("trace", "What they did.", [](const TraceRow& row) { return row.traced.trace.kind; });
  table.add("at_ms", "When the server got it, in milliseconds of the session's running time.",
            [](const TraceRow& row) { return row.traced.at; });
  table.add("response_ms", "Milliseconds since the turn was shown, on the client's monotonic clock.",
            [](const TraceRow& row) { return row.traced.response_ms; });
  add_draft(table);
  table.add("player", "Of a path query: whose path was asked for.",
            [](const TraceRow& row) { return row.traced.trace.player; });
  table.add("chips", "Of a path query: the chips that were tried, a letter a chip.",
            [](const TraceRow& row) { return row.traced.trace.chips.value_or(Chips()).letters(); });
  table.add("sorting", "Of a sort: by whose score the table was then ordered.", [](const TraceRow& row) {
    return only_if(row.traced.trace.kind == wire::Trace::Kind::sort, row.traced.trace.sorting);
  });
  table.add("outcome", "Of any draft: its number, as in acts.csv.", &TraceRow::outcome);
  table.add("terms", "Of any draft: the same in words.",
            [](const TraceRow& row) { return row.outcome() ? row.scenario.describe(*row.outcome()) : ""; });
  return table.finish();
}

}  // namespace ctlab
