#include <algorithm>
#include <nlohmann/json.hpp>

#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace ctlab::testing;

namespace {

Finished check_published(std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"check", source_path("experiments/studies/task-vs-table/study.toml")});
  return run_ctlab(std::move(flags));
}

/// How many rounds a simulated session exports, practice included.
std::ptrdiff_t rounds_rehearsed(const Scratch& scratch, const std::string& study) {
  const Finished simulated = run_ctlab({"simulate", study, "--db", scratch.path("s.db"), "--seed", "1"});
  INFO(simulated.err);
  REQUIRE(simulated.status == 0);
  REQUIRE(run_ctlab({"export", scratch.path("s.db"), "--out", scratch.path("out")}).status == 0);
  return std::ranges::count(contents_of(scratch.path("out/rounds.csv")), '\n') - 1;
}

}  // namespace

TEST_CASE("check previews the published study when fewer come than planned") {
  const Finished checked = check_published({"--present", "22"});
  CHECK(checked.status == 0);
  CHECK_THAT(checked.out, Mentions("20 of the 22 play, in 2 groups of 10") &&
                              Mentions("9 of the 12 periods") && Mentions("12 paid, after 2 of practice") &&
                              Mentions("96 from games.jsonl"));
  auto preview = nlohmann::json::parse(check_published({"--present", "22", "--json"}).out).at("preview");
  preview.erase("note");
  CHECK(preview == nlohmann::json::parse(R"({"present": 22, "playing": 20, "extras": 2, "groups": [10, 10],
                                             "periods": 9, "byes": false, "strangers_meet_again": false})"));
}

TEST_CASE("check refuses a preview that cannot start, and flags that make no sense") {
  const Finished few = check_published({"--present", "9"});
  CHECK(few.status == 1);
  CHECK_THAT(few.err, Mentions("needs at least 16 participants and has 9"));
  CHECK(check_published({"--present=-1"}).status == 2);
  CHECK(check_published({"--present", "2000000000"}).status == 2);
  CHECK(check_published({"--schedule", "--json"}).status == 2);
}

TEST_CASE("the schedule that check prints can be named in the study, and rehearsed") {
  const Scratch scratch;
  const std::string rest = "periods = 3\npractice.periods = 1\n" + condition_section("a", "task", 5) +
                           condition_section("b", "table", 5) + "simulated_seats = 1\n";
  const std::string drawn = scratch.write("drawn.toml", "matching.byes = true\n" + rest);
  const std::string csv = run_ctlab({"check", drawn, "--schedule"}).out;
  CHECK(run_ctlab({"check", drawn, "--schedule", "--seed", "2"}).out != csv);
  scratch.write("s.csv", csv);
  const std::string by = GENERATE("person", "label");
  const std::string study =
      scratch.write("study.toml", "matching.file = 's.csv'\nassignment.by = '" + by + "'\n" + rest);
  CHECK_THAT(run_ctlab({"check", study}).out, Mentions("as written in s.csv") && Mentions("Participants  9"));
  CHECK(rounds_rehearsed(scratch, study) == 2 * 2 * 4);
}

TEST_CASE("simulated participants can rehearse every way of assigning conditions") {
  // Conditions of 8 seats play a practice period and a paid one, of 4 pairs each.
  const auto [assignment, rounds] =
      GENERATE(table<std::string, int>({{"by = 'session'", 8},
                                        {"design = 'within'", 16},
                                        {"by = 'zone', zones = { front = 'A1..A8', back = 'B*' }", 16}}));
  const Scratch scratch;
  const std::string toml = "periods = 1\npractice.periods = 1\nassignment = { " + assignment + " }\n" +
                           condition_section("a", "task", 8) + condition_section("b", "table", 8);
  CHECK(rounds_rehearsed(scratch, scratch.write("study.toml", toml)) == rounds);
}
