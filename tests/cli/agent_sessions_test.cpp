// Sessions with agents, through the real program.
#include <nlohmann/json.hpp>

#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::testing {
namespace {

const std::string says_ready = R"(read -r line; echo '{"type": "ready", "protocol": 1}'; read -r line)";

/// One person for a program that runs `script`, and one for the equilibrium.
std::string study_with_script(const Scratch& scratch, const std::string& script, const std::string& more) {
  scratch.write("agent.sh", script);
  return scratch.write("study.toml", more + R"(
periods = 2
matching.rule = "partner"
payment = { currency = "EUR", show_up_fee = 5, per_point = 0.01 }
[[agents]]
name = "mine"
command = ["sh", "agent.sh"]
start_limit = 300
[[conditions]]
name = "only"
view = "task"
seats = 4
agent_seats = { mine = 1, equilibrium = 1 }
agent_role = "proposer"
)");
}

TEST_CASE("the shipped study with agents passes check, simulate, verify, export and analyze") {
  const Scratch scratch;
  REQUIRE(run_ctlab({"new", scratch.path("s"), "--template", "people-vs-agents"}).status == 0);
  const std::string study = scratch.path("s/study.toml");
  const std::string db = scratch.path("s.db");
  CHECK_THAT(run_ctlab({"check", study}).out, Mentions("learned: 8 learned; people always meet an agent"));
  REQUIRE(run_ctlab({"simulate", study, "--db", db, "--seed", "1"}).status == 0);
  CHECK(run_ctlab({"verify", db}).status == 0);
  REQUIRE(run_ctlab({"export", db, "--out", scratch.path("out")}).status == 0);
  const std::vector<CsvRow> rounds = rows_in(scratch.path("out/rounds.csv"));
  CHECK(rounds.size() == 24 * 14);
  CHECK(rows_with(rounds, {{"practice", "0"},
                           {"proposer_kind", "agent"},
                           {"proposer_agent", "learned"},
                           {"responder_kind", "simulated"}})
            .size() == 8 * 6);
  CHECK(rows_with(rounds, {{"forfeit", ""}}).size() == rounds.size());
  CHECK(rows_with(rows_in(scratch.path("out/participants.csv")), {{"agent", "human-like"}}).size() == 8);
  CHECK(rows_in(scratch.path("out/payments.csv")).size() == 24);

  const Finished analysed = run_ctlab({"analyze", scratch.path("out"), "--quick", "--json"});
  REQUIRE(analysed.status == 0);
  const auto results = nlohmann::json::parse(analysed.out);
  CHECK(results.at("conditions").size() == 3);
  CHECK_FALSE(results.at("contrasts").empty());
  CHECK(results.at("conditions").contains("equilibrium (facing an agent)"));
}

TEST_CASE("a program's forfeits are in the export, and only simulate runs it") {
  const Scratch scratch;
  const std::string study = study_with_script(scratch, "touch ran; exit 3\n", "");
  const std::string db = scratch.path("s.db");
  CHECK(run_ctlab({"check", study}).status == 0);
  CHECK_FALSE(std::filesystem::exists(scratch.path("ran")));
  CHECK_THAT(run_ctlab({"simulate", study, "--db", db, "--seed", "1"}).err,
             Mentions("Agent \"mine\"") && Mentions("forfeits period 2"));
  CHECK(std::filesystem::remove(scratch.path("ran")));

  CHECK(run_ctlab({"verify", db}).status == 0);
  REQUIRE(run_ctlab({"export", db, "--out", scratch.path("out")}).status == 0);
  for (const std::string& data : {db, scratch.path("out")})
    CHECK_THAT(run_ctlab({"analyze", data, "--quick", "--json"}).out, Mentions("forfeited 2 of 2 rounds"));
  CHECK_FALSE(std::filesystem::exists(scratch.path("ran")));
  const std::vector<CsvRow> rounds = rows_in(scratch.path("out/rounds.csv"));
  CHECK(rows_with(rounds, {{"proposer_agent", "mine"}, {"offer", "dropout"}, {"ended_by", "proposer"}})
            .size() == 2);
  CHECK(rows_with(rounds, {{"forfeit", ""}}).size() == 2);
  CHECK(rows_with(rounds, {{"proposer_agent", "equilibrium"}, {"equilibrium", "1"}}).size() == 2);
}

TEST_CASE("a program that hangs holds up neither another agent nor the server's exit") {
  const Scratch scratch;
  const std::string db = scratch.path("s.db");
  const std::string hangs_after_trial = "test -e tried && exec sleep 100; touch tried; " + says_ready;
  const Server server(study_with_script(scratch, hangs_after_trial, "time.propose = 0.5"), db,
                      {"--auto-start", "--exit-when-done"});
  REQUIRE(run_ctlab({"bots", server.url(), "--code", Server::code, "--count", "2"}).status == 0);
  CHECK(server.process().wait(30) == 0);
  CHECK_THAT(server.process().err(),
             Mentions("forfeits period 2: no answer within 0.5 s") && !Mentions("\"equilibrium\""));
}

TEST_CASE("a program that does not start prevents a new session, but not a resumed one") {
  const Scratch scratch;
  const std::string db = scratch.path("s.db");
  const std::string broken = "echo 'no module x' >&2; exit 3";
  const std::string study = study_with_script(scratch, broken, "");
  const Finished refused = run_ctlab({"serve", study, "--db", db, "--port", "0"});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err,
             Mentions("agent \"mine\" fails") && Mentions("status 3") && Mentions("no module x"));
  CHECK_FALSE(std::filesystem::exists(db));

  scratch.write("agent.sh", says_ready);
  CHECK(Server(study, db).process().stop() == 0);

  scratch.write("agent.sh", broken);
  const Server resumed(study, db, {"--auto-start", "--exit-when-done"});
  REQUIRE(run_ctlab({"bots", resumed.url(), "--code", Server::code, "--count", "2"}).status == 0);
  CHECK(resumed.process().wait(30) == 0);
  CHECK_THAT(resumed.process().err(), Mentions("WARNING: agent \"mine\" fails"));
}

TEST_CASE("serve tries a seated program and a stand-in once each, and no program without a seat") {
  const Scratch scratch;
  scratch.write("agent.sh", "echo $1 >> tried; " + says_ready);
  const Server server(scratch.write("study.toml", R"(periods = 1
dropouts = { rule = "stand-in", agent = "spare" }
conditions = [{ name = "only", view = "task", seats = 4, agent_seats = { seated = 2 } }]
agents = [{ name = "seated", command = ["sh", "agent.sh", "seated"] },
          { name = "spare", command = ["sh", "agent.sh", "spare"] },
          { name = "unused", command = ["sh", "agent.sh", "unused"] }])"),
                      scratch.path("s.db"));
  CHECK(contents_of(scratch.path("tried")) == "seated\nspare\n");
}

}  // namespace
}  // namespace ctlab::testing
