// Dialogues by mouse. The bargain checks every act that the screen sends.
#include "game/trails_scenario.hpp"
#include "tests/lab-client/controls_apart.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/talks.hpp"

namespace ctlab::client {
namespace {

using Listed = std::vector<std::string>;

/// Board RGB / BRG / GBR. The proposer is at [0,0] with G, and needs GB for [0,2]. The responder is at [2,0]
/// with BBRY, and needs BR for [2,2].
Talks talks_over_paths() {
  const Game game{.board = Board({"RGB", "BRG", "GBR"}),
                  .goal = {0, 2},
                  .players = {{{0, 0}, Chips::parse("G")}, {{2, 0}, Chips::parse("BBRY"), Square{2, 2}}}};
  return {std::make_shared<TrailsScenario>(game)};
}

Act reason_of(Claim::Kind kind, int subject, int detail = 0) {
  return {.kind = ActKind::inform, .claim = {kind, subject, detail}};
}

/// One desk, which shows whichever side is to move.
struct Dialogue : Desk {
  Talks talks;
  std::vector<Act> acts;
  wire::RoundPage page;
  Channels channels;
  int shown = 0;

  Dialogue(Talks of, bool truthful, std::vector<Act> so_far, float width = 1024, float height = 768)
      : Desk(width, height), talks(std::move(of)), acts(std::move(so_far)) {
    talks.procedure = {.kind = ProtocolKind::reasons, .turns = 9, .truthful = truthful};
    show_mover();
  }
  void show_side(Side side) {
    page.view = talks.view(side, acts);
    page.view.channels = channels;
    show({.step = ++shown, .page = page});
  }
  void show_mover() { show_side(talks.after(acts).turn().value_or(Side::proposer)); }
  Act send(const std::string& button) {
    click(button);
    REQUIRE(sent.size() == 1);
    acts.push_back(std::get<Act>(std::exchange(sent, {}).front().action));
    show_mover();
    return acts.back();
  }
};

}  // namespace

TEST_CASE("a goal is asked for, stated, marked, and met by another path that becomes the deal") {
  Dialogue desk(talks_over_paths(), true, {offer_of("", "BB")});
  CHECK_THAT(desk.layout.texts("dialogue"),
             Mentions("uses up one turn for each") && Mentions("checked to be true"));
  CHECK(desk.send("act.ask-reason") == Act{ActKind::ask_reason});

  CHECK_THAT(desk.layout.texts("dialogue"), Mentions("Why do you want this offer?"));
  CHECK(desk.layout.names("act.").empty());
  desk.click("reason.goal");
  CHECK(desk.layout.names("claim.") == Listed{"claim.0.2"});
  CHECK(desk.layout.texts("preview") == "You will say|“My goal is at row 1, column 3.”|");
  CHECK(desk.send("act.answer") == reason_of(Claim::Kind::goal, 0, 2));

  const Box board = *desk.layout.find("board");
  const Point mark = desk.layout.find("stated.other").value().centre();
  CHECK((mark.x > board.x + board.width * 2 / 3 && mark.y < board.y + board.height / 3));
  desk.click("reasons.challenge");
  CHECK(desk.layout.has("challenge.empty"));
  desk.click("hand.own.Y.0");
  CHECK(desk.layout.has("challenge.misses"));
  CHECK(desk.layout.names("act.") == Listed{"act.doubt"});
  CHECK_FALSE(desk.layout.has("route.alternative"));
  desk.click("hand.own.B.0");
  CHECK(desk.layout.has("challenge.meets"));
  CHECK(desk.layout.has("route.alternative"));
  desk.click("exchange.clear");
  desk.click("hand.own.B.0");
  desk.click("hand.own.B.1");
  CHECK(desk.layout.has("challenge.same"));
  CHECK_FALSE(desk.layout.has("act.alternative"));
  desk.click("hand.own.B.1");
  CHECK(desk.send("act.alternative") == Act{ActKind::attack, offer_of("", "B").terms});

  CHECK(desk.layout.has("route.alternative"));
  CHECK_THAT(desk.layout.texts(), Mentions("It meets your reason") && Mentions("There is another path."));
  CHECK_THAT(desk.layout.texts("tally.alternative"), Mentions("On the goal"));
  desk.click("finder.after");
  CHECK_THAT(desk.layout.texts("finder.route.1"), Mentions("No chips missing"));
  CHECK(desk.send("act.concede") == Act{ActKind::concede});
  CHECK_THAT(desk.layout.texts("result"), Mentions("You agreed to the alternative.") && Mentions("|100|"));
  CHECK_THAT(desk.layout.texts("move.5"), Mentions("I agree to your alternative."));
  desk.show_side(Side::responder);
  CHECK_THAT(desk.layout.texts("result"), Mentions("Your alternative is the deal."));
}

TEST_CASE("only where reasons are not checked can any square or colour be named") {
  const std::vector<Act> asked{offer_of("", "BB"), {ActKind::ask_reason}};
  SECTION("checked") {
    Dialogue desk(talks_over_paths(), true, asked);
    desk.click("reason.problem");
    CHECK_THAT(desk.layout.texts("preview"), Mentions("I am short of blue chips to reach my goal."));
    desk.click("reason.threat");
    CHECK_THAT(desk.layout.texts("preview"), Mentions("I cannot spare my green chips."));
    desk.click("reason.none");
    CHECK(desk.send("act.answer") == Act{ActKind::withhold});
    CHECK(desk.layout.names("reasons.") == Listed{"reasons.checked"});
  }
  SECTION("not checked") {
    Dialogue desk(talks_over_paths(), false, asked);
    CHECK(desk.layout.has("reasons.unchecked"));
    desk.click("reason.threat");
    CHECK(desk.layout.names("claim.").size() == 4);
    desk.click("claim.Y");
    CHECK_THAT(desk.layout.texts("preview"), Mentions("I cannot spare my yellow chips."));
    desk.click("reason.goal");
    CHECK(desk.layout.names("claim.").size() == 9);
    CHECK_FALSE(desk.layout.has("act.answer"));
    desk.click("claim.1.2");
    CHECK(desk.layout.has("stated.own"));
    CHECK(desk.send("act.answer") == reason_of(Claim::Kind::goal, 1, 2));
    desk.click("reasons.challenge");
    desk.click("hand.own.Y.0");
    CHECK(desk.layout.has("challenge.misses"));
    desk.send("act.alternative");
    CHECK_THAT(desk.layout.texts(), Mentions("It misses your reason"));
  }
}

TEST_CASE("a reason about a domain is a click on a value, and a conceded doubt leads to a new offer") {
  Dialogue desk(Talks{}, true, {bid_of(5), {ActKind::ask_reason}});
  CHECK(desk.layout.names("value.").empty());
  desk.click("reason.threat");
  CHECK(desk.layout.names("value.") == Listed{"value.0.2"});
  desk.click("reason.problem");
  CHECK(desk.layout.names("value.") == Listed{"value.0.0", "value.1.0"});
  desk.click("value.1.0");
  CHECK(desk.layout.names("chosen.") == Listed{"chosen.1.0"});
  CHECK(desk.traced.empty());
  CHECK(desk.send("act.answer") == reason_of(Claim::Kind::problem, 1, 0));
  CHECK_THAT(desk.layout.texts("dialogue"),
             Mentions("Other said") && Mentions("On Car, No is worst for me."));
  desk.click("reasons.challenge");
  desk.click("reasons.back");
  CHECK(desk.layout.has("act.accept"));
  desk.click("reasons.challenge");
  CHECK(desk.send("act.doubt") == Act{ActKind::attack});
  desk.send("act.concede");
  CHECK(desk.layout.has("turn.revise"));
  CHECK_THAT(desk.layout.texts("move.5"), Mentions("I withdraw my offer."));
  CHECK(desk.layout.texts("course.turns") == "Turns left|5|");
  desk.click("history.1");
  CHECK(desk.layout.names("act.") == Listed{"act.walk-away", "act.offer"});
}

TEST_CASE("an alternative shows its points and values, is confirmed as a sentence, and is the agreed deal") {
  Dialogue desk(
      Talks{}, true,
      {bid_of(5), {ActKind::ask_reason}, reason_of(Claim::Kind::goal, 1, 1), {ActKind::attack, Bid{3}}});
  CHECK_THAT(desk.layout.texts("tally.alternative"), Mentions("70|"));
  CHECK_THAT(desk.layout.texts("tally.offer"), Mentions("100|"));
  CHECK(desk.layout.names("chosen.") == Listed{"chosen.0.1", "chosen.1.1"});
  desk.page.confirm = true;
  desk.show_mover();
  desk.click("act.concede");
  CHECK_THAT(desk.layout.texts("confirming"),
             Mentions("I agree to your alternative.") && Mentions("Salary: Middle"));
  desk.send("confirm.yes");
  CHECK(desk.layout.texts("result.deal") == "Salary: Middle · Car: Yes|");
}

TEST_CASE("every step of a dialogue fits the window, also beside an adviser, signals and chat") {
  const auto [width, height] = GENERATE(std::pair{1024.F, 768.F}, std::pair{3840.F, 2160.F});
  const bool board = GENERATE(true, false);
  const Act offer = board ? offer_of("", "BB") : bid_of(5);
  const Act alternative{ActKind::attack, board ? offer_of("", "B").terms : Bid{3}};
  const std::vector<Act> acts{offer,
                              {ActKind::ask_reason},
                              reason_of(Claim::Kind::goal, board ? 0 : 1, board ? 2 : 1),
                              alternative,
                              {ActKind::insist}};
  Dialogue desk(board ? talks_over_paths() : Talks{}, false, {}, width, height);
  for (const int crowd : {0, 1, 2}) {
    desk.page.advised = desk.channels.emotions = crowd > 0;
    if (crowd > 1) desk.channels.chat.emplace();
    desk.acts.clear();
    for (const Act& act : acts) {
      desk.acts.push_back(act);
      for (const Side side : both_sides) {
        desk.show_side(side);
        for (const char* name : {"reasons.challenge", "reason.problem"}) {
          if (desk.layout.has(name)) desk.click(name);
        }
        CHECK(desk.layout.has("dialogue"));
        check_controls_apart(desk.layout, width, height);
      }
    }
  }
}

}  // namespace ctlab::client
