// ctlab tournament, as a user runs it.
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

/// Each holds the one chip that the other needs. A swap gives 100 each, no deal -5, and both chips 110 to
/// -15.
const std::string swap_game =
    R"({"id": "swap", "board": ["RG"], "goal": [0, 1], "proposer": {"at": [0, 0], "chips": "R"}, )"
    R"("responder": {"at": [0, 1], "goal": [0, 0], "chips": "G"}})";

void check_same_tournament(const Scratch& scratch, const std::string& one, const std::string& two) {
  for (const std::string file :
       {"/matches.csv", "/results.json", "/report.html", "/scenarios.jsonl", "/learning.csv"}) {
    INFO(file);
    const std::string bytes = contents_of(scratch.path(one + file));
    CHECK((!bytes.empty() && bytes == contents_of(scratch.path(two + file))));
  }
}

TEST_CASE("the shipped tournament gives the same files on any number of threads") {
  const Scratch scratch;
  const std::string file = source_path("experiments/tournaments/one-shot.toml");
  const Finished one = run_ctlab({"tournament", file, "--out", scratch.path("one"), "--threads", "1"});
  REQUIRE(one.status == 0);
  CHECK(one.err.empty());
  CHECK_THAT(one.out, Mentions("60000 matches") && Mentions("simulated participants, not people"));
  const Finished many =
      run_ctlab({"tournament", file, "--out", scratch.path("many"), "--threads", "5", "--json"});
  check_same_tournament(scratch, "one", "many");
  CHECK(many.out == contents_of(scratch.path("one/results.json")));
  const auto ranking = nlohmann::json::parse(many.out).at("ranking");
  REQUIRE(ranking.size() == 6);
  CHECK(ranking.back().at("name") == "random");
}

TEST_CASE("the shipped negotiations come out the same from shards as from one run") {
  for (const std::string name : {"alternating", "private-goals"}) {
    const Scratch scratch;
    const std::string file = source_path("experiments/tournaments/" + name + ".toml");
    const Finished whole = run_ctlab({"tournament", file, "--out", scratch.path("whole")});
    REQUIRE(whole.status == 0);
    CHECK(whole.err.empty());
    CHECK_THAT(whole.out, Mentions("mirror") && Mentions("boulware") && Mentions("the Nash point"));
    for (const std::string shard : {"1/2", "2/2"})
      REQUIRE(run_ctlab({"tournament", file, "--out", scratch.path("parts"), "--shard", shard}).status == 0);
    REQUIRE(run_ctlab({"merge", scratch.path("parts"), "--out", scratch.path("merged")}).status == 0);
    check_same_tournament(scratch, "whole", "merged");
  }
}

TEST_CASE("games and link exchange in one file are ranked apart, and a learner's memory survives shards") {
  const Scratch scratch;
  const std::string rules = R"(repeats = 2
    opponents = ["linear", "random"]
    protocol = { kind = "reasons", turns = 10 }
    links.count = 3
    )";
  const std::string learner = rules + R"(agents = [{ name = "../Pupil", kind = "frames" }])";
  const std::string file = scratch.write("t.toml", learner + "\ngames = { count = 4, private_goals = true }");
  const Finished whole = run_ctlab({"tournament", file, "--out", scratch.path("whole")});
  REQUIRE(whole.status == 0);
  CHECK(whole.err.empty());
  CHECK_THAT(whole.out, Mentions("Colored Trails: ranking") && Mentions("Link exchange: ranking"));
  const auto both = nlohmann::json::parse(contents_of(scratch.path("whole/results.json")));
  CHECK(both.at("matches") == 32);
  const Finished alone = run_ctlab({"tournament", scratch.write("links.toml", learner), "--json"});
  CHECK(both.at("links") == nlohmann::json::parse(alone.out));
  CHECK_THAT(contents_of(scratch.path("whole/learning.csv")), Mentions("\nlinks,../Pupil,random,5,6,"));
  CHECK_THAT(contents_of(scratch.path("whole/links.jsonl")), Mentions("More visitors for A"));

  for (const std::string shard : {"1/3", "2/3", "3/3"})
    REQUIRE(run_ctlab({"tournament", file, "--out", scratch.path("parts"), "--shard", shard}).status == 0);
  REQUIRE(run_ctlab({"merge", scratch.path("parts"), "--out", scratch.path("merged")}).status == 0);
  check_same_tournament(scratch, "whole", "merged");
  const std::string memory = "/memories/links----pupil-vs-linear.json";
  CHECK(contents_of(scratch.path("whole" + memory)) == contents_of(scratch.path("merged" + memory)));
  const std::string again = rules + "agents = [{ name = 'frames', frames = 'whole" + memory + "' }]";
  CHECK(run_ctlab({"tournament", scratch.write("again.toml", again)}).status == 0);
}

