// Seeded draws that are the same with every compiler and standard library.
#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "game/seed.hpp"

namespace ctlab {

/// The seed of a stream of its own, such as `derive(derive(seed, "cell order"), period)`.
[[nodiscard]] Seed derive(Seed seed, std::string_view purpose);
[[nodiscard]] Seed derive(Seed seed, std::int64_t number);

template <class First, class Second, class... Rest>
[[nodiscard]] Seed derive(Seed seed, const First& first, const Second& second, const Rest&... rest) {
  return derive(derive(seed, first), second, rest...);
}

class Random {
 public:
  explicit Random(Seed seed) : engine_(seed) {}

  /// One of 0 to `count` - 1.
  int below(int count);
  /// In [0, 1).
  double uniform();
  /// Standard normal.
  double normal();
  bool chance(double probability) { return uniform() < probability; }
  /// An index, in proportion to `weights`, which are not negative and not all zero.
  int weighted(std::span<const double> weights);

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }
  /// 0 to `count` - 1, shuffled.
  std::vector<int> permutation(int count);

 private:
  boost::random::mt19937_64 engine_;
};

}  // namespace ctlab
