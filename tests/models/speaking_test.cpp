#include "models/agents/speaking.hpp"

#include <set>
#include <string>

#include "game/claims.hpp"
#include "game/exchange_words.hpp"
#include "game/lens.hpp"
#include "game/trails_scenario.hpp"
#include "models/agents/classic.hpp"
#include "models/agents/emotive.hpp"
#include "tests/game/sample_domain.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using Sayings = std::set<std::string>;

/// Its colours are A, B, G and R, and A is painted yellow.
Game game_to_speak_of() {
  return {.board = Board({"RG", "BA"}),
          .goal = {1, 1},
          .players = {{{0, 0}, Chips::parse("RRGB")}, {{0, 1}, Chips::parse("BBAR")}}};
}

View chatty_view(std::shared_ptr<const Scenario> scenario, ProtocolKind protocol, Side side = Side::proposer,
                 ViewKind kind = ViewKind::task) {
  Lens lens{.kind = kind};
  lens.channels.chat = ChatLimits{};
  for (int outcome = 0; outcome < scenario->outcome_count(); ++outcome) lens.cell_order.push_back(outcome);
  Procedure procedure;
  if (protocol != procedure.kind) procedure = {.kind = protocol, .turns = 9};
  return lens.view(Bargain(std::move(scenario), procedure), side);
}

View chatty_trails(ProtocolKind protocol, Side side = Side::proposer, ViewKind kind = ViewKind::task) {
  return chatty_view(std::make_shared<TrailsScenario>(game_to_speak_of()), protocol, side, kind);
}

Sayings sayings_of(const View& view, const Act& act) {
  Sayings said;
  for (Seed seed = 0; seed < 30; ++seed) said.insert(act_in_words(view, act, seed));
  return said;
}

Act claim_of(Claim::Kind kind, int subject, int detail = 0) {
  return {.kind = ActKind::inform, .claim = {kind, subject, detail}};
}

}  // namespace

TEST_CASE("an agent's words for every exchange are read back as that exchange") {
  const Side side = GENERATE(Side::proposer, Side::responder);
  const View view = chatty_trails(ProtocolKind::reasons, side);
  const ExchangeSpace space(*view.game);
  for (int index = 0; index < space.size(); ++index) {
    if (index == space.empty_index()) continue;
    for (const ActKind kind : {ActKind::offer, ActKind::attack}) {
      for (const std::string& text : sayings_of(view, {kind, space.at(index)})) {
        CAPTURE(text);
        CHECK(read_proposal(text, *view.game, side) == Proposal{.exchange = space.at(index)});
      }
    }
  }
}

TEST_CASE("reasons name a colour as it is painted, and propose nothing") {
  const View view = chatty_trails(ProtocolKind::reasons);
  CHECK(sayings_of(view, claim_of(Claim::Kind::problem, 0)) ==
        Sayings{"I am short of yellow chips to reach my goal."});
  CHECK(sayings_of(view, claim_of(Claim::Kind::threat, 3)) == Sayings{"I cannot spare my red chips."});
  CHECK(sayings_of(view, claim_of(Claim::Kind::goal, 0, 1)) == Sayings{"My goal is at row 1, column 2."});
  for (const Claim& claim : possible_claims(view))
    CHECK(!read_proposal(act_in_words(view, {.kind = ActKind::inform, .claim = claim}, 1), *view.game,
                         view.side));
}

TEST_CASE("a bid is said by its values, and a reason by its issue") {
  const View view = chatty_view(std::make_shared<DomainScenario>(pay_and_car()), ProtocolKind::reasons);
  CHECK(sayings_of(view, bid(3)) ==
        Sayings{"How about this? Pay: middle; Car: no.", "I propose this. Pay: middle; Car: no."});
  CHECK(sayings_of(view, claim_of(Claim::Kind::goal, 0, 2)) == Sayings{"On Pay, high is best for me."});
}

TEST_CASE("words tell nothing that the table or the feedback hides") {
  const View table = chatty_trails(ProtocolKind::one_shot, Side::proposer, ViewKind::table);
  for (const Option& option : table.options) {
    CHECK(sayings_of(table, {ActKind::offer, option.terms}) ==
          (option.no_deal ? Sayings{"I make no offer.", "No offer from me this time."}
                          : Sayings{"Here is my offer.", "This is what I propose."}));
  }
  for (const ActKind answer : {ActKind::accept, ActKind::reject}) {
    CHECK(sayings_of(chatty_trails(ProtocolKind::one_shot, Side::responder), {answer}) == Sayings{""});
    CHECK(!sayings_of(chatty_trails(ProtocolKind::alternating, Side::responder), {answer}).contains(""));
  }
}

TEST_CASE("every act has words within the least limit on length") {
  View view = chatty_trails(ProtocolKind::reasons);
  view.channels.chat->length = 20;
  const Exchange exchange{Chips::parse("RRG"), Chips::parse("BA")};
  std::vector<Act> acts{
      {ActKind::offer, exchange}, {ActKind::attack, exchange}, claim_of(Claim::Kind::goal, 1, 1)};
  for (int kind = static_cast<int>(ActKind::pass); kind <= static_cast<int>(ActKind::insist); ++kind)
    acts.insert(acts.end(), Act{static_cast<ActKind>(kind)});
  for (const Act& act : acts) {
    for (const std::string& text : sayings_of(view, act)) CHECK((!text.empty() && text.size() <= 20));
  }
}

TEST_CASE("a speaking agent acts and signals as before, and adds one message where there is chat") {
  Turn turn{chatty_view(std::make_shared<DomainScenario>(pay_and_car()), ProtocolKind::alternating), 0, 7};
  turn.view.channels.emotions = true;
  const auto plain = emotive_agent();
  const auto wordy = speaking(speaking(emotive_agent()));
  const Act act = plain->act(turn);
  CHECK(wordy->act(turn) == act);
  std::vector<Remark> said = wordy->remarks(turn, act);
  CHECK_THAT(std::get<Message>(said.at(said.size() - 1)).text, Mentions("Pay: high; Car: yes"));
  said.pop_back();
  CHECK(said == plain->remarks(turn, act));
  turn.view.channels.chat.reset();
  CHECK(speaking(random_agent())->remarks(turn, act).empty());
}

}  // namespace ctlab::testing
