// Dialogues by mouse, in a real window, with the frames agent on a real server.
#include <set>

#include "tests/lab-client/real_window.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::client {
namespace {

constexpr auto arguing_study = R"(format = 1
name = "Arguing"
seed = 1
periods = 1
protocol = { kind = "reasons", turns = 12 }
matching = { rule = "partner", roles = "fixed" }

[[domains]]
id = "job"
title = "A job"
proposer = { role = "Worker", reservation = 10 }
responder = { role = "Firm", reservation = 10 }
issues = [
  { name = "Pay", values = ["low", "middle", "high"], proposer = [0, 30, 60], responder = [60, 30, 0] },
  { name = "Car", values = ["yes", "no"], proposer = [40, 0], responder = [0, 40] },
]

[[conditions]]
name = "only"
view = "task"
seats = 2
agent_seats = { frames = 1 }
agent_role = "proposer"
)";

/// Waits until the seat can act, and returns the name of that step.
std::string next_step(RealWindow& window) {
  Layout layout;
  REQUIRE(testing::eventually([&] {
    layout = window.await("text");
    return layout.has("reason.none") || !layout.names("act.").empty();
  }));
  return layout.names("turn.").at(0);
}

/// Clicks, and waits for the page to follow.
void click_through(RealWindow& window, const std::string& name) {
  const std::string before = window.await(name).texts();
  window.click(name);
  REQUIRE(testing::eventually([&] { return window.await("text").texts() != before; }));
}

/// Asks and doubts once, then makes a few greedy offers until one is questioned, and accepts.
void take_step(RealWindow& window, const std::string& step, const std::multiset<std::string>& taken) {
  if (step == "turn.explain") {
    click_through(window, "reason.threat");
    click_through(window, "act.answer");
  } else if (step == "turn.defend") {
    click_through(window, "act.insist");
  } else if (step == "turn.reason") {
    click_through(window, "reasons.challenge");
    click_through(window, "act.doubt");
  } else if (step == "turn.ask" && !taken.contains("turn.reason")) {
    click_through(window, "act.ask-reason");
  } else if (step == "turn.ask" && taken.count(step) < 4 && !taken.contains("turn.explain")) {
    window.click("value.0.0");
    window.click("value.1.1");
    click_through(window, "act.offer");
  } else {
    click_through(window, "act.accept");
  }
}

}  // namespace

TEST_CASE("a person finishes a dialogue with the frames agent by mouse in a real window") {
  const testing::Scratch folder;
  const testing::Server server(folder.write("study.toml", arguing_study), folder.path("session.db"),
                               {"--seed", "1", "--auto-start"});
  const Display display;
  RealWindow window(display, 0, folder.path("state"), {server.url(), "--code", testing::Server::code});

  std::multiset<std::string> taken;
  for (std::string step = next_step(window); step != "turn.over"; step = next_step(window)) {
    take_step(window, step, taken);
    taken.insert(step);
  }
  CHECK(taken.contains("turn.reason"));
  CHECK(window.await("act.continue").has("result.deal"));
  window.click("act.continue");
  window.await("end");
  CHECK(window.missing_glyphs.empty());

  server.process().stop();
  const auto exported =
      testing::run_ctlab({"export", folder.path("session.db"), "--out", folder.path("out")});
  INFO(exported.err);
  REQUIRE(exported.status == 0);
  CHECK_THAT(testing::contents_of(folder.path("out/acts.csv")),
             Mentions("ask-reason") && Mentions("inform") && Mentions("attack"));
}

}  // namespace ctlab::client
