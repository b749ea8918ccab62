// Tips, the emotive agent, and what simulated participants say.
#include <set>

#include "experiments/affect/tip_book.hpp"
#include "experiments/session/rehearsal.hpp"
#include "experiments/simulated/participant.hpp"
#include "experiments/study/study_file.hpp"
#include "experiments/study/templates.hpp"
#include "models/agents/emotive.hpp"
#include "tests/models/duels.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

const Lens signalling{.secret = true, .channels = {.emotions = true}};

/// Outcome n gives the proposer n points, and the responder 100 - n.
Bargain hundred_points(const std::vector<Outcome>& bids, double reservation = 0.2) {
  Issue issue{"share", {}};
  BySide<Profile> profiles{{{1}, {{}}, reservation}, {{1}, {{}}, reservation}};
  for (int share = 0; share <= 100; ++share) {
    issue.values.push_back(std::to_string(share));
    profiles.proposer.evaluations[0].push_back(share / 100.0);
    profiles.responder.evaluations[0].push_back(1 - share / 100.0);
  }
  Bargain bargain(std::make_shared<DomainScenario>(
                      DomainCase{.domain = Domain({issue}), .profiles = profiles, .points = 100}),
                  alternating_turns(17));
  for (const Outcome bid : bids) bargain.play({*bargain.turn(), {ActKind::offer, Bid{bid}}});
  return bargain;
}

wire::RoundPage proposers_page(const Bargain& bargain) {
  return {.view = signalling.view(bargain, Side::proposer)};
}

/// With open preferences, so that its offer is the least that it asks, whatever a belief would estimate.
std::pair<Outcome, Feeling> emotive_reply(const Bargain& bargain) {
  const auto agent = emotive_agent();
  const Turn turn{Lens{.channels = {.emotions = true}}.view(bargain, Side::proposer)};
  const Act act = agent->act(turn);
  return {std::get<Bid>(act.terms).outcome, std::get<Emotion>(agent->remarks(turn, act).at(0)).feeling};
}

TEST_CASE("a situation holds what the seat can tell, and a signal fades") {
  Bargain bargain = hundred_points({90, 30, 85});
  bargain.say(Side::proposer, Mood{2, 3, ConflictStyle::avoiding});
  bargain.say(Side::responder, Mood{5, 5, ConflictStyle::competing});
  bargain.say(Side::responder, Emotion{Feeling::angry});
  bargain.play({Side::responder, {ActKind::offer, Bid{19}}});
  CHECK(situation_of(proposers_page(bargain)) == Situation{{"phase", "bidding"},
                                                           {"round", "real"},
                                                           {"progress", "early"},
                                                           {"pleasure", "low"},
                                                           {"arousal", "middle"},
                                                           {"style", "avoiding"},
                                                           {"signal", "angry"},
                                                           {"own_signal", "none"},
                                                           {"offer", "below-no-deal"},
                                                           {"move", "worse"}});
  bargain.play({Side::proposer, {ActKind::offer, Bid{80}}});
  bargain.play({Side::responder, {ActKind::offer, Bid{20}}});
  const Situation later = situation_of(proposers_page(bargain));
  CHECK(later.at("signal") == "none");
  CHECK(later.at("offer") == "acceptable");
  CHECK(later.at("move") == "better");
  CHECK_FALSE(situation_of({.view = Lens{}.view(bargain, Side::proposer)}).contains("signal"));
}

TEST_CASE("the first tips that fit are shown, and no two of a kind") {
  const TipBook book(R"(most = 2
tips = [
  { id = "a", kind = "reading", text = "A", when = { signal = ["angry", "Worried"], offer = "Below no deal" } },
  { id = "b", kind = "reading", text = " B ", concern = "status" },
  { id = "c", kind = "awareness", text = "C", when.pleasure = "low" },
  { id = "d", kind = "phase", text = "D" }])",
                     "t.toml");
  const auto ids = [&](const Situation& situation) {
    std::string all;
    for (const Tip& tip : book.fitting(situation).tips) all += tip.id;
    return all;
  };
  CHECK(ids({{"signal", "worried"}, {"offer", "below-no-deal"}, {"pleasure", "low"}}) == "ac");
  CHECK(ids({{"signal", "worried"}, {"offer", "none"}}) == "bd");
  CHECK(book.fitting({}).tips.at(0) == Tip{"b", Tip::Kind::reading, Concern::status, "B"});
}

TEST_CASE("a faulty tips file is refused at its line") {
  const std::string tip = "[[tips]]\nid = \"a\"\nkind = \"phase\"\ntext = \"A\"\n";
  const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
      {"format = 2\nnews = 1", "t.toml:1: these tips are in format 2"},
      {"", "t.toml:1: list 1 to 1000"},
      {tip + tip, "t.toml:6: two tips are called \"a\""},
      {tip + "when.signal = \"cross\"", "t.toml:5: when.signal cannot be \"cross\""},
      {tip + "when.signal = []", "t.toml:5: when.signal is empty"},
      {tip + "when.phaze = \"over\"", "did you mean \"phase\""},
      {tip + "when = \"over\"", "t.toml:5: when lists conditions"},
  }));
  CHECK_THROWS_WITH(TipBook(text, "t.toml"), Mentions(cause));
}

