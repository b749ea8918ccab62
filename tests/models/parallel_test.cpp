#include "models/parallel.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

TEST_CASE("every piece of work is done once, also when nested") {
  const int threads = GENERATE(0, 1, 5);
  std::vector<int> done(600);
  parallel_for(30, threads, [&](int i) { parallel_for(20, threads, [&](int j) { ++done[20 * i + j]; }); });
  CHECK(std::ranges::count(done, 1) == 600);
}

TEST_CASE("of several failures the first is reported, on any number of threads") {
  const int threads = GENERATE(1, 4);
  const auto work = [](int index) {
    if (index >= 7) throw std::runtime_error(std::to_string(index));
  };
  CHECK_THROWS_WITH(parallel_for(100, threads, work), "7");
}

}  // namespace
}  // namespace ctlab
