// People who leave, and those who take their place.
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using Verb = wire::Order::Kind;

TEST_CASE("whoever leaves, at whichever moment, nobody is stranded and the leaver keeps what they earned") {
  Study study = visit_study();
  study.dropouts.rule = GENERATE(Dropouts::Rule::no_deal, Dropouts::Rule::stand_in);
  const int who = GENERATE(0, 1);
  int moments = 0;
  for (;; ++moments) {
    FakeLab lab(shared(study));
    lab.fill(2);
    for (FakeSeat& seat : lab.seats) lab.act(seat, wire::Consent{true});
    const std::size_t start = lab.log.rows.size();
    lab.play_on([&] { return lab.log.rows.size() >= start + moments; });
    FakeSeat& leaver = lab.seats[who];
    const Score earned = lab.visit_of(leaver).ledger.points();
    if (leaver.shows<wire::EndPage>()) break;

    INFO("after " << moments << " events");
    REQUIRE(lab.order({.kind = Verb::drop, .seat = leaver.hello.label}).empty());
    lab.play_on();
    const SessionRecords records = records_of(lab.log.read().session);
    REQUIRE(records.complete);
    REQUIRE(records.rounds.size() == 3);
    REQUIRE(lab.visit_of(lab.seats[1 - who]).ledger.lines.size() == 3);
    REQUIRE(leaver.page<wire::EndPage>().reason == wire::EndPage::Reason::dropped);
    REQUIRE(leaver.page<wire::EndPage>().payment.value().total == 1500 + std::llround(earned));
    for (const RoundRecord& round : records.rounds) {
      if (round.period <= std::ssize(lab.visit_of(leaver).ledger.lines)) continue;
      const bool stood_in = round.taken_over || round.kinds.proposer == PersonKind::stand_in ||
                            round.kinds.responder == PersonKind::stand_in;
      REQUIRE(stood_in == (study.dropouts.rule == Dropouts::Rule::stand_in));
      if (!stood_in) REQUIRE((round.fate == Fate::dropout && round.scores == round.no_deal));
    }
  }
  CHECK(moments > 20);
}

TEST_CASE("an offer made before leaving stays the person's own, and a stand-in's answer the stand-in's") {
  Study study = visit_study();
  study.dropouts.rule = Dropouts::Rule::stand_in;
  FakeLab lab(shared(study));
  reach_first_round(lab);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  const std::string responder = lab.seat_of(Side::responder).hello.label;
  lab.act(proposer, some_offer(proposer));
  lab.order({.kind = Verb::drop, .seat = proposer.hello.label});
  lab.order({.kind = Verb::drop, .seat = responder});
  const RoundRecord round = records_of(lab.session()).rounds.at(0);
  CHECK(round.kinds == BySide<PersonKind>{PersonKind::human, PersonKind::stand_in});
  CHECK(round.moves.size() == 2);
  CHECK(lab.session().complete());
}

TEST_CASE("a seat that stays offline is dropped after the study's time, and one that returns is not") {
  Study study = visit_study();
  study.dropouts.after = 20'000;
  FakeLab lab(shared(study));
  reach_first_round(lab);
  FakeSeat& seat = lab.seat_of(Side::responder);
  lab.disconnect(seat);
  lab.pass(19'000);
  lab.connect(seat);
  lab.disconnect(seat);
  lab.pass(19'000);
  CHECK_FALSE(lab.visit_of(seat).left);
  lab.pass(1000);
  CHECK(lab.visit_of(seat).left == wire::EndPage::Reason::dropped);
  CHECK(lab.seat_of(Side::proposer).view().ending.value().fate == Fate::dropout);
}

TEST_CASE("a substitute is a new participant: they consent, read, play the rest and are paid separately") {
  const bool same_pc = GENERATE(false, true);
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  FakeSeat& leaver = lab.seats.front();
  const std::string leaver_id = lab.visit_of(leaver).id;
  FakeSeat& newcomer = same_pc ? leaver : lab.join("spare");
  REQUIRE(lab.order({.kind = Verb::substitute, .seat = "bot-001", .other = same_pc ? "" : "spare"}).empty());
  CHECK(newcomer.shows<wire::ConsentPage>());
  CHECK_THAT(lab.order({.kind = Verb::substitute, .seat = leaver_id, .other = "bot-002"}),
             Mentions("in use"));
  lab.play_on();

  const SessionRecords records = records_of(lab.log.read().session);
  REQUIRE(records.complete);
  const ParticipantRecord& substitute = records.participants.at(2);
  CHECK(substitute.id == "P03");
  CHECK(substitute.replaces == leaver_id);
  CHECK(substitute.sheets.size() == 2);
  CHECK(lab.visit_of(newcomer).ledger.lines.size() == 2);
  CHECK(records.rounds.at(0).fate == Fate::dropout);
  CHECK(std::ranges::count(records.payments, true, &PaymentRecord::settled) == 3);
}

TEST_CASE("what a window sent for one person does not count again for their substitute") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  FakeSeat& seat = lab.seats.front();
  const wire::Command consent = seat.acknowledged.front();
  const int step = seat.screen.step;
  lab.order({.kind = Verb::substitute, .seat = "bot-001"});
  lab.say(seat, wire::encode(consent));
  CHECK(seat.screen.step > step);
  CHECK(seat.shows<wire::ConsentPage>());
  CHECK(seat.latest<wire::Welcome>().sequence == seat.sequence);
}

TEST_CASE("a withdrawal erases the answers and flags the rounds, and nobody's pay changes") {
  FakeLab lab(shared(visit_study()));
  lab.fill(2);
  lab.play_on();
  const SessionRecords before = records_of(lab.session());
  REQUIRE(lab.order({.kind = Verb::withdraw, .seat = "P01"}).empty());
  const SessionRecords after = records_of(lab.session());
  CHECK(after.participants[0].withdrawn);
  for (const SheetRecord& sheet : after.participants[0].sheets) CHECK(sheet.answers.empty());
  CHECK_FALSE(after.participants[1].sheets.back().answers.empty());
  for (const RoundRecord& round : after.rounds) {
    CHECK(round.withdrawn.proposer == (round.participants.proposer == "P01"));
    CHECK(round.withdrawn.responder != round.withdrawn.proposer);
  }
  for (const int i : {0, 1}) CHECK(after.payments[i].payment == before.payments[i].payment);
}

}  // namespace
}  // namespace ctlab::testing
