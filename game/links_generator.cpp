#include <algorithm>
#include <cmath>

#include "game/links.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

constexpr double chance_of_link = 0.45;
constexpr int strongest_rating = 8;
constexpr int third_party_choices = 2;
constexpr Score clear_link_gain = 10;
constexpr int least_mutual_link_deals = 8;

/// Links are drawn apart from opinions, so that what both sides see tells nothing of the ratings.
SiteTable draw_site_links(Random& random, int sites) {
  SiteTable links(sites, std::vector<int>(sites));
  for (int from = 0; from < sites; ++from) {
    for (int to = 0; to < sites; ++to) {
      const bool bargainers = from < 2 && to < 2;
      if (from != to && !bargainers && random.chance(chance_of_link)) links[from][to] = 1 + random.below(2);
    }
  }
  return links;
}

std::vector<int> ratings_by_likeness(const std::vector<double>& opinions, int site) {
  std::vector<int> ratings(opinions.size());
  for (std::size_t rated = 0; rated < opinions.size(); ++rated) {
    const double likeness = std::max(-1.0, 1 - 3 * std::abs(opinions[site] - opinions[rated]));
    ratings[rated] = static_cast<int>(std::lround(strongest_rating * likeness));
  }
  ratings[site] = LinkWeb::own_rating;
  return ratings;
}

LinkWeb draw_link_web(Random& random, int sites) {
  LinkWeb web{.links = draw_site_links(random, sites)};
  std::vector<double> opinions(sites);
  for (double& opinion : opinions) opinion = random.uniform();
  for (const Side side : both_sides) {
    const int site = static_cast<int>(side);
    web.ratings[side] = ratings_by_likeness(opinions, site);
    web.choices.push_back({site, 1 - site, {1, 2}});
    const std::vector<int> others = random.permutation(sites - 2);
    for (int place = 0; place < third_party_choices; ++place) {
      const int to = 2 + others[place];
      web.choices.push_back({site, to, {web.links[site][to] == 0 ? 2 : 0}});
    }
  }
  return web;
}

/// Both can gain clearly, and no outcome is the best for both.
bool worth_bargaining(const LinkScenario& scenario) {
  const BySide<Score> no_deal = scenario.no_deal();
  BySide<Score> best = no_deal;
  int mutual = 0;
  for (Outcome outcome = 1; outcome < scenario.outcome_count(); ++outcome) {
    const BySide<Score> scores = scenario.scores(outcome);
    for (const Side side : both_sides) best[side] = std::max(best[side], scores[side]);
    if (std::min(scores.proposer - no_deal.proposer, scores.responder - no_deal.responder) >= clear_link_gain)
      ++mutual;
  }
  for (Outcome outcome = 1; outcome < scenario.outcome_count(); ++outcome) {
    if (scenario.scores(outcome) == best) return false;
  }
  return mutual >= least_mutual_link_deals;
}

}  // namespace

LinkWeb generate_links(Seed seed, int sites) {
  Random random(seed);
  while (true) {
    LinkWeb web = draw_link_web(random, sites);
    if (worth_bargaining(LinkScenario(web))) return web;
  }
}

}  // namespace ctlab
