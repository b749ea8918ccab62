#include <fcntl.h>
#include <unistd.h>

#include "experiments/agents/roster.hpp"
#include "experiments/study/study_folder.hpp"
#include "formats/wire/game_json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab {
namespace {

const std::string shell_helpers = R"(
ready() { read -r line; echo '{"type": "ready", "protocol": 1}'; }
pass() { echo '{"type": "act", "act": "pass"}'; }
ok() { echo '{"type": "ok"}'; }
)";

AgentEntry program_entry(const std::string& settings) {
  const StudyFiles files{{"study.toml", "[[agents]]\nname = 'mine'\n" + settings}};
  StudyFolder folder(&files);
  return Roster::read(folder.read_study(), folder).find("mine");
}

struct ShellAgent {
  explicit ShellAgent(const std::string& script, const std::string& settings = "")
      : entry(program_entry("command = ['sh', 'agent.sh']\n" + settings)),
        agent(entry.make({.seed = 1, .folder = folder.path()})) {
    folder.write("agent.sh", shell_helpers + script);
  }
  [[nodiscard]] std::string file(const std::string& name) const {
    return testing::contents_of(folder.path(name));
  }

  testing::Scratch folder;
  AgentEntry entry;
  std::unique_ptr<Agent> agent;
};

Turn task_turn(int partner = 0) {
  const Game game = json::read<Game>(json::parse(R"({"board": ["RGB", "BRG", "GBR"], "goal": [2, 2],
    "proposer": {"at": [0, 0], "chips": "GGRB"}, "responder": {"at": [1, 1], "chips": "GY"}})"));
  return {.view = {.game = game, .turn = Side::proposer, .legal = {ActKind::offer, ActKind::pass}},
          .partner = partner};
}

bool process_lives(const std::string& id) {
  std::error_code ignored;  // A zombie, which is for init to reap, has no executable.
  return !std::filesystem::read_symlink("/proc/" + std::to_string(std::stoi(id)) + "/exe", ignored).empty();
}

TEST_CASE("a program may send a signal with its act, and no other remark") {
  const ShellAgent shell(R"(ready
    read -r line; echo '{"type": "act", "act": "pass", "remarks": [{"type": "emotion", "feeling": "pleased"}]}'
    read -r line; pass
    read -r line; echo '{"type": "act", "act": "pass", "remarks": [{"type": "verdict", "choice": "first"}]}'
    read -r line)");
  const auto said = [&] { return shell.agent->remarks(task_turn(), shell.agent->act(task_turn())); };
  CHECK((said() == std::vector<Remark>{Emotion{Feeling::pleased}}));
  CHECK(said().empty());
  CHECK_THROWS_WITH(said(), Mentions("only emotions"));
}

TEST_CASE("a program gets the task view with its options, and its act comes back") {
  const ShellAgent shell(R"(echo loading; ready; read -r line; echo "$line" > seen
    echo '{"type": "act", "act": "offer", "give": "R", "take": ""}')");
  CHECK(shell.agent->act(task_turn(7)) == Act{ActKind::offer, Exchange{Chips::parse("R"), {}}});
  CHECK_THAT(shell.file("seen"), Mentions(R"({"type":"turn","partner":7,)") &&
                                     Mentions(R"({"give":"R","take":"","own":-15,"other":110})"));
}

TEST_CASE("a negotiating program is sent its task once, and never the other side's private scores") {
  const ShellAgent shell(R"(ready; n=0; while read -r line; do n=$((n + 1)); echo "$line" > seen$n
    echo '{"type": "act", "act": "walk-away"}'; done)");
  Turn turn = task_turn();
  turn.view.course = Course{.turns = 4};
  turn.view.secret = true;
  for (const Side side : {Side::proposer, Side::proposer, Side::responder}) {
    turn.view.side = side;
    CHECK(shell.agent->act(turn).kind == ActKind::walk_away);
  }
  CHECK_THAT(shell.file("seen1"),
             Mentions(R"({"give":"R","take":"","own":-15})") && !Mentions(R"("other":)"));
  CHECK_THAT(shell.file("seen2"),
             Mentions(R"("same_task":true)") && !Mentions("options") && !Mentions("board"));
  CHECK_THAT(shell.file("seen3"), Mentions("board") && Mentions("options") && !Mentions("same_task"));
}

