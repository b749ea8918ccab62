// One pair's round in a session.
#pragma once

#include "experiments/session/records.hpp"
#include "game/lens.hpp"

namespace ctlab {

struct AsideTime {
  Millis at = 0;
  std::optional<Millis> response_ms;
};

struct Match {
  Bargain bargain;
  Lens lens;
  int group = 0;
  int period = 0;  ///< Into the group's periods.
  int pair = 0;
  BySide<PersonId> persons;
  BySide<PersonId> authors;  ///< The same, unless a stand-in took over after that side's last move.
  bool taken_over = false;
  std::string forfeit;  ///< Why an agent forfeited it, if one did.
  Millis opened_at = 0;
  std::vector<MoveRecord> moves;
  std::vector<TraceRecord> traces;
  /// These two are the log's, which a later change to the solver cannot alter.
  BySide<Score> no_deal;
  std::optional<BySide<Score>> scores;

  BySide<wire::Phase> phases;
  BySide<bool> answered;  ///< Its phase.
  std::optional<Millis> bidding_since;
  BySide<bool> advised;
  BySide<bool> delegated;
  BySide<int> first_steps;                   ///< Of the sides' screens in this round.
  BySide<Shared<wire::Advice>> advice;       ///< For the bargain as it stands, once it has come.
  BySide<std::optional<Millis>> advised_at;  ///< None once that advice has aged.
  std::vector<AsideTime> aside_times;        ///< One for each of the bargain's asides.
  std::vector<event::Label> labels;          ///< Of its messages in order, as far as the parser has come.
  std::vector<PhaseRecord> answers;
  std::optional<event::ClosingOffered> closing_offer;
  wire::Closing closing = wire::Closing::none;

  [[nodiscard]] bool both_in(wire::Phase phase) const { return phases == BySide<wire::Phase>{phase, phase}; }
  /// The side has a phase to answer, other than the bidding.
  [[nodiscard]] bool asks(Side side) const {
    return !scores && phases[side] != wire::Phase::bidding && !answered[side];
  }
  [[nodiscard]] bool to_move(Side side) const {
    return both_in(wire::Phase::bidding) && bargain.turn() == side;
  }
  [[nodiscard]] bool awaits_search() const {
    return !scores && both_in(wire::Phase::search) && answered.proposer && answered.responder;
  }
  [[nodiscard]] bool asks(Side side, wire::Phase phase) const { return asks(side) && phases[side] == phase; }
  /// The side's delegate has to ask or act, or its profile is to be refined.
  [[nodiscard]] bool awaits_assistant(Side side) const;
  /// The round is over, and the side has yet to rate its partner.
  [[nodiscard]] bool awaits_likeness(Side side) const {
    return scores && lens.channels.likeness && latest_remark<Likeness>(bargain.asides(), side) == nullptr;
  }
  /// When the whole negotiation runs out of time, if it can.
  [[nodiscard]] std::optional<Millis> deadline() const;
  /// What the bargain will be worth once `end` has had the same arguments.
  [[nodiscard]] BySide<Score> scores_after(const event::RoundClosed& closed, Millis now) const;
  /// Abandons the bargain, or amends its deal, as the closing says.
  void end(const event::RoundClosed& closed, Millis now);
  /// The lens's, without a turn before the bidding, or an ending before the round is closed.
  [[nodiscard]] View view(Side side) const;

  [[nodiscard]] Side side_of(PersonId person) const {
    return persons.proposer == person ? Side::proposer : Side::responder;
  }
};

}  // namespace ctlab
