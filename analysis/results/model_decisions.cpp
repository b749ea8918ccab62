#include "analysis/results/model_decisions.hpp"

#include <map>

namespace ctlab {

Decisions decisions_of(const Arm& arm, std::optional<Dependency> only) {
  Decisions decisions;
  std::map<int, std::shared_ptr<const Menu>> menus;
  for (const Play& play : arm.plays) {
    if (only && play.payoffs->dependency != *only) continue;
    const int game = play.round->game;
    if (play.decided()) {
      auto& menu = menus[game];
      if (!menu) menu = std::make_shared<const Menu>(proposer_menu(*play.payoffs));
      decisions.proposer.push_back({play.people.proposer, game, menu, play.round->exchange});
    }
    if (play.answered()) {
      DealBenefit offer;
      for (const Side side : both_sides) offer[side] = play.benefit()[side];
      decisions.responder.push_back(answer_decision(play.people.responder, game, offer, play.accepted()));
    }
  }
  return decisions;
}

}  // namespace ctlab
