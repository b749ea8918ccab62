// The screens of affect and of a delegate's owner. The domain is `small_contract`, and this seat the
// candidate.
#include "game/trails_scenario.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/talks.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {
namespace {

constexpr Side candidate = Side::proposer;
constexpr Side employer = Side::responder;

Tip calm_tip() { return {"calm", Tip::Kind::reading, Concern::status, "Stay calm."}; }
Tip open_tip() { return {"open", Tip::Kind::phase, std::nullopt, "Open high."}; }

wire::RoundPage signalling_page(const std::vector<Act>& acts, std::vector<Aside> asides = {},
                                const Talks& talks = {}) {
  wire::RoundPage page{.view = talks.view(candidate, acts)};
  page.view.channels.emotions = true;
  page.view.asides = std::move(asides);
  return page;
}

wire::RoundPage owner_page(const std::vector<Act>& acts, std::vector<Aside> asides = {}) {
  wire::RoundPage page{.view = Talks{}.view(candidate, acts), .delegated = true};
  page.view.legal.clear();
  page.view.asides = std::move(asides);
  return page;
}

wire::RoundPage page_in_phase(wire::Phase phase, std::vector<Aside> asides = {}) {
  wire::RoundPage page = signalling_page({}, std::move(asides));
  page.phase = phase;
  page.view.turn.reset();
  page.view.legal.clear();
  return page;
}

Remark last_remark_sent(const Desk& desk) {
  REQUIRE_FALSE(desk.sent.empty());
  return std::get<wire::Say>(desk.sent.back().action).remark;
}

void check_parts_apart(const Layout& layout, float width, float height) {
  std::vector<Box> boxes;
  for (const Landmark& landmark : layout.landmarks) {
    const auto is = [&](const char* prefix) { return landmark.name.starts_with(prefix); };
    if (!(is("signal.") || is("mood.") || is("act.") || is("side.") || is("tally.") || is("turn.") ||
          is("phase.") || is("finder.") || is("hand.") || landmark.name == "tips" ||
          landmark.name == "adviser" || landmark.name == "answers" || landmark.name == "board"))
      continue;
    const Box box = landmark.box;
    INFO(landmark.name);
    CHECK((box.x >= 0 && box.y >= 0 && box.height > 0 && box.right() <= width && box.bottom() <= height));
    CHECK(std::none_of(boxes.begin(), boxes.end(), [&](Box b) {
      return b.x < box.right() && box.x < b.right() && b.y < box.bottom() && box.y < b.bottom();
    }));
    boxes.push_back(box);
  }
  CHECK_FALSE(layout.has("missing-glyph"));
}

}  // namespace

TEST_CASE("the mood page suggests no answer, names no style, and needs all three answers") {
  Desk desk;
  desk.show({.step = 1, .page = page_in_phase(wire::Phase::mood)});
  CHECK(desk.layout.names("chosen.").empty());
  CHECK_THAT(desk.layout.texts(), !Mentions("ompeting") && !Mentions("voiding") && !Mentions("ccommodating"));
  for (const char* answer : {"mood.pleasure.4", "mood.pleasure.2", "mood.style.avoiding", "mood.arousal.5"}) {
    CHECK_FALSE(desk.layout.has("mood.send"));
    desk.click(answer);
  }
  desk.click("mood.send");
  CHECK(last_remark_sent(desk) == Remark{Mood{2, 5, ConflictStyle::avoiding}});
}

TEST_CASE("a signal leaves the draft, the buttons and the response clock as they are") {
  Desk desk;
  desk.show({.step = 1, .page = signalling_page({})});
  desk.click("value.0.2");
  desk.wait(1000);
  desk.click("signal.hopeful");
  desk.click("signal.hopeful");
  CHECK(desk.sent.size() == 1);
  CHECK(last_remark_sent(desk) == Remark{Emotion{Feeling::hopeful}});
  desk.click("value.1.0");
  desk.show({.step = 1,
             .page = signalling_page(
                 {}, {{candidate, 0, Emotion{Feeling::hopeful}}, {employer, 0, Emotion{Feeling::angry}}})},
            false);
  desk.click("act.offer");
  CHECK(std::get<Act>(desk.sent.back().action) == bid_of(4));
  CHECK(desk.sent.back().response_ms == Seat::settling_time + 1000);
}

TEST_CASE("a signal is fresh until two moves have followed it, and stays among the offers") {
  const std::vector<Aside> said{{candidate, 0, Emotion{Feeling::hopeful}},
                                {employer, 1, Emotion{Feeling::angry}}};
  Desk desk;
  desk.show({.step = 1, .page = signalling_page({bid_of(5), bid_of(0)}, said)});
  CHECK(desk.layout.texts("signals.other.fresh") == "Their signal|Angry|");
  CHECK(desk.layout.texts("signalled.own") == "You signalled: Hopeful|");
  const auto top = [&](const char* name) { return desk.layout.find(name).value().y; };
  CHECK((top("move.2") < top("signalled.other") && top("signalled.other") < top("move.1") &&
         top("move.1") < top("signalled.own")));
  desk.show({.step = 2, .page = signalling_page({bid_of(5), bid_of(0), bid_of(4)}, said)});
  CHECK_FALSE(desk.layout.has("signals.other.fresh"));
  CHECK(desk.layout.texts("signals.other") == "Their earlier signal|Angry|");
}

