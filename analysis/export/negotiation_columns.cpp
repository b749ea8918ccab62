// The columns of rounds.csv that only a study with negotiations has.
#include <algorithm>

#include "analysis/data/asides.hpp"
#include "analysis/export/tables.hpp"

namespace ctlab {

namespace {

/// Makes a cell of a negotiation, and an empty one in a one-shot round. `get` may also take a side.
template <class Get>
auto if_negotiated(Get get) {
  return [get](const PlayedRound* row, auto... side) {
    return row->negotiation != nullptr ? std::optional(std::invoke(get, *row->negotiation, side...))
                                       : std::nullopt;
  };
}

/// The same for a part of the deal or of the closing offer.
template <class Part>
auto part_of_outcome(std::optional<ValuedOutcome> Negotiation::*which, Part ValuedOutcome::*part) {
  return [=](const PlayedRound* row) -> std::optional<Part> {
    if (row->negotiation == nullptr || !(row->negotiation->*which)) return std::nullopt;
    return *(row->negotiation->*which).*part;
  };
}

auto side_of_negotiation(BySide<double> Negotiation::*pair) {
  return if_negotiated([pair](const Negotiation& each, Side side) { return (each.*pair)[side]; });
}

auto unless_haggling(double Negotiation::*distance) {
  return [distance](const PlayedRound* row) {
    const Negotiation* round = row->negotiation;
    return round != nullptr && !round->haggling ? std::optional(round->*distance) : std::nullopt;
  };
}

void add_course(TableMaker<const PlayedRound*>& table, const Study& study) {
  using Row = const PlayedRound*;
  table.add("protocol",
            "A round under any protocol but one-shot is a negotiation. Its moves are in acts.csv, and the "
            "columns about the one offer and its response are empty.",
            [&study](Row row) { return study.conditions.at(row->record.condition).procedure.kind; });
  table.add("private", "1 if neither side saw the other's preferences.",
            [&study](Row row) { return study.conditions.at(row->record.condition).secret; });
  table.add_sides("SIDE_advised", "1 if the SIDE had the adviser.",
                  [](Row row, Side side) { return row->record.advised[side]; });
  table.add("fate", "How the round ended. Timeout is of one turn, and deadline of the whole negotiation.",
            [](Row row) { return row->record.fate; });
  table.add("turns", "How many moves both sides made, leaving out attacks on a reason, and insisting.",
            [](Row row) {
              return row->negotiation != nullptr ? row->negotiation->turns()
                                                 : static_cast<int>(row->record.moves.size());
            });
  table.add("progress",
            "How near the deadline a negotiation ended, from 0 to 1. SIDE_score is discounted by it; "
            "SIDE_no_deal is not.",
            if_negotiated(&Negotiation::progress));
}

void add_result(TableMaker<const PlayedRound*>& table) {
  table.add("deal_outcome",
            "What a negotiation agreed on, after any closing offer, numbered as outcome in acts.csv.",
            part_of_outcome(&Negotiation::deal, &ValuedOutcome::outcome));
  table.add("deal_terms", "The same in words.", part_of_outcome(&Negotiation::deal, &ValuedOutcome::terms));
  table.add_sides("SIDE_undiscounted",
                  "The SIDE's score from the deal, or else from no deal, before discounting.",
                  side_of_negotiation(&Negotiation::undiscounted));
  table.add_sides("SIDE_utility",
                  "That score from 0 to 1: in a domain the profile's utility, in a game its place between "
                  "the SIDE's worst and best outcome, and in haggling its share of the points.",
                  side_of_negotiation(&Negotiation::utilities));
  table.add_sides("SIDE_discounted_utility", "SIDE_score on the same scale.",
                  side_of_negotiation(&Negotiation::discounted_utilities));
  table.add("pareto_distance",
            "From the two undiscounted utilities, those of no deal too, to the nearest point of the true "
            "Pareto frontier. Empty in haggling, like the next.",
            unless_haggling(&Negotiation::frontier_distance));
  table.add("nash_distance", "From the same to the Nash point, or to the nearest of several that tie.",
            unless_haggling(&Negotiation::nash_distance));
  table.add("closing",
            "What came of the search for a deal that is better for both. None without a deal or an adviser.",
            if_negotiated(&Negotiation::closing));
  table.add("closing_outcome", "The closing offer, if one was made, numbered as outcome in acts.csv.",
            part_of_outcome(&Negotiation::closing_offer, &ValuedOutcome::outcome));
  table.add("closing_terms", "The same in words.",
            part_of_outcome(&Negotiation::closing_offer, &ValuedOutcome::terms));
  table.add_sides("SIDE_closing_score", "The SIDE's score from the closing offer, undiscounted.",
                  [](const PlayedRound* row, Side side) {
                    const auto& offer = row->record.closing_offer;
                    return offer ? std::optional(offer->scores[side]) : std::nullopt;
                  });
}

void add_delegation(TableMaker<const PlayedRound*>& table) {
  table.add_sides("SIDE_delegated", "1 if a delegate made the SIDE's moves. The scores are its owner's.",
                  [](const PlayedRound* row, Side side) { return row->record.delegated[side]; });
  table.add_sides("SIDE_questions", "How many questions a delegate asked the SIDE.",
                  if_negotiated(questions_asked));
  table.add("question_cost",
            "What a delegate takes a question to cost, as a utility. Nobody pays it. Empty in a study "
            "without delegates.",
            [](const PlayedRound* row) {
              return row->negotiation != nullptr ? row->negotiation->question_cost : std::nullopt;
            });
  table.add_sides("SIDE_net_utility", "SIDE_discounted_utility less the cost of its delegate's questions.",
                  [](const PlayedRound* row, Side side) {
                    return row->negotiation != nullptr ? net_utility(*row->negotiation, side) : std::nullopt;
                  });
}

void add_reasons(TableMaker<const PlayedRound*>& table, const Study& study) {
  table.add("steps", "How many acts both sides made.",
            [](const PlayedRound* row) { return row->record.moves.size(); });
  table.add("truthful", "With reasons: 1 if claims had to be true, and alternatives had to meet them.",
            [&study](const PlayedRound* row) {
              const Procedure& procedure = study.conditions.at(row->record.condition).procedure;
              return only_if(procedure.kind == ProtocolKind::reasons, procedure.truthful);
            });
  const auto count = [](ActKind kind) {
    return [kind](const PlayedRound* row, Side side) {
      const auto is_it = [&](const MoveRecord& made) {
        return made.move.by == side && made.move.act.kind == kind;
      };
      return only_if(row->negotiation != nullptr && row->negotiation->with_reasons,
                     std::ranges::count_if(row->record.moves, is_it));
    };
  };
  table.add_sides("SIDE_reasons_asked", "With reasons: how often the SIDE asked for one.",
                  count(ActKind::ask_reason));
  table.add_sides("SIDE_reasons_given", "With reasons: how often the SIDE gave one.", count(ActKind::inform));
}

void add_affect_and_profiles(TableMaker<const PlayedRound*>& table) {
  table.add("signals_allowed",
            "1 if the sides could signal emotions. Signals, moods and tips are in asides.csv.",
            if_negotiated(&Negotiation::signals));
  table.add_sides("SIDE_supported", "1 if the condition gives the SIDE tips on emotion.",
                  if_negotiated([](const Negotiation& each, Side side) { return each.supported[side]; }));
  const auto accuracy = [](bool unrefined) {
    return [unrefined](const PlayedRound* row, Side side) {
      const NegotiationAside* profile =
          row->negotiation != nullptr ? elicited_profile(*row->negotiation, side, unrefined) : nullptr;
      return profile != nullptr ? profile->accuracy : std::nullopt;
    };
  };
  table.add_sides("SIDE_entered_accuracy",
                  "The accuracy, as in asides.csv, of the SIDE's last profile before any refinement.",
                  accuracy(true));
  table.add_sides("SIDE_final_accuracy", "The accuracy of the SIDE's last profile.", accuracy(false));
}

}  // namespace

std::vector<DataColumn> negotiation_columns(const Snapshot& snapshot) {
  TableMaker table("", "", pointers_to(snapshot.played));
  add_course(table, snapshot.study);
  add_result(table);
  add_delegation(table);
  add_affect_and_profiles(table);
  add_reasons(table, snapshot.study);
  return table.finish().columns;
}

}  // namespace ctlab
