// The tables of an export. Each points into what it was made from.
#pragma once

#include "analysis/data/rounds.hpp"
#include "analysis/export/data_table.hpp"

namespace ctlab {

/// A session at one moment, with what several tables need of it.
struct Snapshot {
  /// Both must outlive it.
  Snapshot(const StoredSession& session, const SessionRecords& its_records);

  const StoredSession& stored;
  const SessionRecords& records;
  const Study& study;
  Rounds data;  ///< A round for each of `records.rounds`.
};

/// Such as "g1-period3-pair2". It is the same in every export of a session.
[[nodiscard]] std::string round_key(const RoundRecord& round);

[[nodiscard]] DataTable session_data(const Snapshot& snapshot);
[[nodiscard]] DataTable rounds_data(const Snapshot& snapshot);
[[nodiscard]] DataTable games_data(const Snapshot& snapshot);
[[nodiscard]] DataTable participants_data(const Snapshot& snapshot);
[[nodiscard]] DataTable questions_data(const Snapshot& snapshot);
[[nodiscard]] DataTable quiz_attempts_data(const Snapshot& snapshot);
[[nodiscard]] DataTable answers_data(const Snapshot& snapshot);
[[nodiscard]] DataTable traces_data(const Snapshot& snapshot);
[[nodiscard]] DataTable interventions_data(const Snapshot& snapshot);
/// The one table with seat labels, or with anything that the experimenter typed.
[[nodiscard]] DataTable payments_data(const std::string& session_id,
                                      const std::vector<PaymentRecord>& payments);

}  // namespace ctlab