TEST_CASE("signals can be sent only where the condition has them, and three between two moves") {
  const std::vector<Aside> three(3, {candidate, 0, Emotion{Feeling::worried}});
  Desk desk;
  desk.show(Talks{}.view(candidate));
  CHECK_FALSE(desk.layout.has("signals"));
  desk.show({.step = 1, .page = signalling_page({}, three)});
  CHECK(desk.layout.names("signal.").empty());
  desk.show({.step = 2, .page = signalling_page({bid_of(5)}, three)});
  CHECK(desk.layout.names("signal.").size() == 6);
}

TEST_CASE("tips take turns, and a change opens on the new one") {
  std::vector<Aside> said{{candidate, 0, Coaching{{open_tip()}}}};
  Desk desk;
  desk.show({.step = 1, .page = signalling_page({}, said)});
  CHECK(desk.layout.texts("tips") == "Tip: this stage|Open high.|");
  said.push_back({candidate, 0, Coaching{{open_tip(), calm_tip()}}});
  desk.show({.step = 1, .page = signalling_page({}, said)});
  CHECK_THAT(desk.layout.texts("tips"), Mentions("Tip: their feelings|") && Mentions("Status|Stay calm."));
  desk.click("tips.next");
  CHECK_THAT(desk.layout.texts("tips"), Mentions("Open high."));
  said.push_back({candidate, 0, Coaching{}});
  desk.show({.step = 1, .page = signalling_page({}, said)});
  CHECK(desk.layout.texts("tips") == "No tip just now.|");
}

TEST_CASE("an owner watches the offers with their points, and cannot bid") {
  Desk desk;
  desk.show({.step = 1, .page = owner_page({bid_of(5), bid_of(1), bid_of(4)})});
  CHECK_THAT(desk.layout.texts("turn.watch"), Mentions("agent bids") && Mentions("not know your points"));
  CHECK_THAT(desk.layout.texts("move.3"), Mentions("Agent's offer|Your points: 60|"));
  CHECK_THAT(desk.layout.texts("move.2"), Mentions("Other's offer|Your points: 40|"));
  for (const char* control : {"act.", "value.", "history.", "offer.load", "query.first"})
    CHECK(desk.layout.names(control).empty());
  desk.show({.step = 2, .page = owner_page({bid_of(5), bid_of(1), {ActKind::walk_away}})});
  CHECK_THAT(desk.layout.texts("result"), Mentions("Your agent walked away."));
  CHECK(desk.layout.has("act.continue"));
}

TEST_CASE("an owner answers the agent's question, and finds it among the answers") {
  std::vector<Aside> said{{candidate, 0, ctlab::Query{Bid{1}, Bid{4}}}};
  Desk desk;
  desk.show({.step = 1, .page = owner_page({}, said)});
  CHECK((desk.layout.has("turn.question") && !desk.layout.has("asked.1")));
  desk.click("query.second");
  CHECK(last_remark_sent(desk) == Remark{Verdict{Verdict::Choice::second}});
  said.push_back({candidate, 0, last_remark_sent(desk)});
  desk.show({.step = 2, .page = owner_page({}, said)});
  CHECK(desk.layout.texts("asked.preferred") == "Salary: High · Car: No|");
  CHECK_FALSE(desk.layout.has("query.second"));
}

TEST_CASE("tips fit on every page of a round, beside signals and an adviser or a delegate") {
  using wire::Phase;
  const auto [width, height] = GENERATE(std::pair{1024.F, 768.F}, std::pair{3840.F, 2160.F});
  const std::vector<Aside> said{{employer, 0, Priorities{{0}}},
                                {employer, 0, Emotion{Feeling::disappointed}},
                                {candidate, 0, Coaching{{calm_tip(), open_tip()}}}};
  std::vector<wire::RoundPage> pages;
  for (const Phase phase : {Phase::mood, Phase::elicitation, Phase::preparation, Phase::exploration,
                            Phase::search, Phase::closing, Phase::bidding}) {
    pages.push_back(page_in_phase(phase, said));
    pages.back().waiting = phase == Phase::bidding;
  }
  for (const auto& [talks, offer] :
       {std::pair{Talks{}, bid_of(1)},
        std::pair{Talks{std::make_shared<TrailsScenario>(small_game())}, offer_of("R", "Y")}}) {
    pages.push_back(signalling_page({offer, {ActKind::accept}}, said, talks));
    pages.push_back(signalling_page({offer, offer}, said, talks));
    pages.back().advised = true;
    pages.push_back(signalling_page({offer, offer}, said, talks));
    pages.back().delegated = true;
    pages.push_back(wire::RoundPage(pages.back()));
    pages.back().view.asides.push_back({candidate, 2, ctlab::Query{offer.terms, {}}});
  }
  Desk desk(width, height);
  int step = 0;
  for (const wire::RoundPage& page : pages) {
    INFO("page " << step);
    desk.show({.step = ++step, .page = page, .disclosure = wire::Disclosure::computer});
    CHECK_THAT(desk.layout.texts("tips"), Mentions("Stay calm."));
    check_parts_apart(desk.layout, width, height);
  }
}

TEST_CASE("under signals, the routes of a game of many colours scroll and do not overlap") {
  Game game = small_game();
  game.board = Board({"RGB", "YPO", "GBR"});
  const Talks talks{std::make_shared<TrailsScenario>(game), ViewKind::task_with_payoffs, false};
  Desk desk;
  desk.show({.step = 1, .page = signalling_page({}, {}, talks), .disclosure = wire::Disclosure::computer});
  CHECK(desk.layout.find("finder.route.1").value().height >= 17);
}

}  // namespace ctlab::client
