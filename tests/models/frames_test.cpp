#include "game/claims.hpp"
#include "game/generator.hpp"
#include "game/links.hpp"
#include "game/trails_scenario.hpp"
#include "models/agents/arguments.hpp"
#include "models/agents/classic.hpp"
#include "models/agents/conceder.hpp"
#include "models/agents/stakes.hpp"
#include "models/frames/continuations.hpp"
#include "models/frames/expectations.hpp"
#include "models/frames/frames_agent.hpp"
#include "models/frames/frames_file.hpp"
#include "models/frames/memory_of.hpp"
#include "tests/models/duels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::frames {
namespace {

using testing::Scenarios;

constexpr Procedure with_reasons{.kind = ProtocolKind::reasons, .turns = 20};

Repertoire slides_example() {
  return parse_frames(read_file(testing::source_path("models/frames/example.json")), "example.json");
}

/// `parts` follow the name of its one frame.
Repertoire one_frame(const std::string& parts) {
  return parse_frames(R"({"format": 1, "frames": [{"name": "f", )" + parts + "}]}", "f.json");
}

Scenarios scenarios_for_frames(bool links, int count, Seed seed) {
  Scenarios all(count);
  const std::vector<Game> games = generate_games({.own_goals = true}, count, seed);
  for (int i = 0; i < count; ++i) {
    if (links) all[i] = std::make_shared<LinkScenario>(generate_links(derive(seed, i)));
    if (!links) all[i] = std::make_shared<TrailsScenario>(games[i]);
  }
  return all;
}

struct FramesSeries {
  double gain = 0;
  int questions = 0;
  std::vector<Turn> endings;
  std::vector<Move> moves;
};

/// The agent changes seats after every match. An illegal act throws.
FramesSeries frames_series(Agent& agent, Agent& partner, const Scenarios& scenarios,
                           const Procedure& procedure = with_reasons, Seed seed = 1) {
  FramesSeries series;
  for (int match = 0; match < std::ssize(scenarios); ++match) {
    const Scenario& scenario = *scenarios[match];
    const bool links = dynamic_cast<const LinkScenario*>(&scenario) != nullptr;
    const Lens lens{.kind = links ? ViewKind::task_with_payoffs : ViewKind::task, .secret = true};
    const Side side = both_sides[match % 2];
    BySide<Agent*> seats{&partner, &partner};
    seats[side] = &agent;
    const Bargain end =
        testing::play_out(Bargain(scenarios[match], procedure), lens, seats, derive(seed, match));
    agent.observe(series.endings.emplace_back(Turn{lens.view(end, side)}));
    series.gain += end.scores()[side] - scenario.no_deal()[side];
    series.questions +=
        static_cast<int>(std::ranges::count(end.history(), Move{side, {ActKind::ask_reason}}));
    series.moves.insert(series.moves.end(), end.history().begin(), end.history().end());
  }
  return series;
}

std::unique_ptr<Agent> even_conceder(Candour candour) {
  return arguing_agent(time_dependent_agent(linear_exponent), candour);
}

// docs/frames.md has the working.
TEST_CASE("the slides' example frame gives the continuations that were worked out by hand") {
  const Repertoire example = slides_example();
  const auto after = continuations(example, {parse_atom("request(agent_1, agent_2, X)")});
  REQUIRE(after.size() == 2);
  CHECK(print_atom(after[0].messages.back()) == "do(agent_2, pay)");
  CHECK(after[0].probability == Approx(32.0 / 35));
  CHECK(print_atom(after[1].messages.front()) == "accept(agent_2, agent_1, deliver_goods)");
  CHECK(after[1].probability == Approx(3.0 / 35));
  CHECK(after[0].carried_out == Approx(2.0 / 5));

  std::map<std::string, double> opening;
  for (const Continuation& rest : continuations(example, {}))
    opening[print_atom(rest.messages.front())] = rest.probability;
  CHECK(opening.size() == 15);
  CHECK(opening["request(agent_1, agent_2, pay)"] == Approx(32.0 / 89));
  CHECK(opening["request(agent_3, agent_1, deliver_goods)"] == Approx(8.0 / 89));
  CHECK(opening["request(agent_3, agent_2, pay)"] == Approx(2.0 / 89));
  CHECK(continuations(example, {parse_atom("refuse(agent_1, agent_2, pay)")}).empty());
}

TEST_CASE("frames share a continuation's chance by their counters") {
  Repertoire two = slides_example();
  Frame& rival = two.frames.emplace_back(slides_example().frames[0]);
  rival.name = "rival";
  rival.counters = {15, 1, 0, 0};
  const auto after = continuations(two, {parse_atom("request(agent_1, agent_2, pay)")});
  REQUIRE(after.size() == 2);
  CHECK(after[0].frame == "rival");
  CHECK(after[0].probability == Approx(15.0 / 20));
}

TEST_CASE("the chance of a deal weighs cases by similarity and frequency") {
  // A match of 1 - 0.1 / 0.25 makes the refusals weigh 3. The presumption there is one half.
  const Repertoire seen = one_frame(R"j("messages": ["offer(A, X)", "accept(B, X)"], "cases": [
      {"count": 2, "conditions": ["self(A)"], "bind": {"X": [0.5, 0.5]}},
      {"count": 5, "reached": 1, "conditions": ["self(A)"], "bind": {"X": [0.4, 0.5]}},
      {"count": 9, "conditions": ["self(A)"], "bind": {"X": [0.9, 0.5]}},
      {"count": 9, "conditions": ["self(B)"]}])j");
  const std::vector<Script> scripts = scripts_of(seen);
  CHECK(Expectations(seen, scripts).chance_of_deal(ActKind::offer, {7, 5}) == Approx(2.5 / 6));
}

