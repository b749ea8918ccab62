// The experimenter's console in a real browser.
#include "lab-client/seat.hpp"
#include "tests/browser/lab.hpp"
#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {

TEST_CASE(
    "the console in a browser asks for the secret, lists the seats, and starts and pauses the session") {
  Lab lab({.simulated_seats = 1, .serve = {"--secret", "Sesame-42"}});
  const client::Display display;
  client::RealWindow seat(display, 0, lab.folder.path("state"),
                          {lab.server.url(), "--code", testing::Server::code, "--label", "A1"});
  Tab console(lab.chromium, "http://" + lab.host() + "/?console&layout");
  console.click("sign-in.secret");
  console.await_script("document.activeElement.matches('input, textarea')");
  console.type("Sesame-42");
  console.photograph("sign-in-1024x768");
  console.click("sign-in.button");

  // A new button ignores what could be the second half of a double click.
  const auto order = [&](const std::string& name) {
    console.await(name);
    console.await_passing(client::Seat::settling_time);
    console.click(name);
  };
  order("seat.A1");
  seat.await("lobby");
  order("room.start");
  order("dialog.confirm");
  seat.await("turn.");
  CHECK_THAT(console.await_text("Round 1 of 1").texts("mirror.small"), Mentions("Round 1 of 1"));
  order("room.pause");
  seat.await("paused");
  console.await_text("Paused the session");
  console.photograph("console-1024x768");

  check_quiet(console, "http://" + lab.host() + '/');
  for (const std::string& address : console.addresses()) CHECK_THAT(address, !Mentions("Sesame"));
}

}  // namespace ctlab::browser
