// The elicitation page and the comparisons, with the server's remarks written by hand.
#include "game/trails_scenario.hpp"
#include "lab-client/preferences/notes.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/talks.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

using Names = std::vector<std::string>;
using Preferred = Verdict::Choice;

/// Income wants a high salary, and Calm a low one and, half as much, a car.
Brief brief_with_interests() {
  Brief brief = *Talks().view(Side::proposer).brief;
  brief.interests = {{"Income", {{0, 0.5, 1}, {0, 0}}}, {"Calm", {{1, 0.5, 0}, {0, 0.5}}}};
  return brief;
}

/// A desk in the elicitation, to which a test plays the server.
struct Elicitation : Desk {
  wire::RoundPage page{.view = Talks().view(Side::proposer), .phase = wire::Phase::elicitation};
  int steps = 0;

  explicit Elicitation(const Brief& brief, const std::vector<Remark>& remarks = {}) {
    page.view.brief = Shared(brief);
    page.view.turn.reset();
    page.view.legal.clear();
    tell(remarks);
  }
  void tell(const std::vector<Remark>& remarks) {
    page.view.asides.reserve(page.view.asides.size() + remarks.size());
    for (const Remark& remark : remarks) page.view.asides.push_back({Side::proposer, 0, remark});
    show({.step = ++steps, .page = page});
  }
  template <class Kind>
  [[nodiscard]] Kind said() const {
    REQUIRE_FALSE(sent.empty());
    return std::get<Kind>(std::get<wire::Say>(sent.back().action).remark);
  }
};

wire::RoundPage page_asking(const View& view, const ctlab::Query& query) {
  wire::RoundPage page{.view = view, .delegated = true};
  page.view.legal.clear();
  page.view.asides.push_back({view.side, 0, query});
  return page;
}

}  // namespace

TEST_CASE("the notes start from trends, and owe nothing to the true profile") {
  Brief brief = *Talks().view(Side::proposer).brief;
  brief.trends = {-1, 0};
  Elicitation desk(brief);
  CHECK(desk.layout.names("suggested.") ==
        Names{"suggested.0.0.4", "suggested.0.1.2", "suggested.0.2.0", "suggested.1.0.2", "suggested.1.1.2"});
  CHECK_THAT(desk.layout.texts(), Mentions("You live far away."));
  CHECK_THAT(desk.layout.texts(), !Mentions("Points: 60"));
  desk.click("elicit.points");
  CHECK_THAT(desk.layout.texts("elicit.notes"), Mentions("Points: 60|High|"));

  desk.click("interest.1.3");
  desk.click("elicit.done");
  CHECK(says_the_same(desk.said<Elicited>(), {.profile = {{0.25, 0.75}, {{1, 0.5, 0}, {0.5, 0.5}}}}));
  CHECK(desk.said<Elicited>().profile.reservation == 0.25);
}