TEST_CASE("near cases are merged, and a full memory loses no count") {
  Frame frame = one_frame(R"j("messages": ["a(X)", "b(X)"])j").frames[0];
  const Settings settings{.most_cases = 5};
  remember(frame, {{Point{0.5}}, {}, 2, 3}, settings);
  remember(frame, {{Point{0.54}}, {}, 2}, settings);
  REQUIRE(frame.cases.size() == 1);
  CHECK(frame.cases[0].bindings[0] == Binding(Point{0.51}));
  Random random(1);
  for (int i = 0; i < 500; ++i) remember(frame, {{Point{random.uniform()}}, {}, 2}, settings);
  CHECK(frame.cases.size() == 5);
  int total = 0;
  for (const Case& past : frame.cases) total += past.count;
  CHECK(total == 504);
}

TEST_CASE("a wrong frames file is refused with the place and the cure") {
  const auto [parts, message] = GENERATE(table<std::string, std::string>({
      {R"j("mesages": [])j", "f.json, frames 1: \"mesages\" is not known here; use name, messages"},
      {R"j("messages": ["offer(A, X", "b(X)"])j", "f.json: frame \"f\", messages 1: cannot read"},
      {R"j("messages": ["a(X)", "b(X)"], "conditions": ["c(Z)"])j", "Z is in none of the frame's messages"},
      {R"j("messages": ["a(X)", "b(X)"], "counters": [1, 2])j", "none greater than the one before"},
      {R"j("messages": ["a(X)", "b(X)"], "cases": [{"count": 0}])j", "cases 1, count: expected a whole"},
      {R"j("messages": ["offer(A, X)", "beg(B, X)"])j", "knows no such message; use one of offer"},
      {R"j("messages": ["offer(A, X)", "insist(B)"])j", "the protocol does not allow this here"},
      {R"j("messages": ["offer(A, X)", "offer(B, Y)", "accept(A, X)"])j", "it can only be about Y"},
      {R"j("messages": ["offer(A, X)", "accept(B, X)"], "conditions": ["true(X)"])j", "write true(R)"},
      {R"j("messages": ["offer(A, X)", "offer(B, Y)"], "conditions": ["gains(Y)@1"])j", "write @2 or later"},
  }));
  CHECK_THROWS_WITH(scripts_of(one_frame(parts)), Mentions(message));
  CHECK_THROWS_WITH(parse_frames(R"({"format": 2})", "f.json"), Mentions("of format 1"));
}

TEST_CASE("random play never stalls the frames agent, and meets all fourteen frames") {
  Repertoire small = shipped_frames();
  small.settings.most_cases = 8;
  small.settings.temperature = 0.2;
  const auto agent = frames_agent(small, true);
  const auto lone = frames_agent(one_frame(R"j("messages": ["offer(A, X)", "ask-reason(B, X)"])j"), true);
  Procedure lying = with_reasons;
  lying.truthful = false;
  lying.discount = 0.8;
  const Procedure shortest{.kind = ProtocolKind::reasons, .turns = 2};
  for (const Scenarios& scenarios : {scenarios_for_frames(false, 40, 1), scenarios_for_frames(true, 40, 1),
                                     testing::drawn_domains(1, 20)}) {
    for (const Procedure& procedure : {with_reasons, lying, shortest, testing::alternating_turns(7)}) {
      CHECK_NOTHROW(frames_series(*agent, *random_agent(), scenarios, procedure));
      CHECK_NOTHROW(frames_series(*lone, *random_agent(), scenarios, procedure));
    }
    CHECK_NOTHROW(frames_series(*agent, *frames_agent(small, false), scenarios, lying));
  }
  const Repertoire learned = parse_frames(*memory_of(*agent), "memory.json");
  REQUIRE(learned.frames.size() == 14);
  for (const Frame& frame : learned.frames) {
    INFO(frame.name);
    CHECK(frame.counters.back() > 0);
    CHECK(frame.cases.size() <= 8);
  }
}

/// Asks about every offer, and doubts every reason. It notes the views in which it hears one.
struct Doubter final : Agent {
  Act act(const Turn& turn) override {
    const View& view = turn.view;
    if (may(view, ActKind::ask_reason)) return {ActKind::ask_reason};
    if (!may(view, ActKind::attack)) return bidder->act(turn);
    heard.push_back(view);
    return {ActKind::attack};
  }
  std::unique_ptr<Agent> bidder = even_conceder(Candour::never);
  std::vector<View> heard;
};

TEST_CASE("the frames agent gives reasons that bear on its offer, and stands by a true one") {
  Doubter doubter;
  const FramesSeries series =
      frames_series(*frames_agent(shipped_frames(), false), doubter, scenarios_for_frames(false, 20, 5));
  REQUIRE(doubter.heard.size() >= 20);
  for (const View& view : doubter.heard) {
    const Claim& claim = view.history.back().act.claim;
    CHECK((claim.kind == Claim::Kind::goal || meets(view, other(view.side), claim, *view.standing_offer())));
  }
  for (const Move& move : series.moves) REQUIRE(move.act.kind != ActKind::concede);
}

TEST_CASE("a frame may lie with each kind of reason") {
  const std::string kind = GENERATE("goal", "problem", "threat");
  const auto liar = frames_agent(
      one_frame(
          R"j("conditions": ["not true(R)@3"], "messages": ["offer(A, X)", "ask-reason(B, X)", "inform-)j" +
          kind + "(A, R)\"]"),
      false);
  Procedure lying = with_reasons;
  lying.truthful = false;
  Doubter doubter;
  int lies = 0;
  for (const Turn& ended : frames_series(*liar, doubter, scenarios_for_frames(false, 6, 5), lying).endings) {
    for (const Move& move : ended.view.history) {
      if (move.act.kind != ActKind::inform) continue;
      CHECK(name_of(move.act.claim.kind) == kind);
      CHECK_FALSE(is_true(ended.view, move.act.claim));
      ++lies;
    }
  }
  CHECK(lies >= 6);
}

