#include "game/scenario.hpp"

#include <string>

#include "game/error.hpp"

namespace ctlab {

Outcome Scenario::find_bid(const Terms& terms) const {
  const auto* bid = std::get_if<Bid>(&terms);
  if (bid == nullptr || bid->outcome < 0 || bid->outcome >= outcome_count())
    throw InputError(R"(an offer needs an "outcome" from 0 to )" + std::to_string(outcome_count() - 1));
  return bid->outcome;
}

}  // namespace ctlab
