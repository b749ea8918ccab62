// A scenario played under a protocol: a copyable value with legal acts.
#pragma once

#include <memory>

#include "game/protocol.hpp"
#include "game/scenario.hpp"

namespace ctlab {

class Bargain {
 public:
  Bargain(std::shared_ptr<const Scenario> scenario, const Protocol& protocol)
      : scenario_(std::move(scenario)), protocol_(&protocol) {}

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const std::vector<Move>& history() const { return history_; }
  [[nodiscard]] std::optional<Fate> fate() const { return fate_; }
  /// Who ran out of time, or left.
  [[nodiscard]] std::optional<Side> abandoned_by() const { return abandoned_by_; }
  /// None once it has ended.
  [[nodiscard]] std::optional<Side> turn() const;
  [[nodiscard]] std::vector<ActKind> legal(Side side) const;
  /// Those of the accepted offer, or else of no deal.
  [[nodiscard]] BySide<Score> scores() const;

  /// The move as it is recorded: net terms, and a pass for an offer that changes nothing.
  /// Throws InputError, with the reason, if it is not legal now.
  [[nodiscard]] Move checked(const Move& move) const;
  /// Takes a move that `checked` returned.
  void play(const Move& move);
  /// Ends it in no deal, by a timeout or a dropout.
  void abandon(Fate fate, Side by);

 private:
  std::shared_ptr<const Scenario> scenario_;
  const Protocol* protocol_;
  std::vector<Move> history_;
  std::optional<Fate> fate_;
  std::optional<Side> abandoned_by_;
};

}  // namespace ctlab