TEST_CASE("a saved memory, or the same rounds observed, make the same frames agent") {
  const auto partner = even_conceder(Candour::truthful);
  const auto first = frames_agent(shipped_frames(), true);
  const auto watcher = frames_agent(shipped_frames(), true);
  const auto frozen = frames_agent(shipped_frames(), false);
  for (const Turn& ended : frames_series(*first, *partner, scenarios_for_frames(false, 20, 2)).endings) {
    watcher->observe(ended);
    frozen->observe(ended);
  }
  CHECK(memory_of(*watcher) == memory_of(*first));
  CHECK(!memory_of(*frozen));
  const auto loaded = frames_agent(parse_frames(*memory_of(*first), "memory.json"), true);
  const Scenarios next = scenarios_for_frames(false, 10, 3);
  const auto moves = [&](Agent& agent) { return frames_series(agent, *partner, next).moves; };
  const std::vector<Move> expected = moves(*first);
  CHECK(moves(*loaded) == expected);
  CHECK(memory_of(*loaded) == memory_of(*first));
  CHECK(moves(*frozen) != expected);
  CHECK(moves(*frozen) == moves(*frames_agent(shipped_frames(), false)));
}

TEST_CASE("the frames agent learns not to count on the last offer of a partner who is blind to its needs") {
  const auto agent = frames_agent(shipped_frames(), true);
  const auto share_kept = [&] {
    const Repertoire learned = parse_frames(*memory_of(*agent), "memory.json");
    const std::vector<Script> scripts = scripts_of(learned);
    return Expectations(learned, scripts).share_kept();
  };
  CHECK(share_kept() == 0.95);
  frames_series(*agent, *even_conceder(Candour::never), scenarios_for_frames(false, 60, 6));
  CHECK(share_kept() < 0.8);
}

