#include "tests/lab/chaos.hpp"

#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

TEST_CASE("300 sessions full of faults all end, lose and double nothing, and replay exactly") {
  Tally tally;
  for (Seed seed = 1; seed <= 300; ++seed)
    REQUIRE_THAT(survive_chaos(seed, tally), Catch::Matchers::Equals(""));
  for (const char* what :
       {"crashes", "full disks", "duplicates", "rounds timeout", "rounds dropout", "rounds agreed",
        "event moved", "event seated", "event paused", "event curtailed", "event withdrawn", "event extended",
        "rounds deadline", "event advised", "event closing-offered", "event labelled"}) {
    INFO(what);
    CHECK(tally[what] >= 5);
  }
}

}  // namespace
}  // namespace ctlab::testing
