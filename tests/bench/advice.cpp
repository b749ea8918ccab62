// The time that advice takes from a fresh view, in every turn of a negotiation on the largest ANAC domain
// and on boards.
#include <fmt/format.h>

#include "formats/files/genius.hpp"
#include "game/domain_scenario.hpp"
#include "game/generator.hpp"
#include "game/lens.hpp"
#include "game/priorities.hpp"
#include "game/trails_scenario.hpp"
#include "models/adviser/adviser.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/places.hpp"

namespace {

using namespace ctlab;

void time_advice(std::string_view name, const std::shared_ptr<const Scenario>& scenario, int turns) {
  Bargain bargain(scenario, {.kind = ProtocolKind::alternating, .turns = turns});
  const Lens lens{.secret = true};
  for (const Side side : both_sides) bargain.say(side, true_priorities(lens.view(bargain, side)));
  std::vector<double> times;
  while (const std::optional<Side> side = bargain.turn()) {
    const View view = lens.view(bargain, *side);
    times.push_back(milliseconds_for([&] { return advise(view); }));
    // Each makes the suggested bid even where the advice is to accept, so that all turns are played.
    const wire::Counsel counsel = advise(view).counsel.value();
    bargain.play(
        bargain.checked({*side, counsel.bid ? Act{ActKind::offer, counsel.bid->terms} : counsel.as_act()}));
  }
  std::ranges::sort(times);
  fmt::print("Advice on {}, {} outcomes, in {} turns: median {:.1f} ms, slowest {:.1f} ms\n", name,
             scenario->outcome_count(), times.size(), times[times.size() / 2], times.back());
}

}  // namespace

int main() {
  const auto board = [](const GeneratorOptions& options) {
    return std::make_shared<TrailsScenario>(generate_games(options, 1, 1)[0]);
  };
  time_advice("a 4 by 4 board", board({.own_goals = true}), 40);
  time_advice("a 16 by 16 board", board({.rows = 16, .columns = 16, .chips = 16, .own_goals = true}), 4);

  const auto folder = testing::reference_file("data/genius/travel");
  if (!folder) return 0;
  const GeniusDomain genius = parse_genius_domain(read_file(*folder / "domain.xml"), "travel");
  const auto profile = [&](const char* name) {
    return parse_genius_profile(read_file(*folder / name), name, genius).profile;
  };
  const auto travel = std::make_shared<DomainScenario>(
      DomainCase{.domain = genius.domain, .profiles = {profile("first.xml"), profile("second.xml")}});
  time_advice("travel", travel, 40);
}
