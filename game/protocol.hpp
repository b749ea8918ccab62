// A protocol says who may do what, given the moves so far. It knows nothing of what is bargained over.
// A new one needs only `legal`, and its place in `ProtocolKind` and `protocol_of`.
#pragma once

#include <optional>
#include <vector>

#include "game/procedure.hpp"

namespace ctlab {

class Protocol {
 public:
  virtual ~Protocol() = default;

  /// None while the bargain goes on. Only then may `turn` and `legal` be asked. By default, it ends when a
  /// side accepts, rejects or walks away.
  [[nodiscard]] virtual std::optional<Fate> fate(const std::vector<Move>& history) const;
  /// What an agreed bargain agreed on: by default, the latest offer. Null if there is none.
  [[nodiscard]] virtual const Terms* deal_terms(const std::vector<Move>& history) const;
  /// By default, the sides alternate.
  [[nodiscard]] virtual Side turn(const std::vector<Move>& history) const;
  /// How many of the deadline's turns the moves have used up.
  [[nodiscard]] virtual int turns_used(const std::vector<Move>& history) const {
    return static_cast<int>(history.size());
  }
  /// `turns_left` counts this one.
  [[nodiscard]] virtual std::vector<ActKind> legal(const std::vector<Move>& history,
                                                   int turns_left) const = 0;
  /// What the side that is not to move may do meanwhile.
  [[nodiscard]] virtual std::vector<ActKind> out_of_turn(const std::vector<Move>& /*history*/) const {
    return {};
  }
};

/// The proposer makes one offer or none, and the responder accepts or rejects.
[[nodiscard]] const Protocol& one_shot();

/// The sides take turns to accept, counter or walk away (Rubinstein 1982). Nobody could answer an offer in
/// the last turn, so there the choice is to accept or reject.
[[nodiscard]] const Protocol& alternating_offers();

/// Alternating offers in which a side may ask for the reason behind an offer, once, and then attack it
/// (Rovatsos, Rahwan, Fischer and Weiss 2005). The question and its answer use up a turn each, so asking
/// never changes who makes the last offer.
[[nodiscard]] const Protocol& offers_with_reasons();

/// The sides talk by turns, until either makes a final offer or quits, in its turn or not. The other then
/// accepts or rejects (He, Chen, Balakrishnan and Liang 2018). The last two turns are kept for that.
[[nodiscard]] const Protocol& haggling();

[[nodiscard]] const Protocol& protocol_of(ProtocolKind kind);

}  // namespace ctlab
