// Participants in a real browser. The game is `small_game`, with its scores by hand.
#include "lab-server/limits.hpp"
#include "tests/browser/lab.hpp"
#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {
namespace {

/// Red for yellow: the proposer ends with -5, and the responder with 100.
template <class Seat>
void offer_red_for_yellow(Seat& seat) {
  seat.click("hand.own.R.0");
  seat.click("hand.other.Y.0");
  seat.click("act.offer");
}

/// Whether the picture has the accent colour in a box of the layout, which alone would not show a blank
/// canvas.
bool shows_in_accent(Tab& tab, const std::string& name) {
  const client::Box box = tab.await(name).find(name).value();
  return testing::eventually(
      [&] {
        return tab.ink_at({box.x + 4, box.centre().y}) == client::theme::accent;
      },
      20);
}

double downloaded_bytes(Tab& tab) {
  double bytes = 0;
  for (const Json& event : tab.events("Network.loadingFinished"))
    bytes += event["encodedDataLength"].get<double>();
  return bytes;
}

std::string canvas_pixels(Tab& tab) {
  return tab.evaluate(
      "{ const canvas = document.querySelector('canvas'); `${canvas.width}x${canvas.height}` }");
}

}  // namespace

TEST_CASE(
    "a browser goes from consent to payment by mouse, with reloads in mid-round, against a native window") {
  Lab lab({.study = R"(periods = 2
consent = "consent.md"
instructions = "instructions.md"
questionnaire = "questionnaire.toml"
matching = { rule = "partner" }
)"});
  const client::Display display;
  client::RealWindow window(display, 0, lab.folder.path("state"),
                            {lab.server.url(), "--code", testing::Server::code, "--label", "B2"});
  window.await("consent.agree");
  // With no label in the link, only what the browser has stored can bring the seat back.
  Tab tab(lab.chromium, lab.link());
  window.click("consent.agree");
  tab.click("consent.agree");
  CHECK(downloaded_bytes(tab) < 1'500'000);
  tab.await("image");
  tab.await("page.next");
  tab.photograph("instructions-1024x768");
  tab.click("page.next");
  window.click("page.next");
  tab.await("instructions.2");
  tab.click("page.next");
  window.await("instructions.2");
  window.click("page.next");

  for (const std::string round : {"Round 1 of 2", "Round 2 of 2"}) {
    if (tab.await_text(round).has("turn.propose")) {
      tab.reload();
      offer_red_for_yellow(tab);
      window.click("act.accept");
    } else {
      offer_red_for_yellow(window);
      const std::string before = tab.await("act.accept").texts();
      tab.reload();
      CHECK(tab.await("act.accept").texts() == before);
      CHECK(shows_in_accent(tab, "turn.respond"));
      tab.photograph("round-1024x768");
      tab.change_to({1920, 1080});
      CHECK(canvas_pixels(tab) == "1920x1080");
      tab.photograph("round-1920x1080");
      tab.change_to({});
      tab.click("act.accept");
    }
    tab.click("act.continue");
    window.click("act.continue");
  }

  tab.click("answer.month.3");
  REQUIRE_FALSE(tab.await("page.more").has("answer.clarity.6"));
  tab.click("page.more");
  tab.click("answer.clarity.6");
  tab.click("page.submit");
  // 5 EUR, and 2 cents for each of 50 - 5 + 100 points.
  CHECK(tab.await("pay.total").texts("pay.total") == "7.90 EUR|Your payment|");
  tab.photograph("end-1024x768");
  check_quiet(tab, "http://" + lab.host() + '/');
  // That silence means something: there is a policy, and a breach of it is heard.
  tab.evaluate(
      "document.head.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))");
  CHECK(tab.evaluate("'ran' in window") == false);
  CHECK(testing::eventually([&] { return !tab.complaints().empty(); }));

  lab.server.process().stop();
  CHECK(lab.exported("rounds.csv", {"give", "take", "response", "proposer_score", "responder_score"}) ==
        std::vector<std::string>(2, "R|Y|accept|-5|100|"));
  const StoredSession stored = read_session(lab.folder.path("session.db"));
  REQUIRE(stored.session.visits().size() == 2);
  const Visit& visit = stored.session.visits()[1];
  CHECK(visit.sheets.at(0).answers == wire::AnswerSheet{{"month", "3"}, {"clarity", "6"}});
  CHECK(visit.payment.value().total == 790);
}

TEST_CASE("two tabs are two seats, a hidden one stays connected, and a closed one gets its seat back") {
  Lab lab({});
  Tab first(lab.chromium, lab.link());
  first.await("lobby");
  Tab second(lab.chromium, lab.link());
  const bool second_proposes = second.await("turn.").has("turn.propose");
  const auto visits = [&] { return read_session(lab.folder.path("session.db")).session.visits(); };
  REQUIRE(visits().size() == 2);
  const std::string second_seat = "Seat " + visits()[1].label + '|';
  second.await_text(second_seat);

  first.await_script("document.hidden");
  second.await_passing(limits::silence + limits::ping_after);
  CHECK(first.events("Network.webSocketCreated").size() == 1);
  CHECK(first.events("Network.webSocketClosed").empty());
  CHECK(visits()[0].online);

  second.close();
  CHECK(testing::eventually([&] { return !visits()[1].online; }));
  Tab reopened(lab.chromium, lab.link());
  CHECK_THAT(reopened.await("turn.").texts(), Mentions(second_seat));

  Tab& proposer = second_proposes ? reopened : first;
  Tab& responder = second_proposes ? first : reopened;
  proposer.bring_to_front();
  offer_red_for_yellow(proposer);
  proposer.await("turn.await-answer");
  responder.bring_to_front();
  responder.click("act.accept");
  CHECK(responder.await("score.own").texts("score.own") == "100|");
  CHECK(visits().size() == 2);
}

TEST_CASE("a tablet is sharp and takes taps, and stores Greek and Chinese as typed, composed and pasted") {
  Lab lab({.study = R"(periods = 1
font = "font.ttc"
consent = "translated/consent.md"
questionnaire = "translated/questionnaire.toml"
)",
           .simulated_seats = 1});
  const std::string pasted = "«Δίκαιο», 'όχι' 我觉得不合理。%n";
  Tab source(lab.chromium, "data:text/html;charset=utf-8,<textarea autofocus></textarea>");
  source.await_script("document.activeElement?.tagName == 'TEXTAREA'");
  source.compose("", pasted);
  source.press_control('a');
  source.press_control('c');

  Tab tab(lab.chromium, lab.link("&seat=T1"), {1080, 810, 2, true});
  tab.await("consent.agree");
  CHECK(canvas_pixels(tab) == "2160x1620");
  tab.click("consent.agree");
  tab.await("act.");
  tab.photograph("round-tablet-landscape");
  tab.change_to({810, 1080, 2, true});
  CHECK(canvas_pixels(tab) == "1620x2160");
  tab.photograph("round-tablet-portrait");
  make_no_deal(tab);

  tab.click("answer.clarity.5");
  tab.click("answer.why");
  // Only a focused field of the page's own brings up a tablet's keyboard.
  tab.await_script("document.activeElement.matches('input, textarea')");
  tab.type("=Ναί ");
  tab.compose("gongping", "公平");
  tab.await_text("=Ναί 公平|");
  tab.press_control('v');
  CHECK_FALSE(tab.await_text(pasted).has("missing-glyph"));
  tab.photograph("typing-tablet-portrait");
  CHECK(shows_in_accent(tab, "page.submit"));
  tab.click("page.submit");
  tab.await("pay.total");
  check_quiet(tab, "http://" + lab.host() + '/');
  CHECK(lab.stored_visit("T1").sheets.at(0).answers ==
        wire::AnswerSheet{{"clarity", "5"}, {"why", "=Ναί 公平" + pasted}});
}

