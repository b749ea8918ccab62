#include <cmath>

#include "experiments/tournament/series.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab {
namespace {

Tournament sale_with(const std::string& text) {
  const testing::Scratch scratch;
  return load_tournament(
      scratch.write("t.toml", "protocol = { kind = 'alternating', turns = 8 }\n" + text + R"(
[[domains]]
id = "sale"
[[domains.issues]]
name = "Price"
values = ["high", "fair", "low", "silly"]
proposer = [10, 6, 0, 1]
responder = [0, 8, 10, 6]
)"));
}

Tournament delegate_with(const std::string& keys, const std::string& top = "") {
  return sale_with(top + "opponents = ['linear']\nagents = [{ name = 'delegate', " + keys + " }]");
}

/// Signals with its opening offer, accepts, and counts the remarks that it has heard by then.
struct SignallingAgent final : Agent {
  explicit SignallingAgent(std::size_t& count) : heard(count) {}
  Act act(const Turn& turn) override {
    heard += turn.view.asides.size();
    return turn.view.history.empty() ? Act{ActKind::offer, Bid{1}} : Act{ActKind::accept};
  }
  std::vector<Remark> remarks(const Turn& /*turn*/, const Act& /*act*/) override {
    return {Emotion{}, Query{}};
  }

  std::size_t& heard;
};

TEST_CASE("a tournament counts a delegate's questions and their cost, in its own seat") {
  const Series series =
      play_series(delegate_with("policy = 'random', questions = 3, question_cost = 0.02"), 0);
  for (const Side side : both_sides) {
    const MatchResult& match = series.at(static_cast<std::size_t>(side));
    CHECK(match.questions[side] == 3);
    CHECK(std::abs(match.question_costs[side] - 0.06) < 1e-12);
    CHECK(match.questions[other(side)] == 0);
    CHECK(match.question_costs[other(side)] == 0);
  }
  CHECK(play_series(delegate_with("policy = 'never'"), 0).front().questions.proposer == 0);
  CHECK(play_series(delegate_with("question_cost = 0, most_questions = 2"), 0).front().questions.proposer ==
        2);
}

TEST_CASE("in a tournament the other side hears signals only where they are on, and never a question") {
  for (const bool signals : {false, true}) {
    Tournament tournament = sale_with(std::string("entrants = ['emotive']\nself_play = true\n") +
                                      (signals ? "affect.signals = true" : ""));
    std::size_t heard = 0;
    tournament.entries[0].make = [&](const AgentStart&) { return std::make_unique<SignallingAgent>(heard); };
    REQUIRE(play_series(tournament, 0).size() == 2);
    CHECK(heard == (signals ? 2 : 0));
  }
}

TEST_CASE("a delegate's settings that would do nothing are refused") {
  CHECK_THROWS_WITH(delegate_with("questions = 5"), Mentions("most_questions"));
  CHECK_THROWS_WITH(delegate_with("policy = 'never', most_questions = 5"), Mentions("look-ahead"));
  CHECK_THROWS_WITH(delegate_with("noise = 0", "view = 'table'\n"), Mentions("needs a task view"));
}

}  // namespace
}  // namespace ctlab
