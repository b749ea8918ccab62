#include "models/choice/softmax.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

// Both versions do the same operations in the same order, with no fused multiply-add, so they agree exactly.
#if defined(__x86_64__) && !defined(CTLAB_THREAD_SANITIZER)  // The choice is made before that is set up.
#define CTLAB_ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define CTLAB_ALSO_FOR_AVX2
#endif

namespace ctlab {

namespace {

constexpr int lanes = 4;
// Never passed by value, since the two versions would pass them differently.
// Clang assumes an alignment of 32 in an alias and behind a reference, so data are reached only by pointers
// to this typedef. NOLINTNEXTLINE(modernize-use-using)
typedef double Lanes __attribute__((vector_size(32), aligned(8), may_alias));
using LaneBits [[gnu::vector_size(32)]] = std::uint64_t;

[[gnu::always_inline]] inline const Lanes* lanes_at(const double* values) {
  return reinterpret_cast<const Lanes*>(values);
}

[[gnu::always_inline]] inline double sum_of_lanes(const Lanes& x) { return (x[0] + x[2]) + (x[1] + x[3]); }

/// For values up to zero, to a few units in the last place: exp(x) = 2^k exp(r), with Taylor's series for the
/// small r. Eigen's exp is bound to the instructions of the whole build.
[[gnu::always_inline]] inline void exponentiate(Lanes& x) {
  constexpr double rounder = 0x1.8p52;  // Adding it leaves the nearest integer in the low bits.
  constexpr double ln2_high = 0x1.62e42feep-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  const Lanes least = Lanes{} + least_log_odds;
  x = x < least ? least : x;
  const Lanes rounded = x * std::numbers::log2e + rounder;
  const Lanes k = rounded - rounder;
  const Lanes r = x - k * ln2_high - k * ln2_low;
  const Lanes r2 = r * r;
  const Lanes r4 = r2 * r2;
  const Lanes low = r + r2 * (1 / 2.0 + r * (1 / 6.0));
  const Lanes middle = (1 / 24.0 + r * (1 / 120.0)) + r2 * (1 / 720.0 + r * (1 / 5040.0));
  const Lanes high = (1 / 40320.0 + r * (1 / 362880.0)) + r2 * (1 / 3628800.0 + r * (1 / 39916800.0));
  const Lanes series = 1 + (low + r4 * (middle + r4 * (high + r4 * (1 / 479001600.0))));
  x = series * reinterpret_cast<Lanes>((reinterpret_cast<LaneBits>(rounded) + 1023) << 52);
}

/// `values` is laid out as a set's are, and has at least four rows. The last block of four ends with the last
/// row, and gives no odds to rows that the block before it had.
CTLAB_ALSO_FOR_AVX2 double softmax_of_rows(Softmax& out, const double* values, std::ptrdiff_t rows, int ties,
                                           const double* weights, bool moments) {
  const int width = out.width;
  const std::ptrdiff_t blocks = (rows + lanes - 1) / lanes;
  const auto column = [=](int feature, std::ptrdiff_t block) {
    return values + (feature + 1) * rows + std::min(block * lanes, rows - lanes);
  };
  Lanes* odds = reinterpret_cast<Lanes*>(out.scratch.data());
  Lanes most{};
  for (std::ptrdiff_t block = 0; block < blocks; ++block) {
    Lanes utility = weights[0] * *lanes_at(column(0, block));
    for (int i = 1; i < width; ++i) utility += weights[i] * *lanes_at(column(i, block));
    odds[block] = utility;
    most = most < utility ? utility : most;
  }
  const double largest = std::max(std::max(most[0], most[1]), std::max(most[2], most[3]));
  for (std::ptrdiff_t block = 0; block < blocks; ++block) {
    Lanes each = odds[block] - largest;
    exponentiate(each);
    odds[block] = each * *lanes_at(column(-1, block));
  }
  static constexpr double kept_lanes[] = {0, 0, 0, 1, 1, 1, 1};
  odds[blocks - 1] *= *lanes_at(kept_lanes + (rows - 1) % lanes);
  Lanes sum{};
  for (std::ptrdiff_t block = 0; block < blocks; ++block) sum += odds[block];
  const double chosen_odds = ties * std::exp(-largest);
  const double total = chosen_odds + sum_of_lanes(sum);

  for (int i = 0; moments && i < width; ++i) {
    sum = Lanes{};
    for (std::ptrdiff_t block = 0; block < blocks; ++block) sum += odds[block] * *lanes_at(column(i, block));
    const double mean = out.means[i] = sum_of_lanes(sum) / total;
    for (int j = 0; j <= i; ++j) {
      const double other_mean = out.means[j];
      sum = Lanes{};
      // Centring first keeps the variance accurate when one alternative is almost certain.
      for (std::ptrdiff_t block = 0; block < blocks; ++block) {
        sum +=
            odds[block] * (*lanes_at(column(i, block)) - mean) * (*lanes_at(column(j, block)) - other_mean);
      }
      out.covariances[j * width + i] = (sum_of_lanes(sum) + chosen_odds * mean * other_mean) / total;
    }
  }
  return -largest - std::log(total);
}

}  // namespace

double Softmax::evaluate(const ChoiceSet& set, const double* weights, bool moments) {
  const std::size_t needed = set.rows + lanes * (width + 2);
  if (scratch.size() < needed) scratch.resize(needed);
  if (set.rows >= lanes) return softmax_of_rows(*this, set.counts(), set.rows, set.ties, weights, moments);
  // A short set is filled up with rows that count for nothing.
  double* padded = scratch.data() + lanes;
  for (int i = 0; i <= width; ++i) {
    for (int row = 0; row < lanes; ++row)
      padded[i * lanes + row] = row < set.rows ? set.counts()[i * set.rows + row] : 0;
  }
  return softmax_of_rows(*this, padded, lanes, set.ties, weights, moments);
}

}  // namespace ctlab
