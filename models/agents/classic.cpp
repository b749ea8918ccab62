#include "models/agents/classic.hpp"

#include <algorithm>
#include <tuple>

#include "game/random.hpp"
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
  Act negotiate(const View& view, Random& random) {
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
