#include "models/adviser/adviser.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "game/frontier.hpp"
#include "models/agents/arguments.hpp"
#include "models/agents/mirror.hpp"
#include "models/beliefs/belief.hpp"
#include "models/preferences/testimony.hpp"

namespace ctlab {

namespace {

using wire::Advice;

/// Advice is logged whole, and further digits would only fill the log.
double rounded(double number) { return std::round(number * 1e4) / 1e4; }

wire::Plotted plotted(const Outlook& outlook, Outcome outcome) {
  return {outlook.terms(outcome), rounded(outlook.own()[outcome]), rounded(outlook.other()[outcome])};
}

std::vector<wire::Plotted> plotted(const Outlook& outlook, const std::vector<Outcome>& outcomes) {
  std::vector<wire::Plotted> all;
  all.reserve(outcomes.size());
  for (const Outcome outcome : outcomes) all.push_back(plotted(outlook, outcome));
  return all;
}

/// One of `outcomes` for each cell that has any, in a grid of `side` by `side` over the plot.
std::vector<Outcome> one_in_each_cell(const Outlook& outlook, const UnitScale& own_scale,
                                      const std::vector<Outcome>& outcomes, int side) {
  const auto place = [&](double share) { return std::min(static_cast<int>(share * side), side - 1); };
  // The first or the best of each cell would line up along its edge.
  const auto lot = [](Outcome outcome) { return static_cast<std::uint32_t>(outcome + 1) * 2'654'435'761U; };
  const std::vector<Score>& own = outlook.own();
  const std::vector<double>& other = outlook.other();
  std::vector<Outcome> cells(static_cast<std::size_t>(side) * side, -1);
  for (const Outcome outcome : outcomes) {
    Outcome& kept = cells[place(own_scale(own[outcome])) * side + place(other[outcome])];
    if (lot(outcome) >= lot(kept)) kept = outcome;
  }
  std::erase(cells, -1);
  return cells;
}

/// From the finest grid whose occupied cells are few enough.
std::vector<Outcome> covering_sample(const Outlook& outlook) {
  if (std::ssize(outlook.ranked()) <= Advice::max_outcomes) return outlook.ranked();
  const UnitScale own_scale(outlook.own());
  int side = 64;
  const std::vector<Outcome> fine = one_in_each_cell(outlook, own_scale, outlook.ranked(), side);
  std::vector<Outcome> sample = fine;
  while (std::ssize(sample) > Advice::max_outcomes)
    sample = one_in_each_cell(outlook, own_scale, fine, --side);
  return sample;
}

/// By rising own score. It goes by the rounded numbers, so that no point shown beats another.
std::vector<wire::Plotted> estimated_frontier(const Outlook& outlook) {
  const std::vector<double>& other = outlook.other();
  std::vector<wire::Plotted> frontier;
  double most = -1;
  for (const Outcome outcome : outlook.ranked()) {
    if (other[outcome] <= most) continue;
    most = other[outcome];
    const wire::Plotted point = plotted(outlook, outcome);
    if (!frontier.empty() && point.other == frontier.back().other) continue;
    if (!frontier.empty() && point.own == frontier.back().own) frontier.pop_back();
    frontier.push_back(point);
  }
  std::ranges::reverse(frontier);
  return frontier;
}

void add_solutions(Advice& advice, Frontier::Point no_deal) {
  Frontier frontier;
  for (const wire::Plotted& point : advice.frontier) frontier.add({point.own, point.other});
  const auto outcome_at = [&](std::optional<Frontier::Point> point) -> std::optional<wire::Plotted> {
    if (!point) return std::nullopt;
    return *std::ranges::find(advice.frontier, point->proposer, &wire::Plotted::own);
  };
  advice.nash = outcome_at(frontier.nash(no_deal));
  advice.kalai = outcome_at(frontier.kalai(no_deal));
}

/// Keeps both ends, both solutions, and points at even steps between.
void thin_frontier(Advice& advice) {
  if (std::ssize(advice.frontier) <= Advice::max_frontier) return;
  constexpr std::size_t steps = Advice::max_frontier - 3;
  const std::vector<wire::Plotted> all = std::exchange(advice.frontier, {});
  std::size_t step = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool due = i == step * (all.size() - 1) / steps;
    if (due) ++step;
    if (due || all[i] == advice.nash || all[i] == advice.kalai) advice.frontier.push_back(all[i]);
  }
}

std::vector<wire::PlottedOffer> classified_offers(const Outlook& outlook, const View& view) {
  std::vector<wire::PlottedOffer> offers;
  BySide<std::optional<wire::Plotted>> latest;
  for (const Move& move : view.history) {
    if (move.act.kind != ActKind::offer) continue;
    wire::PlottedOffer offer{move.by, plotted(outlook, outlook.find(move.act.terms))};
    if (const std::optional<wire::Plotted> before = std::exchange(latest[move.by], offer.at)) {
      const double mine = offer.at.own - before->own;
      const double theirs = offer.at.other - before->other;
      offer.move = move.by == view.side ? classify_move(mine, theirs) : classify_move(theirs, mine);
    }
    offers.push_back(offer);
  }
  if (std::ssize(offers) > Advice::max_offers)
    offers.erase(offers.begin(), offers.end() - Advice::max_offers);
  return offers;
}

wire::Counsel counsel_for(const Outlook& outlook, const View& view) {
  const MirrorMove move = mirror_move(outlook, view);
  wire::Counsel counsel{move.act, move.reason};
  if (move.bid) counsel.bid = plotted(outlook, *move.bid);
  return counsel;
}

}  // namespace

Advice advise(const View& seen) {
  const View view = as_elicited(seen);
  Outlook outlook;
  outlook.update(view);
  Advice advice{.outcomes = plotted(outlook, covering_sample(outlook)),
                .frontier = estimated_frontier(outlook),
                .offers = classified_offers(outlook, view),
                .estimate = outlook.estimate()};
  for (double& share : advice.estimate) share = rounded(share);
  add_solutions(advice, {rounded(view.course.value().no_deal), rounded(outlook.other_no_deal())});
  thin_frontier(advice);
  if (view.turn == view.side && !view.legal.empty() && !must_reply(view))
    advice.counsel = counsel_for(outlook, view);
  return advice;
}

}  // namespace ctlab
