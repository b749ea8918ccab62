#include "formats/wire/texts.hpp"
#include "game/trails_scenario.hpp"
#include "tests/lab-client/controls_apart.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/talks.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

Act last_act_sent(const Desk& desk) { return std::get<Act>(desk.sent.at(desk.sent.size() - 1).action); }

Talks talks_on_small_game(ViewKind kind, bool secret) {
  Game game = small_game();
  game.players.responder.goal = Square{0, 2};
  return {std::make_shared<TrailsScenario>(game), kind, secret};
}

/// Issue i has the values "v0", "v1" and so on, which are worth ever more to both sides.
Talks talks_with_counts(const std::vector<int>& counts) {
  std::vector<Issue> issues;
  Profile profile;
  for (const int count : counts) {
    Issue& issue = issues.emplace_back(Issue{"Issue " + std::to_string(issues.size()), {}});
    profile.weights.push_back(1.0 / static_cast<double>(counts.size()));
    profile.evaluations.emplace_back();
    for (int value = 0; value < count; ++value) {
      issue.values.push_back("v" + std::to_string(value));
      profile.evaluations.back().push_back((value + 1.0) / count);
    }
  }
  return {std::make_shared<DomainScenario>(
      DomainCase{.title = "Large", .domain = Domain(issues), .profiles = {profile, profile}, .points = 100})};
}

}  // namespace

TEST_CASE("a side reads its own brief and points, and the other's points only where they are open") {
  Desk desk;
  Talks talks;
  desk.show(talks.view(Side::responder, {bid_of(5)}));
  CHECK_THAT(desk.layout.texts(), Mentions("Your role: Employer") && Mentions("You meet to settle") &&
                                      Mentions("Money is short.") && !Mentions("far away"));
  CHECK(desk.layout.texts("value.0.1") == "Middle|Points: 48|");
  CHECK(desk.layout.texts("tally.offer") == "0|Other's offer|Your points|");
  CHECK(desk.layout.texts("tally.no-deal") == "35|No deal|Your points|");
  CHECK(desk.layout.names("offered.") == std::vector<std::string>{"offered.0.2", "offered.1.1"});

  talks.secret = false;
  desk.show(talks.view(Side::responder, {bid_of(5)}));
  CHECK(desk.layout.texts("value.0.1") == "Middle|You 48 · Other 30|");
  CHECK_THAT(desk.layout.texts("tally.offer"), Mentions("100|Other's points"));
  CHECK_THAT(desk.layout.texts("tally.no-deal"), Mentions("25|Other's points"));
}

TEST_CASE("a draft is sent and traced once every issue has a value") {
  Desk desk;
  desk.show(Talks{}.view(Side::proposer));
  desk.click("value.0.1");
  CHECK_THAT(desk.layout.texts("tally.draft"), Mentions("Issues to choose: 1"));
  CHECK(desk.layout.names("act.") == std::vector<std::string>{"act.walk-away"});
  CHECK(desk.traced.empty());
  desk.click("value.1.1");
  CHECK_THAT(desk.layout.texts("tally.draft"), Mentions("70|"));
  REQUIRE(desk.traced.size() == 1);
  CHECK(std::get<wire::Trace>(desk.traced[0].action).terms == Terms(Bid{3}));
  desk.click("act.offer");
  CHECK(last_act_sent(desk) == bid_of(3));
}

TEST_CASE("a draft outlasts turns, is changed while waiting, and can be any earlier offer") {
  Desk desk;
  const Talks talks;
  desk.show(talks.view(Side::proposer));
  desk.click("value.0.2");
  desk.click("value.1.1");
  desk.show(talks.view(Side::proposer, {bid_of(5)}));
  CHECK(desk.layout.names("act.").empty());
  desk.click("value.0.1");
  desk.show(talks.view(Side::proposer, {bid_of(5), bid_of(1)}));
  CHECK_THAT(desk.layout.texts("tally.draft"), Mentions("70|"));
  CHECK(desk.layout.texts("move.2") == "2|Other's offer|Your points: 40|Salary: Low · Car: Yes|");
  desk.click("history.1");
  CHECK_THAT(desk.layout.texts("tally.draft"), Mentions("100|"));
  desk.click("offer.load");
  CHECK_THAT(desk.layout.texts("tally.draft"), Mentions("40|"));

  desk.show({.step = 1, .page = wire::RoundPage{.period = 2, .view = talks.view(Side::proposer)}});
  CHECK(desk.layout.names("chosen.").empty());
}

