#include "experiments/study/study_file.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

Study study_seating(const std::string& agent, const std::string& settings) {
  return parse_study({{"study.toml", "format = 1\nname = 'test'\nseed = 3\nperiods = 1\n" + settings +
                                         "\n[[conditions]]\nname = 'only'\nview = 'task'\nseats = 2\n"
                                         "agent_seats." +
                                         agent + " = 1\n"}});
}

TEST_CASE("a study refuses an agent that cannot play its protocol") {
  const std::string alternating = "protocol = { kind = 'alternating', turns = 6 }";
  for (const char* agent : {"mirror", "boulware", "linear", "conceder"}) {
    CHECK(study_seating(agent, alternating).agents.contains(agent));
    CHECK_THROWS_WITH(study_seating(agent, ""), Mentions("study.toml:10") && Mentions("several turns"));
  }
  for (const char* agent : {"equilibrium", "nash"})
    CHECK_THROWS_WITH(study_seating(agent, alternating), Mentions("only the one-shot offer"));
  for (const char* agent : {"random", "simulated"}) {
    CHECK_NOTHROW(study_seating(agent, alternating));
    CHECK_NOTHROW(study_seating(agent, ""));
  }
  CHECK_THROWS_WITH(
      study_seating("mirror", alternating + "\ndropouts = { rule = 'stand-in', agent = 'nash' }"),
      Mentions("study.toml:6") && Mentions("only the one-shot offer"));
  CHECK_THROWS_WITH(study_seating("linear", alternating + "\n[[agents]]\nname = 'linear'\nexponent = 0"),
                    Mentions("study.toml:8") && Mentions("exponent"));
}

}  // namespace
}  // namespace ctlab
