// Shards run by GNU parallel and merged, against one whole run.
#include <map>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

using Words = std::vector<std::string>;

Words followed_by(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

std::map<std::string, std::string> files_under(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = contents_of(entry.path());
  }
  return files;
}

void spread_with_parallel(const Scratch& scratch, const Words& command, int count, const std::string& out) {
  Words words = followed_by({"parallel", "--plain", "--quote", "--jobs", "2", program("ctlab")}, command);
  words = followed_by(words, {"--shard", "{}/" + std::to_string(count), "--out", out, ":::"});
  for (int number = count; number >= 1; --number) words.push_back(std::to_string(number));
  Process parallel(words, {"PARALLEL_HOME=" + scratch.path()});
  const int status = parallel.wait();
  INFO(parallel.err());
  REQUIRE(status == 0);
}

/// `inputs` is gone by the time of the merge. `{}` in `folder` is the shard's number.
void check_merge_equals_one_run(const Scratch& inputs, const Words& command, int count,
                                const std::string& folder) {
  const Scratch scratch;
  const std::string out = scratch.path("out");
  const Finished whole = run_ctlab(followed_by(command, {"--out", out}));
  INFO(whole.err);
  REQUIRE(whole.status == 0);
  const auto expected = files_under(out);
  REQUIRE(expected.size() >= 2);
  std::filesystem::remove_all(out);

  spread_with_parallel(scratch, command, count, scratch.path(folder));
  CHECK(std::ssize(files_under(scratch.path("shards"))) == count);
  std::filesystem::remove_all(inputs.path());
  const Finished merged = run_ctlab({"merge", scratch.path("shards"), "--out", out});
  CHECK(merged.err.empty());
  CHECK(merged.out == whole.out);
  CHECK(files_under(out) == expected);
}

const std::string study_to_shard = R"(
periods = 6
conditions = [{ name = "tâche", view = "task", seats = 16 }, { name = "table", view = "table", seats = 16 }]
[analysis]
primary = ["offer_benefit.responder", "accepted"]
equivalence = [{ measures = ["offer_benefit.proposer"], margin = 20 }]
)";

TEST_CASE("merged shards of power from populations equal one run") {
  const Scratch inputs;
  const auto [studies, count, folder] =
      GENERATE(table<std::string, int, std::string>({{"23", 3, "shards"}, {"2", 4, "shards/part {}"}}));
  check_merge_equals_one_run(inputs,
                             {"power", inputs.write("study.toml", study_to_shard), "--studies", studies,
                              "--sessions", "1,7", "--participants", "17,32", "--group-spread", "0.3",
                              "--target", "0.6", "--seed", "18446744073709551615"},
                             count, folder);
}

TEST_CASE("merged shards of power from a pilot equal one run") {
  const Scratch inputs;
  const std::string study = inputs.write("study.toml", study_to_shard);
  const std::string pilot = inputs.path("pilot.db");
  REQUIRE(run_ctlab({"simulate", study, "--db", pilot, "--seed", "1"}).status == 0);
  check_merge_equals_one_run(
      inputs,
      {"power", study, "--pilot", pilot, "--scale-effect", "0.7", "--studies", "20", "--sessions", "1,7"}, 3,
      "shards/{}");
}

