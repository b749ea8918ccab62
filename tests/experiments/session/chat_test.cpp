// Chat and haggling in a session.
#include "experiments/dialogue/parser_entry.hpp"
#include "models/dialogue/rule_parser.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

wire::Say line_of(const std::string& text) { return {Message{text}}; }

Study chat_study(ChatLimits limits) {
  Study study = *study_with("periods = 1", condition_toml("table", 2));
  study.conditions.front().chat = limits;
  return study;
}

Study lamp_study() { return with_haggling(negotiation_study(), 10); }

TEST_CASE("a message reaches the other side in a one-shot round, binds nobody, and is labelled in private") {
  FakeLab lab(shared(chat_study({})));
  lab.fill(2);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  CHECK(lab.act(lab.seat_of(Side::responder), line_of("Hello! I accept $5")).empty());
  CHECK(latest_remark<Message>(proposer.view().asides, Side::responder)->text == "Hello! I accept $5");
  CHECK(proposer.view().turn == Side::proposer);
  CHECK(lab.session().match(0).labels.at(0) == event::Label{"init-price", 5, "rules"});
  CHECK_THAT(proposer.received.back(), !Mentions("init-price"));
}

TEST_CASE("a message's length counts characters, and its rate the last minute") {
  FakeLab lab(shared(chat_study({.length = 3, .per_minute = 2})));
  lab.fill(2);
  FakeSeat& seat = lab.seat_of(Side::responder);
  CHECK_THAT(lab.act(seat, line_of("four")), Mentions("at most 3 characters"));
  CHECK_THAT(lab.act(seat, line_of("  ")), Mentions("empty"));
  CHECK_THAT(lab.act(seat, line_of("a\nb")), Mentions("one line"));
  CHECK(lab.act(seat, line_of("äöü")).empty());
  lab.pass(30'000);
  CHECK(lab.act(seat, line_of("2")).empty());
  CHECK_THAT(lab.act(seat, line_of("3")), Mentions("at most 2 messages"));
  lab.pass(30'000);
  CHECK(lab.act(seat, line_of("3")).empty());
  CHECK_THAT(lab.act(seat, line_of("4")), Mentions("at most 2 messages"));

  lab.act(lab.seat_of(Side::proposer), some_offer(lab.seat_of(Side::proposer)));
  CHECK(lab.act(seat, line_of("4")).empty());
  CHECK_THAT(lab.act(seat, line_of("5")), Mentions("at most 2 messages"));
}

TEST_CASE("a round holds a hundred messages a side, and none without chat") {
  FakeLab lab(shared(chat_study({.per_minute = 60})));
  lab.fill(2);
  for (int sent = 0; sent < ChatLimits::in_a_round; ++sent) {
    REQUIRE(lab.act(lab.seats.front(), line_of("more")).empty());
    lab.pass(1000);
  }
  CHECK_THAT(lab.act(lab.seats.front(), line_of("more")), Mentions("in a round"));

  FakeLab silent(shared(negotiation_study()));
  silent.fill(2);
  CHECK_THAT(silent.act(silent.seats.front(), line_of("hi")), Mentions("cannot be sent"));
}

TEST_CASE("people haggle by messages, a final offer may cross one, and each rates the other") {
  FakeLab lab(shared(lamp_study()));
  lab.fill(2);
  FakeSeat& buyer = lab.seat_of(buyer_side);
  FakeSeat& seller = lab.seat_of(seller_side);
  lab.act(buyer, line_of("Hello"));
  lab.act(buyer, line_of("Would you take 140?"));
  CHECK(seller.view().history.size() == 1);
  CHECK(seller.view().turn == seller_side);
  CHECK_THAT(lab.act(seller, wire::Say{Likeness{}}), Mentions("not being asked"));

  const int earlier_step = buyer.screen.step;
  lab.act(seller, line_of("Deal"));
  lab.act(buyer, line_of("Here it comes"));
  lab.say(buyer,
          wire::encode(wire::Command{++buyer.sequence, earlier_step, Act{ActKind::offer, Price{140}}}));
  lab.crash();
  lab.reconnect_all();
  lab.act(seller, Act{ActKind::accept});
  CHECK(lab.visit_of(buyer).ledger.points() == 75);

  CHECK_THAT(lab.act(buyer, line_of("Bye")), Mentions("is over"));
  CHECK_THAT(lab.act(buyer, wire::Continue{}), Mentions("rate your partner"));
  CHECK_THAT(lab.act(buyer, wire::Say{Likeness{6}}), Mentions("from 1 to 5"));
  CHECK(lab.act(buyer, wire::Say{Likeness{2}}).empty());
  CHECK_THAT(lab.act(buyer, wire::Say{Likeness{5}}), Mentions("not being asked"));
  CHECK(lab.act(buyer, wire::Continue{}).empty());
  for (const std::string& sent : seller.received) {
    CHECK_THAT(sent, !Mentions("\"rating\""));
    CHECK_THAT(sent, !Mentions("target"));
  }
}

TEST_CASE("a parser that never answers holds nothing up, and the rules label what it has not") {
  Study study = lamp_study();
  study.conditions.front().parser = std::make_shared<ParserEntry>(ParserEntry{
      "transformer", true, [](const auto& /*folder*/) { return std::make_shared<dialogue::RuleParser>(); }});
  FakeLab lab(shared(study));
  lab.fill(2);
  lab.act(lab.seat_of(buyer_side), line_of("Hello"));
  lab.hold_lanes = true;
  lab.act(lab.seat_of(seller_side), line_of("It is $190"));
  lab.play_on();
  lab.pass(3000);
  CHECK(lab.hub->done());
  const std::vector<AsideRecord> asides = records_of(lab.session()).rounds.at(0).asides;
  CHECK(asides.at(0).label == event::Label{"intro", std::nullopt, "transformer"});
  CHECK(asides.at(1).label == event::Label{"init-price", 190, "rules"});
}

}  // namespace
}  // namespace ctlab::testing
