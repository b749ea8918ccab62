// The adviser's screens, with advice written by hand. The domain is `pay_and_car`, and this seat the worker.
#include "game/lens.hpp"
#include "game/trails_scenario.hpp"
#include "tests/game/sample_domain.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

using testing::bid;
using wire::Phase;
using Reason = wire::Counsel::Reason;

wire::RoundPage advised_page(const std::shared_ptr<const Scenario>& scenario, Phase phase,
                             const std::vector<Act>& acts, ViewKind kind = ViewKind::task) {
  Bargain bargain(scenario, {.kind = ProtocolKind::alternating, .turns = 8});
  for (const Act& act : acts) bargain.play(bargain.checked({*bargain.turn(), act}));
  Lens lens{.kind = kind, .secret = true};
  lens.cell_order.reserve(scenario->outcome_count());
  for (int outcome = 0; outcome < scenario->outcome_count(); ++outcome) lens.cell_order.push_back(outcome);
  wire::RoundPage page{.view = lens.view(bargain, Side::proposer), .phase = phase, .advised = true};
  if (phase != Phase::bidding) {
    page.view.turn.reset();
    page.view.legal.clear();
    page.view.ending.reset();
  }
  return page;
}

wire::RoundPage worker_page(Phase phase, const std::vector<Act>& acts = {}) {
  return advised_page(std::make_shared<DomainScenario>(testing::pay_and_car()), phase, acts);
}

wire::RoundPage trails_page(Phase phase, ViewKind kind = ViewKind::task) {
  Game game = small_game();
  game.players.proposer.chips = Chips::parse("GGB");
  game.players.responder.chips = Chips::parse("RY");
  return advised_page(std::make_shared<TrailsScenario>(game), phase, {}, kind);
}

/// After offers of 4, 1, 5 and 3.
wire::Advice worker_advice() {
  const std::vector<wire::Plotted> all{{Bid{0}, 20, 0.6}, {Bid{1}, 0, 1},   {Bid{2}, 60, 0.3},
                                       {Bid{3}, 40, 0.7}, {Bid{4}, 100, 0}, {Bid{5}, 80, 0.4}};
  return {.outcomes = all,
          .frontier = {all[1], all[3], all[5], all[4]},
          .nash = all[3],
          .kalai = all[3],
          .offers = {{Side::proposer, all[4]},
                     {Side::responder, all[1]},
                     {Side::proposer, all[5], MoveClass::concession},
                     {Side::responder, all[3], MoveClass::concession}},
          .estimate = {0.35, 0.65},
          .counsel = wire::Counsel{ActKind::offer, Reason::mirror, all[2]}};
}

wire::RoundPage bidding_page(const wire::Advice& advice = worker_advice()) {
  wire::RoundPage page = worker_page(Phase::bidding, {bid(4), bid(1), bid(5), bid(3)});
  page.advice = Shared(advice);
  return page;
}

template <class Action>
Action only_action(const Desk& desk) {
  REQUIRE(desk.sent.size() == 1);
  return std::get<Action>(desk.sent[0].action);
}

}  // namespace

TEST_CASE("the preparation ranks the issues by their stakes, and says what no deal and delay mean") {
  DomainCase facts = testing::pay_and_car();
  facts.profiles.proposer.weights = {0.3, 0.7};
  facts.profiles.proposer.discount = 0.75;
  Desk desk;
  desk.show(
      {.step = 1, .page = advised_page(std::make_shared<DomainScenario>(facts), Phase::preparation, {})});
  CHECK(desk.layout.texts("stake") == "Car|Best for you: yes|Points at stake: 70|");
  CHECK_THAT(desk.layout.texts("prepare.best"), Mentions("|100|"));
  CHECK_THAT(desk.layout.texts("prepare.no-deal"), Mentions("|10|"));
  CHECK_THAT(desk.layout.texts(),
             Mentions("from 100 to 75") && Mentions("No deal shrinks too, from 10 to 7.5") &&
                 Mentions("together: 8") && Mentions("worker's secret") && !Mentions("firm's secret"));
  desk.click("prepare.ready");
  only_action<wire::Continue>(desk);
}

TEST_CASE("the preparation shows the missing chips on a board, and only the range in a table") {
  Desk desk;
  desk.show({.step = 1, .page = trails_page(Phase::preparation)});
  CHECK(desk.layout.names("missing").size() == 1);
  CHECK(desk.layout.has("task.prepare.missing"));
  // With all five chips, four steps reach the goal and one chip is left.
  CHECK_THAT(desk.layout.texts("prepare.best"), Mentions("|110|"));
  desk.show({.step = 2, .page = trails_page(Phase::preparation, ViewKind::table)});
  CHECK_THAT(desk.layout.texts("prepare.best"), Mentions("|110|"));
  CHECK_THAT(desk.layout.texts(), !Mentions("chip") && !Mentions("goal") && !Mentions("Priorities"));
}

