// A whole advised negotiation by mouse, in a real window, against an agent on a real server.
#include "formats/files/csv.hpp"
#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::client {
namespace {

/// Low pay with a car scores 20 and 60. Only middle pay without one, at 40 and 70, is better for both.
constexpr auto advised_study = R"(format = 1
name = "Advised"
seed = 1
periods = 1
protocol = { kind = "alternating", turns = 6 }
adviser = true
matching = { rule = "partner", roles = "fixed" }

[[domains]]
id = "job"
title = "A job"
proposer = { role = "Worker", reservation = 10 }
responder = { role = "Firm", reservation = 25 }
issues = [
  { name = "Pay", values = ["low", "middle", "high"], proposer = [0, 40, 80], responder = [60, 30, 0] },
  { name = "Car", values = ["yes", "no"], proposer = [20, 0], responder = [0, 40] },
]

[[conditions]]
name = "only"
view = "task"
seats = 2
agent_seats = { conceder = 1 }
agent_role = "responder"
)";

std::string exported_cells(const std::string& file, const std::vector<std::string>& columns) {
  const std::string text = testing::contents_of(file);
  std::string cells;
  for (CsvReader reader(text, file, columns); reader.next();) {
    for (const std::string& name : columns) cells += std::string(reader.text(reader.column(name))) + '|';
  }
  return cells;
}

}  // namespace

TEST_CASE("a person plays the four phases of an advised negotiation by mouse in a real window") {
  const testing::Scratch folder;
  const testing::Server server(folder.write("study.toml", advised_study), folder.path("session.db"),
                               {"--seed", "1", "--auto-start"});
  const Display display;
  RealWindow window(display, 0, folder.path("state"), {server.url(), "--code", testing::Server::code});

  CHECK(window.await("stake").texts("stake") == "Pay|Best for you: high|Points at stake: 80|");
  window.click("prepare.ready");
  window.click("topic.0");
  window.click("explore.share");

  CHECK_THAT(window.await("advice.use").texts("explore.heard"), Mentions("1. Pay   2. Car"));
  window.click("advice.use");
  window.click("act.offer");
  window.await("advice.move.other.first");
  window.await("plot.area");
  const auto nash_is_drafted = [&] {
    const Layout layout = window.await("plot.draft");
    return layout.find("plot.draft")->y == layout.find("plot.nash").value().y;
  };
  CHECK_FALSE(nash_is_drafted());
  window.click("plot.nash");
  CHECK(testing::eventually(nash_is_drafted));
  window.click("advice.tab.estimate");
  CHECK_THAT(window.await("advice.estimate").texts("advice.estimate"), Mentions("|Pay|"));
  window.click("value.0.0");
  window.click("value.1.0");
  window.click("act.offer");

  CHECK_THAT(window.await("search.yes").texts("closing.agreed"), Mentions("|20|"));
  window.click("search.yes");
  CHECK_THAT(window.await("closing.yes").texts("closing.offer"), Mentions("Your gain: +20"));
  window.click("closing.yes");
  CHECK_THAT(window.await("act.continue").texts(), Mentions("You both took the better deal."));
  window.click("act.continue");
  window.await("end");
  CHECK(window.missing_glyphs.empty());

  server.process().stop();
  const auto exported =
      testing::run_ctlab({"export", folder.path("session.db"), "--out", folder.path("out")});
  INFO(exported.err);
  REQUIRE(exported.status == 0);
  CHECK(exported_cells(folder.path("out/rounds.csv"), {"proposer_score", "responder_score"}) == "40|70|");
}

}  // namespace ctlab::client
