// One person's way from consent to payment.
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using Exit = wire::EndPage::Reason;

wire::Answers answer(const std::string& question, const std::string& text) { return {{{question, text}}}; }

void reach_quiz(FakeLab& lab) {
  lab.fill(2);
  for (FakeSeat& seat : lab.seats) lab.act(seat, wire::Consent{true});
  for (int page = 0; page < 2; ++page) lab.act(lab.seats.front(), wire::Continue{});
}

TEST_CASE("a visit goes from consent through instructions, quiz, rounds and questionnaire to the payment") {
  FakeLab lab(shared(visit_study()));
  lab.fill(2);
  FakeSeat& seat = lab.seats.front();
  std::vector<std::size_t> pages;
  lab.play_on([&] {
    if (pages.empty() || pages.back() != seat.screen.page.index()) pages.push_back(seat.screen.page.index());
    return false;
  });
  std::erase(pages, wire::Page(wire::WaitPage{}).index());
  pages.erase(std::unique(pages.begin(), pages.end()), pages.end());
  std::vector<std::size_t> expected;
  for (const wire::Page& page : std::vector<wire::Page>{
           wire::ConsentPage{}, wire::LobbyPage{}, wire::InstructionsPage{}, wire::QuestionsPage{},
           wire::RoundPage{}, wire::QuestionsPage{}, wire::EndPage{}}) {
    expected.push_back(page.index());
  }
  CHECK(pages == expected);

  Score points = 0;
  for (const RoundRecord& round : records_of(lab.session()).rounds) {
    points +=
        round.scores[round.participants.proposer == lab.visit_of(seat).id ? Side::proposer : Side::responder];
  }
  CHECK(seat.page<wire::EndPage>().payment.value().total == 500 + 1000 + std::llround(points));
  CHECK_FALSE(seat.page<wire::EndPage>().debriefing.empty());
}

TEST_CASE("declining ends the visit with the show-up fee, and leaves the place to another") {
  FakeLab lab(shared(visit_study()));
  lab.fill(2);
  lab.act(lab.seats[0], wire::Consent{false});
  lab.act(lab.seats[1], wire::Consent{true});
  CHECK(lab.seats[0].page<wire::EndPage>().reason == Exit::declined);
  CHECK(lab.seats[0].page<wire::EndPage>().payment.value().total == 500);
  CHECK_FALSE(lab.session().started());

  lab.join("third");
  lab.play_on();
  const SessionRecords records = records_of(lab.session());
  CHECK(records.complete);
  CHECK(records.participants.size() == 2);
  CHECK(records.payments.size() == 3);
}

TEST_CASE("consent that differs between conditions is asked for after the assignment") {
  Study study =
      with_whole_visit(*study_with("periods = 1", condition_toml("table", 2) + condition_toml("task", 2)));
  study.conditions[1].content.consent[0].spans[0].text = "A board game";
  FakeLab lab(shared(study));
  CHECK(lab.join("early").shows<wire::LobbyPage>());
  lab.fill(3);
  for (FakeSeat& seat : lab.seats) {
    CHECK(seat.page<wire::ConsentPage>().text ==
          lab.session().condition_of(lab.visit_of(seat)).content.consent);
  }
  lab.act(lab.seats[0], wire::Consent{false});
  lab.play_on();
  CHECK(lab.session().complete());
  CHECK(lab.seats[0].page<wire::EndPage>().payment.value().total == 500);
}

TEST_CASE("the quiz is checked on the server, logs each attempt, and never sends its answer") {
  Study study = visit_study();
  study.conditions[0].content.quiz[0].right = {"86421"};
  FakeLab lab(shared(study));
  reach_quiz(lab);
  FakeSeat& seat = lab.seats.front();
  CHECK_THAT(lab.act(seat, wire::Continue{}), Mentions("cannot be left"));
  CHECK_THAT(lab.act(seat, answer("other", "1")), Mentions("no question"));
  lab.act(seat, answer("sum", "8"));
  CHECK(seat.page<wire::QuestionsPage>().flaws ==
        std::vector<wire::Flaw>{{"sum", wire::Flaw::Kind::wrong, "Count again"}});

  lab.act(seat, wire::Back{});
  CHECK(seat.page<wire::InstructionsPage>().text[0].spans[0].text == "There are 3 rounds");
  lab.act(seat, wire::Continue{});
  CHECK(seat.page<wire::QuestionsPage>().answers.at("sum") == "8");
  lab.act(seat, answer("sum", "86421"));
  CHECK(seat.shows<wire::WaitPage>());
  CHECK(lab.visit_of(seat).sheets.size() == 2);
  for (const std::string& message : seat.received) REQUIRE(message.find("86421") == std::string::npos);
}

