#include <cmath>

#include "experiments/tournament/series.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab {
namespace {

/// The frontier is (1, 0), (0.6, 0.8) and (0, 1), of which the second is the Nash point.
const std::string price_domain = R"(
[[domains]]
id = "sale"
[[domains.issues]]
name = "Price"
values = ["high", "fair", "low", "silly"]
proposer = [10, 6, 0, 1]
responder = [0, 8, 10, 6]
)";

Tournament negotiations_of(const std::string& text) {
  const testing::Scratch scratch;
  return load_tournament(scratch.write("t.toml", text));
}

/// Offers the silly price, and accepts anything.
struct SillyAgent final : Agent {
  explicit SillyAgent(std::vector<View>& seen) : views(seen) {}
  Act act(const Turn& turn) override {
    return turn.view.history.empty() ? Act{ActKind::offer, Bid{3}} : Act{ActKind::accept};
  }
  void observe(const Turn& ended) override { views.push_back(ended.view); }

  std::vector<View>& views;
};

MatchResult silly_match(const std::string& settings, std::vector<View>& seen) {
  Tournament tournament =
      negotiations_of("entrants = ['linear']\nself_play = true\n" + settings + price_domain);
  tournament.entries[0].learns = true;
  tournament.entries[0].make = [&](const AgentStart&) { return std::make_unique<SillyAgent>(seen); };
  return play_series(tournament, 0).front();
}

TEST_CASE("a negotiation's scores are discounted utilities, and its distances are undiscounted") {
  std::vector<View> seen;
  // The second of three turns is half way, so half is left.
  const MatchResult match =
      silly_match("protocol = { kind = 'alternating', turns = 3, discount = 0.25 }", seen);
  CHECK(match.fate == Fate::agreed);
  CHECK(match.turns == 2);
  CHECK(match.terms == "Price: silly");
  CHECK(std::abs(match.scores.proposer - 0.05) < 1e-9);
  CHECK(std::abs(match.scores.responder - 0.3) < 1e-9);
  CHECK(std::abs(match.frontier_distance - std::hypot(0.1, 0.4)) < 1e-9);
  CHECK(std::abs(match.nash_distance - std::hypot(0.5, 0.2)) < 1e-9);
}

TEST_CASE("a tournament's agents learn the other side's preferences only where they are open") {
  for (const bool open : {false, true}) {
    std::vector<View> seen;
    const std::string preferences = open ? "preferences = 'open'\n" : "";
    silly_match(preferences + "protocol = { kind = 'alternating', turns = 3 }", seen);
    REQUIRE(seen.size() == 4);
    for (const View& view : seen) {
      CHECK(view.brief->other.has_value() == open);
      CHECK(view.ending->other.has_value() == open);
      CHECK(view.options.empty());
    }
  }
}

/// The proposer wants the high price, is asked why, and concedes the fair one.
struct ArguingAgent final : Agent {
  Act act(const Turn& turn) override {
    const std::vector<Act> script{{ActKind::offer, Bid{0}},
                                  {ActKind::ask_reason},
                                  {.kind = ActKind::inform, .claim = {Claim::Kind::problem, 0, 2}},
                                  {ActKind::attack, Bid{1}},
                                  {ActKind::concede}};
    return script.at(turn.view.history.size());
  }
};

TEST_CASE("a match with reasons counts them, and its terms are those of the alternative conceded") {
  Tournament tournament = negotiations_of(
      "entrants = ['linear']\nself_play = true\nprotocol = { kind = 'reasons', turns = 10 }" + price_domain);
  tournament.entries[0].make = [](const AgentStart&) { return std::make_unique<ArguingAgent>(); };
  const MatchResult match = play_series(tournament, 0).front();
  CHECK(match.fate == Fate::agreed);
  CHECK(match.terms == "Price: fair");
  CHECK(match.turns == 4);
  CHECK(match.reasons == BySide<MatchReasons>{{.given = 1}, {.asked = 1, .attacked = 1}});
}

TEST_CASE("a tournament refuses what cannot be negotiated, or would not repeat") {
  const std::string two = "entrants = ['linear', 'mirror']\n";
  const std::string turns = "protocol = { kind = 'alternating', turns = 10 }\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {two + "protocol = { kind = 'alternating', seconds = 9 }", "t.toml:2: a deadline in seconds"},
      {two + price_domain, "domains need alternating offers"},
      {two + "games.private_goals = true", "private goals need alternating offers"},
      {two + turns + "adviser = true", "t.toml:3: agents get no advice"},
      {two, "linear"},
      {"entrants = ['nash', 'random']\n[links]", "t.toml:2: link exchange is a negotiation"},
      {two + turns + "view = 'task'\n[links]", "t.toml:3: link exchange has only the view"},
      {two + turns + "links.sites = 3", "t.toml:3: "},
      {two + "protocol = { kind = 'reasons', turns = 10 }\nview = 'table'",
       "t.toml:3: reasons speak of the task"},
      {two + turns + "opponents = ['equilibrium']", "t.toml:3: "}};
  for (const auto& [text, message] : cases) CHECK_THROWS_WITH(negotiations_of(text), Mentions(message));
}

}  // namespace
}  // namespace ctlab
