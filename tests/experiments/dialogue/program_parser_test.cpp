#include "experiments/dialogue/program_parser.hpp"

#include <algorithm>
#include <future>

#include "experiments/dialogue/parsers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::dialogue {
namespace {

using namespace std::chrono_literals;

// It answers "thanks", which the rules never do.
const std::string mock_parser_start = R"sh(
cd "${0%/*}"
echo started >> starts
take() { read -r line && printf '%s\n' "$line" >> requests; }
say() { echo "{\"type\": \"intents\", \"version\": 1, \"intents\": [$1]}"; }
answer() { count=${line##*:}; say "$(yes '"thanks"' | head -n "${count%\}}" | paste -s -d ,)"; }
serve() { while take; do answer; done; }
await() { while [ -e starts ] && [ ! -e "$1" ]; do sleep 0.01; done; }
)sh";

const SpeechAct thanked{Intent::thanks, 5};
const SpeechAct ruled{Intent::init_price, 5, true};

struct MockParser {
  explicit MockParser(const std::string& script, ParserProgram settings = {.patience = 60s})
      : parser([&] {
          settings.command = {"sh", folder.write("parser.sh", mock_parser_start + script)};
          return settings;
        }()) {}

  [[nodiscard]] SpeechAct hear_five() const { return parser.listen()->hear("$5"); }
  [[nodiscard]] std::string file(const std::string& name) const {
    return testing::contents_of(folder.path(name));
  }
  [[nodiscard]] long starts() const { return std::ranges::count(file("starts"), '\n'); }

  testing::Scratch folder;
  ProgramParser parser;
};

TEST_CASE("A program is sent the dialogue so far, and gives the intent but not the price") {
  const MockParser mock("serve");
  const auto listener = mock.parser.listen();
  listener->overhear("hi\n\"you\"");
  CHECK(listener->hear("$5") == thanked);
  CHECK(mock.file("requests") == R"({"type":"parse","version":1,"texts":[],"count":0}
{"type":"parse","version":1,"texts":["hi\n\"you\"","$5"],"count":1}
)");
}

TEST_CASE("A long dialogue is parsed in parts") {
  const MockParser mock("serve");
  CHECK(mock.parser.parse(std::vector<std::string>(250, "$5")) == std::vector<SpeechAct>(250, thanked));
  CHECK(std::ranges::count(mock.file("requests"), '$') == 100 + 200 + 150);
}

TEST_CASE("Threads share one program, and each gets its own answer") {
  const MockParser mock("serve");
  std::vector<std::future<std::vector<SpeechAct>>> answers(8);
  for (std::size_t i = 0; i < answers.size(); ++i)
    answers[i] = std::async(std::launch::async,
                            [&, i] { return mock.parser.parse(std::vector<std::string>(i + 1, "$5")); });
  for (std::size_t i = 0; i < answers.size(); ++i) CHECK(answers[i].get() == std::vector(i + 1, thanked));
  CHECK(mock.starts() == 1);
}

TEST_CASE("The rules answer while a program loads or is late, and a late answer goes to nobody else") {
  const std::string script = GENERATE("touch busy; await go; serve",
                                      "take; answer; take; touch busy; await go; say '\"agree\"'; serve");
  const MockParser mock(script, {.patience = 200ms});
  CHECK(testing::eventually([&] {
    CHECK(mock.hear_five() == ruled);
    return std::filesystem::exists(mock.folder.path("busy"));
  }));
  mock.folder.write("go", "");
  SpeechAct act;
  CHECK(testing::eventually([&] {
    act = mock.hear_five();
    return !act.by_fallback;
  }));
  CHECK(act == thanked);
  CHECK(mock.starts() == 1);
}

TEST_CASE("A program that fails is started again") {
  const std::string fault = GENERATE("exit 1", "echo nonsense", "say '\"dance\"'", "say", "await never");
  const MockParser mock(
      "if [ -e once ]; then serve; fi; touch once; take; answer; take; " + fault + "; serve",
      {.patience = 60s, .answer_limit = fault == "await never" ? 1s : 60s});
  CHECK(mock.hear_five() == ruled);
  CHECK(mock.hear_five() == thanked);
  CHECK(mock.starts() == 2);
}

TEST_CASE("A program that keeps dying is given up") {
  const MockParser mock("exit 1");
  CHECK(mock.hear_five() == ruled);
  CHECK(mock.hear_five() == ruled);
  CHECK(mock.starts() == 4);
}

TEST_CASE("A patient caller learns why a program failed") {
  ParserProgram patient{.cure = "install it", .patience = std::nullopt, .restarts = 0};
  const MockParser mock("echo 'out of memory' >&2; exit 3", patient);
  CHECK_THROWS_WITH(mock.hear_five(),
                    Mentions("exited with status 3; its standard error ends: out of memory"));
  patient.command = {mock.folder.path("absent")};
  CHECK_THROWS_WITH(ProgramParser(patient).parse({"hi"}), Mentions("No such file or directory; install it"));
}

TEST_CASE("A parser is opened by name") {
  const OpenParser rules = open_parser("rules");
  CHECK(rules.label == "rules");
  CHECK(rules.parser->parse({"hello"}).front().intent == Intent::intro);
  const testing::Scratch folder;
  CHECK_THROWS_WITH(open_parser(folder.path()),
                    Mentions("is not a folder that ctlab-transformer train wrote"));
  folder.write("ctlab-transformer.json", R"({"format": "ctlab-transformer", "version": 2})");
  CHECK_THROWS_WITH(open_parser(folder.path()), Mentions("version 2, but this ctlab reads 1"));
}

}  // namespace
}  // namespace ctlab::dialogue
