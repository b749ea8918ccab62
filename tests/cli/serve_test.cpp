// The real server, with real bots on loopback.
#include "experiments/store/session_file.hpp"
#include "tests/lab/transcript.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tests/support/server.hpp"

namespace ctlab::testing {
namespace {

const std::string published_study = source_path("experiments/studies/task-vs-table/study.toml");

TEST_CASE("bots on real sockets play the same rounds as a simulation with their seed") {
  const Scratch scratch;
  Server server(published_study, scratch.path("served.db"),
                {"--seed", "7", "--auto-start", "--exit-when-done"});
  REQUIRE(run_ctlab({"bots", server.url(), "--code", Server::code, "--count", "32", "--seed", "7"}).status ==
          0);
  REQUIRE(server.process().wait() == 0);
  REQUIRE(
      run_ctlab({"simulate", published_study, "--db", scratch.path("simulated.db"), "--seed", "7"}).status ==
      0);

  CHECK(transcript(read_session(scratch.path("served.db")).session) ==
        transcript(read_session(scratch.path("simulated.db")).session));
  CHECK(records_of(read_session(scratch.path("served.db")).session).rounds.size() == 192 + 32);
}

TEST_CASE(
    "a file of another study, or one in use, is refused; an edited study resumes from its stored copy") {
  const Scratch scratch;
  const std::string conditions = "\n[[conditions]]\nname = \"a\"\nview = \"task\"\nseats = 4\n";
  const std::string study =
      scratch.write("study.toml", "format = 1\nname = \"mine\"\nseed = 1\nperiods = 2" + conditions);
  const std::string db = scratch.path("s.db");
  {
    const Server server(study, db);
    const Finished second = run_ctlab({"serve", study, "--db", db, "--port", "0"});
    CHECK(second.status == 1);
    CHECK_THAT(second.err, Mentions("another ctlab is writing"));
  }
  const Finished other = run_ctlab({"serve", published_study, "--db", db, "--port", "0"});
  CHECK(other.status == 1);
  CHECK_THAT(other.err, Mentions(R"(holds a session of the study "mine")"));
  CHECK(run_ctlab({"simulate", study, "--db", db}).status == 1);

  scratch.write("study.toml", "format = 1\nname = \"mine\"\nseed = 1\nperiods = 3" + conditions);
  Server server(study, db, {"--auto-start"});
  CHECK_THAT(server.process().err(), Mentions("study.toml differs from line 4"));
  REQUIRE(run_ctlab({"bots", server.url(), "--code", Server::code, "--count", "4"}).status == 0);
  CHECK(server.process().stop() == 0);
  CHECK_THAT(Server(study, db).process().err(), Mentions("4 rounds in all; it is complete"));
}

TEST_CASE("bots with a wrong code say so") {
  const Scratch scratch;
  const Server server(published_study, scratch.path("s.db"));
  const Finished bots = run_ctlab({"bots", server.url(), "--code", "WRONG", "--count", "1"});
  CHECK(bots.status == 1);
  CHECK_THAT(bots.err, Mentions("wrong-code"));
}

}  // namespace
}  // namespace ctlab::testing
