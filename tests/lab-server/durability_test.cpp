// Write, then tell: crashes, failed commits, resends and deadlines.
#include "experiments/session/rehearsal.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/lab/transcript.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

std::shared_ptr<const Study> timed_pair() {
  return study_with(
      "periods = 2\n[matching]\nrule = \"partner\"\n[time]\npropose = 60\nrespond = 30\nresult = 5",
      condition_toml("table", 2));
}

TEST_CASE("nobody is told of a decision before it is on disk, not even on reconnecting") {
  FakeLab lab(timed_pair());
  lab.fill(2);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  FakeSeat& responder = lab.seat_of(Side::responder);
  lab.hold_disk = true;
  lab.act(proposer, some_offer(proposer));
  lab.disconnect(responder);
  lab.connect(responder);
  CHECK(proposer.acknowledged.empty());
  CHECK(responder.view().history.empty());

  lab.hold_disk = false;
  lab.settle();
  CHECK(proposer.acknowledged.size() == 1);
  CHECK(responder.view().history.size() == 1);
}

TEST_CASE("a decision counts once, whether the server died before or after writing it") {
  const bool written = GENERATE(false, true);
  FakeLab lab(timed_pair());
  lab.fill(2);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  lab.hold_disk = true;
  lab.act(proposer, some_offer(proposer));
  if (written) lab.work_once(/*lose_answer=*/true);
  lab.hold_disk = false;
  lab.crash();
  CHECK(lab.session().match(0).moves.size() == (written ? 1 : 0));
  lab.reconnect_all();
  CHECK(lab.session().match(0).moves.size() == 1);
  CHECK(proposer.acknowledged.size() == 1);
}

TEST_CASE("a double click counts once") {
  FakeLab lab(timed_pair());
  lab.fill(2);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  const Act offer = some_offer(proposer);
  lab.hold_disk = true;
  lab.act(proposer, offer);
  lab.act(proposer, offer);
  lab.hold_disk = false;
  lab.settle();
  lab.say(proposer, wire::encode(proposer.acknowledged.at(0)));
  CHECK(proposer.acknowledged.size() == 1);
  CHECK(lab.session().match(0).moves.size() == 1);
}

TEST_CASE("a stale, out-of-turn or impossible command is refused and changes nothing") {
  FakeLab lab(study_with("periods = 1", condition_toml("task", 2)));
  lab.fill(2);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  const std::size_t events = lab.log.rows.size();
  CHECK_THAT(lab.act(lab.seat_of(Side::responder), Act{ActKind::accept}), Mentions("not your turn"));
  CHECK_THAT(lab.act(proposer, Act{ActKind::offer, Exchange{Chips::parse("RRRRR"), {}}}),
             Mentions("not held"));
  CHECK_THAT(lab.act(proposer, wire::Continue{}), Mentions("cannot be left"));
  --proposer.screen.step;
  CHECK_THAT(lab.act(proposer, Act{ActKind::pass}), Mentions("no longer"));
  CHECK(lab.log.rows.size() == events);
}

TEST_CASE("downtime counts against nobody's clock") {
  FakeLab lab(timed_pair());
  lab.fill(2);
  lab.pass(20'000);
  lab.crash(3'600'000);
  lab.pass(4000);
  lab.reconnect_all();
  CHECK(lab.seat_of(Side::proposer).screen.time_left == 40'000);
}

TEST_CASE("a decision that races its deadline is recorded or timed out, and both see which") {
  const bool late = GENERATE(false, true);
  FakeLab lab(timed_pair());
  lab.fill(2);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  FakeSeat& responder = lab.seat_of(Side::responder);
  lab.act(proposer, some_offer(proposer));
  lab.pass(29'999);
  lab.hold_disk = true;
  if (late) lab.pass(1);
  lab.act(responder, Act{ActKind::accept});
  lab.pass(1);
  lab.hold_disk = false;
  lab.settle();

  const Fate fate = late ? Fate::timeout : Fate::agreed;
  CHECK(responder.refusal.empty() == !late);
  CHECK(proposer.view().ending->fate == fate);
  CHECK(responder.view().ending->fate == fate);
  CHECK(records_of(lab.log.read().session).rounds.at(0).fate == fate);
}

TEST_CASE("timeouts alone end a session, each in no deal and without a move") {
  FakeLab lab(timed_pair());
  lab.fill(2);
  lab.pass(2 * 65'000 - 1);
  CHECK_FALSE(lab.session().complete());
  lab.pass(1);
  REQUIRE(lab.session().complete());
  const SessionRecords records = records_of(lab.session());
  REQUIRE(records.rounds.size() == 2);
  for (const RoundRecord& round : records.rounds) {
    CHECK(round.fate == Fate::timeout);
    CHECK(round.by == Side::proposer);
    CHECK(round.moves.empty());
    CHECK(round.scores == round.no_deal);
  }
}

TEST_CASE("a full disk pauses the session, acknowledges nothing, and loses nothing") {
  FakeLab lab(timed_pair());
  lab.fill(2);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  FakeSeat& responder = lab.seat_of(Side::responder);
  lab.log.full = true;
  lab.act(proposer, some_offer(proposer));
  lab.reconnect_all();
  lab.pass(600'000);
  CHECK_THAT(lab.reports, Mentions("PAUSED: database or disk is full"));
  CHECK(proposer.acknowledged.empty());
  CHECK(responder.screen.paused);
  CHECK(responder.view().history.empty());

  lab.log.full = false;
  lab.pass(1000);
  lab.reconnect_all();
  CHECK(proposer.acknowledged.size() == 1);
  CHECK_FALSE(responder.screen.paused);
  CHECK(responder.screen.time_left == 30'000);
}

TEST_CASE("a served session, its replay and a simulated one hold the same rounds") {
  const auto study = study_with(
      "periods = 4", condition_toml("task", 6, "simulated_seats = 2") + condition_toml("table", 6));
  FakeLab lab(study, 11);
  lab.fill(10);
  lab.play_on();
  Session simulated(study, 11);
  rehearse(simulated, [](const std::vector<Entry>& /*entries*/) {});

  REQUIRE(records_of(lab.session()).rounds.size() == 24);
  CHECK(transcript(lab.log.read().session) == transcript(lab.session()));
  CHECK(transcript(simulated) == transcript(lab.session()));
}

}  // namespace
}  // namespace ctlab::testing
