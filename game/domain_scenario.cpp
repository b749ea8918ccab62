#include "game/domain_scenario.hpp"

namespace ctlab {

DomainScenario::DomainScenario(DomainCase facts) : facts_(std::move(facts)) {
  for (const Side side : both_sides) {
    Brief brief{facts_.title,  facts_.story,  facts_.roles,         facts_.notes[side],
                facts_.domain, facts_.points, facts_.profiles[side]};
    brief.interests = facts_.interests[side];
    brief.trends = facts_.trends[side];
    private_briefs_[side] = Shared<Brief>(brief);
    brief.other = facts_.profiles[other(side)];
    open_briefs_[side] = Shared<Brief>(std::move(brief));
  }
}

std::string DomainScenario::describe(Outcome outcome) const {
  const std::vector<Issue>& issues = facts_.domain.issues();
  std::string text;
  for (int issue = 0; issue < static_cast<int>(issues.size()); ++issue) {
    if (issue > 0) text += "; ";
    text += issues[issue].name + ": " + issues[issue].values[facts_.domain.value_of(outcome, issue)];
  }
  return text;
}

BySide<Score> DomainScenario::scores(Outcome outcome) const {
  return {in_points(facts_.profiles.proposer.utility(facts_.domain, outcome), facts_.points),
          in_points(facts_.profiles.responder.utility(facts_.domain, outcome), facts_.points)};
}

BySide<Score> DomainScenario::no_deal() const {
  return {in_points(facts_.profiles.proposer.reservation, facts_.points),
          in_points(facts_.profiles.responder.reservation, facts_.points)};
}

BySide<Discount> DomainScenario::discounts() const {
  return {{facts_.profiles.proposer.discount}, {facts_.profiles.responder.discount}};
}

void DomainScenario::show_task(View& view) const {
  view.brief = (view.secret ? private_briefs_ : open_briefs_)[view.side];
}

}  // namespace ctlab
