#include "experiments/simulated/population.hpp"

#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

const std::string three_populations = R"(format = 1
[table]
precision = { mean = 0.5, sd = 0.1 }
kindness = -0.25
willingness = { mean = 1 }
sensitivity = 0.15
[task]
precision = 1
kindness = 2
willingness = 3
sensitivity = 4
[task-with-payoffs]
precision = 5
kindness = 6
willingness = 7
sensitivity = 8
)";

Populations populations_with(const std::string& old, const std::string& fresh) {
  std::string text = three_populations;
  return parse_populations(text.replace(text.find(old), old.size(), fresh), "p.toml");
}

TEST_CASE("each view gets its own population, and a bare number is a trait with no spread") {
  const Populations populations = parse_populations(three_populations, "p.toml");
  const Population& table = populations[static_cast<int>(ViewKind::table)];
  CHECK(table.precision.mean == 0.5);
  CHECK(table.precision.sd == 0.1);
  CHECK(table.kindness.mean == -0.25);
  CHECK(table.kindness.sd == 0);
  CHECK(table.willingness.mean == 1);
  CHECK(table.sensitivity.mean == 0.15);
  CHECK(populations[static_cast<int>(ViewKind::task)].sensitivity.mean == 4);
  CHECK(populations[static_cast<int>(ViewKind::task_with_payoffs)].willingness.mean == 7);
}

TEST_CASE("a bad populations file is refused with the line and the cause") {
  CHECK_THROWS_WITH(populations_with("format = 1", "format = 2"),
                    Mentions("p.toml:1") && Mentions("format 1"));
  CHECK_THROWS_WITH(populations_with("kindness", "kindnes"), Mentions("p.toml:4") && Mentions("kindnes"));
  CHECK_THROWS_WITH(populations_with("sd = 0.1", "sd = -1"), Mentions("p.toml:3") && Mentions("sd"));
  CHECK_THROWS_WITH(populations_with("sd =", "spread ="), Mentions("p.toml:3") && Mentions("spread"));
  CHECK_THROWS_WITH(populations_with("0.15", "0"), Mentions("p.toml:6") && Mentions("above 0"));
  CHECK_THROWS_WITH(populations_with("-0.25", "nan"), Mentions("p.toml:4"));
  CHECK_THROWS_WITH(populations_with("kindness = 2", ""), Mentions("p.toml:7") && Mentions("kindness"));
  CHECK_THROWS_WITH(populations_with("[task]", "[tusk]"), Mentions("p.toml:7") && Mentions("tusk"));
  CHECK_THROWS_WITH(parse_populations("format = 1", "p.toml"), Mentions("no [task] table"));
}

}  // namespace
}  // namespace ctlab