TEST_CASE("a swipe scrolls a long page, and does not choose the answer under the finger") {
  Lab lab({.study = "periods = 1\nquestionnaire = \"questionnaire.toml\"\n", .simulated_seats = 1});
  Tab tab(lab.chromium, lab.link("&seat=T1"), {.touch = true});
  make_no_deal(tab);
  tab.click("answer.month.3");
  const Layout top = tab.await("page.more");
  REQUIRE_FALSE(top.has("answer.clarity.6"));
  tab.swipe(top.find("answer.month.9").value().centre(), top.find("answer.month.1").value().centre());
  tab.click("answer.clarity.6");
  tab.click("page.submit");
  tab.await("pay.total");
  CHECK(lab.stored_visit("T1").sheets.at(0).answers == wire::AnswerSheet{{"month", "3"}, {"clarity", "6"}});
}

TEST_CASE("a browser without WebGL says so in plain HTML, and takes no seat") {
  Lab lab({.chromium = {"--disable-3d-apis"}});
  Tab tab(lab.chromium, lab.link());
  tab.await_script("document.body?.innerText.includes('WebGL')");
  tab.photograph("no-webgl");
  CHECK(tab.events("Network.webSocketCreated").empty());
  CHECK(tab.events("Runtime.exceptionThrown").empty());
}

}  // namespace ctlab::browser
