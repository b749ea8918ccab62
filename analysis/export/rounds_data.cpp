#include <fmt/format.h>

#include <algorithm>

#include "analysis/export/tables.hpp"

namespace ctlab {

namespace {

struct RoundRow {
  const RoundRecord& record;
  BySide<bool> withdrawn;
  const Round* round;      ///< Null in a negotiation.
  const Payoffs* payoffs;  ///< Null in a domain.
  BySide<std::optional<bool>> paid;

  [[nodiscard]] bool offered() const { return round != nullptr && round->offer == Offer::made; }
  [[nodiscard]] bool chose() const { return offered() || (round != nullptr && round->offer == Offer::none); }
  [[nodiscard]] std::optional<int> choice() const {
    return chose() ? std::optional(round->exchange) : std::nullopt;
  }
  [[nodiscard]] Exchange exchange() const {
    return offered() ? payoffs->exchanges.at(round->exchange) : Exchange();
  }
  [[nodiscard]] const MoveRecord* move_of(Side side) const {
    const auto found =
        std::ranges::find(record.moves, side, [](const MoveRecord& each) { return each.move.by; });
    return round == nullptr || found == record.moves.end() ? nullptr : &*found;
  }
  [[nodiscard]] std::optional<Score> offered_above(Side side, Score base) const {
    const MoveRecord* offer = move_of(Side::proposer);
    if (!offered() || !offer->offered) return std::nullopt;
    return (*offer->offered)[side] - base;
  }
};

/// None while the draw of paid periods is still to come.
std::optional<bool> was_paid(const RoundRecord& round, const PaymentRecord& account,
                             const PaymentRules& rules) {
  // Somebody who left during a round has no line for it.
  if (round.practice || std::ranges::count(account.ledger.lines, round.period, &Ledger::Line::period) == 0)
    return false;
  if (rules.drawn_periods > 0 && !account.settled) return std::nullopt;
  const std::vector<int>& drawn = account.payment.drawn_periods;
  return drawn.empty() || std::ranges::count(drawn, round.period) > 0;
}

std::vector<RoundRow> round_rows(const Snapshot& snapshot) {
  std::map<std::string, const PaymentRecord*> accounts;
  for (const PaymentRecord& account : snapshot.records.payments) accounts[account.participant] = &account;
  std::vector<RoundRow> rows;
  const std::vector<SolvedGame>& games = snapshot.data.games;
  for (const PlayedRound& played : snapshot.played) {
    const RoundRecord& record = played.record;
    rows.push_back({record, played.withdrawn, played.one_shot,
                    games.empty() ? nullptr : &games.at(record.game).payoffs});
    for (const Side side : both_sides) {
      const auto account = accounts.find(record.participants[side]);
      rows.back().paid[side] =
          account == accounts.end() ? false : was_paid(record, *account->second, *snapshot.study.payment);
    }
  }
  return rows;
}

void add_play(TableMaker<RoundRow>& table, const Study& study) {
  table.add("group", "The matching group, from 1.", [](const RoundRow& row) { return row.record.group; });
  table.add("condition", "The condition's name.",
            [&study](const RoundRow& row) { return study.conditions.at(row.record.condition).name; });
  table.add("period", "From 1. Practice periods are counted apart.",
            [](const RoundRow& row) { return row.record.period; });
  table.add("practice", "1 for a practice round.", [](const RoundRow& row) { return row.record.practice; });
  table.add("game", "The id of the game, domain or listing, as in games.csv, domains.csv or listings.csv.",
            [&study](const RoundRow& row) { return study.game_id(row.record.game); });
  table.add_sides("SIDE", "The SIDE's id, as in participants.csv. After a takeover, whoever made the move.",
                  [](const RoundRow& row, Side side) { return row.record.participants[side]; });
  table.add_sides("SIDE_kind", "Who the SIDE was. A stand-in plays for somebody who left.",
                  [](const RoundRow& row, Side side) { return row.record.kinds[side]; });
  table.add("offer",
            "What the proposer did; dropout if either side left, or an agent forfeited, before the offer.",
            [](const RoundRow& row) {
              return row.round != nullptr ? std::optional(row.round->offer) : std::nullopt;
            });
  table.add("give", "The chips that the proposer offers to give, net: a letter a chip, sorted.",
            [](const RoundRow& row) { return row.exchange().give.letters(); });
  table.add("take", "The chips that the proposer asks for, net: a letter a chip, sorted.",
            [](const RoundRow& row) { return row.exchange().take.letters(); });
  table.add("response",
            "What the responder did; dropout if either side left first, or an agent forfeited. Empty without "
            "an offer.",
            [](const RoundRow& row) { return row.round != nullptr ? row.round->response : std::nullopt; });
  table.add_sides("SIDE_no_deal",
                  "The SIDE's score without a deal: with the starting chips, or the reservation value.",
                  [](const RoundRow& row, Side side) { return row.record.no_deal[side]; });
  table.add_sides("SIDE_score", "The score that the round ended with for the SIDE.",
                  [](const RoundRow& row, Side side) { return row.record.scores[side]; });
  table.add("pair", "The pair within its group and period, from 1.",
            [](const RoundRow& row) { return row.record.pair; });
}

void add_offer(TableMaker<RoundRow>& table) {
  table.add_sides("SIDE_offer_score", "The SIDE's score if the offer is accepted. Empty without an offer.",
                  [](const RoundRow& row, Side side) { return row.offered_above(side, 0); });
  table.add_sides(
      "SIDE_offer_benefit", "SIDE_offer_score less SIDE_no_deal.",
      [](const RoundRow& row, Side side) { return row.offered_above(side, row.record.no_deal[side]); });
  table.add("dependency", "Who cannot reach the goal with their own chips.", [](const RoundRow& row) {
    return row.payoffs != nullptr ? std::optional(row.payoffs->dependency) : std::nullopt;
  });
  table.add("equilibrium", "1 if the proposer's choice, which may be no offer, is an equilibrium offer.",
            [](const RoundRow& row) {
              return only_if(row.chose(), row.chose() && row.payoffs->is_equilibrium(row.round->exchange));
            });
  table.add_sides("SIDE_equilibrium_benefit",
                  "The SIDE's benefit from the equilibrium offer that is best for the responder.",
                  [](const RoundRow& row, Side side) {
                    return row.round != nullptr
                               ? std::optional(row.payoffs->benefit(row.payoffs->equilibrium)[side])
                               : std::nullopt;
                  });
  table.add("exchanges", "How many exchanges the game has, no offer included.", [](const RoundRow& row) {
    return row.payoffs != nullptr ? std::optional(row.payoffs->exchanges.size()) : std::nullopt;
  });
  table.add("exchange",
            "The proposer's choice, as its place from 0 in the list that ctlab games solve prints.",
            &RoundRow::choice);
  table.add("cell", "In the table view, the place of the proposer's choice in cell_order, from 0.",
            [](const RoundRow& row) {
              const std::vector<Outcome>& order = row.record.cell_order;
              const auto cell = std::ranges::find(order, row.choice().value_or(-1));
              return only_if(cell != order.end(), cell - order.begin());
            });
  table.add(
      "cell_order",
      "In the table view, the exchange or outcome behind each cell before any sorting, separated by spaces.",
      [](const RoundRow& row) { return fmt::to_string(fmt::join(row.record.cell_order, " ")); });
}

void add_times(TableMaker<RoundRow>& table) {
  table.add("opened_ms", "When the round began, in milliseconds of the session's running time.",
            [](const RoundRow& row) { return row.record.opened_at; });
  table.add_sides("SIDE_ms",
                  "The milliseconds that the SIDE took to decide, on the client's monotonic clock.",
                  [](const RoundRow& row, Side side) {
                    const MoveRecord* move = row.move_of(side);
                    return move != nullptr ? move->response_ms : std::nullopt;
                  });
  table.add_sides("SIDE_interrupted",
                  "1 if the SIDE was offline for a part of the turn, which makes SIDE_ms unreliable. Empty "
                  "without a move.",
                  [](const RoundRow& row, Side side) {
                    const MoveRecord* move = row.move_of(side);
                    return only_if(move != nullptr, move != nullptr && move->interrupted);
                  });
}

void add_flags(TableMaker<RoundRow>& table) {
  table.add("round", "The round's key within the session, as in acts.csv and traces.csv.",
            [](const RoundRow& row) { return round_key(row.record); });
  table.add("ended_by", "Who ran out of time, left or forfeited. Empty if the round was played out.",
            [](const RoundRow& row) { return row.record.by; });
  table.add("taken_over", "1 if a stand-in replaced somebody during the round.",
            [](const RoundRow& row) { return row.record.taken_over; });
  table.add_sides("SIDE_withdrawn", "1 if the SIDE has withdrawn consent. Leave such rounds out.",
                  [](const RoundRow& row, Side side) { return row.withdrawn[side]; });
  table.add_sides("SIDE_paid",
                  "1 if the round counts toward the SIDE's payment. Empty while the draw of paid periods is "
                  "still to come.",
                  [](const RoundRow& row, Side side) { return row.paid[side]; });
}

void add_agents(TableMaker<RoundRow>& table) {
  table.add_sides("SIDE_agent", "The name of the agent that played as the SIDE, if one did.",
                  [](const RoundRow& row, Side side) { return row.record.agents[side]; });
  table.add("forfeit", "Why the agent on the side ended_by forfeited the round. Empty if none did.",
            [](const RoundRow& row) { return row.record.forfeit; });
}

}  // namespace

DataTable rounds_data(const Snapshot& snapshot) {
  const Study& study = snapshot.study;
  TableMaker table("rounds", "A row for each pair and round that has ended, practice included.",
                   round_rows(snapshot));
  table.add_session(snapshot.stored.info.id);
  table.add_constant("kind", "The kind of session.", snapshot.stored.kind());
  add_play(table, study);
  table.add("view", "How the condition shows a game.",
            [&study](const RoundRow& row) { return study.conditions.at(row.record.condition).view; });
  add_offer(table);
  add_times(table);
  table.add_constant("study", "The study's name.", study.name);
  table.add_constant("study_hash", "The hash that ctlab check prints.", snapshot.stored.info.study_hash);
  add_flags(table);
  table.add_constant("session_complete", "0 if the session was exported before its end.",
                     snapshot.records.complete);
  add_agents(table);
  DataTable rounds = table.finish();
  if (!std::ranges::all_of(study.conditions, &Procedure::one_shot, &Condition::procedure))
    std::ranges::move(negotiation_columns(snapshot), std::back_inserter(rounds.columns));
  std::ranges::move(talk_columns(snapshot), std::back_inserter(rounds.columns));
  return rounds;
}

}  // namespace ctlab
