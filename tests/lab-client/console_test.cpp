#include "tests/lab-client/console_desk.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client::console {
namespace {

using Doing = wire::SeatRow::Doing;
using Names = std::vector<std::string>;

/// Seats A1, A2 and so on hold P01, P02 and so on. The odd ones decide, in pairs of one condition.
wire::Overview room_in_play(int seats = 4) {
  wire::Overview overview{.study = "Study %s ##",
                          .code = "K7MQ",
                          .state = RoomState::running,
                          .running = 3'725'000,
                          .rounds_ended = 3,
                          .rounds_planned = 8,
                          .conditions = {{"task"}, {"table"}}};
  for (int i = 1; i <= seats; ++i) {
    const bool decides = i % 2 == 1;
    overview.seats.push_back({.label = "A" + std::to_string(i),
                              .participant = (i < 10 ? "P0" : "P") + std::to_string(i),
                              .condition = 2 * i <= seats ? "task" : "table",
                              .group = 2 * i <= seats ? 1 : 2,
                              .online = true,
                              .doing = decides ? Doing::deciding : Doing::waiting,
                              .detail = "period 2, proposer",
                              .time_there = 7000,
                              .time_left = decides ? std::optional<Millis>(53'000) : std::nullopt,
                              .holding_up = decides ? 1 : 0,
                              .points = 10.0 * i,
                              .pay = 500 + 10 * i});
  }
  return overview;
}

TEST_CASE("the console shows the session and each seat, and then rests") {
  const ConsoleDesk desk(room_in_play());
  CHECK_THAT(desk.layout.texts(), Mentions("Study %s ##") && Mentions("Join code: K7MQ") &&
                                      Mentions("1:02:05") && Mentions("Running: 3 of 8 rounds played"));
  CHECK(desk.layout.texts("seat.P03") == "Online|A3|P03|table|Deciding|period 2|0:07|0:53|30|5.30|");
  CHECK_FALSE(desk.redraw_in);
}

TEST_CASE("an empty lobby says what to do, and the start says what it will do") {
  wire::Overview lobby{.code = "K7MQ", .seats_wanted = 4, .start_note = "too few to start"};
  ConsoleDesk desk(lobby);
  CHECK_THAT(desk.layout.texts(),
             Mentions("Nobody has joined yet") && Mentions("0 of 4") && Mentions("Too few"));
  lobby.seats_ready = 3;
  lobby.start_note = "One is drawn as an extra.";
  lobby.seats = {{.label = "A1", .online = true}};
  desk.hear(lobby);
  desk.click("seat.A1");
  desk.click("room.start");
  CHECK(desk.orders.empty());
  CHECK_THAT(desk.layout.texts("dialog.for.start"), Mentions("Start with 3") && Mentions("One is drawn"));
  desk.click("dialog.confirm");
  CHECK(desk.answer().kind == OrderKind::start);
  desk.hear(room_in_play());
  CHECK_THAT(desk.layout.texts("person"), Mentions("A1 (P01)"));
}

TEST_CASE("calls for help, lost connections and hold-ups come first, and can be listed alone") {
  wire::Overview overview = room_in_play(12);
  overview.seats[11].help = true;
  overview.seats[9].online = false;
  overview.seats[2].time_there = 30'000;
  overview.seats[4].holding_up = 4;  // Of a group of six.
  overview.seats[6].holding_up = 2;
  overview.seats[7].online = false;  // Has gone home.
  overview.seats[7].doing = Doing::dropped;
  ConsoleDesk desk(overview);
  Names listed = desk.layout.names("seat.");
  CHECK(listed.back() == "seat.P08");
  listed.resize(5);
  CHECK(listed == Names{"seat.P12", "seat.P10", "seat.P03", "seat.P05", "seat.P01"});
  CHECK_THAT(desk.layout.texts(), Mentions("1 call for help|1 is offline|2 hold things up"));

  desk.click("tab.charts");
  desk.click("filter.help");
  CHECK(desk.layout.names("seat.") == Names{"seat.P12"});
  desk.click("seat.P12");
  desk.click("person.helped");
  CHECK(desk.answer() == wire::Order{.kind = OrderKind::helped, .seat = "P12"});
}

TEST_CASE("a list of 2,000 seats draws only what is visible, and scrolls, sorts and searches") {
  ConsoleDesk desk(room_in_play(2000));
  CHECK(desk.layout.names("seat.").size() < 25);
  desk.scroll("seat.P05", 10'000);
  CHECK(desk.layout.names("seat.").back() == "seat.P2000");
  desk.click("sort.pay");
  CHECK(desk.layout.names("seat.").front() == "seat.P2000");
  desk.click("sort.pay");
  CHECK(desk.layout.names("seat.").front() == "seat.P01");
  desk.click("filter.search");
  desk.type("a1234");
  CHECK(desk.layout.names("seat.") == Names{"seat.P1234"});
  desk.type("5");
  CHECK_THAT(desk.layout.texts(), Mentions("No seat matches"));
}

TEST_CASE("what cannot be undone is asked first, and can be cancelled") {
  ConsoleDesk desk(room_in_play());
  desk.click("seat.P03");
  for (const OrderKind kind : {OrderKind::drop, OrderKind::withdraw, OrderKind::move_on}) {
    desk.click("person." + name_of(kind));
    CHECK_THAT(desk.layout.texts("dialog.for." + name_of(kind)),
               Mentions("A3 (P03)") && Mentions("cannot be undone"));
    CHECK_FALSE(desk.layout.has("room.pause"));
    desk.press_enter();
    desk.press_escape();
    CHECK(desk.orders.empty());
    desk.click("person." + name_of(kind));
    desk.click("dialog.confirm");
    CHECK(desk.answer() == wire::Order{.kind = kind, .seat = "P03"});
  }
  desk.click("room.end");
  CHECK_THAT(desk.layout.texts(), Mentions("after 3 of 8 rounds. 2 open decisions are recorded as timeouts"));
  desk.click("end.payment");
  desk.click("dialog.confirm");
  CHECK(desk.answer() == wire::Order{.kind = OrderKind::end});
}

TEST_CASE("a double click neither confirms a dialog nor undoes a pause") {
  wire::Overview overview = room_in_play();
  ConsoleDesk desk(overview);
  desk.click("room.end", false);
  desk.click("dialog.confirm", false);
  CHECK(desk.orders.empty());
  desk.click("dialog.cancel");

  desk.click("room.pause", false);
  desk.click("room.pause", false);
  overview.state = RoomState::paused;
  desk.hear(overview, false);
  desk.hear(wire::Receipt{}, false);
  desk.click("room.resume");
  CHECK(desk.answer().kind == OrderKind::pause);
  desk.click("room.resume");
  CHECK(desk.answer().kind == OrderKind::resume);
}

TEST_CASE("a message, time and pay are sent as typed, and a refusal keeps the typing") {
  ConsoleDesk desk(room_in_play());
  desk.click("room.message");
  CHECK_FALSE(desk.layout.has("dialog.confirm"));
  desk.type("Grüße, 100%s ##");
  desk.click("to.condition.table");
  desk.click("dialog.confirm");
  const wire::Order message{.kind = OrderKind::message, .condition = "table", .text = "Grüße, 100%s ##"};
  CHECK(desk.answer("nobody is there to read it") == message);
  CHECK(desk.layout.texts("dialog.refusal") == "Not done: nobody is there to read it.|");
  desk.click("dialog.confirm");
  CHECK(desk.answer() == message);

  desk.click("room.add-time");
  desk.type("1.5");
  desk.press_enter();
  CHECK_THAT(desk.layout.texts("dialog.refusal"), Mentions("whole seconds"));
  desk.press_escape();
  desk.click("seat.P01");
  desk.click("person.add-time");
  desk.type("90");
  desk.press_enter();
  CHECK(desk.answer() == wire::Order{.kind = OrderKind::add_time, .seat = "P01", .seconds = 90});

  desk.click("person.adjust");
  desk.type("-2,50");
  desk.click("dialog.text");
  desk.type("late");
  desk.press_enter();
  CHECK(desk.answer() ==
        wire::Order{.kind = OrderKind::adjust, .seat = "P01", .amount = "-2,50", .text = "late"});

  desk.click("room.pause");
  desk.answer("the session is already paused");
  CHECK_THAT(desk.layout.texts(), Mentions("The session is already paused."));
  desk.click("refusal.close");
  CHECK(desk.layout.has("room.pause"));
}

TEST_CASE("a move offers only PCs that are free, and the selection follows the person") {
  wire::Overview overview = room_in_play();
  ConsoleDesk desk(overview);
  desk.click("seat.P01");
  desk.click("person.move");
  CHECK(desk.layout.has("dialog.no-spare"));
  overview.seats.push_back({.label = "B1", .online = true, .doing = Doing::spare});
  overview.seats.push_back({.label = "B2", .doing = Doing::spare});
  overview.seats.push_back({.label = "bot", .online = true, .doing = Doing::spare});
  overview.seats.back().computer = true;
  desk.hear(overview);
  CHECK(desk.layout.names("at.") == Names{"at.seat.B1"});
  CHECK_FALSE(desk.layout.has("dialog.confirm"));
  desk.click("at.seat.B1");
  desk.click("dialog.confirm");
  CHECK(desk.answer() == wire::Order{.kind = OrderKind::move, .seat = "P01", .other = "B1"});

  overview.seats.erase(overview.seats.begin() + 4);
  overview.seats[0].label = "B1";
  desk.hear(overview);
  CHECK_THAT(desk.layout.texts("person"), Mentions("B1 (P01)"));
  desk.click("person.substitute");
  desk.click("at.same");
  desk.click("dialog.confirm");
  CHECK(desk.answer() == wire::Order{.kind = OrderKind::substitute, .seat = "P01"});
}

TEST_CASE("an order reaches the selected person even where labels look like ids") {
  wire::Overview overview = room_in_play();
  overview.seats[0].label = "P02";
  ConsoleDesk desk(overview);
  desk.click("seat.P02");
  desk.click("person.drop");
  desk.click("dialog.confirm");
  CHECK(desk.answer().seat == "A2");
}

TEST_CASE("the mirror shows the selected seat's screen and draft, and takes no clicks") {
  ConsoleDesk desk(room_in_play());
  desk.click("seat.P01");
  CHECK(desk.watches == Names{"P01"});
  wire::Mirror mirror{
      .seat = "A2",
      .screen = {.page = wire::RoundPage{.view = view_after(small_game(), ViewKind::task, Side::proposer)}},
      .traces = {{.terms = offer_of("R", "").terms}}};
  desk.hear(mirror);
  CHECK_FALSE(desk.layout.has("mirror.small"));
  mirror.seat = "A1";
  desk.hear(mirror);
  CHECK_THAT(desk.layout.texts("mirror.small"), Mentions("Seat A1") && Mentions("Your turn"));
  desk.click("mirror.enlarge");
  CHECK(desk.layout.find("mirror.large")->width > 850);
  CHECK(desk.layout.names("act.").empty());
  CHECK_FALSE(desk.redraw_in);
  desk.click("mirror.close");

  desk.hear(Offline{});
  desk.hear(wire::Welcome{});
  CHECK(desk.watches == Names{"P01", "P01"});
}

TEST_CASE("a storage fault and a lost server replace the banner, and no order can be given blind") {
  wire::Overview overview = room_in_play();
  overview.fault = "database or disk is full";
  ConsoleDesk desk(overview);
  CHECK_THAT(desk.layout.texts("state.fault"), Mentions("cannot be written") && Mentions("disk is full"));
  desk.click("seat.P01");
  desk.hear(Offline{});
  CHECK_THAT(desk.layout.texts("state.offline"), Mentions("out of date"));
  CHECK(desk.layout.names("room.").empty());
  CHECK(desk.layout.names("person.").empty());
  desk.hear(room_in_play());
  CHECK(desk.layout.has("room.pause"));
}

TEST_CASE("agents that forfeit raise an alert, which leads to the reasons") {
  wire::Overview overview = room_in_play();
  auto& faults = overview.agent_faults;
  faults = {{1000, R"(Agent "y" at seat A4 failed after a round: it forfeits nothing)"}};
  ConsoleDesk desk(overview);
  CHECK_FALSE(desk.layout.has("alert.forfeits"));
  const auto alert_after = [&](std::size_t times, const std::string& agent, const std::string& fault) {
    faults.insert(faults.end(), times, {2000, fault, agent});
    desk.hear(overview);
    return desk.layout.texts("alert.forfeits");
  };
  CHECK_THAT(alert_after(1, "x", R"(Agent "x" at seat A1 forfeits practice period 1: not connected)"),
             Mentions(R"(Agent "x" forfeited 1 round|)"));
  CHECK_THAT(alert_after(2, "x", R"(Agent "x" at seat A2 forfeits period 1: not connected)"),
             Mentions(R"(Agent "x" forfeited 3 rounds|)"));
  const std::string other = R"(Agent "y" at seat A4 forfeits period 2: it broke)";
  CHECK_THAT(alert_after(1, "y", other), Mentions("2 agents forfeited 4 rounds|"));
  desk.click("alert.forfeits");
  CHECK_THAT(desk.layout.texts("log.full"), Mentions("it broke"));
  faults.clear();
  CHECK_THAT(alert_after(100, "y", other), Mentions(R"(Agent "y" forfeited at least 100 rounds|)"));
}

TEST_CASE("the charts place each period's means, and the log lists the latest intervention first") {
  wire::Overview overview = room_in_play();
  ConsoleDesk desk(overview);
  desk.click("tab.charts");
  CHECK_THAT(desk.layout.texts(), Mentions("No paid round has ended yet"));
  overview.conditions[0].periods = {{1, 2, 2, 2, 1, {80, -20}}, {2, 2, 0}, {3, 2, 1, 1, 1, {40, 0}}};
  overview.orders = {{1000, {.kind = OrderKind::start}}, {65'000, {.kind = OrderKind::drop, .seat = "P03"}}};
  desk.hear(overview);
  std::vector<Point> points;
  for (const Landmark& landmark : desk.layout.landmarks) {
    if (landmark.name == "point.task") points.push_back(landmark.box.centre());
  }
  REQUIRE(points.size() == 6);  // Period 2 had no offer, which is not a benefit of zero.
  CHECK(points[0].x < points[1].x);
  // On one scale, 80 lies twice as far above 40 as -20 lies below 0.
  CHECK(points[1].y - points[0].y > 20);
  CHECK(std::abs((points[1].y - points[0].y) - 2 * (points[2].y - points[3].y)) <= 3);
  CHECK(points[4].y > points[5].y);
  desk.click("tab.log");
  CHECK(desk.layout.texts("log.full") == "1:05|Dropped A3 (P03)|0:01|Started the session|");
}

}  // namespace
}  // namespace ctlab::client::console
