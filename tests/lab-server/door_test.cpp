// Joining, returning, and peers that misbehave.
#include "experiments/session/rehearsal.hpp"
#include "game/random.hpp"
#include "tests/lab/fake_lab.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using Farewell = wire::Goodbye::Reason;

std::shared_ptr<const Study> four_seats() {
  return study_with("periods = 2\n[time]\npropose = 60", condition_toml("task", 4));
}

TEST_CASE("a seat opened twice goes to the newer window, but only with its token") {
  FakeLab lab(four_seats());
  lab.fill(4);
  FakeSeat& older = lab.seats.front();
  const FakeSeat& stranger = lab.join(older.hello.label);
  CHECK(stranger.goodbye.value().reason == Farewell::seat_taken);
  CHECK_FALSE(older.goodbye);

  const FakeSeat& newer = lab.greet(older.hello);
  CHECK(older.goodbye.value().reason == Farewell::replaced);
  CHECK(newer.screen == older.screen);

  lab.disconnect(lab.seats[1]);
  CHECK(lab.join(lab.seats[1].hello.label).goodbye.value().reason == Farewell::seat_taken);
}

TEST_CASE("somebody who leaves the lobby no longer counts, and frees their label") {
  FakeLab lab(four_seats());
  lab.fill(3);
  lab.disconnect(lab.seats.front());
  lab.join("late");
  lab.pass(1000);
  CHECK_THAT(lab.reports, Mentions("3 of 4"));
  CHECK_FALSE(lab.session().started());
  CHECK(lab.join("bot-001").shows<wire::RoundPage>());
}

TEST_CASE("200 people get one seat each, and the same schedule in any order of arrival") {
  const auto study = study_with("periods = 2", condition_toml("task", 100) + condition_toml("table", 100));
  std::vector<Schedule> schedules;
  for (const Seed order : {1, 2}) {
    FakeLab lab(study, 42);
    lab.hold_disk = true;
    for (const int number : Random(order).permutation(200)) lab.join(bot_label(number));
    lab.hold_disk = false;
    lab.settle();
    for (const FakeSeat& seat : lab.seats) REQUIRE(seat.shows<wire::RoundPage>());
    schedules.push_back(lab.session().schedule());
  }
  CHECK(schedules[0] == schedules[1]);
}

TEST_CASE("a pulled cable is noticed, and the seat returns to its screen with the right time left") {
  FakeLab lab(four_seats());
  lab.fill(4);
  FakeSeat& seat = lab.seat_of(Side::proposer);
  const wire::Page before = seat.screen.page;
  const PersonId person = lab.session().find_label(seat.hello.label).value();
  seat.deaf = true;
  lab.pass(12'000);
  CHECK_FALSE(lab.session().visit(person).online);
  CHECK(lab.session().lobby().empty());

  seat.deaf = false;
  lab.connect(seat);
  CHECK(seat.screen.page == before);
  CHECK(seat.screen.time_left == 48'000);
  lab.play_on();
  int flagged = 0;
  for (const RoundRecord& round : records_of(lab.session()).rounds) {
    for (const MoveRecord& move : round.moves) flagged += move.interrupted ? 1 : 0;
  }
  CHECK(flagged == 1);
}

TEST_CASE("a window left over from another session does not join this one") {
  FakeLab lab(four_seats());
  wire::Hello hello{.code = FakeLab::code, .token = std::string(20, 'a'), .session = "this morning's"};
  CHECK(lab.greet(hello).goodbye.value().reason == Farewell::closed);
  hello.session = lab.join("a").latest<wire::Welcome>().session;
  CHECK(lab.greet(hello).welcomed);
}

TEST_CASE("guessing codes is slowed to one a second, and a returning seat does not wait for that") {
  FakeLab lab(four_seats());
  FakeSeat& honest = lab.greet({.code = "code", .label = "a", .token = std::string(20, 'a')});
  for (int guess = 0; guess < 50; ++guess)
    lab.greet({.code = std::to_string(guess), .token = std::string(20, 'x')});
  lab.disconnect(honest);
  lab.connect(honest);
  CHECK(honest.welcomed);
  lab.pass(3000);
  CHECK(std::ranges::count_if(lab.seats, [](const FakeSeat& seat) { return seat.goodbye.has_value(); }) == 4);
}

TEST_CASE("junk, floods and other versions are cut off, and the room goes on") {
  FakeLab lab(four_seats());
  lab.fill(4);
  FakeSeat& junk = lab.join("junk");
  lab.say(junk, R"({"type":"command"})");
  CHECK_THAT(junk.goodbye.value().detail, Mentions(R"("sequence": is missing)"));

  FakeSeat& flood = lab.join("flood");
  for (int i = 0; i < 400; ++i) lab.act(flood, wire::Continue{});
  CHECK_FALSE(flood.peer);

  CHECK(lab.greet({.wire = 2}).goodbye.value().reason == Farewell::wrong_version);
  CHECK_THAT(lab.greet({.code = FakeLab::code, .token = "short"}).goodbye.value().detail, Mentions("token"));
  CHECK_THAT(lab.join("two\nlines").goodbye.value().detail, Mentions("label"));
  lab.play_on();
  CHECK(lab.session().complete());
}

}  // namespace
}  // namespace ctlab::testing
