#include "experiments/simulated/negotiator.hpp"

#include <map>
#include <set>

#include "experiments/simulated/participant.hpp"
#include "tests/models/duels.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

TEST_CASE("simulated negotiators end soon and in varied ways, though the clock stands still") {
  constexpr int runs = 300;
  const auto scenario = drawn_domain(1);
  std::map<Fate, int> fates;
  std::set<Outcome> deals;
  int soon = 0;
  for (int run = 0; run < runs; ++run) {
    const Bargain end = play_out(Bargain(scenario, {ProtocolKind::alternating, 0, 300'000}), {.secret = true},
                                 {simulated_agent(default_populations(), derive(1, run)).get(),
                                  simulated_agent(default_populations(), derive(2, run)).get()},
                                 run);
    ++fates[*end.fate()];
    soon += end.turns_used() <= 20;
    CHECK(end.turns_used() < 50);
    for (const Side side : both_sides) CHECK(end.scores()[side] >= scenario->no_deal()[side] - 1e-9);
    if (end.deal()) deals.insert(*end.deal());
  }
  CHECK(soon > 0.9 * runs);
  CHECK(fates[Fate::agreed] > 0.7 * runs);
  CHECK(fates[Fate::walked_away] > 0);
  CHECK(deals.size() >= 10);
}

TEST_CASE("a simulated negotiator repeats itself, and follows advice as often as its trait says") {
  // Nobody leaves in the first turn of their own accord.
  const Shared advice(wire::Advice{.counsel = wire::Counsel{.act = ActKind::walk_away}});
  const Scenarios scenarios = drawn_domains(2, 300);
  for (const char* label : {"A1", "A2"}) {
    int followed = 0;
    for (const auto& scenario : scenarios) {
      const View view = Lens{.secret = true}.view(Bargain(scenario, alternating_turns(20)), Side::proposer);
      const Act alone = simulated_act(default_populations(), 7, label, view);
      CHECK(alone.kind == ActKind::offer);
      const Act advised = simulated_act(default_populations(), 7, label, view, advice);
      followed += advised.kind == ActKind::walk_away;
      CHECK((advised.kind == ActKind::walk_away || advised == alone));
    }
    CHECK(followed / 300.0 == Approx(draw_negotiator(7, label).heed).margin(0.09));
  }
}

}  // namespace
}  // namespace ctlab::testing
