#include "analysis/inference/group_test.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "analysis/inference/game_effects.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// Values in the first condition and in the second: of a group's rounds, a session's groups, or a block's
/// units.
using ByCondition = std::array<Sample, 2>;

/// Units among which conditions are swapped.
struct SwapBlock {
  std::vector<double> values;  ///< Less their mean.
  /// 1 for a unit of the first condition and 0 for the others, less their mean.
  std::vector<double> treated;
  std::vector<char> labels;  ///< Which units have the first condition.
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

/// Which units have the first condition in each arrangement; the true one comes first.
struct Labelings {
  std::vector<std::vector<char>> true_labels;  ///< By block. With the seed, they fix the rest.
  Seed seed = 0;
  std::vector<std::vector<std::uint8_t>> bits;  ///< By eight units at a time, and then by arrangement.
};

double count_arrangements(const std::vector<std::vector<char>>& blocks) {
  double count = 1;
  for (const std::vector<char>& labels : blocks) {
    const auto first = std::ranges::count(labels, 1);
    for (int i = 1; i <= first; ++i) count = count * static_cast<double>(std::ssize(labels) - first + i) / i;
  }
  return count;
}

Labelings draw_labelings(std::vector<std::vector<char>> blocks, Seed seed) {
  Labelings labelings{blocks, seed};
  const double count = count_arrangements(blocks);
  const auto tried = static_cast<std::size_t>(std::min<double>(count, max_arrangements));
  std::size_t units = 0;
  for (const std::vector<char>& labels : blocks) units += labels.size();
  labelings.bits.assign((units + 7) / 8, std::vector<std::uint8_t>(tried));
  Random random(derive(seed, "permutation test"));
  for (std::size_t arrangement = 0; arrangement < tried; ++arrangement) {
    bool carry = true;  // Enumerating turns the blocks like an odometer's wheels.
    std::size_t unit = 0;
    for (std::vector<char>& labels : blocks) {
      for (const char label : labels) {
        labelings.bits[unit / 8][arrangement] |= label << (unit % 8);
        ++unit;
      }
      if (count > max_arrangements) {
        random.shuffle(labels);
      } else if (carry) {
        carry = !std::next_permutation(labels.begin(), labels.end());
      }
    }
  }
  return labelings;
}

/// Drawing them is most of a test's cost, and one design is tested on many measures, so the last are kept.
const Labelings& labelings_for(const std::vector<SwapBlock>& blocks, Seed seed) {
  thread_local Labelings last;
  std::vector<std::vector<char>> labels(blocks.size());
  std::ranges::transform(blocks, labels.begin(), &SwapBlock::labels);
  if (labels != last.true_labels || seed != last.seed) last = draw_labelings(std::move(labels), seed);
  return last;
}

/// The true arrangement comes first.
std::vector<Arrangement> arrange(const std::vector<SwapBlock>& blocks, Seed seed) {
  const Labelings& labelings = labelings_for(blocks, seed);
  std::vector<Arrangement> parts;
  for (const SwapBlock& block : blocks) {
    for (std::size_t i = 0; i < block.values.size(); ++i)
      parts.push_back({block.values[i], block.treated[i]});
  }
  const auto plus = [](Arrangement one, Arrangement other) {
    return Arrangement{one.statistic + other.statistic, one.carried + other.carried};
  };
  std::vector<Arrangement> arrangements(labelings.bits.front().size());
  for (std::size_t byte = 0; byte < labelings.bits.size(); ++byte) {
    std::array<Arrangement, 256> sums;  // Over each subset of these eight units.
    for (std::size_t bit = 0; bit < 8 && 8 * byte + bit < parts.size(); ++bit) {
      for (std::size_t rest = 0; rest < (1U << bit); ++rest)
        sums[(1U << bit) + rest] = plus(sums[rest], parts[8 * byte + bit]);
    }
    for (std::size_t i = 0; i < arrangements.size(); ++i)
      arrangements[i] = plus(arrangements[i], sums[labelings.bits[byte][i]]);
  }
  // In these units the true arrangement's statistic is the least-squares difference.
  const double unit = 1 / arrangements.front().carried;
  for (Arrangement& arrangement : arrangements) {
    arrangement = {arrangement.statistic * unit, arrangement.carried * unit};
  }
  return arrangements;
}

/// Were d the true difference, an arrangement would be as extreme as the true one where
/// |statistic - d * carried| >= |observed - d|, which holds between two roots around `observed`.
std::optional<Interval> invert_test(const std::vector<Arrangement>& arrangements, double level) {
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
  const auto needed = static_cast<int>(std::ceil(level * static_cast<double>(lows.size()) - 1e-9));
  std::ranges::nth_element(lows, lows.begin() + needed - 1);
  std::ranges::nth_element(highs, highs.begin() + needed - 1, std::greater{});
  if (!std::isfinite(lows[needed - 1])) return std::nullopt;
  return Interval{lows[needed - 1], highs[needed - 1]};
}

}  // namespace

TestResult permute_groups(const Sample& first, const Sample& second, Seed seed,
                          const GroupTestOptions& options) {
  const auto adjusted = options.shared_games ? without_dealt_games(first, second) : std::nullopt;
  const std::vector<ByCondition> units =
      adjusted ? find_units((*adjusted)[0], (*adjusted)[1]) : find_units(first, second);
  if (units.empty()) return {.kind = TestKind::groups, .why_not = "a condition has no round with it"};
  std::vector<SwapBlock> blocks(units.size());
  std::ranges::transform(units, blocks.begin(), make_block);
  const std::vector<Arrangement> arrangements = arrange(blocks, seed);

  const double observed = arrangements.front().statistic;
  const auto share = [&](const auto& counts) {
    return static_cast<double>(std::ranges::count_if(arrangements, counts)) /
           static_cast<double>(arrangements.size());
  };
  const double as_extreme = std::abs(observed) - 1e-9 * (1 + std::abs(observed));
  return {
      .kind = TestKind::groups,
      .difference = observed,
      .interval = options.interval_level ? invert_test(arrangements, *options.interval_level) : std::nullopt,
      .p_value = share([&](const Arrangement& each) { return std::abs(each.statistic) >= as_extreme; }),
      // The true arrangement and its mirror image are as extreme whatever the data.
      .smallest_p = share([](const Arrangement& each) { return std::abs(each.carried) > 1 - 1e-9; }),
      .games_taken_out = adjusted.has_value()};
}

}  // namespace ctlab
