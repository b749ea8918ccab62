// ctlab export and ctlab analyze, as a user runs them.
#include <nlohmann/json.hpp>

#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

std::string simulate_into(const Scratch& scratch, const std::string& name, const std::string& study,
                          const std::string& seed) {
  REQUIRE(run_ctlab({"simulate", study, "--db", scratch.path(name), "--seed", seed}).status == 0);
  return scratch.path(name);
}

TEST_CASE("a session file and its export give the same results, marked as simulated") {
  const Scratch scratch;
  const std::string db =
      simulate_into(scratch, "s.db", source_path("experiments/studies/task-vs-table/study.toml"), "1");
  const Finished tables = run_ctlab({"analyze", db, "--out", scratch.path("out")});
  REQUIRE(tables.status == 0);
  CHECK_THAT(tables.out, Mentions("SIMULATED") && Mentions("Table 4. Equilibrium offers (simulated)"));
  CHECK_THAT(contents_of(scratch.path("out/report.html")),
             Mentions("Table 4. Equilibrium offers (simulated)"));

  REQUIRE(run_ctlab({"export", db, "--out", scratch.path("data")}).status == 0);
  const Finished exported = run_ctlab({"analyze", scratch.path("data"), "--json"});
  CHECK(exported.out == contents_of(scratch.path("out/results.json")));
  const auto results = nlohmann::json::parse(exported.out);
  CHECK(results.at("simulated") == true);
  CHECK(results.at("notes").empty());
  for (const char* name : {"task", "table"}) {
    CHECK(results.at("conditions").at(name).at("rounds") == 96);
    CHECK(results.at("conditions").at(name).at("social").at("own") > 0);
  }
  CHECK(results.at("contrasts").at(0).at("test") == "within-game");
  CHECK(results.at("contrasts").at(0).at("df") == 15);

  const Finished twice = run_ctlab({"analyze", db, scratch.path("data")});
  CHECK(twice.status == 1);
  CHECK_THAT(twice.err, Mentions("give each session once"));
}

TEST_CASE("results.json has the promised keys, with the values worked out by hand") {
  const Scratch scratch;
  scratch.write("rounds.csv", worked_rounds);
  scratch.write("games.jsonl", worked_games);
  const auto results = nlohmann::json::parse(run_ctlab({"analyze", scratch.path(), "--json"}).out).flatten();
  const std::map<std::string, double> expected{{"rounds", 6},
                                               {"offers", 4},
                                               {"accepted", 2},
                                               {"proposer_ahead", 2},
                                               {"responder_ahead", 1},
                                               {"equilibrium_offers", 3},
                                               {"offer_benefit/proposer", 102.5},
                                               {"offer_benefit/responder", 55},
                                               {"accepted_benefit/proposer", 105},
                                               {"accepted_benefit/responder", 52.5}};
  for (const auto& [key, value] : expected) CHECK(results.at("/conditions/task/" + key) == value);
  for (const std::string key : {"own", "other", "loglik"})
    CHECK(results.at("/conditions/task/social/" + key).is_number());
  CHECK(results.at("/contrasts/1/measure") == "offer_benefit.responder");
  CHECK(results.at("/contrasts/1/conditions/0") == "task");
  CHECK(results.at("/contrasts/1/conditions/1") == "table");
  CHECK(results.at("/contrasts/1/difference").get<double>() == Approx(48));
  for (const std::string key : {"p_value", "p_value_rounds"})
    CHECK(results.at("/contrasts/1/" + key).is_number());
}

TEST_CASE("sessions of different designs are refused with the lines that differ, unless asked for") {
  const Scratch scratch;
  const auto session = [&](const std::string& periods) {
    const std::string study = scratch.write(
        periods + "/study.toml", "format = 1\nname = \"mine\"\nseed = 1\nperiods = " + periods +
                                     "\n[[conditions]]\nname = \"a\"\nview = \"task\"\nseats = 4\n");
    return simulate_into(scratch, periods + ".db", study, "1");
  };
  const std::string two = session("2");
  const std::string three = session("3");
  const Finished refused = run_ctlab({"analyze", two, three});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Mentions("periods = 2") && Mentions("periods = 3") && !Mentions("seats"));
  const auto pooled =
      nlohmann::json::parse(run_ctlab({"analyze", two, three, "--mix-designs", "--json"}).out);
  CHECK(pooled.at("conditions").at("a").at("rounds") == 10);
  CHECK(pooled.at("conditions").at("a").at("participants") == 8);
}

TEST_CASE("data that are not there are an error, and no data at all are wrong usage") {
  const Scratch scratch;
  const Finished empty_folder = run_ctlab({"analyze", scratch.path()});
  CHECK(empty_folder.status == 1);
  CHECK_THAT(empty_folder.err, Mentions("rounds.csv"));
  CHECK_THAT(run_ctlab({"analyze", scratch.write("rounds.csv", worked_rounds)}).err,
             Mentions("give the folder"));
  CHECK(run_ctlab({"export", scratch.path("none.db"), "--out", scratch.path("out")}).status == 1);
  CHECK_FALSE(std::filesystem::exists(scratch.path("none.db")));
  CHECK(run_ctlab({"analyze"}).status == 2);
}

}  // namespace
}  // namespace ctlab::testing
