// The tables about the session as a whole.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/export/tables.hpp"

namespace ctlab {

namespace {

enum class OrderScope { seat, condition, session };
constexpr auto names(OrderScope /*unused*/) { return words("seat", "condition", "session"); }

OrderScope scope_of(const wire::Order& order) {
  using Kind = wire::Order::Kind;
  if (!order.seat.empty()) return OrderScope::seat;
  const bool has_audience =
      order.kind == Kind::add_time || order.kind == Kind::move_on || order.kind == Kind::message;
  return has_audience && !order.condition.empty() ? OrderScope::condition : OrderScope::session;
}

std::string square_text(Square square) { return fmt::format("{} {}", square.row, square.column); }

double in_units(Money amount, const Currency& currency) {
  return static_cast<double>(amount) / std::pow(10, currency.decimals);
}

void add_sums(TableMaker<const PaymentRecord*>& table) {
  const auto points = [&](const std::string& name, const std::string& meaning, Score Payment::*part) {
    table.add(name, meaning, [part](const PaymentRecord* row) { return row->payment.*part; });
  };
  points("starting_points", "The starting balance.", &Payment::starting_points);
  points("round_points", "The scores of the periods that count.", &Payment::round_points);
  points("bye_points", "The points for periods sat out that count.", &Payment::bye_points);
  table.add("currency", "The currency of the five sums that follow.",
            [](const PaymentRecord* row) { return row->payment.currency.name; });
  const auto money = [&](const std::string& name, const std::string& meaning, Money Payment::*part) {
    table.add(name, meaning, [part](const PaymentRecord* row) {
      return in_units(row->payment.*part, row->payment.currency);
    });
  };
  money("show_up_fee", "For coming.", &Payment::show_up_fee);
  money("earned", "The three kinds of points as money, rounded once. Never negative.", &Payment::earned);
  money("top_up", "What it takes to reach the study's least payment.", &Payment::top_up);
  money("adjustments", "Added or taken away by the experimenter.", &Payment::adjustments);
  money("total", "To be paid: the four sums before it.", &Payment::total);
}

}  // namespace

Snapshot::Snapshot(const StoredSession& session, const SessionRecords& its_records)
    : stored(session),
      records(its_records),
      study(session.session.study()),
      authors(its_records),
      data(rounds_of(session, its_records, "")) {
  const Round* next_round = data.rounds.data();
  const Negotiation* next_negotiation = data.negotiations.data();
  played.reserve(records.rounds.size());
  for (const RoundRecord& record : records.rounds) {
    const bool one_shot = study.conditions.at(record.condition).procedure.one_shot();
    played.push_back({record, authors.withdrawn(record), one_shot ? next_round++ : nullptr,
                      one_shot ? nullptr : next_negotiation++});
  }
}

DataTable session_data(const Snapshot& snapshot) {
  const SessionInfo& info = snapshot.stored.info;
  TableMaker table("session", "One row, about the session.", std::vector<int>(1));
  table.add_session(info.id);
  table.add_constant("kind", "Simulated if no human had a place; pilot if served as one.",
                     snapshot.stored.kind());
  table.add_constant("study", "The study's name.", snapshot.study.name);
  table.add_constant("study_hash", "The hash that ctlab check prints.", info.study_hash);
  table.add_constant("study_seed", "Fixes the games. Read it as text: it may have 20 digits.",
                     std::to_string(snapshot.study.seed));
  table.add_constant("session_seed",
                     "Fixes assignment, matching, cell order and paid periods. Read it as text, too.",
                     std::to_string(info.seed));
  table.add_constant("created", "When the session file was made: UTC, in ISO 8601.", info.created);
  table.add_constant("program", "The version of ctlab that made the session file.", info.program);
  table.add_constant("exported_by", "The version of ctlab that made this export.",
                     std::string(CTLAB_VERSION));
  table.add_constant("complete", "0 if the session was exported before its end.", snapshot.records.complete);
  table.add_constant("ended_early", "1 if the experimenter ended it early.",
                     snapshot.stored.session.curtailed());
  table.add_constant("running_ms", "The session's running time so far, in milliseconds.",
                     snapshot.stored.clock);
  table.add_constant("participants", "The rows of participants.csv.", snapshot.records.participants.size());
  table.add_constant("rounds", "The rows of rounds.csv.", snapshot.records.rounds.size());
  return table.finish();
}

DataTable games_data(const Snapshot& snapshot) {
  TableMaker table(
      "games", "A row for each of the study's games. games.jsonl holds the same games, as ctlab reads them.",
      pointers_to(snapshot.study.games));
  table.add_session(snapshot.stored.info.id);
  table.add("game", "The game's id.", &Game::id);
  table.add("board", "The rows from the top, separated by spaces: a letter a square, for its colour.",
            [](const Game* game) { return fmt::to_string(fmt::join(game->board.letters(), " ")); });
  table.add_sides("SIDE_at", "The SIDE's square: row and column from 0, separated by a space.",
                  [](const Game* game, Side side) { return square_text(game->players[side].at); });
  table.add_sides("SIDE_goal", "The square of the SIDE's goal.",
                  [](const Game* game, Side side) { return square_text(game->goal_of(side)); });
  table.add_sides("SIDE_chips", "The SIDE's starting chips: a letter a chip, sorted.",
                  [](const Game* game, Side side) { return game->players[side].chips.letters(); });
  table.add("goal_points", "For ending on the goal.",
            [](const Game* game) { return game->rules.scoring.goal; });
  table.add("chip_points", "For each chip left.", [](const Game* game) { return game->rules.scoring.chip; });
  table.add("distance_points", "Lost for each square between the end of the walk and the goal.",
            [](const Game* game) { return game->rules.scoring.distance; });
  table.add("movement", "Whether a player walks as close to the goal as possible, or to the best score.",
            [](const Game* game) { return game->rules.movement; });
  return table.finish();
}

DataTable interventions_data(const Snapshot& snapshot) {
  using Row = const InterventionRecord*;
  using Kind = wire::Order::Kind;
  TableMaker table(
      "interventions",
      "A row for each order of the experimenter's that was carried out. Seat labels, messages and "
      "reasons can name people, so they stay in the session file.",
      pointers_to(snapshot.records.interventions));
  table.add_session(snapshot.stored.info.id);
  table.add("at_ms", "When, in milliseconds of the session's running time.", &InterventionRecord::at);
  table.add("order", "What was ordered.", [](Row row) { return row->order.kind; });
  table.add("scope", "Whom it was for.", [](Row row) { return scope_of(row->order); });
  table.add("participant", "For a seat: the participant's id. Empty for somebody who never had a place.",
            &InterventionRecord::participant);
  table.add("condition", "For a condition: its name.", [](Row row) {
    return only_if(scope_of(row->order) == OrderScope::condition, row->order.condition);
  });
  table.add("seconds", "For add-time: how much was added.",
            [](Row row) { return only_if(row->order.kind == Kind::add_time, row->order.seconds); });
  table.add("questionnaire", "For end: 1 if participants still got the questionnaire.",
            [](Row row) { return only_if(row->order.kind == Kind::end, row->order.questionnaire); });
  return table.finish();
}

DataTable payments_data(const std::string& session_id, const std::vector<PaymentRecord>& payments) {
  using Row = const PaymentRecord*;
  TableMaker table("payments",
                   "A row for each person to be paid, by seat. It is not research data: do not publish it.",
                   pointers_to(payments));
  table.add_session(session_id);
  table.add("seat", "The seat's label. A substitute at the same PC has a row of their own.",
            &PaymentRecord::label);
  table.add("outside_id", "The id that came in a remote participant's link.", &PaymentRecord::outside_id);
  table.add("participant", "The id in participants.csv. Empty for somebody who never had a place.",
            &PaymentRecord::participant);
  table.add("participant_kind", "Simulated participants are owed nothing.", &PaymentRecord::kind);
  table.add("outcome", "How the visit ended. Empty while it goes on.", &PaymentRecord::outcome);
  table.add("provisional", "1 if the visit goes on, and these are the sums so far.",
            [](Row row) { return !row->settled; });
  table.add("drawn_periods", "Where the study draws some: the periods that count, separated by spaces.",
            [](Row row) { return fmt::to_string(fmt::join(row->payment.drawn_periods, " ")); });
  add_sums(table);
  table.add("adjustment_reasons", "Each adjustment's reason and amount, separated by semicolons.",
            [](Row row) {
              std::vector<std::string> reasons;
              reasons.reserve(row->ledger.adjustments.size());
              for (const auto& [amount, reason] : row->ledger.adjustments)
                reasons.push_back(fmt::format("{} ({})", reason, row->payment.currency.number(amount)));
              return fmt::to_string(fmt::join(reasons, "; "));
            });
  return table.finish();
}

}  // namespace ctlab
