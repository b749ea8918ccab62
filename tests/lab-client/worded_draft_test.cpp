// The card that drafts an exchange from the writer's own message.
#include "game/trails_scenario.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/talks.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

/// The proposer holds GGRB, and the responder GY.
struct WordedRound : Desk {
  Talks talks{std::make_shared<TrailsScenario>(small_game())};
  Side side = Side::proposer;
  std::vector<Act> acts;
  std::vector<Aside> asides;
  wire::RoundPage page;

  void refresh() {
    page.view = talks.view(side, acts);
    page.view.channels.chat = ChatLimits{};
    page.view.asides = asides;
    show({.step = static_cast<int>(acts.size()) + 1, .page = page});
  }
  void write(const std::string& text, bool own = true) {
    asides.push_back({own ? side : other(side), static_cast<int>(acts.size()), Message{text}});
    refresh();
  }
  void play(const Act& act) {
    acts.push_back(act);
    refresh();
  }
  [[nodiscard]] Act only_act() const {
    REQUIRE(sent.size() == 1);
    return std::get<Act>(sent.front().action);
  }
};

}  // namespace

TEST_CASE("an exchange in words binds only when its writer sends the draft") {
  WordedRound desk;
  if (GENERATE(true, false)) desk.talks.procedure = {};
  desk.write("two greens for your yellow");
  desk.write("what do you think?");
  CHECK(desk.layout.texts("worded") == "Send this as your offer?|You give|You get|Discard|Send offer|");
  CHECK(desk.sent.empty());
  desk.click("worded.send");
  CHECK(desk.only_act() == offer_of("GG", "Y"));
  desk.play(offer_of("GG", "Y"));
  CHECK(!desk.layout.has("worded"));
}

TEST_CASE("a draft from words waits for the writer's turn, and for the page's own question") {
  WordedRound desk;
  desk.side = Side::responder;
  desk.page.confirm = true;
  desk.write("my yellow for your red");
  CHECK_THAT(desk.layout.texts("worded"), Mentions("in your turn"));
  CHECK(!desk.layout.has("worded.send"));
  desk.play(offer_of("", "Y"));
  desk.click("worded.send");
  desk.click("confirm.no");
  CHECK(desk.sent.empty());
  desk.click("worded.send");
  desk.click("confirm.yes");
  CHECK(desk.only_act() == offer_of("R", "Y"));
}

TEST_CASE("a draft from words can be discarded, replaced, or changed among the hands") {
  WordedRound desk;
  desk.write("a red for your yellow");
  desk.click("worded.discard");
  desk.write("hello");
  CHECK(!desk.layout.has("worded"));
  desk.write("a red for your yellow");
  desk.write("or rather, my blue for your yellow");
  desk.click("hand.own.R.0");
  desk.click("act.offer");
  CHECK(desk.only_act() == offer_of("BR", "Y"));
}

TEST_CASE("words that give no exchange get a hint, in the study's names for the colours") {
  WordedRound desk;
  desk.hear(wire::Wording{.texts = {{"task.colour.triangle", "rot"}}});
  desk.write("2 rot for your yellow");
  CHECK(desk.layout.texts("worded") == "No offer drafted. You have too few rot chips.|");
  desk.write("my red for your blue");
  CHECK_THAT(desk.layout.texts("worded"), Mentions("other participant has too few blue"));
  desk.write("a red or a blue for your yellow");
  CHECK_THAT(desk.layout.texts("worded"), Mentions("Say who gives what"));
  CHECK(desk.layout.names("worded.") == std::vector<std::string>{"worded.discard"});
  desk.write("never mind");
  CHECK(!desk.layout.has("worded"));
}

TEST_CASE("nothing is drafted in a table, from the other's words, or for a seat that cannot offer") {
  WordedRound desk;
  bool own = true;
  SECTION("a table") { desk.talks.kind = ViewKind::table; }
  SECTION("the other's words") { own = false; }
  SECTION("a one-shot responder") {
    desk.talks.procedure = {};
    desk.side = Side::responder;
  }
  SECTION("after the end") { desk.acts = {{ActKind::walk_away}}; }
  desk.write("my green for your green and your yellow", own);
  CHECK(desk.layout.has("chat"));
  CHECK(!desk.layout.has("worded"));
}

}  // namespace ctlab::client
