// The console's real window, a real server and a real participant's window.
#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::client::console {

TEST_CASE("the console's window asks for the secret, and steers a participant's window by mouse") {
  const testing::Scratch folder;
  const testing::Server server(folder.write("study.toml", R"(format = 1
name = "One window"
seed = 1
periods = 1
[[conditions]]
name = "only"
view = "task"
seats = 2
simulated_seats = 1
)"),
                               folder.path("session.db"), {"--secret", "sesame", "--seed", "1"});
  const Display display;
  RealWindow window(display, 0, folder.path("state"), {server.url(), "--console", "--secret", "wrong"});
  CHECK_THAT(window.await("sign-in.problem").texts(), Mentions("not the console's secret"));
  window.type("sign-in.secret", "sesame");
  window.click("sign-in.button");
  CHECK_THAT(window.await("state.lobby").texts(), Mentions("Nobody has joined yet"));

  RealWindow seat(display, 1, folder.path("state"),
                  {server.url(), "--code", testing::Server::code, "--label", "A1"});
  const auto shows = [](RealWindow& where, const std::string& box, const std::string& text) {
    return testing::eventually(
        [&] { return where.await(box.empty() ? "text" : box).texts(box).find(text) != std::string::npos; });
  };
  // A button ignores a click that comes as fast as the second of a double click.
  const auto order = [&](const std::string& name) {
    window.await(name);
    display.xdotool({"sleep", "0.5"});
    window.click(name);
  };
  window.click("seat.A1");
  window.click("room.start");
  order("dialog.confirm");
  seat.await("turn.");
  CHECK(shows(window, "mirror.small", "Round 1 of 1"));

  window.click("person.message");
  window.type("dialog.text", "Nearly done");
  order("dialog.confirm");
  CHECK(shows(seat, "", "Nearly done"));
  CHECK(shows(window, "mirror.small", "Nearly done"));
  order("room.pause");
  seat.await("paused");
  CHECK(shows(window, "log.latest", "Paused the session"));

  server.process().stop(SIGKILL);
  CHECK(window.await("state.offline").names("room.").empty());
}

}  // namespace ctlab::client::console
