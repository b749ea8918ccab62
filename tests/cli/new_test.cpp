#include <regex>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace ctlab::testing;

TEST_CASE("new writes the published study, which passes check") {
  const Scratch scratch;
  const Finished made = run_ctlab({"new", scratch.path("a/b")});
  CHECK(made.status == 0);
  CHECK_THAT(made.out, Mentions("study.toml") && Mentions("texts.toml"));
  CHECK(contents_of(scratch.path("a/b/study.toml")) ==
        contents_of(source_path("experiments/studies/task-vs-table/study.toml")));
  CHECK(run_ctlab({"check", scratch.path("a/b/study.toml")}).status == 0);
}

TEST_CASE("new lists its templates, and writes each as a folder that stands alone") {
  const std::string name =
      GENERATE("adviser", "affect", "delegation", "haggle", "practice", "play", "private-goals", "reasons",
               "reasons-vs-agent", "task-vs-table", "three-views");
  CHECK_THAT(run_ctlab({"new", "--list"}).out, Mentions(std::string(name) + ' '));
  const Scratch scratch;
  CHECK(run_ctlab({"new", scratch.path("s"), "--template", name}).status == 0);
  const Finished checked = run_ctlab({"check", scratch.path("s/study.toml")});
  CHECK(checked.status == 0);
  // Only a lab's own details are left to write.
  CHECK(std::regex_replace(checked.err, std::regex(".*FILL IN.*\n"), "").empty());
}

TEST_CASE("new prints its files and its templates as JSON") {
  const Scratch scratch;
  CHECK(run_ctlab({"new", scratch.path("s"), "--template", "play", "--json"}).out ==
        R"({"files":[")" + scratch.path("s/study.toml") + "\"]}\n");
  CHECK_THAT(run_ctlab({"new", "--list", "--json"}).out, Mentions(R"({"name":"play","summary":)"));
}

TEST_CASE("a misspelt command is wrong usage, and the nearest is named") {
  const Finished refused = run_ctlab({"chek", "study.toml"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, Mentions("did you mean check?"));
}

TEST_CASE("new writes nothing where any of its files exists") {
  const Scratch scratch;
  const std::string mine = scratch.write("texts.toml", "mine");
  const Finished refused = run_ctlab({"new", scratch.path()});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Mentions("texts.toml already exists"));
  CHECK(contents_of(mine) == "mine");
  CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("new needs a folder and a template that exists") {
  const Scratch scratch;
  CHECK(run_ctlab({"new"}).status == 2);
  const Finished refused = run_ctlab({"new", scratch.path("s"), "--template", "two-views"});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err,
             Mentions("choose from adviser, affect, ") && Mentions("task-vs-table, three-views"));
  CHECK_FALSE(std::filesystem::exists(scratch.path("s")));
}
