// Every shipped study, from `new` to its report.
#include <nlohmann/json.hpp>
#include <regex>

#include "experiments/store/session_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::testing {
namespace {

void run_step(const std::vector<std::string>& arguments) {
  const Finished finished = run_ctlab(arguments);
  INFO(arguments.front() << ": " << finished.err);
  REQUIRE(finished.status == 0);
}

/// Returns results.json.
nlohmann::json verify_and_analyse(const Scratch& scratch) {
  run_step({"verify", scratch.path("session.db")});
  run_step({"export", scratch.path("session.db"), "--out", scratch.path("data")});
  run_step({"analyze", scratch.path("data"), "--quick", "--out", scratch.path("report")});
  CHECK_THAT(contents_of(scratch.path("report/report.html")), Mentions("simulated"));
  return nlohmann::json::parse(contents_of(scratch.path("report/results.json")));
}

TEST_CASE("every shipped study is a template that passes check, simulate, verify, export and analyze") {
  for (const auto& entry : std::filesystem::directory_iterator(source_path("experiments/studies"))) {
    const std::string name = entry.path().filename();
    INFO(name);
    const Scratch scratch;
    run_step({"new", scratch.path("study"), "--template", name});
    run_step({"check", scratch.path("study/study.toml")});
    run_step(
        {"simulate", scratch.path("study/study.toml"), "--db", scratch.path("session.db"), "--seed", "1"});
    CHECK_FALSE(verify_and_analyse(scratch).at("conditions").empty());
  }
}

TEST_CASE("the factorial study survives a killed server, and gives one report") {
  const Scratch scratch;
  run_step({"new", scratch.path("study"), "--template", "reasons-by-adviser"});
  const std::string study = scratch.write(
      "study/study.toml",
      std::regex_replace(contents_of(scratch.path("study/study.toml")), std::regex("\nthink = .*"), ""));
  const std::string db = scratch.path("session.db");
  Server server(study, db, {"--seed", "1", "--auto-start"});
  Process bots({program("ctlab"), "bots", server.url(), "--code", Server::code, "--count", "48", "--seed",
                "1", "--think", "40"});
  REQUIRE(eventually([&] { return read_session(db).session.matches().size() > 40; }, 200));
  server.kill_and_restart();
  CHECK_THAT(server.process().err(), Mentions("Resuming") && !Mentions("it is complete"));
  REQUIRE(bots.wait(600) == 0);
  server.process().stop();

  CHECK(read_session(db).session.matches().size() ==
        160);  // 32 pairs, in one period of practice and four more.
  const nlohmann::json results = verify_and_analyse(scratch);
  for (const char* condition : {"control", "reasons", "adviser", "combined"})
    CHECK(results.at("conditions").contains(condition));
  CHECK(results.contains("factorial"));
}

}  // namespace
}  // namespace ctlab::testing
