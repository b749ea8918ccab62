// What the speakers of a labelled dialogue chose, although it names neither them nor the listing.
#pragma once

#include <vector>

#include "models/dialogue/generator.hpp"
#include "models/dialogue/manager.hpp"

namespace ctlab::dialogue {

struct ActSequence {
  Listing listing;                ///< Its price and target are guessed from the bids.
  std::vector<SpokenLine> lines;  ///< Without their texts, and none if nobody bids.
};

/// A bid below the dialogue's last is the buyer's, and one above it the seller's. Other lines alternate.
[[nodiscard]] ActSequence act_sequence_of(const Dialogue& dialogue);

/// Up to the agreement, and only those that were open to an agent. To end without one is a final offer.
[[nodiscard]] std::vector<Decision> decisions_in(const ActSequence& sequence);

}  // namespace ctlab::dialogue
