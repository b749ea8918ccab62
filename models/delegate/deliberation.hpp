// One step of a delegate: what it believes, and what follows.
#pragma once

#include "models/delegate/settings.hpp"
#include "models/delegate/shortlist.hpp"

namespace ctlab {

class Deliberation {
 public:
  /// `opponent` has been updated with `blind`, which must outlive this.
  Deliberation(const View& blind, const Outlook& opponent);

  /// The comparison that is worth most, if that is more than it costs and the owner may be asked.
  [[nodiscard]] std::optional<Query> question(const DelegateSettings& settings) const;
  [[nodiscard]] Act act() const;

 private:
  Deliberation(const View& blind, const Outlook& opponent, const PreferenceBelief& owner);

  [[nodiscard]] int best_offer() const;

  const View& blind_;
  OutcomeNames names_;
  Horizon horizon_;
  std::vector<Outcome> shortlist_;
  Openings openings_;
  OrdinalUtilities utilities_;
  Plan plan_;
};

}  // namespace ctlab
