#include "models/delegate/delegate.hpp"

namespace ctlab {

std::variant<Query, Act> delegate_step(const View& blind, const DelegateSettings& /*settings*/) {
  return Act{blind.standing_offer() != nullptr ? ActKind::accept : ActKind::walk_away};
}

}  // namespace ctlab
