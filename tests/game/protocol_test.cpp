#include "game/protocol.hpp"

#include <memory>

#include "game/claims.hpp"
#include "game/lens.hpp"
#include "game/random.hpp"
#include "tests/game/sample_domain.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// Its terms, if it has any, are not those of the standing offer.
Act any_legal_act(const View& view, Random& random) {
  const auto one_of = [&](const auto& items) {
    return items.at(random.below(static_cast<int>(items.size())));
  };
  Act act{one_of(view.legal)};
  if (act.kind == ActKind::inform) act.claim = one_of(possible_claims(view));
  if (act.kind == ActKind::offer || (act.kind == ActKind::attack && random.chance(0.5))) {
    const auto* standing = std::get_if<Bid>(view.standing_offer());
    const int count = view.brief->domain.outcome_count();
    act.terms = Bid{((standing != nullptr ? standing->outcome : 0) + 1 + random.below(count - 1)) % count};
  }
  return act;
}

TEST_CASE("under every protocol, random play ends by the deadline, with a deal only if it was agreed") {
  const auto scenario = std::make_shared<DomainScenario>(pay_and_car());
  const Lens lens{};
  Random random(11);
  for (std::size_t kind = 0; kind < names(ProtocolKind{}).size(); ++kind) {
    int deals = 0;
    for (int round = 0; round < 200; ++round) {
      const int turns = 2 + random.below(9);
      Bargain bargain(scenario, {.kind = static_cast<ProtocolKind>(kind), .turns = turns, .truthful = false});
      while (const auto side = bargain.turn()) {
        REQUIRE(bargain.turns_used() < turns);
        REQUIRE(bargain.legal(other(*side)).empty());
        bargain.play(bargain.checked({*side, any_legal_act(lens.view(bargain, *side), random)}));
      }
      const bool agreed = bargain.fate() == Fate::agreed;
      REQUIRE(bargain.deal().has_value() == agreed);
      deals += agreed ? 1 : 0;
    }
    CHECK(deals > 0);
  }
}

}  // namespace
}  // namespace ctlab::testing
