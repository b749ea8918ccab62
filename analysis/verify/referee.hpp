// One round's rules and scores, written a second time: it shares no code with the session's `Bargain`.
#pragma once

#include "analysis/verify/chat_judge.hpp"
#include "analysis/verify/claim_judge.hpp"
#include "experiments/study/study.hpp"
#include "game/domain_scenario.hpp"
#include "game/listing.hpp"

namespace ctlab {

/// An objection is a reason in words, or empty if there is none.
class Referee {
 public:
  /// The study must outlive it.
  Referee(const Study& study, int game, const Condition& condition);

  /// The undiscounted scores of an offer, or of no deal for no terms.
  [[nodiscard]] BySide<Score> worth(const Terms& terms) const;

  /// The time for the whole negotiation, with what the experimenter has added.
  void allow(Millis time_limit) { procedure_.time_limit = time_limit; }
  void open(Side side, wire::Phase phase, Millis now);
  void answer(Side side, bool agree);
  /// These return their objection. The move, offer or aside counts all the same, so that one fault is
  /// reported once.
  [[nodiscard]] std::string play(const Move& move, Millis now);
  [[nodiscard]] std::string offer_closing(const Terms& terms);
  [[nodiscard]] std::string say(const Aside& aside, bool by_agent, Millis now);
  void close() { closed_ = true; }

  /// Once a move has ended the bidding.
  [[nodiscard]] std::optional<Fate> fate() const { return fate_; }
  [[nodiscard]] Side turn() const { return turn_; }
  [[nodiscard]] bool out_of_time(Millis now) const;
  /// `scenario` is searched only where the log says that it holds nothing better.
  [[nodiscard]] std::string object_to(wire::Closing closing, const Scenario& scenario) const;
  /// Discounted, if the round closes now.
  [[nodiscard]] BySide<Score> final_scores(Millis now) const;

 private:
  [[nodiscard]] std::string object_to_move(const Move& move, Millis now) const;
  [[nodiscard]] std::string object_to_terms(const Terms& terms) const;
  [[nodiscard]] std::string object_to_claim(Side by, const Claim& claim) const;
  [[nodiscard]] std::string object_to_alternative(Side by, const Terms& terms) const;
  [[nodiscard]] std::string object_to_query(Side by, const Query& query, bool by_agent);
  [[nodiscard]] ClaimStanding standing_of(Side by, const Claim& claim) const;
  void follow_dialogue(const Move& move);
  [[nodiscard]] bool allows(ActKind kind) const;
  [[nodiscard]] double progress(Millis now) const;

  const Game* game_ = nullptr;  ///< Or else one of the next two.
  const DomainCase* domain_ = nullptr;
  const Listing* listing_ = nullptr;
  const Condition& condition_;
  Procedure procedure_;
  bool advised_;
  ChatJudge chat_;
  bool closed_ = false;

  BySide<wire::Phase> phases_{wire::Phase::preparation, wire::Phase::preparation};
  std::optional<Millis> bidding_since_;
  Side turn_ = Side::proposer;
  int turns_ = 0;  ///< Used up.
  std::optional<ActKind> last_;
  Terms offer_;                 ///< The latest that could be scored, or the alternative that was conceded.
  std::optional<Claim> claim_;  ///< The latest, if it was possible.
  Terms alternative_;           ///< Of the latest attack.
  std::optional<Fate> fate_;
  double ended_at_ = 0;  ///< The progress of the move that gave `fate_`.
  BySide<bool> wants_search_;
  std::optional<Terms> closing_offer_;
  BySide<bool> takes_closing_;
  BySide<bool> asked_;     ///< A query awaits its verdict.
  BySide<int> questions_;  ///< Of a delegate.
  BySide<int> signals_;    ///< Since the last move.
};

}  // namespace ctlab
