// The report's two viewers, whose scripts draw what the page holds as data.
#include "analysis/report/sections.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/browser/tab.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {
namespace {

/// The worked rounds, and two negotiations on game b: a walk-away, and a deal by conceding.
Rounds rounds_and_dialogues() {
  Rounds data = testing::worked(testing::worked_rounds);
  const Game game = parse_games(testing::worked_games, "games.jsonl").at(1);
  const NegotiatedScenario& scenario = data.scenarios.emplace_back(negotiated_game(game));
  const auto giving = [&](const char* chips) {
    return valued_outcome(scenario,
                          scenario.scenario->find(Exchange{Chips::parse(chips), Chips::parse("G")}));
  };
  Negotiation round{.key = "short",
                    .condition = "why",
                    .people = {"r1", "r2"},
                    .kinds = {PersonKind::human, PersonKind::human},
                    .with_reasons = true,
                    .acts = {{.kind = ActKind::walk_away}},
                    .fate = Fate::walked_away};
  data.negotiations.push_back(round);
  round.key = "long";
  round.fate = Fate::agreed;
  round.acts = {{.offer = giving("Y")},
                {.by = Side::responder, .kind = ActKind::ask_reason},
                {.kind = ActKind::inform, .claim = {Claim::Kind::goal, 0, 1}},
                {.by = Side::responder, .kind = ActKind::attack, .alternative = giving("B")},
                {.kind = ActKind::concede}};
  data.negotiations.push_back(round);
  for (Negotiation& each : data.negotiations) appraise(each, scenario);
  return data;
}

TEST_CASE("the report's viewers filter, open a round and show a dialogue") {
  const Rounds data = rounds_and_dialogues();
  const testing::Scratch folder;
  const std::string page =
      folder.write("report.html", render_html(make_report(analyze(data, {.quick = true}), data)));
  Chromium chromium;
  Tab tab(chromium, "file://" + page);
  tab.await_script("document.querySelectorAll('.viewer-item h3').length == 2");
  tab.evaluate("window.all = (selector) => [...document.querySelectorAll(selector)]; 0");
  const auto texts = [&](const std::string& selector) {
    return tab.evaluate("all('" + selector + "').map((node) => node.textContent).join('|')")
        .get<std::string>();
  };

  CHECK(texts("#round-viewer .pager span") == "1 to 8 of 9");
  tab.evaluate("all('#round-viewer .pager button')[1].click()");
  CHECK(texts("#round-viewer .pager span") == "9 to 9 of 9");
  tab.evaluate(
      "all('#round-viewer select')[0].value = 'table'; all('#round-viewer select')[0].dispatchEvent(new "
      "Event('change'))");
  CHECK(texts("#round-viewer .pager span") == "1 to 2 of 2");
  CHECK_THAT(texts("#round-viewer dd"), Mentions("+115 proposer"));
  tab.evaluate("all('#round-viewer .viewer-list tbody button')[1].click()");
  CHECK_THAT(texts("#round-viewer dd"), Mentions("+105 proposer, 0 responder"));

  CHECK(texts("#negotiation-viewer .lines td:nth-child(4)") == "Walks away");
  tab.evaluate("all('#negotiation-viewer .viewer-list tbody button')[1].click()");
  CHECK(texts("#negotiation-viewer .lines td:nth-child(1)") == "1|2|3||4");
  CHECK(texts("#negotiation-viewer .lines td:nth-child(6)") == "||true|meets it|");
  CHECK_THAT(texts("#negotiation-viewer .lines td:nth-child(4)"), Mentions("My goal is at row 1, column 2"));
  CHECK_THAT(texts("#negotiation-viewer svg title"), Mentions("Alternative: give B, take G"));
  CHECK(tab.complaints().empty());
}

}  // namespace
}  // namespace ctlab::browser
