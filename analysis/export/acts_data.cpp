// The tables of what was done within the rounds.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/export/round_columns.hpp"

namespace ctlab {

namespace {

struct ActRow {
  const PlayedRound& played;
  const Scenario& scenario;
  int index = 0;
  Authors::Author author;
  std::optional<Sale> sale;  ///< Of an offer of a price.

  [[nodiscard]] const MoveRecord& made() const { return played.record.moves[index]; }
  [[nodiscard]] Side side() const { return made().move.by; }
  [[nodiscard]] std::optional<Outcome> outcome() const {
    const Act& act = made().move.act;
    return act.has_terms() ? std::optional(scenario.find(act.terms)) : std::nullopt;
  }
  [[nodiscard]] std::string letters(Chips Exchange::*way) const {
    const auto* exchange = std::get_if<Exchange>(&made().move.act.terms);
    return exchange != nullptr ? (exchange->*way).letters() : "";
  }
  /// Blank in a one-shot round.
  [[nodiscard]] const NegotiationAct& negotiated() const {
    static const NegotiationAct blank;
    return played.negotiation != nullptr ? played.negotiation->acts[index] : blank;
  }
  [[nodiscard]] const std::optional<ValuedOutcome>& suggested() const {
    static const std::optional<ValuedOutcome> none;
    return negotiated().counsel ? negotiated().counsel->bid : none;
  }
};

std::vector<ActRow> act_rows(const Snapshot& snapshot) {
  std::vector<ActRow> rows;
  for (const PlayedRound& played : snapshot.played) {
    const Scenario& scenario = *snapshot.stored.session.scenario(played.record.game);
    for (int index = 0; index < std::ssize(played.record.moves); ++index) {
      const MoveRecord& made = played.record.moves[index];
      rows.push_back({played, scenario, index,
                      snapshot.authors.of(played.record, made.move.by, made.response_ms.has_value())});
      if (played.negotiation == nullptr || !played.negotiation->haggling) continue;
      if (const auto& offer = played.negotiation->acts[index].offer)
        rows.back().sale = sale_at(snapshot.data.scenarios[played.negotiation->scenario], offer->outcome);
    }
  }
  return rows;
}

void add_act_terms(TableMaker<ActRow>& table) {
  table.add("outcome",
            "Of an offer, or of an attack's alternative, like the columns up to move: its number from 0. In "
            "a game, its place in the list that ctlab games solve prints; in "
            "a domain, the sum of outcome_part in profiles.csv over its values. In haggling, see price.",
            &ActRow::outcome);
  table.add("terms", "Of an offer: the same in words.",
            [](const ActRow& row) { return row.outcome() ? row.scenario.describe(*row.outcome()) : ""; });
  table.add("give", "Of an offer of chips: those that the proposer would give, net, whoever offers it.",
            [](const ActRow& row) { return row.letters(&Exchange::give); });
  table.add("take", "Of an offer of chips: those that the proposer would get, net.",
            [](const ActRow& row) { return row.letters(&Exchange::take); });
  table.add_sides("SIDE_offer_score", "Of an offer: the SIDE's true score from it, undiscounted.",
                  [](const ActRow& row, Side side) {
                    const auto& offered = row.made().offered;
                    return offered ? std::optional((*offered)[side]) : std::nullopt;
                  });
  table.add_sides("SIDE_offer_utility",
                  "Of an offer in a negotiation: that score on the scale of SIDE_utility in rounds.csv.",
                  [](const ActRow& row, Side side) {
                    const NegotiationAct& act = row.negotiated();
                    const auto& offer = act.alternative ? act.alternative : act.offer;
                    return offer ? std::optional(offer->utilities[side]) : std::nullopt;
                  });
  table.add(
      "move",
      "How an offer changes both true utilities from the same side's offer before. Empty for its first.",
      [](const ActRow& row) { return row.negotiated().move; });
}

void add_act_claims(TableMaker<ActRow>& table) {
  const auto claimed = [](auto part) {
    return [part](const ActRow& row) {
      return only_if(row.negotiated().kind == ActKind::inform, row.negotiated().claim.*part);
    };
  };
  table.add("claim", "Of inform: the kind of reason that was given.", claimed(&Claim::kind));
  table.add("claim_subject",
            "From 0: in a game a goal's row, or else a colour's place in alphabetical order; in a domain the "
            "issue.",
            claimed(&Claim::subject));
  table.add("claim_detail",
            "From 0: in a game a goal's column; in a domain the value that is best or worst. Else 0.",
            claimed(&Claim::detail));
  table.add("claim_words", "The claim in words, where rows and columns count from 1.",
            [](const ActRow& row) { return row.negotiated().claim_words; });
  table.add("claim_true", "1 if the claim was true of the side that made it.",
            [](const ActRow& row) { return row.negotiated().claim_true; });
  table.add("meets_claim",
            "Of an attack with an alternative: 1 if that gives what the claim asks for. An attack without "
            "terms is a doubt.",
            [](const ActRow& row) { return row.negotiated().meets_claim; });
}

void add_act_times(TableMaker<ActRow>& table) {
  table.add("at_ms", "When the server got it, in milliseconds of the session's running time.",
            [](const ActRow& row) { return row.made().at; });
  table.add("elapsed_ms", "The same, since the round began.",
            [](const ActRow& row) { return row.made().at - row.played.record.opened_at; });
  table.add("response_ms", "Milliseconds since the turn was shown, on the client's monotonic clock.",
            [](const ActRow& row) { return row.made().response_ms; });
  table.add("interrupted",
            "1 if the seat was offline for a part of the turn, which makes response_ms unreliable.",
            [](const ActRow& row) { return row.made().interrupted; });
  table.add("progress", "In a negotiation: how near the deadline was, from 0 to 1.", [](const ActRow& row) {
    return only_if(row.played.negotiation != nullptr, row.made().progress);
  });
}

void add_act_advice(TableMaker<ActRow>& table) {
  const auto counsel = [](auto part) {
    return [part](const ActRow& row) {
      const auto& shown = row.negotiated().counsel;
      return shown ? std::optional((*shown).*part) : std::nullopt;
    };
  };
  const auto bid = [](auto part) {
    return [part](const ActRow& row) {
      return row.suggested() ? std::optional((*row.suggested()).*part) : std::nullopt;
    };
  };
  table.add("advice", "What the adviser on the mover's screen said to do. Empty if no advice was shown.",
            counsel(&ShownCounsel::act));
  table.add("advice_reason", "The reason that it gave.", counsel(&ShownCounsel::reason));
  table.add("suggested_outcome",
            "The bid that it suggested, which it also does beside advice to accept or walk away.",
            bid(&ValuedOutcome::outcome));
  table.add("suggested_terms", "That bid in words.", bid(&ValuedOutcome::terms));
  table.add_sides("SIDE_suggested_score", "The SIDE's true score from that bid, undiscounted.",
                  [](const ActRow& row, Side side) {
                    return row.suggested() ? std::optional(row.suggested()->scores[side]) : std::nullopt;
                  });
  table.add("followed", "1 if the act is the one advised and, for an offer, the very bid that was suggested.",
            [](const ActRow& row) { return row.negotiated().followed(); });
}

struct PhaseRow {
  const PlayedRound& played;
  const PhaseRecord& answered;
  Authors::Author author;

