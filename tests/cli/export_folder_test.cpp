// How ctlab export treats its folder, and what does not change its files.
#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>

#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using FolderContents = std::map<std::string, std::string>;

FolderContents files_in(const std::string& folder) {
  FolderContents files;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.is_regular_file()) files[file.path().filename()] = contents_of(file.path());
  }
  return files;
}

/// Exports of one session in play and at its end, in "early" and "late", from "early.db" and "late.db".
struct TwoExports {
  TwoExports() {
    EventfulSession played;
    REQUIRE(
        run_ctlab({"export", save_session(played.lab, path("early.db")), "--out", path("early")}).status ==
        0);
    played.finish();
    REQUIRE(run_ctlab({"export", save_session(played.lab, path("late.db")), "--out", path("late")}).status ==
            0);
    early = files_in(path("early"));
    late = files_in(path("late"));
  }
  [[nodiscard]] std::string path(const std::string& name) const { return scratch.path(name); }
  [[nodiscard]] std::vector<std::string> export_late(const std::string& folder) const {
    return {program("ctlab"), "export", path("late.db"), "--out", path(folder)};
  }

  Scratch scratch;
  FolderContents early;
  FolderContents late;
};

TEST_CASE("a decimal-comma locale gives the same files") {
  const TwoExports exports;
  const std::string locales = exports.path("locales");
  std::filesystem::create_directory(locales);
  REQUIRE(Process({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", locales + "/de_DE"}).wait() == 0);
  const std::vector<std::string> german{"LOCPATH=" + locales, "LC_ALL=de_DE", "LANG=de_DE"};
  Process mark({"locale", "decimal_point"}, german);
  mark.wait();
  REQUIRE(mark.out() == ",\n");

  REQUIRE(Process(exports.export_late("german"), german).wait() == 0);
  CHECK((files_in(exports.path("german")) == exports.late));
  Process payments({program("ctlab"), "payments", exports.path("late.db")}, german);
  payments.wait();
  CHECK(payments.out() == run_ctlab({"payments", exports.path("late.db")}).out);
}

TEST_CASE("an export that is killed, at any time, leaves whole files of one export, and the user's own") {
  const TwoExports exports;
  const auto started = std::chrono::steady_clock::now();
  REQUIRE(Process(exports.export_late("data")).wait() == 0);
  const auto whole_run = std::chrono::steady_clock::now() - started;
  exports.scratch.write("data/notes.csv", "mine");
  for (int trial = 0; trial < 20; ++trial) {
    for (const auto& [name, bytes] : exports.early) exports.scratch.write("data/" + name, bytes);
    Process run(exports.export_late("data"));
    std::this_thread::sleep_for(whole_run * trial / 20);
    run.stop(SIGKILL);
    FolderContents left = files_in(exports.path("data"));
    REQUIRE(left.erase("notes.csv") == 1);
    CHECK((std::ranges::includes(exports.early, left) || std::ranges::includes(exports.late, left)));
    CHECK(left.contains("rounds.csv") == (left.size() == exports.late.size()));
  }
  REQUIRE(Process(exports.export_late("data")).wait() == 0);
  CHECK(std::ranges::includes(files_in(exports.path("data")), exports.late));
  CHECK_FALSE(std::filesystem::exists(exports.path("data/.ctlab-unfinished")));
}

TEST_CASE("an export that runs out of room says so, and leaves the earlier one as it was") {
  const TwoExports exports;
  std::vector<std::string> command = exports.export_late("early");
  // Room for the small tables, but not for the codebook.
  command.insert(command.begin(), {"sh", "-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"});
  Process run(command);
  CHECK(run.wait() == 1);
  CHECK_THAT(run.err(), Mentions("cannot write"));
  CHECK((files_in(exports.path("early")) == exports.early));
}

TEST_CASE("a user's file that has the name of one of the export's is not replaced") {
  const TwoExports exports;
  const std::string name = GENERATE("early/participants.csv", "study/games.jsonl");
  const std::string folder = name.substr(0, name.find('/'));
  exports.scratch.write(name, "session,name,phone\n");
  const FolderContents before = files_in(exports.path(folder));
  Process run(exports.export_late(folder));
  CHECK(run.wait() == 1);
  CHECK_THAT(run.err(), Mentions(name + " is in the way"));
  CHECK((files_in(exports.path(folder)) == before));
}

TEST_CASE("a sheet of payments in a folder does not make its games.jsonl an export's") {
  const TwoExports exports;
  const std::string games = exports.scratch.write("mine/games.jsonl", "mine");
  REQUIRE(run_ctlab({"payments", exports.path("late.db"), "--out", exports.path("mine")}).status == 0);
  CHECK(Process(exports.export_late("mine")).wait() == 1);
  CHECK(contents_of(games) == "mine");
}

TEST_CASE("a study's folder is refused, even if it holds an earlier export") {
  const TwoExports exports;
  const std::string folder = GENERATE("study", "early");
  exports.scratch.write(folder + "/study.toml", "format = 1\n");
  const FolderContents before = files_in(exports.path(folder));
  Process run(exports.export_late(folder));
  CHECK(run.wait() == 1);
  CHECK_THAT(run.err(), Mentions("holds a study.toml"));
  CHECK((files_in(exports.path(folder)) == before));
  CHECK(Process(exports.export_late(folder + "/data")).wait() == 0);
}

TEST_CASE("export --json gives the counts, and every file that it wrote") {
  const TwoExports exports;
  const auto printed = nlohmann::json::parse(
      run_ctlab({"export", exports.path("late.db"), "--out", exports.path("new"), "--json"}).out);
  CHECK(printed.at("complete") == true);
  CHECK(printed.at("rounds") == 9);
  CHECK(printed.at("participants") == 7);
  FolderContents listed;
  for (const auto& file : printed.at("files")) {
    const std::filesystem::path path = file.get<std::string>();
    listed[path.filename()] = contents_of(path);
  }
  CHECK((listed == exports.late));
}

}  // namespace
}  // namespace ctlab::testing