TEST_CASE("the plain task view shows no points after a deal, unless the seat has an adviser") {
  const Phase phase = GENERATE(Phase::search, Phase::closing);
  Desk desk;
  int step = 0;
  for (const ViewKind kind : {ViewKind::task, ViewKind::task_with_payoffs}) {
    for (const bool advised : {false, true}) {
      wire::RoundPage page = advised_page(std::make_shared<TrailsScenario>(small_game()), phase,
                                          {offer_of("R", ""), {ActKind::accept}}, kind);
      page.advised = advised;
      page.closing_offer = offer_of("G", "").terms;
      desk.show({.step = ++step, .page = page});
      const std::string texts = desk.layout.texts();
      const bool shown = advised || kind == ViewKind::task_with_payoffs;
      CHECK((texts.find("Your points|−15|") != std::string::npos) == shown);
      CHECK((texts.find("Your gain") != std::string::npos) == (shown && phase == Phase::closing));
    }
  }
}

TEST_CASE("advice that goes by an entered profile names its points as the seat's ratings") {
  wire::RoundPage page = bidding_page();
  Desk desk;
  desk.show({.step = 1, .page = page});
  CHECK_THAT(desk.layout.texts("adviser"), Mentions("Your points: 60") && !Mentions("rating"));
  page.view.asides.push_back({Side::proposer, 0, Elicited{.profile = page.view.brief->own}});
  desk.show({.step = 2, .page = page});
  CHECK_THAT(desk.layout.texts("adviser"), Mentions("By your ratings: 60") && Mentions("Your rating: 40") &&
                                               Mentions("Points by your own ratings") &&
                                               !Mentions("Your points"));
}

TEST_CASE("the chart says why it has no solutions") {
  wire::Advice advice = worker_advice();
  advice.nash.reset();
  advice.kalai.reset();
  Desk desk;
  desk.show({.step = 1, .page = bidding_page(advice)});
  CHECK_THAT(desk.layout.texts("adviser"), Mentions("No offer seems better") && !Mentions("Nash"));
}

TEST_CASE("priorities are ranked in the order clicked, and a second click takes one back") {
  Desk desk;
  desk.show({.step = 1, .page = worker_page(Phase::exploration)});
  for (const char* topic : {"topic.0", "topic.1", "topic.0", "topic.0"}) desk.click(topic);
  CHECK_THAT(desk.layout.texts("explore.preview"), Mentions("1. Car   2. Pay"));
  desk.click("explore.share");
  CHECK(only_action<wire::Say>(desk).remark == Remark{Priorities{{1, 0}}});
}

TEST_CASE("a seat without an adviser gets no help with its priorities, and may share none") {
  wire::RoundPage page = trails_page(Phase::exploration);
  page.advised = false;
  Desk desk;
  desk.show({.step = 1, .page = page});
  CHECK_FALSE(desk.layout.has("missing"));
  CHECK_THAT(desk.layout.texts(), !Mentions("dviser") && !Mentions("Preparation") && !Mentions("Missing"));
  CHECK(desk.layout.names("topic.").size() == 4);
  desk.click("topic.2");
  desk.click("explore.clear");
  desk.click("explore.skip");
  CHECK(only_action<wire::Say>(desk).remark == Remark{Priorities{}});
}

TEST_CASE("the other's priorities stay in sight while bidding, with or without an adviser") {
  wire::RoundPage page = worker_page(Phase::bidding);
  page.advised = GENERATE(true, false);
  page.view.asides = {{Side::responder, 0, Priorities{{1}}}, {Side::proposer, 0, Priorities{{0}}}};
  Desk desk;
  desk.show({.step = 1, .page = page});
  CHECK_THAT(desk.layout.texts("explore.heard"), Mentions("|1. Car|"));
  CHECK(desk.layout.has("adviser") == page.advised);
}

TEST_CASE("one click takes up the suggested offer, and only the participant sends it") {
  Desk desk;
  desk.show({.step = 1, .page = bidding_page()});
  CHECK_THAT(desk.layout.texts("adviser"), Mentions("Make a counteroffer") && Mentions("in kind"));
  desk.click("advice.use");
  CHECK(desk.sent.empty());
  desk.click("act.offer");
  CHECK(only_action<Act>(desk) == bid(2));
}