TEST_CASE("every shipped tip fits the window, and can be shown") {
  for (const TipBook::Entry& entry : default_tips()->entries()) {
    CAPTURE(entry.tip.id);
    CHECK(entry.tip.text.size() <= 200);
    Situation situation;
    for (const auto& [aspect, allowed] : entry.when) situation[aspect] = allowed.back();
    CHECK(std::ranges::count(default_tips()->fitting(situation).tips, entry.tip) == 1);
  }
}

TEST_CASE("rehearsals of the affect and practice templates show all five kinds of tip") {
  const std::string name = GENERATE("affect", "practice");
  Session session(std::make_shared<const Study>(parse_study(template_files(name))), 1);
  std::set<Tip::Kind> kinds;
  rehearse(session, [&](const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
      const auto* said = std::get_if<event::Said>(&entry.event);
      if (said == nullptr || !std::holds_alternative<Coaching>(said->remark)) continue;
      for (const Tip& tip : std::get<Coaching>(said->remark).tips) kinds.insert(tip.kind);
    }
  });
  CHECK(session.complete());
  CHECK(kinds.size() == 5);
}

TEST_CASE("the emotive agent signals how the other's offers have changed") {
  using enum Feeling;
  const auto [bids, feeling] = GENERATE(table<std::vector<Outcome>, Feeling>({
      {std::vector<Outcome>(), hopeful},
      {{100, 10}, disappointed},
      {{100, 5, 100, 10}, hopeful},
      {{100, 30, 100, 35}, pleased},
      {{100, 30, 100, 60}, surprised},
      {{100, 30, 100, 25}, angry},
      {{100, 30, 100, 30}, disappointed},
      {{100, 30, 100, 30, 100, 30}, angry},
      {{100, 30, 100, 30, 100, 30, 100, 30, 100, 30, 100, 30}, worried},
  }));
  CAPTURE(bids);
  CHECK(emotive_reply(hundred_points(bids)).second == feeling);
}

TEST_CASE("the emotive agent rewards warmth, and yields to anger only once and only from weakness") {
  // At progress 1/4 it gives up a tenth of its range unswayed.
  const auto reply = [](double reservation, std::optional<Feeling> first, Feeling second) {
    Bargain bargain = hundred_points({100}, reservation);
    if (first) bargain.say(Side::responder, Emotion{*first});
    bargain.play({Side::responder, {ActKind::offer, Bid{50}}});
    bargain.play({Side::proposer, {ActKind::offer, Bid{100}}});
    for (int again = 0; again < 3; ++again) bargain.say(Side::responder, Emotion{second});
    bargain.play({Side::responder, {ActKind::offer, Bid{55}}});
    return emotive_reply(bargain);
  };
  using enum Feeling;
  CHECK(reply(0, {}, surprised) == std::pair(90, pleased));
  CHECK(reply(0, hopeful, pleased) == std::pair(82, pleased));
  CHECK(reply(0, {}, angry) == std::pair(80, worried));
  CHECK(reply(0, angry, angry) == std::pair(90, angry));
  CHECK(reply(0.5, {}, angry) == std::pair(100, angry));
}

TEST_CASE("a simulated owner is sure of a wide gap, and errs on a narrow one") {
  const auto share_for_first = [](const Query& query) {
    Bargain bargain = hundred_points({});
    bargain.say(Side::proposer, query);
    const wire::RoundPage page = proposers_page(bargain);
    int first = 0;
    for (Seed seed = 0; seed < 400; ++seed)
      first += std::get<Verdict>(simulated_remark(seed, "A", page).value()).choice == Verdict::Choice::first;
    return first / 400.0;
  };
  CHECK(share_for_first({Bid{90}, Bid{40}}) == 1);
  CHECK(share_for_first({Bid{10}, {}}) == 0);
  // One standard deviation apart.
  CHECK(share_for_first({Bid{70}, Bid{65}}) == Approx(0.841).margin(0.06));
}

TEST_CASE("a simulated participant's remarks run out in every phase") {
  const auto phase = GENERATE(wire::Phase::mood, wire::Phase::elicitation, wire::Phase::bidding);
  int spoke = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    Bargain bargain = hundred_points({});
    const auto next = [&] {
      wire::RoundPage page = proposers_page(bargain);
      page.phase = phase;
      return simulated_remark(seed, "A", page);
    };
    const std::optional<Remark> remark = next();
    if (!remark) continue;
    ++spoke;
    bargain.say(Side::proposer, *remark);
    CHECK_FALSE(next().has_value());
  }
  CHECK((phase == wire::Phase::bidding ? spoke > 0 && spoke < 40 : spoke == 40));
}

}  // namespace
}  // namespace ctlab::testing
