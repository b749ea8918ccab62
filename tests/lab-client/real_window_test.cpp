// Real windows, a real server and the exported file. The game is `small_game`, with its scores by hand.
#include "tests/lab-client/real_window.hpp"

#include "formats/files/csv.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

std::string write_study(const testing::Scratch& folder, const std::string& view) {
  folder.write("games.jsonl",
               R"({"id": "g1", "board": ["RGB", "BRG", "GBR"], "goal": [2, 2], )"
               R"("proposer": {"at": [0, 0], "chips": "GGRB"}, "responder": {"at": [1, 1], "chips": "GY"}})");
  return folder.write("study.toml", R"(format = 1
name = "Two windows"
seed = 1
periods = 1
games.file = "games.jsonl"
matching = { rule = "partner", roles = "fixed" }
[[conditions]]
name = "only"
seats = 2
view = ")" + view + "\"\n");
}

struct Room {
  explicit Room(const std::string& view)
      : server({testing::program("ctlab"), "serve", write_study(folder, view), "--db",
                folder.path("session.db"), "--port", "0", "--code", "K412", "--seed", "1", "--auto-start"}),
        address(server.await("(ws://127\\.0\\.0\\.1:[0-9]+)")) {}

  RealWindow open(int place, const std::vector<std::string>& arguments) const {
    return {display, place, folder.path("state"), arguments};
  }
  RealWindow join(int place) const { return open(place, {address, "--code", "K412"}); }

  /// The one round's offer, give, take, response and both scores, as exported.
  std::string exported_round() {
    server.stop();
    const auto exported =
        testing::run_ctlab({"export", folder.path("session.db"), "--out", folder.path("out")});
    INFO(exported.err);
    REQUIRE(exported.status == 0);
    const std::string text = testing::contents_of(folder.path("out/rounds.csv"));
    CsvReader rounds(text, "rounds.csv", {"offer"});
    std::string cells;
    while (rounds.next()) {
      for (const char* name : {"offer", "give", "take", "response", "proposer_score", "responder_score"}) {
        cells += std::string(rounds.text(rounds.column(name))) + '|';
      }
    }
    return cells;
  }

  testing::Scratch folder;
  Display display;
  testing::Process server;
  std::string address;
};

/// Seats two windows, lets each play its part, and goes on to the end.
void play_round(const Room& room, const std::function<void(RealWindow&)>& propose,
                const std::function<void(RealWindow&)>& respond) {
  RealWindow left = room.join(0);
  left.await("lobby");
  RealWindow right = room.join(1);
  const bool left_proposes = left.await("turn.").has("turn.propose");
  propose(left_proposes ? left : right);
  respond(left_proposes ? right : left);
  for (RealWindow* window : {&left, &right}) window->click("act.continue");
  for (RealWindow* window : {&left, &right}) window->await("end");
  CHECK(left.title() == "Study session");
}

}  // namespace

TEST_CASE("two real windows play a round in the task view") {
  Room room("task");
  const auto propose = [](RealWindow& window) {
    window.click("hand.own.R.0");
    window.click("hand.other.Y.0");
    window.click("act.offer");
  };
  play_round(room, propose, [](RealWindow& window) { window.click("act.accept"); });
  // The proposer walks G, B, G and keeps Y; the responder walks G, R onto the goal.
  CHECK(room.exported_round() == "made|R|Y|accept|-5|100|");
}

TEST_CASE("two real windows play a round in the task view with payoffs") {
  Room room("task-with-payoffs");
  const auto propose = [](RealWindow& window) {
    window.click("hand.other.Y.0");
    CHECK_THAT(window.await("tray.other.Y").texts(),
               Mentions("Your points: 110") && Mentions("Other's points: −15"));
    window.click("act.offer");
  };
  play_round(room, propose, [](RealWindow& window) { window.click("act.reject"); });
  CHECK(room.exported_round() == "made||Y|reject|100|-5|");
}

TEST_CASE("two real windows play a round in the table view") {
  Room room("table");
  // Only by giving everything does the proposer stay put with -60, while the responder keeps four chips.
  const auto propose = [](RealWindow& window) {
    const Layout layout = window.await("cell.");
    for (const std::string& cell : layout.names("cell.")) {
      if (layout.texts(cell).starts_with("−60|You|140|Other|")) window.click(cell);
    }
    window.click("act.offer");
  };
  play_round(room, propose, [](RealWindow& window) {
    CHECK_THAT(window.await("act.accept").texts("table.marked"), Mentions("140|You|−60|Other|"));
    window.click("act.accept");
  });
  CHECK(room.exported_round() == "made|BGGR||accept|-60|140|");
}

TEST_CASE("a window joins by its form after a wrong code, and returns to its seat when restarted") {
  Room room("task");
  {
    RealWindow window = room.open(0, {room.address, "--code", "1", "--label", "A1"});
    window.await("goodbye.wrong-code");
    window.type("join.code", "K412");
    window.click("join.button");
    CHECK_THAT(window.await("lobby").texts(), Mentions("Seat A1"));
  }
  RealWindow partner = room.join(1);
  // Another spelling of the address, and of the code.
  const std::string port = room.address.substr(room.address.rfind(':'));
  RealWindow again = room.open(0, {"localhost" + port, "--code", "k412", "--label", "A1"});
  CHECK_THAT(again.await("turn.").texts(), Mentions("Seat A1"));

  room.server.stop(SIGKILL);
  CHECK_FALSE(again.await("notice.reconnecting").has("act.pass"));
}

TEST_CASE("the client explains wrong usage, and a missing display") {
  testing::Process misused({testing::program("ctlab-client"), "--size", "large"});
  CHECK(misused.wait() == 2);
  CHECK_THAT(misused.err(), Mentions("such as 1280x800"));
  testing::Process blind({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", testing::program("ctlab-client")});
  CHECK(blind.wait() == 1);
  CHECK_THAT(blind.err(), Mentions("cannot open a window"));
}

}  // namespace ctlab::client
