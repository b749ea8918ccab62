#include "analysis/export/tables.hpp"

namespace ctlab {

namespace {

struct TraceRow {
  const RoundRecord& round;
  const TraceRecord& traced;
  const SolvedGame& solved;
  const ParticipantRecord& person;

  [[nodiscard]] std::optional<int> exchange() const {
    const auto* drafted = std::get_if<Exchange>(&traced.trace.terms);
    return drafted != nullptr ? solved.payoffs.exchanges.find(*drafted) : std::nullopt;
  }
  [[nodiscard]] std::string letters(Chips Exchange::*way) const {
    return exchange() ? (solved.payoffs.exchanges.at(*exchange()).*way).letters() : "";
  }
};

std::vector<TraceRow> trace_rows(const Snapshot& snapshot) {
  std::map<std::string, const ParticipantRecord*> people;
  for (const ParticipantRecord& person : snapshot.records.participants) people[person.id] = &person;
  std::vector<TraceRow> rows;
  for (const RoundRecord& round : snapshot.records.rounds) {
    for (const TraceRecord& traced : round.traces) {
      const ParticipantRecord* person = people.at(round.participants[traced.by]);
      // A stand-in leaves no traces, so these are from before it took over.
      if (person->kind == PersonKind::stand_in) person = people.at(person->replaces);
      if (!person->withdrawn) rows.push_back({round, traced, snapshot.data.games.at(round.game), *person});
    }
  }
  return rows;
}

void add_draft(TableMaker<TraceRow>& table) {
  table.add("give", "Of a draft: the chips that the proposer would give, net.",
            [](const TraceRow& row) { return row.letters(&Exchange::give); });
  table.add("take", "Of a draft: the chips that the proposer would ask for, net.",
            [](const TraceRow& row) { return row.letters(&Exchange::take); });
  table.add("exchange", "Of a draft: its place from 0 in the list that ctlab games solve prints.",
            &TraceRow::exchange);
  table.add_sides("SIDE_offer_score", "Of a draft: the SIDE's score if it were accepted.",
                  [](const TraceRow& row, Side side) {
                    const std::optional<int> exchange = row.exchange();
                    return only_if(exchange.has_value(),
                                   row.solved.payoffs.scores[exchange.value_or(0)][side]);
                  });
  table.add_sides("SIDE_offer_benefit", "Of a draft: that score less the SIDE's no-deal score.",
                  [](const TraceRow& row, Side side) {
                    const std::optional<int> exchange = row.exchange();
                    return only_if(exchange.has_value(),
                                   row.solved.payoffs.benefit(exchange.value_or(0))[side]);
                  });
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
  table.add("participant", "Whose trace it is.", [](const TraceRow& row) { return row.person.id; });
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
  return table.finish();
}

}  // namespace ctlab
