// Consent, instructions, the end page, and what lies over every page.
#include "tests/lab-client/pages.hpp"

#include "tests/lab-client/desk.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

std::vector<wire::Page> one_page_of_each_kind() {
  return {wire::LobbyPage{},
          wire::WaitPage{},
          wire::ConsentPage{prose("May we?")},
          wire::InstructionsPage{prose("Read this.")},
          four_questions(),
          wire::RoundPage{.view = view_after(small_game(), ViewKind::table, Side::proposer)},
          wire::EndPage{}};
}

wire::Document numbered_paragraphs(int count) {
  wire::Document document;
  for (int i = 1; i <= count; ++i) document.push_back(prose("Paragraph " + std::to_string(i)).front());
  return document;
}

}  // namespace

TEST_CASE("consent is given with one click, and declined only after a second") {
  Desk desk;
  desk.show({.step = 1, .page = wire::ConsentPage{prose("May we?")}});
  desk.click("consent.decline");
  CHECK_FALSE(desk.layout.has("consent.agree"));
  CHECK(desk.sent.empty());
  const bool agree = GENERATE(true, false);
  desk.click(agree ? "confirm.no" : "confirm.yes");
  if (agree) desk.click("consent.agree");
  REQUIRE(desk.sent.size() == 1);
  CHECK(std::get<wire::Consent>(desk.sent[0].action).agree == agree);
}

TEST_CASE("a long page says that there is more, and the next page starts at its top") {
  Desk desk;
  desk.show({.step = 1, .page = wire::InstructionsPage{numbered_paragraphs(25), 1, 2}});
  CHECK_THAT(desk.layout.texts(), Mentions("page 1 of 2") && !Mentions("Paragraph 25"));
  CHECK_FALSE(desk.layout.has("page.back"));
  desk.click("page.more");
  CHECK_THAT(desk.layout.texts(), Mentions("Paragraph 25") && !Mentions("|Paragraph 1|"));
  CHECK_FALSE(desk.layout.has("page.more"));
  CHECK_FALSE(desk.redraw_in.has_value());
  desk.click("page.next");
  desk.show({.step = 2, .page = wire::InstructionsPage{numbered_paragraphs(30), 2, 2}});
  CHECK_THAT(desk.layout.texts(), Mentions("|Paragraph 1|"));
  desk.click("page.back");
  REQUIRE(desk.sent.size() == 2);
  CHECK(std::holds_alternative<wire::Continue>(desk.sent[0].action));
  CHECK(std::holds_alternative<wire::Back>(desk.sent[1].action));
}

TEST_CASE("no text of a document leaves its column or lies on another") {
  using Kind = wire::Block::Kind;
  std::string words;
  for (int i = 0; i < 20; ++i) words += "words ";
  const wire::Document document{
      {Kind::heading, 1, 0, {{words}}},
      {Kind::paragraph, 0, 0, {{words}, {words, true}, {std::string(90, 'x'), false, true}}},
      {Kind::item, 3, 12, {{words}}},
      {Kind::quote, 0, 0, {{words}}},
      {Kind::header_row, 0, 0, {{"A"}, {"B", false, false, 1}, {"C", false, false, 2}}},
      {Kind::row, 0, 0, {{"narrow"}, {words, true, false, 1}, {words, false, false, 2}}}};
  Desk desk;
  desk.show({.step = 1, .page = wire::InstructionsPage{document}});
  CHECK_THAT(desk.layout.texts(), Mentions("|12.|") && Mentions("|narrow|"));
  std::vector<Box> boxes;
  for (const Landmark& landmark : desk.layout.landmarks) {
    const Box box = landmark.box;
    if (landmark.name != "text" || box.y < 48) continue;
    INFO(landmark.text);
    CHECK((box.x >= 512 - column_width / 2 && box.right() <= 512 + column_width / 2));
    CHECK(std::none_of(boxes.begin(), boxes.end(), [&](Box b) {
      return b.x < box.right() && box.x < b.right() && b.y < box.bottom() && box.y < b.bottom();
    }));
    boxes.push_back(box);
  }
}

TEST_CASE("the payment is shown as a sum") {
  const Payment payment{{"CHF", 2}, {3, 7}, 100, -20, 12.5, 500, 185, 115, -50, 750};
  Desk desk;
  desk.show(
      {.page = wire::EndPage{.payment = payment, .debriefing = prose("We studied this.")}, .total = 999});
  CHECK(desk.layout.texts("pay.show-up") == "5.00 CHF|For coming|");
  CHECK(desk.layout.texts("pay.earned") == "1.85 CHF|For your points: 92.5|");
  CHECK(desk.layout.texts("pay.drawn") == "−20|Points from the rounds drawn (3, 7)|");
  CHECK_THAT(desk.layout.texts("pay.top-up"), Mentions("1.15 CHF"));
  CHECK_THAT(desk.layout.texts("pay.adjustments"), Mentions("−0.50 CHF"));
  CHECK(desk.layout.texts("pay.total") == "7.50 CHF|Your payment|");
  CHECK_THAT(desk.layout.texts(), Mentions("We studied this.") && !Mentions("999"));
}

