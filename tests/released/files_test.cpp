// What release 1 stored must open whole, and what a newer release stored must be refused in clear words.
#include <nlohmann/json.hpp>
#include <regex>

#include "experiments/store/session_file.hpp"
#include "experiments/study/study_file.hpp"
#include "formats/files/csv.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

std::string first_release(const std::string& name) { return source_path("tests/released/1/" + name); }

std::string output_of(const std::vector<std::string>& arguments) {
  const Finished finished = run_ctlab(arguments);
  INFO(finished.err);
  REQUIRE(finished.status == 0);
  return finished.out;
}

/// Later releases may add columns.
void check_columns_remain(const std::filesystem::path& old_file, const std::filesystem::path& new_file) {
  const std::string old_text = contents_of(old_file);
  const std::string new_text = contents_of(new_file);
  CsvReader before(old_text, old_file, {});
  CsvReader after(new_text, new_file, before.header());
  while (before.next()) {
    REQUIRE(after.next());
    for (const std::string& name : before.header()) {
      INFO(old_file << ":" << before.line() << ", " << name);
      const int column = before.column(name);
      if (const std::optional<double> number = before.as_number(column)) {
        CHECK(after.number(after.column(name)) == Approx(*number).margin(1e-9));
      } else {
        CHECK(after.text(after.column(name)) == before.text(column));
      }
    }
  }
  CHECK_FALSE(after.next());
}

TEST_CASE("a session file of release 1 verifies, and exports all that it did") {
  const std::string name = GENERATE("trails", "issues", "haggling");
  const Scratch scratch;
  const std::string db = scratch.write("session.db", contents_of(first_release(name + ".db")));
  output_of({"verify", db});
  output_of({"export", db, "--out", scratch.path("data")});
  for (const auto& entry : std::filesystem::directory_iterator(first_release(name))) {
    const std::filesystem::path file = entry.path().filename();
    // These two describe the release that exports.
    if (file.extension() == ".csv" && file != "session.csv" && file != "codebook.csv")
      check_columns_remain(entry.path(), scratch.path("data") / file);
  }
  const auto conditions = [](const std::string& data) {
    return nlohmann::json::parse(output_of({"analyze", data, "--quick", "--json"})).at("conditions");
  };
  CHECK(conditions(first_release(name)) == conditions(db));
}

TEST_CASE("a study file of release 1 keeps its hash, and runs") {
  const Scratch scratch;
  const std::string study = first_release("study/study.toml");
  const std::string db = scratch.write("old.db", contents_of(first_release("trails.db")));
  CHECK(load_study(study).hash == read_session(db).session.study().hash);
  output_of({"simulate", study, "--db", scratch.path("new.db")});
}

TEST_CASE("the model files of release 1 predict, parse and play as they did") {
  const nlohmann::json before =
      nlohmann::json::parse(contents_of(first_release("predictions.jsonl"))).flatten();
  const nlohmann::json after = nlohmann::json::parse(output_of({"predict", first_release("model.json"),
                                                                first_release("study/games.jsonl")}))
                                   .flatten();
  for (const auto& entry : before.items()) {
    INFO(entry.key());
    if (entry.value().is_number()) {
      CHECK(after.at(entry.key()).get<double>() == Approx(entry.value().get<double>()).margin(1e-9));
    } else {
      CHECK(after.at(entry.key()) == entry.value());
    }
  }
  const std::string talker = first_release("dialogue-model.json");
  CHECK(output_of({"dialogue", "parse", first_release("dialogues.csv"), "--model", talker}) ==
        contents_of(first_release("parsed.csv")));
  CHECK_THAT(output_of({"dialogue", "play", "--model", talker, "--seller", "utility"}), Mentions("$"));
  CHECK_THAT(output_of({"frames", first_release("frames.json")}), Mentions("request"));
  const Scratch scratch;
  CHECK_THAT(output_of({"tournament", first_release("tournament.toml"), "--out", scratch.path("out")}),
             Mentions("learned"));
}

TEST_CASE("a file from a newer release is refused as such, and left as it is") {
  const Scratch scratch;
  const auto check_refusal = [&](const std::string& bytes, std::vector<std::string> command) {
    const std::string file = scratch.write("newer", bytes);
    std::ranges::replace(command, std::string("FILE"), file);
    const Finished finished = run_ctlab(command);
    INFO(command.front());
    CHECK(finished.status == 1);
    CHECK_THAT(finished.out + finished.err, Mentions("newer ctlab") && Mentions(file));
    CHECK(contents_of(file) == bytes);
  };
  const auto newer = [](const std::string& name) {
    return std::regex_replace(contents_of(first_release(name)), std::regex("((format|version).? ?[:=] ?)1"),
                              "$0199", std::regex_constants::format_first_only);
  };
  const std::string study = first_release("study/study.toml");
  constexpr std::size_t last_byte_of_user_version = 63;
  std::string session = contents_of(first_release("trails.db"));
  session.at(last_byte_of_user_version) = 99;
  check_refusal(session, {"verify", "FILE"});
  check_refusal(session, {"export", "FILE", "--out", scratch.path("data")});
  check_refusal(session, {"analyze", "FILE"});
  check_refusal(session, {"serve", study, "--db", "FILE", "--port", "0"});
  check_refusal("new_key = 1\n" + newer("study/study.toml"), {"check", "FILE"});
  check_refusal(newer("tournament.toml"), {"tournament", "FILE", "--out", scratch.path("out")});
  check_refusal(newer("model.json"), {"predict", "FILE", first_release("study/games.jsonl")});
  check_refusal(newer("dialogue-model.json"), {"dialogue", "play", "--model", "FILE"});
  check_refusal(newer("frames.json"), {"frames", "FILE"});
}

}  // namespace
}  // namespace ctlab::testing