TEST_CASE("a program's failure has a reason that its author can act on") {
  const auto [script, reason] = GENERATE(table<std::string, std::string>({
      {"echo 'no module x' >&2; exit 3",
       "while starting: exited with status 3; its standard error ends: no module x"},
      {"ready; read -r line; kill -s KILL $$", "signal 9"},
      {"ready; sleep 60 & exit 4", "exited with status 4"},
      {"ready; sleep 60", "no answer within 0.5 s"},
      {"ready; read -r line; printf 'hi \\377\\033\\n'; sleep 60", "wrote \"hi \uFFFD\": not valid JSON"},
      {"ready; read -r line; cat /dev/zero", "more than 64 KiB"},
      {"ready; read -r line; printf '1\\n2\\n'; sleep 60", "one line should answer each message"},
      {"ready; read -r line; ok", R"("type" must be "act")"},
      {R"(ready; read -r line; echo '{"type": "act", "act": "haggle"}')", "\"act\": expected"},
      {R"(read -r line; echo '{"type": "ready", "protocol": 2}')", "speaks protocol 1"},
  }));
  const ShellAgent shell(script, "time_limit = 0.5");
  CHECK_THROWS_WITH(shell.agent->act(task_turn()), Mentions(reason));
}

TEST_CASE("a program that is missing, floods its standard error or stops reading is named as such") {
  CHECK_THROWS_WITH(program_entry("command = ['./absent']").make({})->act(task_turn()),
                    Mentions("cannot start \"./absent\": No such file"));
  CHECK_THROWS_WITH(ShellAgent("ready; yes >&2").agent->act(task_turn()), Mentions("more than 16 MiB"));
  Turn large = task_turn();
  large.view.options.resize(10'000);
  CHECK_THROWS_WITH(ShellAgent("ready; sleep 60", "time_limit = 0.1").agent->act(large),
                    Mentions("did not read its input"));
}

TEST_CASE("starting has a limit of its own") {
  const std::string slow = "sleep 0.6; ready; read -r line; pass";
  CHECK(ShellAgent(slow, "time_limit = 0.5").agent->act(task_turn()).kind == ActKind::pass);
  CHECK_THROWS_WITH(ShellAgent(slow, "start_limit = 0.05").agent->act(task_turn()),
                    Mentions("while starting: no answer within 0.05 s"));
}

TEST_CASE("a program that crashed starts again and is told what it had observed; one that forfeits goes on") {
  const ShellAgent shell(R"sh(ready; printf 'start ' >> log
    while read -r line; do case $line in
      *'"observe","partner":9'*) exit 1 ;;
      *'"observe"'*) printf '%s ' "$(echo "$line" | cut -d, -f2 | cut -d: -f2)" >> log; ok ;;
      *'"partner":5'*) echo '{"type": "forfeit", "reason": "no idea"}' ;;
      *) pass ;;
    esac; done)sh");
  shell.agent->observe(task_turn(1));
  CHECK_THROWS_WITH(shell.agent->act(task_turn(5)), "no idea");
  shell.agent->observe(task_turn(2));
  CHECK_THROWS_WITH(shell.agent->observe(task_turn(9)), "while observing: exited with status 1");
  shell.agent->observe(task_turn(3));
  CHECK(shell.agent->act(task_turn()).kind == ActKind::pass);
  CHECK(shell.file("log") == "start 1 2 start 1 2 3 ");
}

TEST_CASE("a program that always fails is tried ever more seldom") {
  const ShellAgent crashing("ready; printf x >> starts; exit 1");
  for (int round = 0; round < 1000; ++round)
    REQUIRE_THROWS_WITH(crashing.agent->act(task_turn()), "exited with status 1");
  CHECK(crashing.file("starts") == std::string(9, 'x'));  // In rounds 1 to 5, 10, 27, 92 and 349.

  const ShellAgent broken("printf x >> starts");
  for (int seat = 0; seat < 100; ++seat)
    REQUIRE_THROWS_AS(broken.entry.make({.folder = broken.folder.path()})->act(task_turn()), AgentFailure);
  CHECK(broken.file("starts") == std::string(8, 'x'));
}

TEST_CASE("a program inherits no descriptor, and what it started ends with it") {
  const int file = open("/dev/null", O_RDONLY);
  const int held = fcntl(file, F_DUPFD, 200);
  ShellAgent shell(R"(ready; ls /proc/$$/fd > open; echo $$ > own; sleep 60 & echo $! > helper
    read -r line; pass; read -r line; echo saved > last)");
  CHECK(shell.agent->act(task_turn()).kind == ActKind::pass);
  CHECK_THAT(shell.file("open"), !Mentions(std::to_string(held)));
  CHECK(process_lives(shell.file("helper")));
  shell.agent.reset();
  CHECK(shell.file("last") == "saved\n");
  CHECK_FALSE(std::filesystem::exists("/proc/" + std::to_string(std::stoi(shell.file("own")))));
  CHECK(testing::eventually([&] { return !process_lives(shell.file("helper")); }, 10));
  close(held);
  close(file);
}

TEST_CASE("a command is a list of words") {
  CHECK_THROWS_WITH(program_entry("command = 'python3 agent.py'"),
                    Mentions("study.toml:3") && Mentions("list of words"));
  CHECK_THROWS_WITH(program_entry("command = []"), Mentions("list of words"));
  CHECK_FALSE(program_entry("command = ['./agent']\nlearns = false").learns);
}

}  // namespace
}  // namespace ctlab
