// The tables of an export. Each points into what it was made from.
#pragma once

#include "analysis/data/session_rounds.hpp"
#include "analysis/export/data_table.hpp"

namespace ctlab {

/// A round that has ended. Of its two pointers, the one that suits its protocol is set.
struct PlayedRound {
  const RoundRecord& record;
  BySide<bool> withdrawn;
  const Round* one_shot = nullptr;
  const Negotiation* negotiation = nullptr;

  [[nodiscard]] const Talk& talk() const {
    return negotiation != nullptr ? negotiation->talk : one_shot->talk;
  }
};

/// A session at one moment, with what several tables need of it.
struct Snapshot {
  /// Both must outlive it.
  Snapshot(const StoredSession& session, const SessionRecords& its_records);
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  const StoredSession& stored;
  const SessionRecords& records;
  const Study& study;
  Authors authors;
  Rounds data;
  std::vector<PlayedRound> played;  ///< One for each of `records.rounds`.
};

constexpr std::string_view elicited_folder = "elicited";

[[nodiscard]] DataTable session_data(const Snapshot& snapshot);
[[nodiscard]] DataTable rounds_data(const Snapshot& snapshot);
/// Two parts of the one before.
[[nodiscard]] std::vector<DataColumn> negotiation_columns(const Snapshot& snapshot);
[[nodiscard]] std::vector<DataColumn> talk_columns(const Snapshot& snapshot);
[[nodiscard]] DataTable messages_data(const Snapshot& snapshot);
[[nodiscard]] DataTable acts_data(const Snapshot& snapshot);
[[nodiscard]] DataTable phases_data(const Snapshot& snapshot);
[[nodiscard]] DataTable asides_data(const Snapshot& snapshot);
[[nodiscard]] DataTable elicited_data(const Snapshot& snapshot);
/// Each side's last elicited profile and its domain as Genius XML, by their paths in the export.
[[nodiscard]] std::map<std::string, std::string> elicited_files(const Snapshot& snapshot);
[[nodiscard]] DataTable games_data(const Snapshot& snapshot);
[[nodiscard]] DataTable listings_data(const Snapshot& snapshot);
/// Study::domains, unless those are listings.
[[nodiscard]] std::vector<NamedScenario> true_domains(const Study& study);
[[nodiscard]] DataTable domains_data(const Snapshot& snapshot);
[[nodiscard]] DataTable profiles_data(const Snapshot& snapshot);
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
