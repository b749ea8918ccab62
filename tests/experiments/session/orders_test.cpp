// The console: what it shows, and what its orders do.
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using Do = wire::Order::Kind;

wire::SeatRow row_of(FakeLab& lab, const FakeSeat& seat) {
  const std::vector<wire::SeatRow> rows = lab.overview().seats;
  return *std::ranges::find(rows, seat.hello.label, &wire::SeatRow::label);
}

TEST_CASE("neither the join code nor a seat opens the console") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  const FakeSeat& guesser = lab.open_console(FakeLab::code);
  CHECK(guesser.goodbye.value().reason == wire::Goodbye::Reason::wrong_code);
  CHECK(guesser.received.size() == 1);

  lab.say(lab.seats[0], wire::encode(wire::Order{.kind = Do::pause}));
  lab.say(lab.seats[1], wire::encode(wire::Watch{"bot-001"}));
  CHECK_FALSE(lab.session().paused());
  for (const FakeSeat& seat : lab.seats) CHECK_THAT(seat.goodbye.value().detail, Mentions("only a console"));
}

TEST_CASE(
    "a pause stops the clock and all decisions, survives a restart, and still lets people call for help") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  lab.pass(10'000);
  lab.order({.kind = Do::pause});
  lab.pass(100'000);
  lab.crash();
  lab.reconnect_all();
  CHECK(proposer.screen.paused);
  CHECK_THAT(lab.act(proposer, some_offer(proposer)), Mentions("paused"));
  lab.act(proposer, wire::Help{});
  CHECK(row_of(lab, proposer).help);

  lab.order({.kind = Do::helped, .seat = proposer.hello.label});
  lab.order({.kind = Do::resume});
  CHECK_FALSE(proposer.screen.help);
  CHECK(proposer.screen.time_left == 50'000);
}

TEST_CASE("added time counts once, though the order is sent twice, and every order is logged") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  const wire::Order more{.kind = Do::add_time, .seconds = 30, .id = "once"};
  CHECK(lab.order(more).empty());
  CHECK(lab.order(more).empty());
  CHECK_THAT(lab.order({.kind = Do::add_time, .seat = "nobody", .seconds = 5}),
             Mentions("no seat or participant"));
  CHECK(lab.seat_of(Side::proposer).screen.time_left == 90'000);
  const auto logged = records_of(lab.log.read().session).interventions;
  REQUIRE(logged.size() == 2);
  CHECK(logged[0].order.kind == Do::start);
  CHECK(logged[1].order == more);
}

TEST_CASE("the console shows who holds things up, and moves them on") {
  FakeLab lab(shared(visit_study(4)));
  lab.fill(4);
  FakeSeat& slow = lab.seats.front();
  CHECK_THAT(lab.order({.kind = Do::move_on, .seat = slow.hello.label}), Mentions("yet to consent"));
  lab.act(slow, wire::Consent{true});
  for (int turn = 0; turn < 5; ++turn) {
    for (int i = 1; i < 4; ++i) lab.play(lab.seats[i]);
  }
  lab.pass(90'000);
  const wire::SeatRow row = row_of(lab, slow);
  CHECK(row.doing == wire::SeatRow::Doing::instructions);
  CHECK(row.detail == "page 1 of 2");
  CHECK(row.time_there == 90'000);
  CHECK(row.holding_up == 3);
  CHECK(row_of(lab, lab.seats[1]).holding_up == 0);

  lab.order({.kind = Do::move_on, .seat = slow.hello.label});
  lab.act(slow, wire::Answers{{{"sum", "0"}}});
  CHECK(row_of(lab, slow).detail == "attempt 2");
  lab.order({.kind = Do::move_on});
  REQUIRE(slow.shows<wire::RoundPage>());
  lab.order({.kind = Do::move_on});
  CHECK(slow.view().ending.value().fate == Fate::timeout);
}

TEST_CASE("a message reaches one seat, a condition or all, and stays until it is dismissed") {
  FakeLab lab(study_with("periods = 1", condition_toml("table", 2) + condition_toml("task", 2)));
  lab.fill(4);
  lab.order({.kind = Do::message, .text = "all"});
  lab.order({.kind = Do::message, .condition = "task", .text = "task"});
  lab.order({.kind = Do::message, .seat = "bot-001", .text = "one"});
  lab.crash();
  lab.reconnect_all();
  for (const FakeSeat& seat : lab.seats) {
    std::string texts;
    for (const wire::Notice& notice : seat.screen.notices) texts += notice.text;
    CHECK(texts == std::string("all") + (seat.view().kind == ViewKind::task ? "task" : "") +
                       (seat.hello.label == "bot-001" ? "one" : ""));
  }
  FakeSeat& first = lab.seats.front();
  lab.act(first, wire::Dismiss{first.screen.notices[0].number});
  CHECK(first.screen.notices.front().text != "all");
}

TEST_CASE("the console mirrors a seat's screen and draft, and charts the offers") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  FakeSeat& console = lab.open_console();
  lab.say(console, wire::encode(wire::Watch{proposer.hello.label}));
  CHECK(console.latest<wire::Mirror>().screen == proposer.screen);
  const Act offer = some_offer(proposer);
  lab.act(proposer, wire::Trace{.terms = offer.terms});
  lab.pass(200);
  CHECK(console.latest<wire::Mirror>().traces.at(0).terms == offer.terms);

  const std::vector<Option> options = proposer.view().options;
  const Option chosen = options.at(std::get<Cell>(offer.terms).number);
  const Option no_deal = *std::ranges::find(options, true, &Option::no_deal);
  lab.act(proposer, offer);
  lab.act(lab.seat_of(Side::responder), Act{ActKind::accept});
  CHECK(lab.overview().conditions.at(0).periods.at(0) ==
        wire::PeriodSummary{1, 1, 1, 1, 1, {chosen.own - no_deal.own, chosen.other - no_deal.other}});
}

TEST_CASE("a participant whose PC dies goes on at another, earnings intact") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  lab.play_on([&] { return lab.session().matches().size() == 2; });
  FakeSeat& dead = lab.seat_of(Side::proposer);
  const wire::Screen before = dead.screen;
  const std::string id = lab.visit_of(dead).id;
  lab.disconnect(dead);
  FakeSeat& spare = lab.join("spare");
  CHECK_THAT(
      lab.order(
          {.kind = Do::move, .seat = dead.hello.label, .other = lab.seat_of(Side::responder).hello.label}),
      Mentions("in use"));
  REQUIRE(lab.order({.kind = Do::move, .seat = dead.hello.label, .other = "spare"}).empty());
  CHECK(spare.screen.page == before.page);
  CHECK(spare.screen.total == before.total);
  CHECK(lab.visit_of(spare).id == id);

  lab.connect(dead);
  CHECK_FALSE(lab.visit_of(dead).group);
  lab.play_on();
  CHECK(lab.visit_of(spare).ledger.lines.size() == 3);
  CHECK(records_of(lab.session()).payments.back().label == "spare");
}

TEST_CASE("somebody who declined can be paid more after another has taken their PC") {
  FakeLab lab(shared(visit_study()));
  lab.act(lab.join("A1"), wire::Consent{false});
  REQUIRE(lab.order({.kind = Do::substitute, .seat = "A1"}).empty());
  REQUIRE(lab.order({.kind = Do::adjust, .seat = "A1~1", .amount = "1", .text = "bus fare"}).empty());
  CHECK(lab.session().visit(0).payment.value().total == 600);
  CHECK(lab.session().visit(1).ledger.adjustments.empty());
}

TEST_CASE("the running total begins at the starting points") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  CHECK(lab.seats[0].screen.total == 1000);
}

TEST_CASE("an adjustment needs a reason, and changes a payment that is already on screen") {
  FakeLab lab(shared(visit_study()));
  lab.fill(2);
  lab.play_on();
  const Money before = lab.seats[0].page<wire::EndPage>().payment->total;
  CHECK_THAT(lab.order({.kind = Do::adjust, .seat = "bot-001", .amount = "2"}), Mentions("reason"));
  CHECK_THAT(lab.order({.kind = Do::adjust, .seat = "bot-001", .amount = "1.234", .text = "x"}),
             Mentions("not an amount"));
  CHECK_THAT(lab.order({.kind = Do::adjust, .seat = "bot-001", .amount = "-500", .text = "slip"}),
             Mentions("owed only"));
  lab.order({.kind = Do::adjust, .seat = "bot-001", .amount = "2,5", .text = "long wait"});
  lab.order({.kind = Do::adjust, .seat = "bot-001", .amount = "-0.05", .text = "slip"});
  CHECK(lab.seats[0].page<wire::EndPage>().payment->total == before + 245);
}

TEST_CASE("ending early closes the open rounds and pays everybody, by way of the questionnaire if asked") {
  const bool questionnaire = GENERATE(false, true);
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  lab.order({.kind = Do::pause});
  REQUIRE(lab.order({.kind = Do::end, .questionnaire = questionnaire}).empty());
  CHECK(lab.seats[0].shows<wire::QuestionsPage>() == questionnaire);
  lab.play_on();
  const SessionRecords records = records_of(lab.session());
  CHECK(records.complete);
  REQUIRE(records.rounds.size() == 1);
  CHECK(records.rounds[0].fate == Fate::timeout);
  CHECK(std::ranges::count(records.payments, true, &PaymentRecord::settled) == 2);
}

TEST_CASE("a session that is called off in the lobby pays the show-up fee") {
  FakeLab lab(shared(visit_study()));
  const FakeSeat& seat = lab.join("alone");
  CHECK_THAT(lab.order({.kind = Do::start}), Mentions("still reading the consent form: alone"));
  lab.order({.kind = Do::end});
  CHECK(seat.page<wire::EndPage>().payment.value().total == 500);
  CHECK(lab.session().complete());
}

}  // namespace
}  // namespace ctlab::testing