TEST_CASE("edits are sent once they have rested, and the page takes clicks all along") {
  Elicitation desk(brief_with_interests());
  desk.wait(10'000);
  desk.click("interest.0.2");
  desk.wait(2000);
  desk.click("interest.0.3");
  desk.wait(2000);
  CHECK(desk.sent.empty());
  CHECK(desk.redraw_in == 1000);
  desk.wait(1000);
  const auto saved = desk.said<Elicited>();
  CHECK(saved.interests == std::vector{3, 1});

  desk.click("interest.1.2");
  desk.page.view.asides.push_back({Side::proposer, 0, saved});
  desk.show({.step = ++desk.steps, .page = desk.page}, false);
  desk.click("elicit.done");
  REQUIRE(desk.sent.size() == 2);
  CHECK(desk.said<Elicited>().interests == std::vector{3, 2});
}

TEST_CASE("saving edits leaves room for the last profile of a round") {
  const Brief brief = brief_with_interests();
  Elicitation desk(brief, std::vector<Remark>(150, elicited_from(fresh_notes(brief), brief)));
  desk.click("interest.0.3");
  desk.wait(10'000);
  CHECK(desk.sent.empty());
  desk.click("elicit.done");
  CHECK(desk.said<Elicited>().interests == std::vector{3, 1});
}

TEST_CASE("interests suggest preferences and reorder the examples, and spare what was set by hand") {
  Elicitation desk(brief_with_interests());
  desk.click("interest.0.3");
  CHECK(desk.layout.names("example.") ==
        Names{"example.5", "example.4", "example.3", "example.2", "example.1", "example.0"});
  // The salary is pulled by 3 - 1, and the car by 0.5.
  CHECK(desk.layout.texts("share.0") == "Counts 80%|");

  desk.click("face.0.1.3");
  desk.click("interest.0.0");
  CHECK(desk.layout.has("suggested.0.0.4"));
  CHECK(desk.layout.names("set.") == Names{"set.0.1.3"});
  CHECK(desk.layout.names("example.") ==
        Names{"example.1", "example.3", "example.0", "example.2", "example.5", "example.4"});

  desk.click("elicit.reset.0");
  CHECK(desk.layout.has("suggested.0.1.2"));
  CHECK(desk.sent.empty());
}

TEST_CASE("the three panels show what is linked to the thing pointed at") {
  Elicitation desk(brief_with_interests());
  CHECK(desk.layout.names("lit.").empty());
  desk.click("interest-name.0");
  CHECK(desk.layout.names("lit.i") == Names{"lit.interest.0", "lit.issue.0"});
  CHECK(desk.layout.names("lit.value") == Names{"lit.value.0.2"});
  CHECK(desk.layout.names("lit.example") == Names{"lit.example.5", "lit.example.4"});

  desk.click("example.1");
  desk.click("elicit.status");
  CHECK(desk.layout.names("lit.") ==
        Names{"lit.interest.1", "lit.value.0.0", "lit.value.1.1", "lit.example.1"});
}

TEST_CASE("finer detail is there only for who asks") {
  Elicitation desk(brief_with_interests());
  CHECK_FALSE(desk.layout.has("liking.1.0"));
  desk.click("elicit.detail");
  const Box slider = desk.layout.find("liking.1.0").value();
  desk.drag(slider.centre(), {slider.x + 7 + (slider.width - 14) * 0.35F, slider.centre().y});
  desk.click("importance.1");
  desk.click("elicit.done");
  CHECK(says_the_same(desk.said<Elicited>(), {{1, 1}, {{0.5, 0.5}, {{0.5, 0.5, 0.5}, {0.35, 1}}}}));
}

TEST_CASE("the profile is said before the page is left") {
  Elicitation desk(brief_with_interests());
  desk.click("elicit.done");
  const auto entered = desk.said<Elicited>();
  CHECK_FALSE(entered.refine);
  desk.wait(1000);
  CHECK(desk.sent.size() == 1);
  desk.tell({entered});
  REQUIRE(desk.sent.size() == 2);
  CHECK(std::holds_alternative<wire::Continue>(desk.sent[1].action));
  CHECK(desk.sent[1].step == desk.steps);
}

TEST_CASE("comparisons refine the notes until the person stops") {
  Elicitation desk(brief_with_interests());
  desk.click("elicit.refine");
  Elicited profile = desk.said<Elicited>();
  CHECK(profile.refine);
  desk.tell({profile});
  CHECK(desk.layout.has("elicit.working"));
  profile.refined = true;
  desk.tell({profile, ctlab::Query{Bid{4}, Bid{0}}});
  desk.click("query.first");
  CHECK(desk.said<Verdict>().choice == Preferred::first);

  profile.profile = {{0.7, 0.3}, {{0, 0.8, 1}, {0, 1}}};
  desk.tell({Verdict{Preferred::first}, profile, ctlab::Query{Bid{1}, Bid{2}}});
  CHECK(desk.layout.has("suggested.0.1.3"));
  desk.click("elicit.stop");
  CHECK(desk.said<Verdict>().choice == Preferred::skipped);
  desk.tell({Verdict{Preferred::skipped}, profile});
  CHECK(desk.layout.texts("share.0") == "Counts 70%|");
  CHECK(desk.layout.texts("example.2") == "56% fit|Middle · Car: No|");
  desk.click("elicit.done");
  CHECK(std::holds_alternative<wire::Continue>(desk.sent.back().action));
}

TEST_CASE("a reload restores the interests, and which ratings were set by hand") {
  const bool with_interests = GENERATE(true, false);
  const Brief brief = with_interests ? brief_with_interests() : *Talks().view(Side::proposer).brief;
  Elicited entered;
  std::string before;
  {
    Elicitation desk(brief);
    for (const char* name : {"interest.0.3", "interest.1.2", "face.1.0.1", "elicit.status"}) desk.click(name);
    before = desk.layout.texts("elicit.notes") + desk.layout.texts("elicit.examples");
    desk.click("elicit.done");
    entered = desk.said<Elicited>();
  }
  const Elicitation desk(brief, {entered});
  CHECK(desk.layout.texts("elicit.notes") + desk.layout.texts("elicit.examples") == before);
  CHECK(desk.layout.names("rated.") == Names{"rated.0.3", "rated.1.2"});
  CHECK(desk.layout.names("set.") == Names{"set.1.0.1"});
  CHECK(desk.sent.empty());
}

TEST_CASE("an issue of thousands of values is rated with one click") {
  Brief brief;
  Issue price{"Price", Names(5001)};
  for (int i = 0; i <= 5000; ++i) price.values[i] = std::to_string(i);
  brief.domain = Domain({price});
  brief.own = {{1}, {std::vector<double>(5001, 1)}};
  Elicitation desk(brief);
  desk.click("elicit.falling.0");
  CHECK(desk.layout.names("set.") ==
        Names{"set.0.0.4", "set.0.1250.3", "set.0.2500.2", "set.0.3750.1", "set.0.5000.0"});
  desk.click("elicit.fold.0");
  desk.click("face.0.3.0");
  CHECK(desk.layout.names("value-name.").size() < 30);
  desk.click("elicit.done");
  const std::vector<double> liked = desk.said<Elicited>().profile.evaluations.at(0);
  CHECK(liked[3] == 0);
  CHECK(liked[1000] == 0.8);
}

TEST_CASE("a delegate's question marks the differences, with the owner's points") {
  const auto size = GENERATE(Point{1024, 768}, Point{3840, 2160});
  Desk desk(size.x, size.y);
  const View view = Talks().view(Side::proposer);
  desk.show({.step = 1, .page = page_asking(view, {Bid{3}, Bid{5}})});
  CHECK(desk.layout.texts("query.differs.0") == "Salary|Middle|Points: 30|High|Points: 60|");
  CHECK(desk.layout.has("query.same.1"));
  CHECK(desk.layout.texts("query.totals") == "Your points|70|100|");
  desk.click("query.second");

  desk.show({.step = 2, .page = page_asking(view, {Terms{}, Bid{2}})});
  CHECK_THAT(desk.layout.texts("query.panel"), Mentions("|No deal|"));
  CHECK(desk.layout.texts("query.totals") == "Your points|25|30|");
  desk.click("query.equal");
  REQUIRE(desk.sent.size() == 2);
  CHECK(std::get<wire::Say>(desk.sent[0].action).remark == Remark{Verdict{Preferred::second}});
  CHECK(std::get<wire::Say>(desk.sent[1].action).remark == Remark{Verdict{Preferred::equal}});
}

TEST_CASE("exchanges are compared from the owner's side, and the task view shows no scores") {
  Desk desk;
  const Talks talks{.scenario = std::make_shared<TrailsScenario>(small_game())};
  const ctlab::Query query{offer_of("R", "").terms, offer_of("R", "Y").terms};
  desk.show({.step = 1, .page = page_asking(talks.view(Side::responder), query)});
  CHECK(desk.layout.texts("query.differs.0") == "You give|nothing|");
  CHECK(desk.layout.texts("query.same.1") == "You get|");
  CHECK_FALSE(desk.layout.has("query.totals"));
}

}  // namespace ctlab::client
