// Elicitation and a delegated negotiation by mouse, in a real window, against an agent on a real server.
#include "formats/files/csv.hpp"
#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::client {
namespace {

constexpr auto delegating_study = R"(format = 1
name = "Delegated"
seed = 1
periods = 1
protocol = { kind = "alternating", turns = 8 }
elicitation = "proposer"
delegate = "proposer"
delegation = { question_cost = 0, most_questions = 2, pause = 0 }
matching = { rule = "partner", roles = "fixed" }

[[domains]]
id = "job"
title = "A job"
responder = { role = "Firm", reservation = 10 }
issues = [
  { name = "Pay", values = ["low", "middle", "high"], proposer = [0, 30, 60], responder = [50, 25, 0] },
  { name = "Car", values = ["yes", "no"], proposer = [10, 0], responder = [0, 40] },
  { name = "Office", values = ["near", "far"], proposer = [30, 0], responder = [0, 10] },
]

[domains.proposer]
role = "Worker"
reservation = 5
interests = [
  { name = "Income", served_by = { Pay = "rising" } },
  { name = "Comfort", served_by = { Car = { yes = 1 } } },
]

[[conditions]]
name = "only"
view = "task"
seats = 2
agent_seats = { conceder = 1 }
agent_role = "responder"
)";

/// The button for the option with more points on the screen.
std::string honest_answer(const Layout& layout) {
  const std::string totals = layout.texts("query.totals");
  const std::size_t start = totals.find('|') + 1;
  const double first = std::stod(totals.substr(start));
  const double second = std::stod(totals.substr(totals.find('|', start) + 1));
  return first > second ? "query.first" : first < second ? "query.second" : "query.equal";
}

/// Waits for the question or the result that follows so many answers to the delegate.
Layout after_answers(RealWindow& window, int answers) {
  Layout layout;
  REQUIRE(testing::eventually([&] {
    layout = window.await("text");
    const bool listed = answers > 0 ? layout.has("asked." + std::to_string(answers)) : !layout.has("asked.1");
    return layout.has("act.continue") || (layout.has("query.first") && listed);
  }));
  return layout;
}

}  // namespace

TEST_CASE("a person goes through elicitation and a delegated negotiation by mouse in a real window") {
  const testing::Scratch folder;
  const testing::Server server(folder.write("study.toml", delegating_study), folder.path("session.db"),
                               {"--seed", "1", "--auto-start"});
  const Display display;
  const std::vector<std::string> arguments{server.url(), "--code", testing::Server::code};
  std::optional<RealWindow> window(std::in_place, display, 0, folder.path("state"), arguments);

  // Pay is pulled by 3, the car by 1, and the office by the 0.25 of an issue that no interest bears on.
  window->click("interest.0.3");
  CHECK(window->await("rated.0.3").texts("share.0") == "Counts 71%|");
  window->click("face.2.0.3");
  const std::string entered = window->await("set.2.0.3").texts("elicit.examples");

  window->click("elicit.refine");
  window->click(honest_answer(window->await("query.first")));
  REQUIRE(testing::eventually(
      [&] { return window->await("text").texts().find("Answers so far: 1.") != std::string::npos; }));
  window->click("elicit.stop");
  const std::string refined = window->await("elicit.done").texts("elicit.examples");
  CHECK(refined != entered);

  window.emplace(display, 0, folder.path("state"), arguments);
  const Layout reopened = window->await("elicit.done");
  CHECK(reopened.has("rated.0.3"));
  CHECK(reopened.texts("elicit.examples") == refined);
  window->click("face.2.1.0");
  window->await("set.2.1.0");
  window->click("elicit.done");

  int answers = 0;
  Layout layout = after_answers(*window, answers);
  for (; !layout.has("act.continue"); layout = after_answers(*window, ++answers)) {
    CHECK_FALSE(layout.has("act.offer"));
    window->click(honest_answer(layout));
  }
  CHECK(answers > 0);
  window->click("act.continue");
  window->await("end");
  CHECK(window->missing_glyphs.empty());

  server.process().stop();
  const auto exported =
      testing::run_ctlab({"export", folder.path("session.db"), "--out", folder.path("out")});
  INFO(exported.err);
  REQUIRE(exported.status == 0);
  const std::string rounds = testing::contents_of(folder.path("out/rounds.csv"));
  CsvReader reader(rounds, "rounds.csv", {"proposer_score"});
  REQUIRE(reader.next());
  const std::string score(reader.text(reader.column("proposer_score")));
  CHECK(std::stod(score) > 5);
  CHECK_THAT(layout.texts(), Mentions('|' + score + '|'));
}

}  // namespace ctlab::client