  [[nodiscard]] Side side() const { return answered.answer.side; }
  [[nodiscard]] NegotiationAside stated() const {
    const std::vector<NegotiationAside>& asides = played.negotiation->asides;
    const auto found = std::ranges::find_if(asides, [&](const NegotiationAside& aside) {
      return aside.by == side() && aside.kind() == AsideKind::priorities;
    });
    return answered.phase == wire::Phase::exploration && found != asides.end() ? *found : NegotiationAside();
  }
};

std::vector<PhaseRow> phase_rows(const Snapshot& snapshot) {
  std::vector<PhaseRow> rows;
  for (const PlayedRound& played : snapshot.played) {
    for (const PhaseRecord& each : played.record.phases) {
      rows.push_back(
          {played, each,
           snapshot.authors.of(played.record, each.answer.side, each.answer.response_ms.has_value())});
    }
  }
  return rows;
}

}  // namespace

DataTable acts_data(const Snapshot& snapshot) {
  TableMaker table("acts", "A row for each move in the rounds that have ended, in order, under any protocol.",
                   act_rows(snapshot));
  add_round_and_author(table, snapshot);
  table.add("turn",
            "From 1, counting both sides' moves. An attack, and insisting against it, share the turn of the "
            "reason.",
            [](const ActRow& row) {
              return row.played.negotiation != nullptr ? row.played.negotiation->turns_in(row.index + 1)
                                                       : row.index + 1;
            });
  table.add(
      "act",
      "What they did. A pass is no offer in a one-shot round, and talk passes the turn after a message.",
      [](const ActRow& row) { return row.made().move.act.kind; });
  add_act_terms(table);
  add_act_times(table);
  add_act_advice(table);
  table.add("by_delegate", "1 if the participant's delegate made the move. It has no response_ms.",
            [](const ActRow& row) {
              return row.played.record.delegated[row.side()] && row.author.kind != PersonKind::stand_in;
            });
  table.add("step", "From 1, counting every act.", [](const ActRow& row) { return row.index + 1; });
  add_act_claims(table);
  table.add("price", "Of the final offer in haggling: its price.",
            [](const ActRow& row) { return row.sale ? std::optional(row.sale->price) : std::nullopt; });
  table.add_sides("SIDE_price_utility",
                  "What that price is worth to the SIDE: 1 at its own target, and 0 midway between the two.",
                  [](const ActRow& row, Side side) {
                    return row.sale ? std::optional(row.sale->utilities[side]) : std::nullopt;
                  });
  return table.finish();
}

DataTable phases_data(const Snapshot& snapshot) {
  using wire::Phase;
  TableMaker table("phases",
                   "A row for each side's answer in a phase of a negotiation, but for the bidding. For an "
                   "agent, the server states its true priorities and agrees.",
                   phase_rows(snapshot));
  add_round_and_author(table, snapshot);
  table.add("phase",
            "Search asks whether the server may look for a better deal, and closing whether to take it.",
            [](const PhaseRow& row) { return row.answered.phase; });
  table.add("ended", "Whether they answered, ran out of time, or were moved on by the experimenter.",
            [](const PhaseRow& row) { return row.answered.answer.cause; });
  table.add("agree", "In search and closing: 1 for yes.", [](const PhaseRow& row) {
    return only_if(row.answered.phase == Phase::search || row.answered.phase == Phase::closing,
                   row.answered.answer.agree);
  });
  table.add(
      "priorities",
      "In exploration: the issues or colours that they named to the other side, the most important first.",
      [](const PhaseRow& row) { return row.stated().words; });
  table.add(
      "ranking",
      "The same as places from 0, separated by spaces: among the domain's issues, or the game's colours in "
      "alphabetical order.",
      [](const PhaseRow& row) {
        return fmt::to_string(fmt::join(std::get<Priorities>(row.stated().remark).ranking, " "));
      });
  table.add("at_ms", "When, in milliseconds of the session's running time.",
            [](const PhaseRow& row) { return row.answered.at; });
  table.add("response_ms", "Milliseconds since the phase was shown, on the client's monotonic clock.",
            [](const PhaseRow& row) { return row.answered.answer.response_ms; });
  return table.finish();
}

}  // namespace ctlab