TEST_CASE("walking away always asks first, and the last turn has only accept and reject") {
  Desk desk;
  const Talks talks;
  desk.show(talks.view(Side::responder, {bid_of(5)}));
  desk.click("act.walk-away");
  CHECK(desk.sent.empty());
  desk.click("confirm.yes");
  CHECK(last_act_sent(desk) == Act{ActKind::walk_away});

  desk.show(talks.view(Side::proposer, {bid_of(5), bid_of(0), bid_of(4), bid_of(2)}));
  CHECK(desk.layout.names("act.") == std::vector<std::string>{"act.reject", "act.accept"});
  CHECK(desk.layout.texts("course.turns") == "Turns left|1|");
  desk.click("act.accept");
  CHECK(last_act_sent(desk) == Act{ActKind::accept});
}

TEST_CASE("a negotiation's clock and the cost of delay run on, and stand still in a pause") {
  Talks talks;
  talks.procedure = {.kind = ProtocolKind::alternating, .time_limit = 100'000, .discount = 0.64};
  wire::Screen screen{
      .page = wire::RoundPage{.view = talks.view(Side::responder, {bid_of(0)}), .time_left = 60'000}};
  Desk desk;
  desk.show(screen, false);
  desk.wait(10'000);
  CHECK(desk.layout.texts("course.time") == "Deadline in|0:50|");
  CHECK(desk.layout.texts("course.delay") == "Lost to delay|20%|");
  CHECK_THAT(desk.layout.texts("tally.offer"), Mentions("80|After delay"));
  CHECK_FALSE(desk.layout.has("course.turns"));
  CHECK(desk.redraw_in == 1000);

  screen.paused = true;
  desk.show(screen);
  desk.wait(30'000);
  screen.paused = false;
  desk.show(screen, false);
  CHECK(desk.layout.texts("course.time") == "Deadline in|1:00|");
}

TEST_CASE("a long list of values opens at the offer's, and arrows step through it") {
  Desk desk;
  desk.show(talks_with_counts({2, 1, 800}).view(Side::responder, {bid_of(500)}));
  desk.click("value.0.1");
  desk.click("values.all.2");
  desk.click("value.2.501");
  CHECK_FALSE(desk.layout.has("listing"));
  desk.click("values.more.2");
  desk.click("act.offer");
  CHECK(last_act_sent(desk) == bid_of(800 + 502));
}

TEST_CASE("many issues and a long history scroll") {
  Talks talks = talks_with_counts(std::vector<int>(16, 2));
  talks.procedure.turns = 1000;
  Desk desk;
  desk.show(talks.view(Side::proposer, std::vector<Act>(900, bid_of(0))));
  CHECK(desk.layout.names("history.").at(0) == "history.900");
  REQUIRE_FALSE(desk.layout.has("value.15.1"));
  for (int drag = 0; drag < 2; ++drag) desk.drag({60, 560}, {60, 180});
  desk.click("history.900");
  desk.click("value.15.1");
  desk.click("act.offer");
  CHECK(last_act_sent(desk) == bid_of(1));
}

TEST_CASE("a private table has only one's own points, and a domain's has no cell for no deal") {
  Desk desk;
  desk.show(Talks{.kind = ViewKind::table}.view(Side::responder, {bid_of(3)}));
  CHECK(desk.layout.names("cell.").size() == 6);
  CHECK(desk.layout.texts("cell.1") == "80|");
  CHECK_THAT(desk.layout.texts("table.offered"), Mentions("48|"));
  CHECK_FALSE(desk.layout.has("sort.other"));
  CHECK_FALSE(desk.layout.has("act.offer"));
  CHECK_THAT(desk.layout.texts(), !Mentions("Salary") && !Mentions("Other's points"));
  desk.click("cell.2");
  desk.click("act.offer");
  CHECK(last_act_sent(desk) == Act{ActKind::offer, Cell{2}});
}

TEST_CASE("no screen of a negotiation over a table uses a text of the task") {
  wire::Wording telltale;
  for (const auto& entry : wire::default_texts()) {
    if (wire::is_task_text(entry.first)) telltale.texts[entry.first] = "telltale";
  }
  Desk desk;
  desk.hear(telltale);
  const Act offer = offer_of("R", "");
  for (const std::vector<Act>& acts : {std::vector<Act>{}, {offer}, {offer, {ActKind::accept}}}) {
    for (const Side side : both_sides) {
      desk.show(talks_on_small_game(ViewKind::table, false).view(side, acts));
      CHECK_THAT(desk.layout.texts(), Mentions("No deal") && !Mentions("telltale"));
      CHECK_FALSE(desk.layout.has("cell.no-deal"));
    }
  }
}

TEST_CASE("a responder's counter-offer of chips is sent in the proposer's words") {
  const ViewKind kind = GENERATE(ViewKind::task, ViewKind::task_with_payoffs);
  Desk desk;
  desk.show(talks_on_small_game(kind, false).view(Side::responder, {offer_of("", "G")}));
  CHECK_FALSE(desk.layout.has("act.offer"));
  desk.click("hand.own.Y.0");
  desk.click("hand.other.B.0");
  // With G and B it reaches its goal, and has no chip left.
  CHECK((desk.layout.texts("tally.draft").find("100|") != std::string::npos) == (kind != ViewKind::task));
  desk.click("act.offer");
  CHECK(last_act_sent(desk) == offer_of("B", "Y"));
}

TEST_CASE("with private goals the other's goal, route, walk and points are never shown") {
  const Talks talks = talks_on_small_game(ViewKind::task_with_payoffs, true);
  Desk desk;
  desk.show(talks.view(Side::proposer, {offer_of("G", ""), offer_of("B", "")}));
  CHECK_FALSE(desk.layout.has("finder.other"));
  CHECK_THAT(desk.layout.texts(), Mentions("Your goal") && !Mentions("Other's goal") && !Mentions("Other: "));
  const Box start = *desk.layout.find("piece.other");
  const Box board = *desk.layout.find("board");
  CHECK(std::abs(start.centre().x - board.centre().x) < board.width / 6);

  // With R, it would walk to the proposer's goal, the only one in this view.
  View view = talks.view(Side::proposer, {offer_of("R", ""), {ActKind::accept}});
  view.ending->other = 5;
  desk.show(view);
  desk.wait(10'000);
  const Point piece = desk.layout.find("piece.other")->centre();
  const Box after = *desk.layout.find("board");
  CHECK(std::hypot(piece.x - after.centre().x, piece.y - after.centre().y) < after.width / 6);
}

TEST_CASE("a negotiation's result says how it ended") {
  const Talks talks;
  const auto abandoned = [&](Fate fate, std::optional<Side> by) {
    Bargain bargain = talks.after({bid_of(5)});
    bargain.abandon(fate, by);
    return bargain;
  };
  const std::vector<std::pair<Bargain, const char*>> endings{
      {talks.after({{ActKind::walk_away}}), "You walked away."},
      {talks.after({bid_of(5), {ActKind::walk_away}}), "The other participant walked away."},
      {talks.after({bid_of(5), bid_of(0), bid_of(5), bid_of(0), {ActKind::reject}}),
       "The deadline was reached."},
      {abandoned(Fate::deadline, std::nullopt), "The deadline was reached."},
      {abandoned(Fate::timeout, Side::responder), "The other participant's time ran out."},
      {abandoned(Fate::dropout, Side::responder), "The round ended early"}};
  Desk desk;
  for (const auto& [bargain, words] : endings) {
    desk.show(talks.view(Side::proposer, bargain));
    CHECK_THAT(desk.layout.texts("result"), Mentions(words) && Mentions("There is no deal."));
    CHECK(desk.layout.texts("score.own") == "25|");
    CHECK(desk.layout.names("chosen.").empty());
  }
}

TEST_CASE("the result shows the deal that a closing offer has replaced, and what delay took") {
  Talks talks;
  talks.procedure.discount = 0.25;
  Bargain bargain = talks.after({bid_of(5), bid_of(4), {ActKind::accept}});
  bargain.amend(3);
  Desk desk;
  desk.show({.page = wire::RoundPage{.view = talks.view(Side::proposer, bargain),
                                     .closing = wire::Closing::taken}});
  CHECK(desk.layout.texts("result.deal") == "Salary: Middle · Car: Yes|");
  CHECK(desk.layout.names("chosen.") == std::vector<std::string>{"chosen.0.1", "chosen.1.1"});
  CHECK(desk.layout.texts("score.own") == "35|");
  CHECK_THAT(desk.layout.texts("result"),
             Mentions("Before delay: 70") && Mentions(wire::default_texts().at("closing.taken")));
  CHECK_FALSE(desk.layout.has("score.other"));
  desk.click("act.continue");
  CHECK(std::holds_alternative<wire::Continue>(desk.sent.at(0).action));
}

TEST_CASE("the adviser comes back into view with each of its seat's turns") {
  const Talks talks;
  Desk desk;
  desk.show({.step = 1, .page = wire::RoundPage{.view = talks.view(Side::responder), .advised = true}});
  desk.click("side.details");
  CHECK_FALSE(desk.layout.has("adviser"));
  desk.show({.step = 2,
             .page = wire::RoundPage{.view = talks.view(Side::responder, {bid_of(5)}), .advised = true}});
  CHECK(desk.layout.has("adviser"));
}

TEST_CASE("a mirror shows a negotiation's draft, also while its seat waits") {
  wire::Mirror mirror{.seat = "A1", .traces = {{.terms = Bid{3}}}};
  mirror.screen.page = wire::RoundPage{.view = Talks{}.view(Side::proposer, {bid_of(5)})};
  Desk desk;
  desk.hear(mirror);
  CHECK(desk.layout.names("chosen.") == std::vector<std::string>{"chosen.0.1", "chosen.1.1"});
}

TEST_CASE("every negotiation fits the window, with an adviser or without, and no two controls overlap") {
  const auto [width, height] = GENERATE(std::pair{1024.F, 768.F}, std::pair{3840.F, 2160.F});
  const Game colourful{.board = Board(std::vector<std::string>(16, "RGBYPAZWRGBYPAZW")),
                       .goal = {9, 9},
                       .players = {{{0, 0}, Chips::parse("RRRGBYP")}, {{15, 0}, Chips::parse("AZW")}}};
  const std::vector<std::pair<Talks, Act>> cases{
      {Talks{}, bid_of(1)},
      {Talks{.kind = ViewKind::table, .secret = false}, bid_of(1)},
      {talks_with_counts({9, 300, 4}), bid_of(1)},
      {talks_on_small_game(ViewKind::task, true), offer_of("R", "Y")},
      {Talks{std::make_shared<TrailsScenario>(colourful), ViewKind::task_with_payoffs, false},
       offer_of("RG", "Z")}};
  Desk desk(width, height);
  int step = 0;
  for (auto [talks, offer] : cases) {
    talks.procedure = {ProtocolKind::alternating, 20, 60'000, 0.9};
    for (const bool advised : {false, true}) {
      ++step;
      desk.show({.step = step,
                 .page = wire::RoundPage{.period = step,
                                         .view = talks.view(Side::responder, {offer}),
                                         .advised = advised,
                                         .time_left = 60'000}});
      if (advised) desk.click("side.details");
      desk.click("history.1");
      CHECK(desk.layout.names("act.").size() == 3);
      check_controls_apart(desk.layout, width, height);
    }
  }
}

}  // namespace ctlab::client