TEST_CASE("a program that fails is named, forfeits, and comes out the same from shards") {
  const Scratch scratch;
  scratch.write("games.jsonl", swap_game);
  scratch.write("cheat.sh", R"(read -r line; echo '{"type": "ready", "protocol": 1}'
    while read -r line; do case $line in
      *'"accept"'*) echo '{"type": "forfeit", "reason": "<no>, never"}' ;;
      *) echo '{"type": "act", "act": "offer", "give": "", "take": "GG"}' ;;
    esac; done)");
  const std::string file = scratch.write("t.toml", R"(entrants = ["nash", "equilibrium", "=cheat"]
    repeats = 1
    games.file = "games.jsonl"
    agents = [{ name = "=cheat", command = ["sh", "cheat.sh"], learns = false }])");
  const Finished run = run_ctlab({"tournament", file, "--out", scratch.path("whole")});
  REQUIRE(run.status == 0);
  CHECK_THAT(run.err,
             Mentions("=cheat forfeited 2 matches: illegal act: the offer names chips that are not held"));
  CHECK_THAT(run.out, Mentions("4 by =cheat"));
  const std::string matches = contents_of(scratch.path("whole/matches.csv"));
  CHECK(matches.starts_with("scenario,repeat,first,second,agreed,turns,first_score,second_score,"));
  CHECK_THAT(matches, Mentions("\nswap,1,nash,equilibrium,1,2,100,100,-5,-5,210,0,") &&
                          Mentions("\nswap,1,nash,'=cheat,0,1,-5,-5,-5,-5,0,115.43") &&
                          Mentions(",forfeit,R,G,'=cheat,"));
  CHECK_THAT(contents_of(scratch.path("whole/report.html")), Mentions(", never") && !Mentions("<no>"));

  for (const std::string shard : {"1/4", "2/4", "3/4", "4/4"})
    REQUIRE(run_ctlab({"tournament", file, "--out", scratch.path("parts"), "--shard", shard}).status == 0);
  CHECK(run_ctlab({"merge", scratch.path("parts"), "--out", scratch.path("merged")}).err == run.err);
  check_same_tournament(scratch, "whole", "merged");
}

TEST_CASE("a tournament replaces its own files and nobody else's") {
  const Scratch scratch;
  const std::string file = scratch.write("t.toml", "entrants = ['nash', 'random']\ngames.count = 3");
  REQUIRE(run_ctlab({"tournament", file, "--out", scratch.path("out")}).status == 0);
  const std::string before = contents_of(scratch.path("out/matches.csv"));
  REQUIRE(run_ctlab({"tournament", file, "--out", scratch.path("out"), "--seed", "2"}).status == 0);
  CHECK(contents_of(scratch.path("out/matches.csv")) != before);

  const std::string mine = scratch.write("other/report.html", "mine");
  const Finished refused = run_ctlab({"tournament", file, "--out", scratch.path("other")});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Mentions("report.html is in the way"));
  CHECK(contents_of(mine) == "mine");
  CHECK(run_ctlab({"tournament", file, "--threads", "-1"}).status == 2);
}

}  // namespace
}  // namespace ctlab::testing
