#include "game/links.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ctlab {

namespace {

constexpr double all_visitors = 1000;
constexpr double share_following_links = 0.8;
/// 0.8 to this power leaves far less than one visitor misplaced.
constexpr int surfing_steps = 60;

/// For each outcome, the visitors of each site.
using Traffic = std::vector<std::vector<int>>;

std::string site_name(int site) { return {static_cast<char>('A' + site)}; }

std::string link_change_name(const LinkChoice& choice, int weight) {
  const char* verb = weight == 0   ? " drops its link to "
                     : weight == 1 ? " links weakly to "
                                   : " links strongly to ";
  return site_name(choice.from) + verb + site_name(choice.to);
}

int settings_of(const LinkChoice& choice) { return static_cast<int>(choice.weights.size()) + 1; }

Traffic traffic_of(const LinkWeb& web) {
  int count = 1;
  for (const LinkChoice& choice : web.choices) count *= settings_of(choice);
  Traffic traffic(count);
  SiteTable links = web.links;
  for (Outcome outcome = 0; outcome < count; ++outcome) {
    int rest = outcome;
    for (const LinkChoice& choice : web.choices) {
      const int setting = rest % settings_of(choice);
      rest /= settings_of(choice);
      links[choice.from][choice.to] =
          setting == 0 ? web.links[choice.from][choice.to] : choice.weights[setting - 1];
    }
    traffic[outcome] = popularity(links);
  }
  return traffic;
}

Score rated(int tenths) { return static_cast<Score>(tenths) / LinkWeb::own_rating; }

Score opinion_spread(const std::vector<int>& ratings, const std::vector<int>& visitors) {
  return rated(std::inner_product(ratings.begin(), ratings.end(), visitors.begin(), 0));
}

/// Achieved by half of the most that any outcome moves the site in `direction`, and worth just that.
GoalGraph::Goal popularity_goal(const Traffic& traffic, int site, int direction, int rating) {
  GoalGraph::Goal goal{
      .name = (direction > 0 ? "More visitors for " : "Fewer visitors for ") + site_name(site),
      .serves = {0}};
  const auto moved = [&](Outcome outcome) { return direction * (traffic[outcome][site] - traffic[0][site]); };
  const auto count = static_cast<Outcome>(traffic.size());
  int most = 0;
  for (Outcome outcome = 0; outcome < count; ++outcome) most = std::max(most, moved(outcome));
  const int enough = (most + 1) / 2;
  for (Outcome outcome = 0; outcome < count; ++outcome) {
    if (most > 0 && moved(outcome) >= enough) goal.achieved_by.push_back(outcome);
    if (moved(outcome) < 0) goal.threatened_by.push_back(outcome);
  }
  goal.worth = rated(std::max(0, direction * rating) * enough);
  return goal;
}

/// Serves the popularity goals that it furthers when nothing else changes, and is worth what it then gains.
GoalGraph::Goal link_goal(const Traffic& traffic, const std::vector<int>& ratings, const LinkChoice& choice,
                          int setting, int stride) {
  GoalGraph::Goal goal{.name = link_change_name(choice, choice.weights[setting - 1])};
  const Outcome alone = setting * stride;
  for (int site = 0; site < static_cast<int>(ratings.size()); ++site) {
    const int moved = traffic[alone][site] - traffic[0][site];
    if (moved != 0) goal.serves.push_back(2 * site + (moved > 0 ? 1 : 2));
  }
  for (Outcome outcome = 0; outcome < static_cast<Outcome>(traffic.size()); ++outcome) {
    const int chosen = outcome / stride % settings_of(choice);
    if (chosen != 0) (chosen == setting ? goal.achieved_by : goal.threatened_by).push_back(outcome);
  }
  goal.worth = std::max(0.0, opinion_spread(ratings, traffic[alone]) - opinion_spread(ratings, traffic[0]));
  return goal;
}

GoalGraph goals_of(const LinkWeb& web, const Traffic& traffic, Side side) {
  const std::vector<int>& ratings = web.ratings[side];
  GoalGraph graph;
  // Which outcomes achieve the top goal would give the ratings away, so its worth is all in its means.
  graph.goals.push_back({.name = "Spread my opinion"});
  for (int site = 0; site < static_cast<int>(ratings.size()); ++site) {
    graph.goals.push_back(popularity_goal(traffic, site, 1, ratings[site]));
    graph.goals.push_back(popularity_goal(traffic, site, -1, ratings[site]));
  }
  int stride = 1;
  for (const LinkChoice& choice : web.choices) {
    for (int setting = 1; setting < settings_of(choice); ++setting)
      graph.goals.push_back(link_goal(traffic, ratings, choice, setting, stride));
    stride *= settings_of(choice);
  }
  return graph;
}

}  // namespace

std::vector<int> popularity(const SiteTable& links) {
  const std::size_t sites = links.size();
  std::vector<double> visitors(sites, all_visitors / static_cast<double>(sites));
  std::vector<double> arriving(sites);
  std::vector<int> outgoing(sites);
  for (std::size_t from = 0; from < sites; ++from)
    outgoing[from] = std::accumulate(links[from].begin(), links[from].end(), 0);
  for (int step = 0; step < surfing_steps; ++step) {
    std::fill(arriving.begin(), arriving.end(), 0);
    double jumping = all_visitors;
    for (std::size_t from = 0; from < sites; ++from) {
      if (outgoing[from] == 0) continue;
      const double following = share_following_links * visitors[from];
      jumping -= following;
      const double by_weight = following / outgoing[from];
      for (std::size_t to = 0; to < sites; ++to) arriving[to] += by_weight * links[from][to];
    }
    for (std::size_t site = 0; site < sites; ++site)
      visitors[site] = arriving[site] + jumping / static_cast<double>(sites);
  }
  std::vector<int> rounded(sites);
  for (std::size_t site = 0; site < sites; ++site)
    rounded[site] = static_cast<int>(std::lround(visitors[site]));
  return rounded;
}

LinkScenario::LinkScenario(LinkWeb web) : web_(std::move(web)) {
  const Traffic traffic = traffic_of(web_);
  scores_.reserve(traffic.size());
  for (const std::vector<int>& visitors : traffic) {
    scores_.push_back(
        {opinion_spread(web_.ratings.proposer, visitors), opinion_spread(web_.ratings.responder, visitors)});
  }
  for (const Side side : both_sides) {
    graphs_[side] = Shared<GoalGraph>(goals_of(web_, traffic, side));
    // A score may be negative, and delay must never improve one.
    Score& floor = discounts_[side].floor;
    for (const BySide<Score>& both : scores_) floor = std::min(floor, both[side]);
  }
}

std::string LinkScenario::describe(Outcome outcome) const {
  std::string text;
  for (const LinkChoice& choice : web_.choices) {
    const int setting = outcome % settings_of(choice);
    outcome /= settings_of(choice);
    if (setting != 0)
      text += (text.empty() ? "" : "; ") + link_change_name(choice, choice.weights[setting - 1]);
  }
  return text.empty() ? "no change" : text;
}

void LinkScenario::show_task(View& view) const {
  view.graph = graphs_[view.side];
  // A claim is judged against the status quo, even in a view that lists no outcomes.
  if (view.options.empty())
    view.options.push_back({.terms = Bid{0}, .own = no_deal()[view.side], .no_deal = true, .secret = true});
}

}  // namespace ctlab
