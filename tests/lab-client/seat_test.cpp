#include "tests/lab-client/desk.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

wire::Screen responding(int step) {
  const View view = view_after(small_game(), ViewKind::task, Side::responder, {offer_of("R", "")});
  return {.step = step, .page = wire::RoundPage{.view = view}};
}

}  // namespace

TEST_CASE("a decision names its step and the time since that was first shown") {
  Desk desk;
  desk.show(responding(7), false);
  desk.wait(1000);
  desk.show(responding(7), false);
  desk.wait(1500);
  desk.click("act.accept");
  REQUIRE(desk.sent.size() == 1);
  CHECK(desk.sent[0].step == 7);
  CHECK(desk.sent[0].response_ms == 2500);
  CHECK(std::get<Act>(desk.sent[0].action) == Act{ActKind::accept});
}

TEST_CASE("a button sends once, until its own receipt refuses it") {
  Desk desk;
  desk.show(responding(7));
  const Point accept = desk.layout.find("act.accept")->centre();
  desk.click(accept);
  desk.hear(Numbered{7, 5});
  desk.click(accept);
  desk.hear(wire::Receipt{4, ""});
  desk.show(responding(7));
  desk.click(accept);
  CHECK(desk.sent.size() == 1);

  desk.hear(wire::Receipt{5, "chips on the board"});
  CHECK(desk.layout.has("notice.refused"));
  CHECK_THAT(desk.layout.texts(), !Mentions("chips on the board"));
  desk.click(accept);
  CHECK(desk.sent.size() == 2);
}

TEST_CASE("the second click of a double click does not answer the next screen") {
  Desk desk;
  desk.show(responding(7));
  const Point accept = desk.layout.find("act.accept")->centre();
  desk.click(accept);
  desk.show(responding(8), false);
  desk.wait(200);
  desk.click(accept);
  CHECK(desk.sent.size() == 1);
  desk.wait(200);
  desk.click(accept);
  CHECK(desk.sent.size() == 2);
}

TEST_CASE("a draft outlasts a lost connection and a pause, and a timeout does not send it") {
  wire::Screen screen{
      .step = 1,
      .page = wire::RoundPage{.view = view_after(small_game(), ViewKind::task, Side::proposer)},
      .time_left = 65'000};
  Desk desk;
  desk.show(screen);
  desk.click("hand.own.R.0");
  desk.hear(Offline{});
  CHECK(desk.layout.has("notice.reconnecting"));
  CHECK_FALSE(desk.layout.has("act.offer"));
  desk.hear(wire::Welcome{.label = "A1"});

  screen.paused = true;
  desk.show(screen);
  desk.wait(20'000);
  CHECK(desk.layout.has("paused"));
  CHECK_FALSE(desk.layout.has("board"));
  CHECK_THAT(desk.layout.texts(), Mentions("Time left 1:05"));

  screen.paused = false;
  desk.show(screen, false);
  desk.wait(6'250);
  CHECK_THAT(desk.layout.texts(), Mentions("Time left 0:59"));
  CHECK(desk.redraw_in == 750);
  desk.wait(100'000);
  CHECK_THAT(desk.layout.texts(), Mentions("Time left 0:00"));
  CHECK(desk.layout.has("tray.own.R.0"));
  CHECK(desk.sent.empty());
}

TEST_CASE("the countdown holds still from a lost connection until the next screen") {
  wire::Screen screen = responding(1);
  screen.time_left = 65'000;
  Desk desk;
  desk.show(screen, false);
  desk.wait(5'000);
  for (int attempt = 0; attempt < 2; ++attempt) {
    desk.hear(Offline{});
    desk.wait(10'000);
    CHECK_THAT(desk.layout.texts(), Mentions("Time left 1:00"));
    CHECK_FALSE(desk.redraw_in.has_value());
  }
  desk.hear(wire::Welcome{.label = "A1"});
  CHECK_THAT(desk.layout.texts(), Mentions("Time left 1:00"));
  screen.time_left = 50'000;
  desk.show(screen, false);
  desk.wait(2'000);
  CHECK_THAT(desk.layout.texts(), Mentions("Time left 0:48"));
}

TEST_CASE("a screen on which nothing moves asks for no frames") {
  Desk desk;
  desk.show(responding(1));
  CHECK_FALSE(desk.redraw_in.has_value());
}

TEST_CASE("confirmation holds a decision back, and can be declined") {
  wire::Screen screen = responding(1);
  std::get<wire::RoundPage>(screen.page).confirm = true;
  Desk desk;
  desk.show(screen);
  desk.click("act.accept");
  CHECK_FALSE(desk.layout.has("act.reject"));
  desk.click("confirm.no");
  desk.click("act.reject");
  CHECK(desk.sent.empty());
  desk.click("confirm.yes");
  REQUIRE(desk.sent.size() == 1);
  CHECK(std::get<Act>(desk.sent[0].action) == Act{ActKind::reject});
}

TEST_CASE("the history and the total are shown only if the screen says so") {
  wire::Screen screen = responding(1);
  screen.total = -12.5;
  Desk desk;
  desk.show(screen);
  CHECK_THAT(desk.layout.texts(), Mentions("made an offer") && Mentions("Total points: −12.5"));
  std::get<wire::RoundPage>(screen.page).history = false;
  screen.total.reset();
  desk.show(screen);
  CHECK_THAT(desk.layout.texts(), !Mentions("made an offer") && !Mentions("Total points"));
}

TEST_CASE("a study's wording and a seat's label are shown as they were written") {
  Desk desk;
  desk.hear(wire::Welcome{.label = "{label}%n"});
  desk.hear(wire::Wording{{{"act.accept", "Δέχομαι 100%s ##x"}, {"header.seat", "{label} {unknown}"}}});
  desk.show(responding(1));
  CHECK(desk.layout.texts("act.accept") == "Δέχομαι 100%s ##x|");
  CHECK_THAT(desk.layout.texts(), Mentions("|{label}%n {unknown}|"));
}

}  // namespace ctlab::client
