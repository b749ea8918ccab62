// The one input of every analysis, whether it came from session files or from other software.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/data/negotiations.hpp"
#include "analysis/data/study_design.hpp"
#include "experiments/store/session_file.hpp"
#include "game/payoffs.hpp"

namespace ctlab {

/// What the proposer did.
enum class Offer { made, none, timeout, dropout };
constexpr auto names(Offer /*unused*/) { return words("made", "none", "timeout", "dropout"); }

/// What the responder did with an offer.
enum class Response { accept, reject, timeout, dropout };
constexpr auto names(Response /*unused*/) { return words("accept", "reject", "timeout", "dropout"); }

struct SolvedGame {
  Game game;
  Payoffs payoffs;
};

struct SourceSession {
  std::string id;
  std::string source;  ///< The file or folder, for messages.
  SessionKind kind = SessionKind::main;
  std::string study;  ///< Empty if not known, as are the next two.
  std::string study_hash;
  StudyFiles study_files;
  std::string content_hash;  ///< Recognises a copy of data that name no session.
  std::optional<StudyDesign> design;
};

/// The same from a session file and from its export.
[[nodiscard]] std::string incomplete_note(const std::string& session_id);

struct DecisionTime {
  std::optional<double> milliseconds;
  bool interrupted = false;  ///< The seat was offline for a part of the turn.
  bool flagged = false;      ///< What was recorded cannot be a time.
  bool operator==(const DecisionTime&) const = default;
};

struct Round {
  int session = 0;  ///< Into Rounds::sessions.
  std::string group;
  std::string condition;
  bool practice = false;
  int game = 0;  ///< Into Rounds::games.
  BySide<std::string> people;
  BySide<PersonKind> kinds;
  Offer offer = Offer::none;
  int exchange = 0;  ///< The empty exchange unless an offer was made.
  std::optional<Response> response;
  bool withdrawn = false;        ///< Either side has withdrawn consent.
  std::optional<double> period;  ///< Tells in which order a group played its conditions.
  std::string game_id;           ///< In its own session; pooling may know the game by another.
  BySide<DecisionTime> times;
  BySide<std::string> agents;        ///< Their names, where agents played.
  std::optional<Side> forfeited_by;  ///< The side of an agent that failed.
  std::string key;                   ///< Within its session, as in rounds.csv; only where it has chat.
  Talk talk;
  bool operator==(const Round&) const = default;

  /// Nothing in it is analysed.
  [[nodiscard]] bool left_out() const { return practice || withdrawn; }

  [[nodiscard]] bool both_simulated() const {
    return kinds.proposer == PersonKind::simulated && kinds.responder == PersonKind::simulated;
  }
};

struct Rounds {
  std::vector<SourceSession> sessions;
  std::vector<SolvedGame> games;
  std::vector<Round> rounds;       ///< The one-shot ones.
  std::vector<std::string> notes;  ///< What was assumed in reading, and what looked wrong.
  std::vector<NegotiatedScenario> scenarios;
  std::vector<Negotiation> negotiations;  ///< The rounds under any other protocol.
};

/// Whose decisions count: people's, and simulated ones in a simulated session or among themselves. A
/// stand-in's and an agent's never do.
[[nodiscard]] BySide<bool> participants_of(const Rounds& data, const Round& round);
[[nodiscard]] BySide<bool> participants_of(const Rounds& data, const Negotiation& negotiation);

}  // namespace ctlab
