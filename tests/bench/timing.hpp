// The benchmarks' stopwatch.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>

namespace ctlab {

/// The median of five runs.
template <class Work>
double milliseconds_for(Work work) {
  std::array<double, 5> times{};
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    (void)work();
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::sort(times.begin(), times.end());
  return times[2];
}

}  // namespace ctlab