TEST_CASE("the frames agent learns to stop asking a partner who never gives reasons") {
  const Scenarios scenarios = scenarios_for_frames(GENERATE(false, true), 40, 4);
  const auto later_questions = [&](bool learns, Candour candour) {
    const auto agent = frames_agent(shipped_frames(), learns);
    frames_series(*agent, *even_conceder(candour), scenarios);
    return frames_series(*agent, *even_conceder(candour), scenarios, with_reasons, 2).questions;
  };
  CHECK(later_questions(true, Candour::never) <= 4);
  CHECK(later_questions(false, Candour::never) >= 20);
  CHECK(later_questions(true, Candour::truthful) >= 20);
}

TEST_CASE("in link exchange the frames agent gains more with learning than without") {
  double lead = 0;
  for (Seed seed = 10; seed < 14; ++seed) {
    const Scenarios scenarios = scenarios_for_frames(true, 60, seed);
    for (const double exponent : {linear_exponent, boulware_exponent}) {
      const auto partner = arguing_agent(time_dependent_agent(exponent), Candour::truthful);
      lead += frames_series(*frames_agent(shipped_frames(), true), *partner, scenarios).gain -
              frames_series(*frames_agent(shipped_frames(), false), *partner, scenarios).gain;
    }
  }
  CHECK(lead > 0);
}

TEST_CASE("in Colored Trails the frames agent learns to demand more of a partner who accepts at random") {
  double lead = 0;
  for (Seed seed = 20; seed < 26; ++seed) {
    const Scenarios games = scenarios_for_frames(false, 100, seed);
    for (const bool learns : {true, false}) {
      const auto agent = frames_agent(shipped_frames(), learns);
      lead += (learns ? 1 : -1) * frames_series(*agent, *random_agent(), games, with_reasons, seed).gain;
    }
  }
  CHECK(lead > 0);
}

}  // namespace
}  // namespace ctlab::frames
