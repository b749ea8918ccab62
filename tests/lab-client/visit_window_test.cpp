// Whole visits in a real window, against a simulated seat, and what the session file then holds.
#include "experiments/store/session_file.hpp"
#include "tests/lab-client/pages.hpp"
#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::client {
namespace {

/// Copies one of the studies beside this file, and adds an image or font that is kept elsewhere.
std::string assemble_study(const testing::Scratch& folder, const std::string& name,
                           const std::filesystem::path& asset, const std::string& asset_name) {
  std::filesystem::copy(testing::source_path("tests/lab-client/" + name), folder.path("study"));
  std::filesystem::copy(asset, folder.path("study/" + asset_name));
  return folder.path("study/study.toml");
}

struct Booth {
  Booth(const std::string& study, const std::filesystem::path& asset, const std::string& asset_name)
      : server(assemble_study(folder, study, asset, asset_name), folder.path("session.db"),
               {"--seed", "1", "--auto-start"}),
        window(display, 0, folder.path("state"),
               {server.url(), "--code", testing::Server::code, "--label", "A1"}) {}

  /// Passes or rejects, whichever is asked, and returns whether this seat proposed.
  bool make_no_deal() {
    Layout layout = window.await("act.");
    const bool proposes = layout.has("act.pass");
    if (!layout.has("act.continue")) window.click(proposes ? "act.pass" : "act.reject");
    window.click("act.continue");
    testing::eventually([&] { return !window.await("text").has("act.continue"); });
    return proposes;
  }

  [[nodiscard]] Visit stored_visit() const {
    const StoredSession stored = read_session(folder.path("session.db"));
    for (const Visit& visit : stored.session.visits()) {
      if (visit.label == "A1") return visit;
    }
    throw std::runtime_error("the session has no seat A1");
  }

  [[nodiscard]] std::vector<wire::Trace> stored_traces() const {
    const StoredSession stored = read_session(folder.path("session.db"));
    std::vector<wire::Trace> traces;
    for (const Match& match : stored.session.matches()) {
      for (const TraceRecord& record : match.traces) traces.push_back(record.trace);
    }
    return traces;
  }

  testing::Scratch folder;
  testing::Server server;
  Display display;
  RealWindow window;
};

}  // namespace

TEST_CASE("a real window goes from consent to payment by mouse, with a wrong answer on the way") {
  Booth booth("visit", testing::source_path("experiments/studies/task-vs-table/images/board.png"),
              "board.png");
  RealWindow& window = booth.window;
  window.click("consent.agree");
  window.await("image");
  window.click("page.next");
  window.await("instructions.2");
  window.click("help.call");
  window.await("help.coming");
  window.click("page.next");

  window.click("answer.count.1");
  window.click("page.submit");
  CHECK_THAT(window.await("flaw.count").texts("flaw.count"), Mentions("See the second page."));
  window.click("answer.count.2");
  window.click("page.back");
  window.await("instructions.2");
  window.click("page.next");
  window.click("page.submit");

  CHECK(window.await("act.").has("practice"));
  if (!window.await("act.").has("act.continue")) window.click("finder.other");
  booth.make_no_deal();
  CHECK_FALSE(window.await("act.").has("practice"));
  const bool proposed = booth.make_no_deal();

  window.click("answer.month.3");
  window.scroll_to("answer.clarity.6");
  window.click("answer.clarity.6");
  window.click("page.submit");
  // 5 EUR, and 2 cents for each of the 50 starting points and of the 100 or -5 that no deal brings.
  const Layout end = window.await("end.finished");
  CHECK(end.texts("pay.total") == (proposed ? "8.00 EUR|Your payment|" : "5.90 EUR|Your payment|"));
  CHECK_THAT(end.texts(), Mentions("We studied offers."));

  booth.server.process().stop();
  CHECK(testing::eventually([&] { return window.await("end").names("help.").empty(); }));
  CHECK_THAT(window.await("pay.total").texts(), !Mentions("onnect"));
  // The next session's server turns the window away, within a second of listening.
  testing::Process next({testing::program("ctlab"), "serve", booth.folder.path("study/study.toml"), "--db",
                         booth.folder.path("next.db"), "--port", booth.server.port()});
  next.await("(ws://)");
  CHECK_FALSE(testing::eventually([&] { return !window.await("text").has("pay.total"); }, 2.5));

  const Visit visit = booth.stored_visit();
  REQUIRE(visit.sheets.size() == 3);
  CHECK(visit.sheets[0].answers == wire::AnswerSheet{{"count", "1"}});
  CHECK(visit.sheets[1].answers == wire::AnswerSheet{{"count", "2"}});
  CHECK(visit.sheets[2].answers == wire::AnswerSheet{{"month", "3"}, {"clarity", "6"}});
  const std::vector<wire::Trace> traces = booth.stored_traces();
  REQUIRE(traces.size() == 1);
  CHECK(traces[0].kind == wire::Trace::Kind::path_query);
}

TEST_CASE("a real window shows Greek and Chinese with no glyph missing, and stores them as typed") {
  Booth booth("translated", chinese_font, "font.ttc");
  RealWindow& window = booth.window;
  CHECK_THAT(window.await("consent.agree").texts(), Mentions("εθελοντική") && Mentions("自愿"));
  window.click("consent.agree");
  CHECK_THAT(window.await("page.next").texts(), Mentions("说明：第1页，共1页") && Mentions("方案生效。"));
  CHECK(window.title() == "Πείραμα 实验");
  window.click("page.next");
  booth.make_no_deal();

  const std::string typed = "=Ναί \"公平\" %s ##";
  const std::string pasted = "\n«Δίκαιο», 'όχι' 我觉得对方的方案不合理。%n";
  booth.display.add_keys(typed);
  window.click("answer.clarity.5");
  window.type("answer.why", typed);
  testing::eventually([&] { return window.await("text").texts().find("##|") != std::string::npos; }, 10);
  window.paste(pasted);
  CHECK_THAT(window.await("page.submit").texts(), Mentions('|' + typed + '|' + pasted.substr(1) + '|'));
  window.click("page.submit");
  CHECK_THAT(window.await("end").texts("pay.total"), Mentions("元|Η αμοιβή σας 您的报酬"));
  CHECK(window.missing_glyphs.empty());

  booth.server.process().stop();
  CHECK(booth.stored_visit().sheets.at(0).answers.at("why") == typed + pasted);
}

}  // namespace ctlab::client
