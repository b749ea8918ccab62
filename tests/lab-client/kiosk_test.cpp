// The client as a lab starts it: one command for every PC.
#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

std::string this_machine() {
  testing::Process tool({"uname", "-n"});
  return tool.await("^([^.\n]+)[.\n]");
}

struct KioskRoom {
  KioskRoom()
      : server({testing::program("ctlab"), "serve", testing::source_path("tests/lab-client/kiosk/study.toml"),
                "--db", folder.path("session.db"), "--port", "0", "--code", "K412"}),
        address(server.await("(ws://127\\.0\\.0\\.1:[0-9]+)")) {}

  RealWindow open(std::vector<std::string> options) const {
    options.insert(options.end(), {address, "--code", "K412"});
    return {display, 0, folder.path("state"), options};
  }

  testing::Scratch folder;
  Display display;
  testing::Process server;
  std::string address;
};

}  // namespace

TEST_CASE("a seat takes the machine's name when asked to, unless it has a label") {
  const KioskRoom room;
  CHECK_THAT(room.open({"--machine-label"}).await("help.call").texts(),
             Mentions("Seat " + this_machine() + '|'));
  CHECK_THAT(room.open({"--kiosk", "--label", "B7"}).await("help.call").texts(), Mentions("Seat B7|"));
}

TEST_CASE("a kiosk fills the screen, and closes only on its keys") {
  KioskRoom room;
  const Display& display = room.display;
  testing::Process manager(
      {"openbox", "--startup", "echo ready"},
      {display.variable(), "XDG_CONFIG_HOME=" + room.folder.path(), "XDG_CACHE_HOME=" + room.folder.path()});
  manager.await("(ready)");
  const auto has_window = [&] {
    return testing::Process({"xdotool", "search", "--onlyvisible", "--name", "Study session"},
                            {display.variable()})
               .wait() == 0;
  };
  const auto press = [&](const std::string& keys) { display.xdotool({"key", "--delay", "100", keys}); };

  RealWindow ordinary = room.open({});
  ordinary.click("help.call");
  REQUIRE(has_window());
  press("alt+F4");
  REQUIRE(testing::eventually([&] { return !has_window(); }));

  RealWindow kiosk = room.open({"--kiosk"});
  CHECK_THAT(kiosk.await("help.call").texts(), Mentions("Seat " + this_machine() + '|'));
  CHECK(kiosk.await("help.call").find("help.call").value().x > 1024);  // The display is 2048 wide.
  for (const char* keys : {"Escape", "alt+F4", "F12", "ctrl+F12"}) press(keys);
  display.xdotool({"getactivewindow", "windowminimize", "sleep", "0.5"});
  REQUIRE(testing::eventually(has_window));
  kiosk.click("help.call");
  room.server.await("(" + this_machine() + ") calls for help");
  press("ctrl+shift+F12");
  CHECK(testing::eventually([&] { return !has_window(); }));
}

TEST_CASE("the client sends an encrypted address to the browser") {
  const std::string scheme = GENERATE("wss", "https", "HTTPS");
  testing::Process client({testing::program("ctlab-client"), scheme + "://127.0.0.1/lab/"});
  CHECK(client.wait() == 2);
  CHECK_THAT(client.err(), Mentions("open https://127.0.0.1/lab/ in a browser"));
}

}  // namespace ctlab::client
