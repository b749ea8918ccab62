// A scenario played under a protocol: a copyable value with legal acts.
#pragma once

#include <memory>

#include "game/protocol.hpp"
#include "game/scenario.hpp"

namespace ctlab {

class Bargain {
 public:
  explicit Bargain(std::shared_ptr<const Scenario> scenario, const Procedure& procedure = {});

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const std::shared_ptr<const Scenario>& shared_scenario() const { return scenario_; }
  [[nodiscard]] const Procedure& procedure() const { return procedure_; }
  [[nodiscard]] const std::vector<Move>& history() const { return history_; }
  [[nodiscard]] const std::vector<Aside>& asides() const { return asides_; }
  [[nodiscard]] std::optional<Fate> fate() const { return fate_; }
  /// Who ran out of time, or left.
  [[nodiscard]] std::optional<Side> abandoned_by() const { return abandoned_by_; }
  /// None once it has ended.
  [[nodiscard]] std::optional<Side> turn() const;
  [[nodiscard]] std::vector<ActKind> legal(Side side) const;
  /// What the side may do although it is the other's turn.
  [[nodiscard]] std::vector<ActKind> out_of_turn(Side side) const;
  [[nodiscard]] int turns_used() const { return protocol_->turns_used(history_); }
  /// Towards the deadline, from 0 to 1: of the present turn, or of the one that ended it.
  [[nodiscard]] double progress() const;
  [[nodiscard]] BySide<Discount> discounts() const;
  /// None unless it was agreed.
  [[nodiscard]] std::optional<Outcome> deal() const { return deal_; }
  /// Those of the deal, or else of no deal; discounted.
  [[nodiscard]] BySide<Score> scores() const;

  /// The move as it is recorded: net terms, and a pass for an offer that changes nothing.
  /// Throws InputError, with the reason, if it is not legal now.
  [[nodiscard]] Move checked(const Move& move) const;
  /// Takes a move that `checked` returned.
  void play(const Move& move);
  void say(Side by, Remark remark);
  /// So long since the bargain began. It counts only where there is a time limit.
  void set_elapsed(Millis elapsed) { elapsed_ = elapsed; }
  void extend(Millis by) { procedure_.time_limit += by; }
  /// Ends it in no deal: by a side's timeout or dropout, or by the time limit, which is nobody's doing.
  void abandon(Fate fate, std::optional<Side> by);
  /// Both sides take another deal in place of the agreed one.
  void amend(Outcome deal) { deal_ = deal; }

 private:
  /// What a side knows of the task, which is all that claims are about.
  [[nodiscard]] View task_of(Side side) const;
  [[nodiscard]] Act checked_claim(Side by, const Claim& claim) const;
  [[nodiscard]] Act checked_attack(Side by, const Terms& alternative) const;

  std::shared_ptr<const Scenario> scenario_;
  Procedure procedure_;
  const Protocol* protocol_;
  std::vector<Move> history_;
  std::vector<Aside> asides_;
  Millis elapsed_ = 0;
  std::optional<Fate> fate_;
  std::optional<Side> abandoned_by_;
  std::optional<Outcome> deal_;
};

}  // namespace ctlab