TEST_CASE("merged shards of a tournament with learning agents equal one run") {
  const Scratch inputs;
  inputs.write("model.json", contents_of(source_path("experiments/studies/people-vs-agents/model.json")));
  // Its answers depend on all that it has seen, so a series that was cut in two would show.
  inputs.write("tiring.sh", R"(seen=0
    while read -r line; do case $line in
      *'"type":"start"'*) echo '{"type": "ready", "protocol": 1}' ;;
      *'"type":"observe"'*) seen=$((seen + 1)); echo '{"type": "ok"}' ;;
      *'"side":"responder"'*) [ $seen -lt 4 ] && act=reject || act=accept
        echo '{"type": "act", "act": "'$act'"}' ;;
      *) echo '{"type": "act", "act": "pass"}' ;;
    esac; done)");
  const std::string file = inputs.write("tournament.toml", R"(repeats = 2
    view = "task"
    games.count = 6
    agents = [{ name = "learned", model = "model.json" }, { name = "human-like", model = "model.json" },
              { name = "tiring", command = ["sh", "tiring.sh"] }])");
  const auto [count, folder] = GENERATE(table<int, std::string>({{4, "shards"}, {7, "shards/{}"}}));
  check_merge_equals_one_run(inputs, {"tournament", file, "--seed", "3"}, count, folder);
}

TEST_CASE("a power shard belongs to a run by its inputs and options, wherever it ran") {
  const Scratch scratch;
  const std::string shards = scratch.path("shards");
  const auto run_shard = [&](const std::string& study, const std::string& shard, const Words& options) {
    const Words command{"power", study,     "--studies", "2",     "--sessions",
                        "1",     "--shard", shard,       "--out", shards};
    REQUIRE(run_ctlab(followed_by(command, options)).status == 0);
    return run_ctlab({"merge", shards, "--out", scratch.path("out")});
  };
  const std::string study = scratch.write("study.toml", study_to_shard);
  CHECK_THAT(run_shard(study, "1/2", {}).err, Mentions("missing: shard 2"));

  std::string populations = contents_of(source_path("experiments/studies/task-vs-table/populations.toml"));
  populations.replace(populations.find("0.027"), 5, "0.028");
  for (const Words& options :
       std::vector<Words>{{"--seed", "2"},
                          {"--scale-effect", "0.5"},
                          {"--participants", "32"},
                          {"--populations", scratch.write("people.toml", populations)}})
    CHECK_THAT(run_shard(study, "2/2", options).err, Mentions("other input files or options"));
  CHECK_THAT(run_shard(scratch.write("edited.toml", "seed = 5" + study_to_shard), "2/2", {}).err,
             Mentions("other input files or options"));
  CHECK_FALSE(std::filesystem::exists(scratch.path("out")));

  CHECK(run_shard(scratch.write("copy/renamed.toml", study_to_shard), "2/2", {"--threads", "1"}).status == 0);
}

TEST_CASE("a shard that could not be merged is refused before its work") {
  const Scratch scratch;
  const Words power{"power", scratch.write("study.toml", study_to_shard), "--studies", "500000", "--shard"};
  const Finished zero = run_ctlab(followed_by(power, {"0/4", "--out", scratch.path("out")}));
  CHECK(zero.status == 2);
  CHECK_THAT(zero.err, Mentions("shards count from 1"));
  CHECK_THAT(run_ctlab(followed_by(power, {"1/4"})).err, Mentions("needs --out"));
  CHECK_THAT(run_ctlab(followed_by(power, {"1/4", "--out", scratch.path("out"), "--json"})).err,
             Mentions("leave out --json"));
  CHECK_THAT(run_ctlab(followed_by(power, {"1/4", "--out", scratch.path("study.toml")})).err,
             Mentions("cannot write"));
}

TEST_CASE("merge names a shard that was killed") {
  const Scratch scratch;
  Process shard({program("ctlab"), "power", scratch.write("study.toml", study_to_shard), "--studies",
                 "100000", "--threads", "1", "--shard", "2/2", "--out", scratch.path()});
  REQUIRE(eventually([&] { return std::filesystem::exists(scratch.path("power-2-of-2.started")); }));
  shard.stop(SIGKILL);
  const Finished merged = run_ctlab({"merge", scratch.path(), "--out", scratch.path("out")});
  CHECK(merged.status == 1);
  CHECK_THAT(merged.err, Mentions("missing: shard 1") && Mentions("unfinished: shard 2"));
}

}  // namespace
}  // namespace ctlab::testing
