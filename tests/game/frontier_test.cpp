#include "game/frontier.hpp"

#include <algorithm>

#include "game/random.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

TEST_CASE("the Nash and Kalai-Smorodinsky points count from no deal") {
  Frontier frontier;
  for (const Frontier::Point point : {Frontier::Point{10, 0}, {9, 5}, {6, 7}, {3, 8}, {0, 10}, {5, 5}})
    frontier.add(point);
  CHECK(frontier.points().size() == 5);
  // Products 45, 42 and 24; smaller shares 0.5, 0.6 and 0.3.
  CHECK(frontier.nash({0, 0}) == Frontier::Point{9, 5});
  CHECK(frontier.kalai({0, 0}) == Frontier::Point{6, 7});
  // Gains (9, 1) and (6, 3).
  CHECK(frontier.nash({0, 4}) == Frontier::Point{6, 7});
  CHECK_FALSE(frontier.nash({8, 8}));
  CHECK_FALSE(frontier.kalai({8, 8}));
}

TEST_CASE("no outcome at all has a larger product or a larger smaller share than the two solutions") {
  Random random(3);
  const Frontier::Point no_deal{2, 5};
  for (int trial = 0; trial < 300; ++trial) {
    Frontier frontier;
    std::vector<Frontier::Point> gains{{1, 1}};
    frontier.add({3, 6});
    for (int i = 0; i < 15; ++i) {
      const Frontier::Point point{1.0 * random.below(20), 1.0 * random.below(40)};
      frontier.add(point);
      if (point.proposer >= 2 && point.responder >= 5)
        gains.push_back({point.proposer - 2, point.responder - 5});
    }
    const auto most = [&](const auto& merit) {
      return double{std::invoke(merit, std::ranges::max(gains, {}, merit))};
    };
    const Frontier::Point ideal{most(&Frontier::Point::proposer), most(&Frontier::Point::responder)};
    const auto product = [](Frontier::Point gain) { return gain.proposer * gain.responder; };
    const auto share = [&](Frontier::Point gain) {
      return std::min(gain.proposer / ideal.proposer, gain.responder / ideal.responder);
    };
    const auto gain_of = [](Frontier::Point point) {
      return Frontier::Point{point.proposer - 2, point.responder - 5};
    };
    REQUIRE(product(gain_of(frontier.nash(no_deal).value())) == most(product));
    REQUIRE(share(gain_of(frontier.kalai(no_deal).value())) == most(share));
  }
}

}  // namespace
}  // namespace ctlab
