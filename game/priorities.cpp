#include "game/priorities.hpp"

#include <algorithm>
#include <set>

#include "game/error.hpp"
#include "game/path_finder.hpp"

namespace ctlab {

std::vector<double> topic_stakes(const View& view) {
  std::vector<double> importance(topic_count(view));
  if (view.brief) {
    const Profile& own = view.brief->own;
    for (std::size_t issue = 0; issue < importance.size(); ++issue) {
      const auto [least, most] =
          std::minmax_element(own.evaluations[issue].begin(), own.evaluations[issue].end());
      importance[issue] = own.weights[issue] * (*most - *least);
    }
  } else if (view.game) {
    const Chips missing =
        suggest_routes(*view.game, view.side, view.game->players[view.side].chips, 1)[0].missing;
    const std::vector<Color> colors = view.game->colors();
    for (std::size_t color = 0; color < colors.size(); ++color)
      importance[color] = missing.count(colors[color]);
  }
  return importance;
}

int topic_count(const View& view) {
  if (view.brief) return static_cast<int>(view.brief->domain.issues().size());
  return view.game ? static_cast<int>(view.game->colors().size()) : 0;
}

Priorities true_priorities(const View& view) {
  const std::vector<double> importance = topic_stakes(view);
  std::vector<int> ranking;
  for (int topic = 0; topic < static_cast<int>(importance.size()); ++topic) {
    if (importance[topic] > 0) ranking.push_back(topic);
  }
  std::stable_sort(ranking.begin(), ranking.end(),
                   [&](int left, int right) { return importance[left] > importance[right]; });
  return {ranking};
}

void check_priorities(const Priorities& priorities, const View& view) {
  const int count = topic_count(view);
  std::set<int> seen;
  for (const int topic : priorities.ranking) {
    if (topic < 0 || topic >= count || !seen.insert(topic).second)
      throw InputError("a ranking names each of the topics 0 to " + std::to_string(count - 1) +
                       " at most once");
  }
}

}  // namespace ctlab