TEST_CASE("a click near a point of the chart shows its terms and makes it the draft, at any size") {
  const float scale = GENERATE(1.F, 2.8125F);
  Desk desk(scale == 1 ? 1024 : 3840, 768 * scale);
  desk.show({.step = 1, .page = bidding_page()});
  const Point nash = desk.layout.find("plot.nash")->centre();
  const Point opening = desk.layout.find("plot.own")->centre();
  CHECK((opening.x < nash.x && opening.y < nash.y));
  desk.click(nash + Point{6, 6} * scale);
  CHECK_THAT(desk.layout.texts("plot.terms"),
             Mentions("You: 40. Them: about 70%") && Mentions("middle") && Mentions("(Nash)"));
  // Far from every point, a click changes nothing.
  desk.click(Point{nash.x, opening.y});
  CHECK_FALSE(desk.layout.has("plot.terms"));
  desk.click("act.offer");
  CHECK(only_action<Act>(desk) == bid(3));
}

TEST_CASE("while advice is on its way the chart stands still, and the last turn's counsel is gone") {
  Desk desk;
  desk.show({.step = 1, .page = bidding_page()});
  const Box before = desk.layout.find("plot.nash").value();
  desk.show(
      {.step = 2, .page = worker_page(Phase::bidding, {bid(4), bid(1), bid(5), bid(3), bid(2), bid(0)})});
  const Box after = desk.layout.find("plot.nash").value();
  CHECK((before.x == after.x && before.y == after.y));
  CHECK(desk.layout.names("advice.act.").empty());
  CHECK_FALSE(desk.layout.has("advice.use"));
  CHECK_FALSE(desk.layout.has("plot.bid"));
}

TEST_CASE("every reason and every class of move has words") {
  Desk desk;
  int step = 0;
  for (std::size_t i = 0; i < names(Reason{}).size(); ++i) {
    wire::Advice advice = worker_advice();
    const ActKind act = std::array{ActKind::accept, ActKind::reject, ActKind::walk_away}[i % 3];
    advice.counsel = {act, static_cast<Reason>(i)};
    const auto move = static_cast<MoveClass>(i % names(MoveClass{}).size());
    advice.offers[2].move = advice.offers[3].move = move;
    desk.show({.step = ++step, .page = bidding_page(advice)});
    desk.click("advice.tab.moves");
    CHECK(desk.layout.has("advice.act." + name_of(act)));
    CHECK(desk.layout.names("advice.move.") ==
          std::vector<std::string>{"advice.move.other." + name_of(move), "advice.move.own." + name_of(move),
                                   "advice.move.other.first", "advice.move.own.first"});
  }
}

TEST_CASE("the other side is called an estimate only where it is one") {
  wire::RoundPage page = bidding_page();
  page.view.secret = GENERATE(true, false);
  Desk desk;
  desk.show({.step = 1, .page = page});
  CHECK((desk.layout.texts("adviser").find("estimate") != std::string::npos) == page.view.secret);
  REQUIRE(desk.layout.has("advice.tab.estimate") == page.view.secret);
  if (!page.view.secret) return;
  desk.click("advice.tab.estimate");
  CHECK_THAT(desk.layout.texts("advice.estimate"), Mentions("Car|65%|Pay|35%|"));
}

TEST_CASE("the closing offer stands beside the deal, with what changes and the own gain") {
  const bool agree = GENERATE(true, false);
  const Phase phase = GENERATE(Phase::search, Phase::closing);
  wire::RoundPage page = worker_page(phase, {bid(0), {ActKind::accept}});
  if (phase == Phase::closing) page.closing_offer = Bid{3};
  Desk desk;
  desk.show({.step = 1, .page = page});
  CHECK_THAT(desk.layout.texts("closing.agreed"), Mentions("|20|") && Mentions("Pay|low|Car|yes|"));
  if (phase == Phase::closing) {
    CHECK_THAT(desk.layout.texts("closing.offer"), Mentions("|40|Your gain: +20|"));
    CHECK(desk.layout.texts("closing.changed") == "Pay|middle|");
  }
  desk.click(name_of(phase) + (agree ? ".yes" : ".no"));
  CHECK(only_action<wire::Consent>(desk).agree == agree);

  page.waiting = true;
  desk.show({.step = 2, .page = page});
  CHECK_THAT(desk.layout.texts("phase.wait"), Mentions("Your deal is safe"));
}

}  // namespace ctlab::client
