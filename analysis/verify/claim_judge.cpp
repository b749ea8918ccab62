#include "analysis/verify/claim_judge.hpp"

#include <algorithm>

#include "game/path_finder.hpp"

namespace ctlab {

namespace {

ClaimStanding standing_if(bool holds) { return holds ? ClaimStanding::holds : ClaimStanding::untrue; }

bool is_place_in(int place, const auto& list) { return place >= 0 && place < std::ssize(list); }

double stake_in(const Profile& profile, std::size_t issue) {
  const auto [least, most] = std::ranges::minmax(profile.evaluations[issue]);
  return profile.weights[issue] * (most - least);
}

}  // namespace

ClaimStanding judge_claim(const Game& game, Side by, const Claim& claim) {
  if (claim.kind == Claim::Kind::goal) {
    const Square square{claim.subject, claim.detail};
    return game.board.contains(square) ? standing_if(square == game.goal_of(by)) : ClaimStanding::impossible;
  }
  if (claim.kind == Claim::Kind::none || claim.detail != 0 || !is_place_in(claim.subject, game.colors()))
    return ClaimStanding::impossible;
  const Color color = game.colors()[claim.subject];
  const int held = game.players[by].chips.count(color);
  const std::vector<Route> routes = suggest_routes(game, by, game.players[by].chips);
  int most_needed = 0;
  for (const Route& route : routes) {
    if (route.missing.total() == routes.front().missing.total())
      most_needed = std::max(most_needed, route.needed.count(color));
  }
  return standing_if(claim.kind == Claim::Kind::problem ? most_needed > held
                                                        : held > 0 && most_needed >= held);
}

ClaimStanding judge_claim(const DomainCase& facts, Side by, const Claim& claim) {
  const Profile& profile = facts.profiles[by];
  if (claim.kind == Claim::Kind::none || !is_place_in(claim.subject, profile.weights))
    return ClaimStanding::impossible;
  if (claim.kind == Claim::Kind::threat) {
    if (claim.detail != 0) return ClaimStanding::impossible;
    for (std::size_t issue = 0; issue < profile.weights.size(); ++issue) {
      if (stake_in(profile, issue) > stake_in(profile, claim.subject)) return ClaimStanding::untrue;
    }
    return ClaimStanding::holds;
  }
  const std::vector<double>& values = profile.evaluations[claim.subject];
  if (!is_place_in(claim.detail, values)) return ClaimStanding::impossible;
  const double named = values[claim.detail];
  const bool beaten = std::ranges::any_of(values, [&](double value) { return value > named; });
  const bool beats = std::ranges::any_of(values, [&](double value) { return value < named; });
  return standing_if(claim.kind == Claim::Kind::goal ? beats && !beaten : beaten && !beats);
}

bool satisfies(const Game& game, Side claimant, const Claim& claim, const Exchange& alternative) {
  if (claim.kind == Claim::Kind::goal) {
    Game claimed = game;
    claimed.players[claimant].goal = Square{claim.subject, claim.detail};
    const Chips after = chips_after(game, claimant, alternative);
    return after.contains(suggest_routes(claimed, claimant, after, 1).front().needed);
  }
  const Color color = game.colors().at(claim.subject);
  const bool proposer = claimant == Side::proposer;
  if (claim.kind == Claim::Kind::problem)
    return (proposer ? alternative.take : alternative.give).count(color) > 0;
  return (proposer ? alternative.give : alternative.take).count(color) == 0;
}

bool satisfies(const DomainCase& facts, const Claim& claim, Bid wanted, Bid alternative) {
  const int value = facts.domain.value_of(alternative.outcome, claim.subject);
  if (claim.kind == Claim::Kind::threat) return value == facts.domain.value_of(wanted.outcome, claim.subject);
  return claim.kind == Claim::Kind::goal ? value == claim.detail : value != claim.detail;
}

}  // namespace ctlab
