#include "game/random.hpp"

#include <boost/random/discrete_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <numeric>

namespace ctlab {

Seed derive(Seed seed, std::int64_t number) {
  // Two rounds of SplitMix64's finaliser, so that (seed, n + 1) and (seed + 1, n) are unrelated.
  const auto mix = [](std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  };
  return mix(mix(seed) ^ static_cast<std::uint64_t>(number));
}

Seed derive(Seed seed, std::string_view purpose) {
  for (const char letter : purpose) seed = derive(seed, static_cast<unsigned char>(letter));
  return derive(seed, -1);
}

int Random::below(int count) { return boost::random::uniform_int_distribution<int>(0, count - 1)(engine_); }

double Random::uniform() { return boost::random::uniform_01<double>()(engine_); }

double Random::normal() { return boost::random::normal_distribution<double>()(engine_); }

int Random::weighted(std::span<const double> weights) {
  return boost::random::discrete_distribution<int>(weights.begin(), weights.end())(engine_);
}

std::vector<int> Random::permutation(int count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  shuffle(order);
  return order;
}

}  // namespace ctlab
