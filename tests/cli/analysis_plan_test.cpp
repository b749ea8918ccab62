// A study's [analysis] block, from ctlab check through a session and its export to results.json.
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

TEST_CASE("the three views' plan reaches the results, from a session and from its export") {
  const Scratch scratch;
  const std::string study = source_path("experiments/studies/three-views/study.toml");
  CHECK_THAT(run_ctlab({"check", study}).out,
             Mentions("offer_benefit.responder within 10, between task and task-with-payoffs"));
  REQUIRE(run_ctlab({"simulate", study, "--db", scratch.path("s.db"), "--seed", "1"}).status == 0);
  REQUIRE(run_ctlab({"export", scratch.path("s.db"), "--out", scratch.path("data")}).status == 0);
  const std::string text = run_ctlab({"analyze", scratch.path("s.db"), "--json", "--quick"}).out;
  CHECK(run_ctlab({"analyze", scratch.path("data"), "--json", "--quick", "--threads", "1"}).out == text);

  const auto results = nlohmann::json::parse(text);
  CHECK(results.at("plan").at("source") == "study");
  CHECK(results.at("plan").at("family") == 6);
  CHECK(results.at("design").at("published").at("matches") == true);
  int equivalences = 0;
  for (int i = 0; i < 6; ++i) {
    const auto& contrast = results.at("contrasts").at(i);
    CHECK(contrast.at("factors") == std::vector{"view"});
    CHECK(contrast.at("p_value_holm").is_number());
    equivalences += contrast.at("equivalence").is_null() ? 0 : 1;
  }
  CHECK(equivalences == 2);
  // Each of the three conditions has 8 pairs, who play 2 periods of practice and 12 paid ones.
  CHECK(results.at("exclusions").at("input") == 336);
  CHECK(results.at("exclusions").at("analysed") == 288);
  CHECK(results.at("exclusions").at("rounds").size() == 48);

  std::filesystem::remove(scratch.path("data/design.toml"));
  const auto imported = nlohmann::json::parse(
      run_ctlab({"analyze", scratch.path("data"), "--json", "--quick", "--primary", "accepted"}).out);
  CHECK(imported.at("plan").at("source") == "flags");
  CHECK(imported.at("contrasts").at(0).at("measure") == "accepted");
  CHECK(imported.at("contrasts").at(0).at("factors").is_null());
}

}  // namespace
}  // namespace ctlab::testing
