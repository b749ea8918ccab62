#include "game/price_scenario.hpp"
#include "game/trails_scenario.hpp"
#include "lab-server/remote/terminal.hpp"
#include "tests/lab-client/talks.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {

TEST_CASE("the text mirror shows a negotiation's issues, offers, draft and deal") {
  const Talks talks;
  wire::Mirror mirror{.seat = "A1", .traces = {{.terms = Bid{3}}}};
  mirror.screen.page = wire::RoundPage{.view = talks.view(Side::proposer, {bid_of(5), bid_of(1)})};
  CHECK_THAT(mirror_text(mirror),
             Mentions("Salary: Low (0), Middle (30), High (60)") &&
                 Mentions("No deal is worth 25 to this seat. Turns used: 2 of 5") &&
                 Mentions("The responder: offer (Salary: Low; Car: Yes; 40 for this seat)") &&
                 Mentions("Drafted: Salary: Middle; Car: Yes; 70 for this seat"));
  mirror.screen.page = wire::RoundPage{.view = talks.view(Side::proposer, {bid_of(4), {ActKind::accept}})};
  CHECK_THAT(mirror_text(mirror), Mentions("Deal: Salary: High; Car: No; 60") && !Mentions("Drafted"));
}

TEST_CASE("the text mirror shows a dialogue") {
  const Talks talks{.procedure = {.kind = ProtocolKind::reasons, .turns = 9}};
  const Act reason{.kind = ActKind::inform, .claim = {Claim::Kind::goal, 1, 1}};
  wire::Mirror mirror{.seat = "A1"};
  mirror.screen.page = wire::RoundPage{
      .view = talks.view(Side::proposer, {bid_of(5), {ActKind::ask_reason}, reason, {ActKind::attack}})};
  CHECK_THAT(
      mirror_text(mirror),
      Mentions("Turns used: 3 of 9.\nReasons must be true.") &&
          Mentions("The proposer: inform (On Car, Yes is best for me)\nThe responder: attack (doubt)"));
}

TEST_CASE("the text mirror shows moods, signals, questions and tips in their order") {
  wire::RoundPage page{.view = Talks{}.view(Side::proposer, {bid_of(5), bid_of(1)}), .delegated = true};
  page.view.asides = {
      {Side::proposer, 0, Mood{2, 5, ConflictStyle::avoiding}},
      {Side::proposer, 0, Elicited{.profile = {{0.25, 0.75}, {{0, 0.5, 1}, {0, 1}}}}},
      {Side::responder, 1, Emotion{Feeling::angry}},
      {Side::proposer, 2, Coaching{{{"calm", Tip::Kind::reading, Concern::status, "Stay calm."}}}},
      {Side::proposer, 2, ctlab::Query{Bid{1}, {}}}};
  wire::Mirror mirror{.seat = "A1"};
  mirror.screen.page = page;
  CHECK_THAT(mirror_text(mirror),
             Mentions("Mood: pleasure 2 and arousal 5 of 5; avoiding\nThe proposer: offer") &&
                 Mentions("The responder signals: angry\nThe responder: offer") &&
                 Mentions("Question: first (Salary: Low; Car: Yes; 40 for this seat) or second (no deal)?") &&
                 Mentions("Weights as entered: Salary 0.25, Car 0.75") && Mentions("agent bids") &&
                 Mentions("awaits an answer") && Mentions("Tip (reading, status): Stay calm."));
  page.view.asides.push_back({Side::proposer, 2, Verdict{Verdict::Choice::first}});
  mirror.screen.page = page;
  CHECK_THAT(mirror_text(mirror), Mentions("Answer: first") && !Mentions("awaits"));
}

TEST_CASE("the text mirror shows a listing, the chat and the final offer") {
  const Talks talks{
      .scenario = std::make_shared<PriceScenario>(Listing{.title = "Desk", .price = 1200, .target = 900}),
      .procedure = {.kind = ProtocolKind::haggling, .turns = 30}};
  wire::RoundPage page{.view = talks.view(buyer_side, {{ActKind::talk}, {ActKind::offer, Price{1100}}})};
  page.view.asides = {{buyer_side, 0, Message{"Is it oak?"}}};
  wire::Mirror mirror{.seat = "A1"};
  mirror.screen.page = page;
  CHECK_THAT(mirror_text(mirror), Mentions("Desk, listed at $1,200\nThis seat's target: $900") &&
                                      Mentions("The buyer writes: Is it oak?\nThe seller: offer ($1,100)"));
}

TEST_CASE("the text mirror works nothing out for a side whose goal is private") {
  const Game game{.board = Board({"RG", "BR"}),
                  .goal = {1, 1},
                  .players = {{{0, 0}, Chips::parse("G")}, {{1, 0}, Chips::parse("R"), Square{0, 1}}}};
  const Talks talks{std::make_shared<TrailsScenario>(game)};
  wire::Mirror mirror{.seat = "A1"};
  mirror.screen.page = wire::RoundPage{.view = talks.view(Side::responder)};
  CHECK_THAT(mirror_text(mirror), Mentions("This seat's goal is at [0, 1]") && !Mentions("equilibrium"));
}

}  // namespace ctlab::client