TEST_CASE("a study may let people go on after some wrong attempts, or after a time") {
  Study study = visit_study();
  study.conditions[0].content.quiz_attempts = 2;
  study.conditions[0].time.instructions = 30'000;
  FakeLab lab(shared(study));
  reach_quiz(lab);
  lab.act(lab.seats[0], answer("sum", "1"));
  CHECK(lab.seats[0].shows<wire::QuestionsPage>());
  lab.act(lab.seats[0], answer("sum", "2"));
  CHECK(lab.seats[0].shows<wire::WaitPage>());

  lab.pass(20'000);
  lab.act(lab.seats[1], wire::Continue{});
  CHECK(lab.seats[1].screen.time_left == 10'000);
  lab.pass(10'000);
  CHECK(lab.seats[1].shows<wire::QuestionsPage>());
  CHECK(lab.visit_of(lab.seats[1]).moved_on == 1);
}

TEST_CASE("an answer is stored exactly, whatever is in it") {
  const std::string typed = "=1+1, \"quoted\"\nÄrger 你好 %s ##x \\ '; DROP TABLE events";
  FakeLab lab(shared(visit_study()));
  lab.fill(2);
  FakeSeat& seat = lab.seats.front();
  lab.play_on([&] { return seat.shows<wire::QuestionsPage>() && !seat.page<wire::QuestionsPage>().quiz; });
  CHECK_THAT(lab.act(seat, answer("why", std::string(4001, 'x'))), Mentions("too long"));
  lab.act(seat, answer("why", typed));
  CHECK(lab.log.read().session.visit(0).sheets.back().answers.at("why") == typed);
}

TEST_CASE("drafts and sorts are logged in the game's terms, and the partner hears nothing of them") {
  FakeLab lab(shared(visit_study()));
  reach_first_round(lab);
  FakeSeat& proposer = lab.seat_of(Side::proposer);
  const std::size_t heard = lab.seat_of(Side::responder).received.size();
  const Act offer = some_offer(proposer);
  lab.act(proposer, wire::Trace{.kind = wire::Trace::Kind::sort, .sorting = wire::Trace::Sorting::own});
  lab.act(proposer, wire::Trace{.terms = offer.terms});
  CHECK_FALSE(lab.act(proposer, wire::Trace{.terms = Cell{100000}}).empty());
  CHECK(lab.seat_of(Side::responder).received.size() == heard);

  lab.response_ms = 250;
  lab.act(proposer, offer);
  lab.play_on();
  const RoundRecord round = records_of(lab.log.read().session).rounds.at(0);
  REQUIRE(round.traces.size() == 2);
  CHECK(round.traces[0].trace.sorting == wire::Trace::Sorting::own);
  CHECK(round.traces[1].trace.terms == round.moves.at(0).move.act.terms);
  CHECK(round.moves[0].response_ms == 250);
}

TEST_CASE("a seat can fetch its own condition's assets, and no others") {
  Study study = *study_with("periods = 1", condition_toml("table", 2) + condition_toml("task", 2));
  study.files["board.png"] = std::string(200'000, '\xfe');
  study.conditions[1].content.assets["a1"] = "board.png";
  FakeLab lab(shared(study));
  const auto fetch = [&](FakeSeat& seat, const std::string& asset, std::int64_t offset) {
    lab.say(seat, wire::encode(wire::Fetch{asset, offset}));
    return seat.latest<wire::AssetPiece>();
  };
  CHECK(fetch(lab.join("early"), "a1", 0).size == 0);
  lab.fill(3);
  for (FakeSeat& seat : lab.seats) {
    std::string bytes = fetch(seat, "a1", 0).bytes;
    bytes += fetch(seat, "a1", std::ssize(bytes)).bytes;
    CHECK((bytes == (seat.view().kind == ViewKind::task ? study.files["board.png"] : "")));
    for (const char* name : {"study.toml", "board.png", "../study.toml"})
      CHECK(fetch(seat, name, 0).size == 0);
  }
}

TEST_CASE("extras are drawn by lot, told and paid; a latecomer waits and is not") {
  FakeLab lab(shared(visit_study()), 1, {});
  lab.fill(3);
  lab.play_on();
  REQUIRE(lab.order({.kind = wire::Order::Kind::start}).empty());
  const auto extra =
      std::ranges::find_if(lab.seats, [](const FakeSeat& seat) { return seat.shows<wire::EndPage>(); });
  REQUIRE(extra != lab.seats.end());
  CHECK(extra->page<wire::EndPage>().reason == Exit::extra);
  CHECK(extra->page<wire::EndPage>().payment.value().total == 500);

  FakeSeat& late = lab.join("late");
  lab.play(late);
  CHECK(late.page<wire::WaitPage>().reason == wire::WaitPage::Reason::spare);
  lab.play_on();
  CHECK(records_of(lab.session()).payments.size() == 3);
}

}  // namespace
}  // namespace ctlab::testing
