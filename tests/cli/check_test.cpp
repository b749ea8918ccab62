#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace ctlab::testing;

namespace {

constexpr auto confounded_study = R"(periods = 3
[[conditions]]
name = "a"
view = "task"
seats = 4
time.propose = 90
[[conditions]]
name = "b"
view = "table"
seats = 4
simulated_seats = 1
texts.end.title = "Good game"
)";

}  // namespace

TEST_CASE("check summarises the published study") {
  const Finished checked = run_ctlab({"check", source_path("experiments/studies/task-vs-table/study.toml")});
  CHECK(checked.status == 0);
  CHECK_THAT(checked.err, Mentions("consent.md) still has places marked [FILL IN"));
  CHECK_THAT(checked.out, Mentions("Participants  32") && Mentions("everybody proposes in 6 of 12") &&
                              Mentions("96 played, none twice") &&
                              Mentions("other than the view:\n  instructions"));
}

TEST_CASE("check prints differences with the design, and warnings as messages") {
  const Scratch scratch;
  const Finished checked = run_ctlab({"check", scratch.write("study.toml", confounded_study)});
  CHECK(checked.status == 0);
  CHECK_THAT(checked.out,
             Mentions("time.propose") && Mentions("90 s") && Mentions("proposes in 1 or 2 of 3"));
  CHECK_THAT(checked.err, Mentions("warning: text \"end.title\" says \"game\""));
}

TEST_CASE("check --json prints one value and nothing else") {
  const Scratch scratch;
  const Finished checked = run_ctlab({"check", scratch.write("study.toml", confounded_study), "--json"});
  CHECK(checked.err.empty());
  const auto design = nlohmann::json::parse(checked.out);
  CHECK(design.at("hash").get<std::string>().size() == 64);
  CHECK(design.at("participants") == 7);
  CHECK(design.at("games").at("played") == 6);
  CHECK(design.at("conditions").at(1).at("rounds") == 6);
  CHECK(design.at("differences").at(1) ==
        nlohmann::json::parse(R"({"setting": "time.propose", "values": {"a": "90 s", "b": "no limit"}})"));
  CHECK(design.at("warnings").size() == 1);
}

TEST_CASE("check refuses a wrong study with its file and line") {
  const Scratch scratch;
  const std::string file = scratch.write("study.toml", "seed = 1\nperiodz = 3");
  const Finished checked = run_ctlab({"check", file, "--json"});
  CHECK(checked.status == 1);
  CHECK(checked.out.empty());
  CHECK_THAT(checked.err, Mentions(file + ":2: unknown key \"periodz\"; did you mean \"periods\"?"));
}
