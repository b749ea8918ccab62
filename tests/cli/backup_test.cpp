// ctlab backup, and the other commands that read a session while it is played.
#include <nlohmann/json.hpp>

#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::testing {
namespace {

TEST_CASE("a backup says how far it reaches, and overwrites nothing") {
  const Scratch scratch;
  const std::string db = save_session(EventfulSession().lab, scratch.path("s.db"));
  const Finished made = run_ctlab({"backup", db, "--out", scratch.path("stick/copy.db")});
  CHECK(made.status == 0);
  CHECK_THAT(made.out, Mentions("not complete, with 3 of 9 rounds ended after 0 min 2 s"));
  CHECK(run_ctlab({"verify", scratch.path("stick/copy.db")}).out == run_ctlab({"verify", db}).out);

  for (const std::string& taken : {scratch.write("notes.txt", "mine"), db}) {
    const std::string before = contents_of(taken);
    const Finished refused = run_ctlab({"backup", db, "--out", taken});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, Mentions("never overwritten"));
    CHECK((contents_of(taken) == before));
  }
  CHECK(run_ctlab({"backup", scratch.path("notes.txt"), "--out", scratch.path("new.db")}).status == 1);
  CHECK_FALSE(std::filesystem::exists(scratch.path("new.db")));
}

TEST_CASE("backup --json says how far the copy reaches") {
  const Scratch scratch;
  const std::string db = save_session(EventfulSession().lab, scratch.path("s.db"));
  const std::string copy = scratch.path("copy.db");
  CHECK(nlohmann::json::parse(run_ctlab({"backup", db, "--out", copy, "--json"}).out) ==
        nlohmann::json{{"file", copy},
                       {"session", "s1"},
                       {"started", true},
                       {"complete", false},
                       {"rounds", 3},
                       {"planned_rounds", 9},
                       {"running_ms", 2000}});
}

TEST_CASE("during real play a backup verifies, and an export is one snapshot") {
  const Scratch scratch;
  const std::string study = scratch.write(
      "study.toml", "format = 1\nperiods = 40\n[matching]\nrule = \"partner\"\n" + condition_toml("task", 8));
  const std::string db = scratch.path("s.db");
  const Server server(study, db, {"--auto-start"});
  const Process bots(
      {program("ctlab"), "bots", server.url(), "--code", Server::code, "--count", "8", "--think", "30"});
  REQUIRE(eventually([&] { return read_session(db).session.matches().size() > 4; }));
  for (const std::string copy : {"1.db", "2.db", "3.db"}) {
    REQUIRE(run_ctlab({"backup", db, "--out", scratch.path(copy)}).status == 0);
    CHECK(run_ctlab({"verify", scratch.path(copy)}).status == 0);
    CHECK(run_ctlab({"verify", db}).status == 0);
    REQUIRE(run_ctlab({"export", db, "--out", scratch.path("data")}).status == 0);
    const auto rounds = rows_in(scratch.path("data/rounds.csv"));
    CHECK(rounds.size() >= records_of(read_session(scratch.path(copy)).session).rounds.size());
    CHECK(rows_in(scratch.path("data/session.csv")).at(0).at("rounds") == std::to_string(rounds.size()));
    std::map<std::string, int> points;
    for (const CsvRow& round : rounds) {
      for (const std::string side : {"proposer", "responder"})
        points[round.at(side)] += std::stoi(round.at(side + "_score"));
    }
    for (const CsvRow& person : rows_in(scratch.path("data/participants.csv")))
      CHECK(std::stoi(person.at("points")) == points.at(person.at("participant")));
  }
}

}  // namespace
}  // namespace ctlab::testing
