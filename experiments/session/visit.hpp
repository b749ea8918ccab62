// One person's way through a session.
#pragma once

#include <set>
#include <string>

#include "experiments/session/records.hpp"

namespace ctlab {

struct Visit {
  // The seat.
  std::string label;
  std::string outside_id;
  std::string token_hash;  ///< Empty if the server plays it, or the PC has passed to somebody else.
  PersonKind kind = PersonKind::human;
  std::string agent;  ///< Its name, if an agent plays.
  bool played_by_server = false;
  bool online = false;
  std::optional<Millis> drop_at;
  std::vector<std::int64_t> counted;  ///< The sequence numbers of the commands that counted, rising.
  std::vector<wire::Notice> notices;
  bool help = false;

  // The place in the schedule.
  std::string id;            ///< In the research data; it says nothing of the seat. Empty without a group.
  std::optional<int> group;  ///< None in the lobby, and for an extra.
  int slot = 0;
  std::string replaces;

  // How far they have come.
  bool consented = false;
  int stage = 0;     ///< Into the group's itinerary.
  int page = 0;      ///< Of the instructions.
  int attempts = 0;  ///< Sheets sent in this stage.
  std::optional<RoundId> round;
  std::vector<RoundId> rounds_ended;  ///< Kept for agents only, who learn from them.
  bool sitting_out = false;
  std::set<int> conditions_played;
  std::optional<wire::EndPage::Reason> left;

  // The screen.
  int step = 0;
  Millis since = 0;  ///< When this stage, turn or result began.
  std::optional<Millis> deadline;
  bool interrupted = false;  ///< Offline at some time since then.

  // What they take away, and leave behind.
  Ledger ledger;
  std::optional<Payment> payment;
  std::vector<SheetRecord> sheets;
  int moved_on = 0;
  bool withdrawn = false;

  [[nodiscard]] std::int64_t sequence() const { return counted.empty() ? 0 : counted.back(); }
  /// An outside program that joined over the network.
  [[nodiscard]] bool guest() const { return kind == PersonKind::agent && !played_by_server; }
  /// A person or a simulated one, where the condition has an adviser.
  [[nodiscard]] bool takes_advice() const {
    return kind == PersonKind::human || kind == PersonKind::simulated;
  }
  /// It reads nothing, answers no questions, and is not paid.
  [[nodiscard]] bool only_plays() const { return played_by_server || guest(); }
};

}  // namespace ctlab