TEST_CASE("a remote participant is given the completion code, and is not told to stay seated") {
  Desk desk;
  desk.show({.page = wire::EndPage{.completion = {"C1X9", "https://example.org/done"}}});
  CHECK(desk.layout.texts("completion.code") == "C1X9|");
  CHECK_THAT(desk.layout.texts(), !Mentions("stay at your seat") && !Mentions("Copied"));
  desk.click("completion.copy");
  CHECK_THAT(desk.layout.texts(), Mentions("Copied"));

  desk.show({.step = 2, .page = wire::EndPage{.completion = {.link = "https://example.org/done"}}});
  CHECK(desk.layout.texts("completion.link") == "https://example.org/done|");
}

TEST_CASE("each end says its reason, and none makes a fault of a server that has gone") {
  using Reason = wire::EndPage::Reason;
  const auto [reason, words] = GENERATE(
      std::pair{Reason::finished, "You have finished"}, std::pair{Reason::declined, "chosen not to"},
      std::pair{Reason::extra, "cannot offer you a place"}, std::pair{Reason::dropped, "ended early"});
  Desk desk;
  desk.show({.page = wire::EndPage{.reason = reason}});
  desk.hear(Offline{});
  CHECK_THAT(desk.layout.texts(), Mentions(words) && !Mentions("onnect") && !Mentions("help"));
}

TEST_CASE("every page has a countdown, a call for help and room for a message, also in a pause") {
  const bool paused = GENERATE(false, true);
  for (const wire::Page& page : one_page_of_each_kind()) {
    INFO(page.index());
    Desk desk;
    wire::Screen screen{.step = 1, .page = page, .time_left = 90'000, .paused = paused};
    screen.notices = {{4, "100%s ##sure"}};
    desk.show(screen);
    CHECK_THAT(desk.layout.texts(), Mentions("Time left 1:30") && Mentions("|100%s ##sure|"));
    desk.click("help.call");
    desk.click("message.dismiss");
    CHECK_FALSE(desk.layout.has("message"));
    screen.help = true;
    desk.show(screen);
    CHECK((desk.layout.has("help.coming") && !desk.layout.has("message")));
    desk.click("help.cancel");
    REQUIRE(desk.sent.size() == 3);
    CHECK(std::get<wire::Help>(desk.sent[0].action).wanted);
    CHECK(std::get<wire::Dismiss>(desk.sent[1].action).notice == 4);
    CHECK_FALSE(std::get<wire::Help>(desk.sent[2].action).wanted);
  }
}

TEST_CASE("a call for help neither locks the page nor shows its refusal, nor does a double click end it") {
  wire::Screen screen{.step = 1, .page = wire::InstructionsPage{prose("Read this.")}};
  Desk desk;
  desk.show(screen);
  desk.click("help.call");
  screen.help = true;
  desk.show(screen, false);
  desk.click("help.cancel");
  CHECK(desk.sent.size() == 1);
  desk.hear(wire::Receipt{1, "refused"});
  CHECK_FALSE(desk.layout.has("notice.refused"));
  CHECK(desk.layout.has("page.next"));
}

TEST_CASE("a click meant for the page does not dismiss a message, nor the other way round") {
  wire::Screen screen{.step = 1, .page = wire::InstructionsPage{prose("Read this.")}};
  Desk desk;
  desk.show(screen);
  screen.notices = {{1, "First"}, {2, "Second"}};
  desk.show(screen, false);
  for (const char* text : {"First", "Second"}) {
    CHECK_THAT(desk.layout.texts("message"), Mentions(text));
    CHECK_FALSE((desk.layout.has("message.dismiss") || desk.layout.has("page.next")));
    desk.wait(Seat::settling_time);
    desk.click("message.dismiss");
  }
  CHECK_FALSE(desk.layout.has("page.next"));
  desk.wait(Seat::settling_time);
  CHECK(desk.layout.has("page.next"));
}

TEST_CASE("only a practice round is marked as one") {
  const bool practice = GENERATE(true, false);
  Desk desk;
  desk.show({.page = wire::RoundPage{.practice = practice,
                                     .view = view_after(small_game(), ViewKind::task, Side::proposer)}});
  CHECK(desk.layout.has("practice") == practice);
  CHECK((desk.layout.texts().find("Practice round 1 of 1") != std::string::npos) == practice);
}

}  // namespace ctlab::client
