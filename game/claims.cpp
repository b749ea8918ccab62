#include "game/claims.hpp"

#include <algorithm>

#include "game/path_finder.hpp"
#include "game/priorities.hpp"

namespace ctlab {

namespace {

using ClaimKind = Claim::Kind;

bool lists(const std::vector<Outcome>& outcomes, const Terms& terms) {
  const auto* bid = std::get_if<Bid>(&terms);
  return bid != nullptr && std::binary_search(outcomes.begin(), outcomes.end(), bid->outcome);
}

const Terms* latest_offer_by(const std::vector<Move>& history, Side by) {
  for (auto move = history.rbegin(); move != history.rend(); ++move) {
    if (move->by == by && move->act.kind == ActKind::offer) return &move->act.terms;
  }
  return nullptr;
}

bool true_on_board(const Game& game, Side side, const Claim& claim) {
  if (claim.kind == ClaimKind::goal) return game.goal_of(side) == Square{claim.subject, claim.detail};
  const Color color = game.colors().at(claim.subject);
  const Chips& held = game.players[side].chips;
  const std::vector<Route> routes = suggest_routes(game, side, held);
  // Any of the best routes will do, so that no tie decides what a person may say.
  return std::any_of(routes.begin(), routes.end(), [&](const Route& route) {
    if (route.missing.total() > routes.front().missing.total()) return false;
    if (claim.kind == ClaimKind::problem) return route.missing.count(color) > 0;
    return held.count(color) > 0 && route.needed.count(color) >= held.count(color);
  });
}

bool met_on_board(Game game, Side claimant, const Claim& claim, const Exchange& exchange) {
  const Chips after = chips_after(game, claimant, exchange);
  if (claim.kind == ClaimKind::goal) {
    game.players[claimant].goal = Square{claim.subject, claim.detail};
    return suggest_routes(game, claimant, after, 1).front().missing.total() == 0;
  }
  const Color color = game.colors().at(claim.subject);
  const int gained = after.count(color) - game.players[claimant].chips.count(color);
  return claim.kind == ClaimKind::problem ? gained > 0 : gained >= 0;
}

bool true_in_domain(const View& view, const Claim& claim) {
  if (claim.kind == ClaimKind::threat) {
    const std::vector<double> stakes = topic_stakes(view);
    return stakes[claim.subject] >= *std::max_element(stakes.begin(), stakes.end());
  }
  const std::vector<double>& values = view.brief->own.evaluations[claim.subject];
  const auto [worst, best] = std::minmax_element(values.begin(), values.end());
  return *best > *worst && values[claim.detail] == (claim.kind == ClaimKind::goal ? *best : *worst);
}

bool met_in_domain(const View& view, Side claimant, const Claim& claim, Bid bid) {
  const Domain& domain = view.brief->domain;
  const int value = domain.value_of(bid.outcome, claim.subject);
  if (claim.kind != ClaimKind::threat) return (value == claim.detail) == (claim.kind == ClaimKind::goal);
  const auto* wanted = std::get_if<Bid>(latest_offer_by(view.history, claimant));
  return wanted != nullptr && value == domain.value_of(wanted->outcome, claim.subject);
}

bool true_in_graph(const View& view, const Claim& claim) {
  const GoalGraph::Goal& goal = view.graph->goals[claim.subject];
  if (goal.worth <= 0 || claim.kind == ClaimKind::goal) return goal.worth > 0;
  if (claim.kind == ClaimKind::threat) {
    const Terms* theirs = latest_offer_by(view.history, other(view.side));
    return theirs != nullptr && lists(goal.threatened_by, *theirs);
  }
  return std::none_of(view.options.begin(), view.options.end(), [&](const Option& option) {
    return option.no_deal && lists(goal.achieved_by, option.terms);
  });
}

}  // namespace

std::vector<Claim> possible_claims(const View& view) {
  std::vector<Claim> claims;
  const auto add = [&](ClaimKind kind, int subject, int details) {
    for (int detail = 0; detail < details; ++detail) claims.push_back({kind, subject, detail});
  };
  for (int row = 0; view.game && row < view.game->board.rows(); ++row)
    add(ClaimKind::goal, row, view.game->board.columns());
  const int subjects = view.graph ? static_cast<int>(view.graph->goals.size()) : topic_count(view);
  for (int subject = 0; subject < subjects; ++subject) {
    const int details = view.brief ? static_cast<int>(view.brief->domain.issues()[subject].values.size()) : 1;
    if (!view.game) add(ClaimKind::goal, subject, details);
    add(ClaimKind::problem, subject, details);
    add(ClaimKind::threat, subject, 1);
  }
  return claims;
}

bool is_true(const View& view, const Claim& claim) {
  if (view.game) return true_on_board(*view.game, view.side, claim);
  return view.brief ? true_in_domain(view, claim) : true_in_graph(view, claim);
}

bool meets(const View& view, Side claimant, const Claim& claim, const Terms& terms) {
  if (view.game) return met_on_board(*view.game, claimant, claim, std::get<Exchange>(terms));
  if (view.brief) return met_in_domain(view, claimant, claim, std::get<Bid>(terms));
  const GoalGraph::Goal& goal = view.graph->goals[claim.subject];
  return claim.kind == ClaimKind::threat ? !lists(goal.threatened_by, terms) : lists(goal.achieved_by, terms);
}

const Claim* latest_claim(const std::vector<Move>& history) {
  for (auto move = history.rbegin(); move != history.rend(); ++move) {
    if (move->act.kind == ActKind::inform) return &move->act.claim;
  }
  return nullptr;
}

std::string describe_claim(const View& view, const Claim& claim) {
  const bool goal = claim.kind == ClaimKind::goal;
  const bool problem = claim.kind == ClaimKind::problem;
  if (view.game) {
    if (goal)
      return "My goal is at row " + std::to_string(claim.subject + 1) + ", column " +
             std::to_string(claim.detail + 1);
    Chips chip;
    chip.add(view.game->colors().at(claim.subject));
    return problem ? "I lack a chip " + chip.letters() : "I cannot spare my chips " + chip.letters();
  }
  if (view.graph) {
    const std::string& name = view.graph->goals.at(claim.subject).name;
    return (goal ? "My goal is: " : problem ? "Alone I cannot achieve: " : "Your offer threatens: ") + name;
  }
  const Issue& issue = view.brief->domain.issues().at(claim.subject);
  if (!goal && !problem) return "Giving way on " + issue.name + " would cost me most";
  return "On " + issue.name + ", " + issue.values.at(claim.detail) +
         (goal ? " is best for me" : " is worst for me");
}

}  // namespace ctlab
