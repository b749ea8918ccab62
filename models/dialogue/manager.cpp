#include "models/dialogue/manager.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>

namespace ctlab::dialogue {

namespace {

int bin_among(double value, std::initializer_list<double> edges) {
  return static_cast<int>(std::ranges::upper_bound(edges, value) - edges.begin());
}

/// How far a price lies from the side's hope to the other's. A seller takes the buyer's first bid for that.
int bin_of_ground(const Position& at, double price) {
  const double listed = at.listing.price;
  const double far = at.side == buyer_side ? listed : at.theirs().first_bid.value_or(0.7 * listed);
  const double span = std::max(std::abs(far - at.hope()), at.listing.step());
  const double given = at.side == buyer_side ? price - at.hope() : at.hope() - price;
  return bin_among(given / span, {0.1, 0.3, 0.45, 0.55, 0.7, 0.85});
}

int kind_of_last_line(const Party& party) {
  if (party.lines == 0) return 0;
  if (party.last.price) return 1;
  return party.last.intent == Intent::inquire ? 2 : 3;
}

}  // namespace

Situation situation_of(const Position& at, const Choices& choices) {
  const Party& own = at.own();
  const std::optional<double> bid = at.theirs().bid;
  const std::optional<Intent> heard = at.standing.heard_by(at.side);
  const int role = at.side == buyer_side ? 0 : 1;
  const double listed = at.listing.price;
  const std::array<int, trait_sizes.size()> values{
      role,
      role + 2 * (heard ? static_cast<int>(*heard) : intent_count),
      kind_of_last_line(own) + (own.bid ? 4 : 0) + (bid ? 8 : 0),
      bid ? bin_among(std::abs(at.own_price() - *bid) / listed, {0.02, 0.05, 0.1, 0.15, 0.25, 0.4}) : 7,
      role + 2 * (bid ? bin_of_ground(at, *bid) : 7),
      role + 2 * bin_of_ground(at, at.own_price()),
      role + 2 * (bid ? bin_among(*bid / listed, {0.5, 0.6, 0.7, 0.8, 0.9}) : 6),
      bin_among(at.standing.lines(), {1, 2, 4, 6, 9, 13, 19}),
      std::min(own.repeats, 3),
      std::min(at.theirs().repeats, 2),
      std::min(own.bids, 3),
      std::min(own.questions, 3)};
  Situation situation{.open = choices.open};
  int start = 0;
  for (std::size_t trait = 0; trait < values.size(); ++trait) {
    situation.rows[trait] = (start + values[trait]) * choice_count;
    start += trait_sizes[trait];
  }
  return situation;
}

ByChoice<double> Manager::chances(const Situation& situation) const {
  ByChoice<double> chances{};
  double top = std::numeric_limits<double>::lowest();
  for (int choice = 0; choice < choice_count; ++choice) {
    if (!situation.open[choice]) continue;
    for (const int row : situation.rows) chances[choice] += weights[row + choice];
    top = std::max(top, chances[choice]);
  }
  double total = 0;
  for (int choice = 0; choice < choice_count; ++choice) {
    if (situation.open[choice]) total += chances[choice] = std::exp(chances[choice] - top);
  }
  for (double& chance : chances) chance /= total;
  return chances;
}

void Manager::add_gradient(const Decision& decision, double scale, std::vector<double>& sum) const {
  ByChoice<double> excess = chances(decision.situation);
  excess.of(decision.choice) -= 1;
  for (const int row : decision.situation.rows) {
    for (int choice = 0; choice < choice_count; ++choice) sum[row + choice] -= scale * excess[choice];
  }
}

}  // namespace ctlab::dialogue
