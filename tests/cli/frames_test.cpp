// ctlab frames, and frames files in a tournament, as a user runs them.
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

TEST_CASE("ctlab frames predicts how the slides' example goes on") {
  const Finished run = run_ctlab(
      {"frames", source_path("models/frames/example.json"), "--after", "request(agent_1, agent_2, X)"});
  CHECK_THAT(run.out, Mentions("0.9143          40%  example: accept(agent_2, agent_1, pay) > confirm("));
}

TEST_CASE("ctlab frames fails on a misspelt condition") {
  const Scratch scratch;
  const Finished run = run_ctlab({"frames", scratch.write("typo.json", R"j({"format": 1, "frames": [
      {"name": "f", "messages": ["offer(A, X)", "accept(B, X)"], "conditions": ["gians(X)"]}]})j")});
  CHECK(run.status == 1);
  CHECK(run.out.empty());
  CHECK_THAT(run.err, Mentions("typo.json: frame \"f\"") && Mentions("gians(X)"));
}

TEST_CASE("the built-in frames can be written out, played, and read with what was learned") {
  const Scratch scratch;
  scratch.write("mine.json", run_ctlab({"frames", "--json"}).out);
  const std::string file = scratch.write("t.toml", R"(
repeats = 1
opponents = ["linear"]
protocol = { kind = "reasons", turns = 10 }
games = { count = 3, private_goals = true }
agents = [{ name = "mine", kind = "frames", frames = "mine.json" }]
)");
  REQUIRE(run_ctlab({"tournament", file, "--out", scratch.path("out")}).status == 0);
  CHECK_THAT(run_ctlab({"frames", scratch.path("out/memories/games-mine-vs-linear.json")}).out,
             Mentions("Frames: 14. Rounds learned from: 6.") && Mentions("of its questions to be answered"));

  scratch.write("mine.json", contents_of(source_path("models/frames/example.json")));
  const Finished refused = run_ctlab({"tournament", file, "--out", scratch.path("out")});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err,
             Mentions("t.toml:6") && Mentions("mine.json: frame \"example\", request(A1, A2, X)"));
}

}  // namespace
}  // namespace ctlab::testing
