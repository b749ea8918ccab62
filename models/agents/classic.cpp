#include "models/agents/classic.hpp"

#include <algorithm>
#include <tuple>

#include "game/claims.hpp"
#include "game/random.hpp"
#include "models/agents/arguments.hpp"
#include "models/agents/prospects.hpp"
#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

/// Among options that hurt neither side; of equals, no deal or else the one that moves the fewest chips.
template <class Merit>
int best_harmless(const Prospects& prospects, Merit merit) {
  int best = prospects.no_deal;
  for (int index = 0; index < std::ssize(prospects.options); ++index) {
    const Option& option = prospects.options[index];
    const Option& leader = prospects.options[best];
    if (option.own < 0 || option.other < 0 || merit(option) < merit(leader)) continue;
    if (merit(option) > merit(leader) || chips_moved(option) < chips_moved(leader)) best = index;
  }
  return best;
}

class EquilibriumAgent final : public Agent {
 public:
  Act act(const Turn& turn) override {
    const Prospects prospects(turn.view);
    if (must_answer(turn.view)) return answer(prospects.options[*prospects.offered].own >= 0);
    return prospects.propose(
        best_harmless(prospects, [](const Option& option) { return std::pair(option.own, option.other); }));
  }
};

class NashAgent final : public Agent {
 public:
  Act act(const Turn& turn) override {
    const Prospects prospects(turn.view);
    const bool answering = must_answer(turn.view);
    const int fair = best_harmless(prospects, [&](const Option& option) {
      const auto [proposer, responder] =
          answering ? std::pair(option.other, option.own) : std::pair(option.own, option.other);
      return std::tuple(proposer * responder, proposer, responder);
    });
    if (!answering) return prospects.propose(fair);
    return answer(prospects.options[*prospects.offered].own >= prospects.options[fair].own);
  }
};

class RandomAgent final : public Agent {
 public:
  Act act(const Turn& turn) override {
    Random random(turn.seed);
    if (turn.view.course) return negotiate(turn.view, random);
    if (must_answer(turn.view)) return answer(random.chance(0.5));
    const Prospects prospects(turn.view);
    return prospects.propose(random.below(static_cast<int>(prospects.options.size())));
  }

 private:
  static Act any_reason(const View& view, Random& random) {
    std::vector<Claim> claims = possible_claims(view);
    if (view.course->truthful)
      std::erase_if(claims, [&](const Claim& claim) { return !is_true(view, claim); });
    if (claims.empty() || random.chance(0.25)) return {ActKind::withhold};
    return {.kind = ActKind::inform, .claim = claims[random.below(static_cast<int>(claims.size()))]};
  }

  /// A doubt, unless one of a few draws is a legal alternative.
  Act any_attack(const View& view, Random& random) {
    outlook_.update(view);
    const std::vector<Outcome>& outcomes = outlook_.ranked();
    for (int draws = random.below(4); draws > 0; --draws) {
      const Terms terms = outlook_.terms(outcomes[random.below(static_cast<int>(outcomes.size()))]);
      if (is_legal_alternative(view, terms)) return {ActKind::attack, terms};
    }
    return {ActKind::attack};
  }

  Act negotiate(const View& view, Random& random) {
    if (may(view, ActKind::inform)) return any_reason(view, random);
    if (must_reply(view)) return {random.chance(0.3) ? ActKind::concede : ActKind::insist};
    if (may(view, ActKind::ask_reason) && random.chance(0.3)) return {ActKind::ask_reason};
    if (may(view, ActKind::attack) && random.chance(0.6)) return any_attack(view, random);
    if (!may(view, ActKind::offer)) return answer(random.chance(0.5));
    if (may(view, ActKind::accept) && random.chance(0.1)) return {ActKind::accept};
    outlook_.update(view);
    const std::vector<Outcome>& outcomes = outlook_.ranked();
    if (outcomes.empty()) return {ActKind::walk_away};
    return {ActKind::offer, outlook_.terms(outcomes[random.below(static_cast<int>(outcomes.size()))])};
  }

  Outlook outlook_;
};

}  // namespace

std::unique_ptr<Agent> equilibrium_agent() { return std::make_unique<EquilibriumAgent>(); }
std::unique_ptr<Agent> nash_agent() { return std::make_unique<NashAgent>(); }
std::unique_ptr<Agent> random_agent() { return std::make_unique<RandomAgent>(); }

}  // namespace ctlab
