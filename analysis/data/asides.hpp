// What was said beside the acts of a negotiation, with what the true preferences tell of it.
#pragma once

#include "analysis/data/negotiations.hpp"
#include "experiments/session/records.hpp"

namespace ctlab {

/// A tip is an aside of its own, each time that it appears. The private asides of a `withdrawn` side are left
/// out, and so are messages and ratings, which `talk_of` has.
[[nodiscard]] std::vector<NegotiationAside> asides_of(const RoundRecord& record, BySide<bool> withdrawn);

/// Works out each aside's fields from `words` on. Throws InputError for one that does not fit the scenario.
void appraise_asides(std::vector<NegotiationAside>& asides, const NegotiatedScenario& scenario);

/// The side's last profile, or its last before any refinement. Null if it has none.
[[nodiscard]] const NegotiationAside* elicited_profile(const Negotiation& round, Side side, bool unrefined);

/// Those of the side's delegate, and not those that refine a profile.
[[nodiscard]] int questions_asked(const Negotiation& round, Side side);

/// The discounted utility less the cost of those questions. None in a study without delegates.
[[nodiscard]] std::optional<double> net_utility(const Negotiation& round, Side side);

}  // namespace ctlab
