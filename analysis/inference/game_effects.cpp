#include "analysis/inference/game_effects.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab {

namespace {

/// The games, or the groups in each condition.
struct EffectFactor {
  std::vector<int> level_of;  ///< By round.
  std::vector<int> rounds;    ///< By level, as is the next.
  std::vector<double> effects;

  void add_round(int level) {
    level_of.push_back(level);
    if (level >= std::ssize(rounds)) rounds.resize(level + 1);
    ++rounds[level];
  }

  [[nodiscard]] std::ptrdiff_t levels_used() const {
    return std::ssize(rounds) - std::ranges::count(rounds, 0);
  }

  /// Moves each level's mean from `residuals` into its effect, and returns the largest such move.
  double absorb(std::vector<double>& residuals) {
    effects.resize(rounds.size());
    std::vector<double> means(rounds.size());
    for (std::size_t i = 0; i < residuals.size(); ++i) means[level_of[i]] += residuals[i];
    double largest = 0;
    for (std::size_t level = 0; level < means.size(); ++level) {
      means[level] /= std::max(1, rounds[level]);
      effects[level] += means[level];
      largest = std::max(largest, std::abs(means[level]));
    }
    for (std::size_t i = 0; i < residuals.size(); ++i) residuals[i] -= means[level_of[i]];
    return largest;
  }
};

}  // namespace

std::optional<std::array<Sample, 2>> without_dealt_games(const Sample& first, const Sample& second) {
  EffectFactor groups;
  EffectFactor games;
  std::vector<double> residuals;
  for (const int condition : {0, 1}) {
    for (const Observation& round : condition == 0 ? first : second) {
      groups.add_round(2 * round.group + condition);
      games.add_round(round.game);
      residuals.push_back(round.value);
    }
  }
  if (2 * std::ssize(residuals) > groups.levels_used() * games.levels_used()) return std::nullopt;

  // Groups come first. What the data cannot tell from a group's effect then stays with the group, as noise,
  // which errs on the safe side; taking out the games' plain means would find differences that are not there.
  constexpr int max_sweeps = 200;
  double first_move = 0;
  for (int sweep = 0; sweep < max_sweeps; ++sweep) {
    groups.absorb(residuals);
    const double move = games.absorb(residuals);
    if (sweep == 0) first_move = move;
    if (move <= 1e-10 * first_move) break;
  }
  std::array samples{first, second};
  for (Sample& sample : samples) {
    for (Observation& round : sample) round.value -= games.effects[round.game];
  }
  return samples;
}

}  // namespace ctlab
