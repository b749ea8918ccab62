#include "models/delegate/delegate.hpp"

#include "models/delegate/deliberation.hpp"

namespace ctlab {

std::variant<Query, Act> delegate_step(const View& blind, const DelegateSettings& settings) {
  Outlook opponent;
  opponent.update(blind);
  const Deliberation deliberation(blind, opponent);
  if (const std::optional<Query> query = deliberation.question(settings)) return *query;
  return deliberation.act();
}

}  // namespace ctlab
