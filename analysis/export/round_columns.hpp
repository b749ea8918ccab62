// What the tables of things done within a round share.
#pragma once

#include "analysis/export/tables.hpp"

namespace ctlab {

/// The columns that place a row in its round. A row has `played`, `author` and `side()`.
template <class Row>
void add_round_and_author(TableMaker<Row>& table, const Snapshot& snapshot) {
  table.add_session(snapshot.stored.info.id);
  table.add("round", "The round's key, as in rounds.csv.",
            [](const Row& row) { return round_key(row.played.record); });
  table.add("condition", "The condition's name.", [&study = snapshot.study](const Row& row) {
    return study.conditions.at(row.played.record.condition).name;
  });
  table.add("game", "The id of the game, domain or listing.",
            [&study = snapshot.study](const Row& row) { return study.game_id(row.played.record.game); });
  table.add("practice", "1 in a practice round.", [](const Row& row) { return row.played.record.practice; });
  table.add("withdrawn", "1 if either side has withdrawn consent. Leave such rows out.",
            [](const Row& row) { return row.played.withdrawn.proposer || row.played.withdrawn.responder; });
  table.add("participant", "Who did it, as in participants.csv.",
            [](const Row& row) { return row.author.id; });
  table.add("participant_kind", "A stand-in plays for somebody who left.",
            [](const Row& row) { return row.author.kind; });
  table.add("role", "Their side in the round. The proposer moves first, and in haggling buys.", &Row::side);
}

}  // namespace ctlab
