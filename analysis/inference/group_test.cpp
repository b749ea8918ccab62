#include "analysis/inference/group_test.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "game/random.hpp"

namespace ctlab {

namespace {

/// Values in the first condition and in the second: of a group's rounds, a session's groups, or a block's
/// units.
using ByCondition = std::array<Sample, 2>;

/// Units among which conditions are swapped.
struct SwapBlock {
  std::vector<double> values;  ///< Less their mean.
  std::vector<double>
      treated;               ///< 1 for a unit of the first condition and 0 for the others, less their mean.
  std::vector<char> labels;  ///< Which units have the first condition in the current arrangement.
};

/// The statistic under one arrangement, and how much of a true difference it would carry.
struct Arrangement {
  double statistic = 0;
  double carried = 0;
};

bool has_both(const ByCondition& unit) { return !unit[0].empty() && !unit[1].empty(); }

int session_of(const ByCondition& group) { return group[group[0].empty() ? 1 : 0].front().session; }

void add_means(ByCondition& peers, const ByCondition& unit) {
  for (const int condition : {0, 1}) {
    if (!unit[condition].empty()) peers[condition].push_back({.value = mean_of(unit[condition])});
  }
}

std::vector<ByCondition> find_units(const Sample& first, const Sample& second) {
  std::map<int, ByCondition> groups;
  for (const Observation& round : first) groups[round.group][0].push_back(round);
  for (const Observation& round : second) groups[round.group][1].push_back(round);

  std::vector<ByCondition> blocks;
  std::map<int, ByCondition> sessions;
  for (const auto& [id, group] : groups) {
    ByCondition& peers = has_both(group) ? blocks.emplace_back() : sessions[session_of(group)];
    add_means(peers, group);
  }
  ByCondition whole_sessions;
  for (const auto& [id, session] : sessions) {
    if (has_both(session)) {
      blocks.push_back(session);
    } else {
      add_means(whole_sessions, session);
    }
  }
  if (has_both(whole_sessions)) blocks.push_back(whole_sessions);
  return blocks;
}

SwapBlock make_block(const ByCondition& units) {
  Sample all = units[1];
  all.insert(all.end(), units[0].begin(), units[0].end());
  const double mean = mean_of(all);
  const double share = static_cast<double>(units[0].size()) / static_cast<double>(all.size());
  SwapBlock block;
  for (std::size_t i = 0; i < all.size(); ++i) {
    // The second condition's units come first, so that the true labels are the first permutation.
    const bool is_first = i >= units[1].size();
    block.values.push_back(all[i].value - mean);
    block.treated.push_back(is_first ? 1 - share : -share);
    block.labels.push_back(is_first ? 1 : 0);
  }
  return block;
}

double count_arrangements(const std::vector<ByCondition>& blocks) {
  double count = 1;
  for (const auto& [first, second] : blocks) {
    for (std::size_t i = 1; i <= first.size(); ++i) {
      count = count * static_cast<double>(second.size() + i) / static_cast<double>(i);
    }
  }
  return count;
}

/// The true arrangement comes first.
std::vector<Arrangement> arrange(std::vector<SwapBlock> blocks, double count, Seed seed) {
  Random random(derive(seed, "permutation test"));
  std::vector<Arrangement> arrangements(static_cast<std::size_t>(std::min<double>(count, max_arrangements)));
  for (Arrangement& arrangement : arrangements) {
    bool carry = true;  // Enumerating turns the blocks like an odometer's wheels.
    for (SwapBlock& block : blocks) {
      for (std::size_t i = 0; i < block.labels.size(); ++i) {
        arrangement.statistic += block.labels[i] * block.values[i];
        arrangement.carried += block.labels[i] * block.treated[i];
      }
      if (count > max_arrangements) {
        random.shuffle(block.labels);
      } else if (carry) {
        carry = !std::next_permutation(block.labels.begin(), block.labels.end());
      }
    }
  }
  // In these units the true arrangement's statistic is the least-squares difference.
  const double unit = arrangements.front().carried;
  for (Arrangement& arrangement : arrangements) {
    arrangement = {arrangement.statistic / unit, arrangement.carried / unit};
  }
  return arrangements;
}

/// Were d the true difference, an arrangement would be as extreme as the true one where
/// |statistic - d * carried| >= |observed - d|, which holds between two roots around `observed`.
std::optional<Interval> invert_test(const std::vector<Arrangement>& arrangements) {
  const double observed = arrangements.front().statistic;
  std::vector<double> lows;
  std::vector<double> highs;
  for (const auto& [statistic, carried] : arrangements) {
    const bool always = std::abs(carried) > 1 - 1e-9;
    const double one = always ? -HUGE_VAL : (observed - statistic) / (1 - carried);
    const double other = always ? HUGE_VAL : (observed + statistic) / (1 + carried);
    lows.push_back(std::min(one, other));
    highs.push_back(std::max(one, other));
  }
  std::ranges::sort(lows);
  std::ranges::sort(highs, std::greater{});
  const auto needed =
      static_cast<std::size_t>(std::ceil(significance_level * static_cast<double>(lows.size()) - 1e-9));
  if (!std::isfinite(lows[needed - 1])) return std::nullopt;
  return Interval{lows[needed - 1], highs[needed - 1]};
}

}  // namespace

TestResult permute_groups(const Sample& first, const Sample& second, Seed seed) {
  const std::vector<ByCondition> units = find_units(first, second);
  if (units.empty()) return {.kind = TestKind::groups, .why_not = "a condition has no round with it"};
  std::vector<SwapBlock> blocks(units.size());
  std::ranges::transform(units, blocks.begin(), make_block);
  const std::vector<Arrangement> arrangements = arrange(blocks, count_arrangements(units), seed);

  const double observed = arrangements.front().statistic;
  const auto share = [&](const auto& counts) {
    return static_cast<double>(std::ranges::count_if(arrangements, counts)) /
           static_cast<double>(arrangements.size());
  };
  const double as_extreme = std::abs(observed) - 1e-9 * (1 + std::abs(observed));
  return {.kind = TestKind::groups,
          .difference = observed,
          .interval = invert_test(arrangements),
          .p_value = share([&](const Arrangement& each) { return std::abs(each.statistic) >= as_extreme; }),
          // The true arrangement and its mirror image are as extreme whatever the data.
          .smallest_p = share([](const Arrangement& each) { return std::abs(each.carried) > 1 - 1e-9; })};
}

}  // namespace ctlab
