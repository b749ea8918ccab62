// The dialogue agent against what people write, and the guarantees that hold under any manager.
#include "models/dialogue/dialogue_agent.hpp"

#include <algorithm>

#include "formats/files/listing_file.hpp"
#include "game/lens.hpp"
#include "game/price_scenario.hpp"
#include "game/random.hpp"
#include "models/dialogue/hearing.hpp"
#include "models/dialogue/prices.hpp"
#include "models/dialogue/reply.hpp"
#include "models/dialogue/self_play.hpp"
#include "models/dialogue/talker.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::dialogue {
namespace {

/// A round in which the test writes lines, in turn or not.
struct ScriptedRound {
  Bargain bargain;
  Lens lens{.secret = true, .channels = {.chat = ChatLimits{}}};

  explicit ScriptedRound(const Listing& listing = {.title = "Desk", .price = 100, .target = 60},
                         const Procedure& procedure = {.kind = ProtocolKind::haggling, .turns = 30})
      : bargain(std::make_shared<PriceScenario>(listing), procedure) {}

  ScriptedRound& write(Side side, const std::string& text) {
    bargain.say(side, Message{text});
    if (std::ranges::count(bargain.legal(side), ActKind::talk) > 0) play(side, {ActKind::talk});
    return *this;
  }
  ScriptedRound& buyer(const std::string& text) { return write(buyer_side, text); }
  ScriptedRound& seller(const std::string& text) { return write(seller_side, text); }
  void play(Side side, const Act& act) { bargain.play(bargain.checked({side, act})); }

  [[nodiscard]] Turn turn(Seed seed = 1) const {
    return {lens.view(bargain, bargain.turn().value()), 0, seed};
  }
  [[nodiscard]] Reply reply() const { return reply_to(turn(), {}, 1); }
  [[nodiscard]] Standing standing() const { return hear_talk(turn().view, nullptr).standing; }
};

Act final_offer_of(double price) { return {ActKind::offer, Price{price}}; }

/// With wild weights, so that whatever is open is some time chosen.
DialogueAgentSettings erratic_agent(Seed seed) {
  Random random(seed);
  const auto talker = std::make_shared<Talker>();
  for (double& weight : talker->managers.front().weights) weight = random.normal() / 2;
  return {std::make_shared<DialogueModel>(DialogueModel{.talker = talker})};
}

TEST_CASE("a dialogue agent makes the final offer at the price agreed in talk") {
  for (const char* yes :
       {"deal", "ok", "Sounds good!", "yes", "Fine, $85 it is.", "Deal, when can I come?"}) {
    INFO(yes);
    CHECK(ScriptedRound().buyer("$70?").seller("I can do $85.").buyer(yes).reply().act == final_offer_of(85));
  }
  CHECK(ScriptedRound().buyer("$70?").seller("$85.").buyer("deal").buyer("thanks").buyer("bye").reply().act ==
        final_offer_of(85));
  CHECK(ScriptedRound().buyer("How about $70?").seller("Sure").reply().act == final_offer_of(70));
}

TEST_CASE("a dialogue agent does not take a refusal or a question for an agreement") {
  for (const char* no : {"$85 is too much", "I can't pay $85", "$85?", "ok but is it solid",
                         "ok, how old is it?", "no deal", "I paid $90 for my last one", "That is not fine",
                         "is $85 your best?", "come down from $85", "I accept cash"}) {
    INFO(no);
    const Standing standing =
        ScriptedRound().buyer("I offer $70").seller("I can do $85.").buyer(no).standing();
    CHECK(standing.parties[buyer_side].bid == 70);
  }
  CHECK_FALSE(ScriptedRound()
                  .buyer("$70")
                  .seller("$85")
                  .buyer("Is it oak?")
                  .seller("It is.")
                  .buyer("great")
                  .standing()
                  .agreed());
  CHECK_FALSE(ScriptedRound().buyer("$70").seller("Okay, $70.").buyer("wait, no").standing().agreed());
  CHECK(ScriptedRound().buyer("$70").seller("Okay, $70.").buyer("can't wait!").standing().agreed());
}

TEST_CASE("a dialogue agent hears a firm limit as a bid, and an absurd sum as none") {
  const auto bid_in = [](const char* text) {
    return ScriptedRound().buyer(text).standing().parties[buyer_side].bid;
  };
  CHECK(bid_in("I can't go above $65") == 65);
  CHECK(ScriptedRound()
            .buyer("$70?")
            .seller("$90.")
            .buyer("Let's split the difference?")
            .standing()
            .parties[buyer_side]
            .bid == 80);
  CHECK(bid_in("$100 is too much, but I could pay seventy dollars") == 70);
  for (const char* text :
       {"$1", "I offer $0", "I will pay $1,000,000", "Take $30 off", "I saw your $100 desk"})
    CHECK_FALSE(bid_in(text));
}

TEST_CASE("a dialogue agent answers a question, and takes a bid that beats its own") {
  CHECK(
      ScriptedRound().buyer("hi").seller("Hello!").buyer("any scratches?").reply().line.value().act.intent ==
      Intent::inform);
  CHECK(ScriptedRound().buyer("$70").seller("$85").buyer("I will pay $90").reply().line.value().act ==
        SpeechAct{Intent::agree, 90});
}

TEST_CASE("a dialogue agent accepts what it agreed to, and no absurd offer") {
  const auto answer = [](ScriptedRound round, Side by, double price) {
    round.play(by, final_offer_of(price));
    return round.reply().act.kind;
  };
  CHECK(answer(ScriptedRound().buyer("$62").seller("Okay, $62."), buyer_side, 62) == ActKind::accept);
  CHECK(answer(ScriptedRound().buyer("$62").seller("Okay, $62."), buyer_side, 50) == ActKind::reject);
  // Halfway from 100 to the seller's limit of 60, and from 60 to the buyer's of 92.
  CHECK(answer(ScriptedRound(), buyer_side, 80) == ActKind::accept);
  CHECK(answer(ScriptedRound(), buyer_side, 79) == ActKind::reject);
  CHECK(answer(ScriptedRound(), seller_side, 76) == ActKind::accept);
  CHECK(answer(ScriptedRound(), seller_side, 77) == ActKind::reject);
}

TEST_CASE("a dialogue agent closes when turns or time run out") {
  const Listing desk{.title = "Desk", .price = 100, .target = 60};
  ScriptedRound brief(desk, {.kind = ProtocolKind::haggling, .turns = 4});
  CHECK(brief.buyer("$70").seller("I want $75").reply().act == final_offer_of(75));
  ScriptedRound timed(desk, {.kind = ProtocolKind::haggling, .time_limit = 100'000});
  timed.buyer("$70").seller("I want $99").bargain.set_elapsed(95'000);
  CHECK(timed.reply().act == final_offer_of(70));
}

TEST_CASE("a dialogue agent asks its parser about two lines at most, and once if that is late") {
  struct Counting : Parser {
    struct Ear : Listener {
      const Counting& parser;
      explicit Ear(const Counting& of) : parser(of) {}
      void overhear(std::string_view /*text*/) override {}
      SpeechAct hear(std::string_view /*text*/) override {
        ++parser.asked;
        return {Intent::agree, std::nullopt, parser.late};
      }
    };
    mutable int asked = 0;
    bool late = false;
    [[nodiscard]] std::unique_ptr<Listener> listen() const override { return std::make_unique<Ear>(*this); }
  };
  const Turn turn =
      ScriptedRound().buyer("$70").seller("$85").buyer("hm").buyer("well").buyer("grand").turn();
  for (const bool late : {false, true}) {
    const auto parser = std::make_shared<Counting>();
    parser->late = late;
    const std::unique_ptr<Agent> agent = make_dialogue_agent({.parser = parser}, 1);
    const Act act = agent->act(turn);
    CHECK(act == (late ? Act{ActKind::talk} : final_offer_of(85)));
    CHECK(agent->remarks(turn, act).size() == (late ? 1 : 0));
    CHECK(parser->asked == (late ? 1 : 2));
  }
}

/// Returns the first guarantee that a transcript breaks.
std::string broken_guarantee(const Transcript& transcript, const Listing& listing) {
  BySide<std::optional<double>> bids;
  BySide<bool> spoke;
  BySide<bool> countered{true, true};
  for (const auto& [by, text, act] : transcript.lines) {
    if (read_utterance(text).price != act.price) return "another price in: " + text;
    if (act.intent == Intent::intro && spoke[by]) return "a late greeting";
    spoke[by] = true;
    if (!act.price) continue;
    const std::optional<double> theirs = bids[other(by)];
    if (bids[by] && prefers(by, *act.price, *bids[by]) && act.price != theirs) return "it backs away";
    if (theirs && prefers(by, *theirs, *act.price)) return "it offers worse than was named";
    if (act.price != bids[by]) {
      if (!countered[by] && act.price != theirs) return "it bids against itself";
      countered[by] = false;
      countered[other(by)] = true;
    }
    bids[by] = act.price;
  }
  if (bids.proposer && bids.proposer == bids.responder && transcript.deal() != bids.proposer)
    return "a broken word";
  if (transcript.accepted &&
      (transcript.offer < 0.55 * listing.price || transcript.offer > 1.05 * listing.price))
    return "an absurd deal";
  return "";
}

TEST_CASE("dialogue agents keep their guarantees under any manager") {
  std::vector<Listing> listings = built_in_listings().listings;
  listings.push_back({.title = "Pen, $3 OBO", .price = 2.5, .target = 1.8});
  listings.push_back({.title = "Mug", .price = 11, .target = 10});
  listings.push_back({.title = "Villa 2000", .currency = "Ft ", .price = 950'000'000, .target = 5e8});
  int deals = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Listing& listing = listings[seed % listings.size()];
    const DialogueAgentSettings agent = seed % 4 == 0 ? DialogueAgentSettings{} : erratic_agent(seed);
    const Transcript transcript = play_dialogue({agent, agent}, listing, seed);
    std::string talk;
    for (const SpokenLine& line : transcript.lines) talk += line.text + '\n';
    INFO(talk);
    REQUIRE(broken_guarantee(transcript, listing).empty());
    deals += transcript.accepted ? 1 : 0;
  }
  CHECK(deals > 200);
}

TEST_CASE(
    "whatever a person writes, a fresh dialogue agent acts like an old one, legally and within limits") {
  const std::vector<std::string> lines{
      "hi",       "how old is it?", "$1",     "$999999999999", "no",   "ok",          "$70",    "$95",
      "too high", "lowest price?",  "\u2603", "lol",           "$0.5", "fifty bucks", "$75.50", "<price>"};
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const Side side = both_sides.at(seed % 2);
    const DialogueAgentSettings settings = erratic_agent(seed);
    const std::unique_ptr<Agent> agent = make_dialogue_agent(settings, seed);
    ScriptedRound round({.title = "Desk", .price = 100, .target = 60},
                        {.kind = ProtocolKind::haggling, .turns = 500});
    round.lens.channels.chat.value().length = 20;
    while (round.turn().view.standing_offer() == nullptr) {
      if (round.bargain.turn() != side || random.chance(0.3)) {
        round.write(other(side), lines[random.below(static_cast<int>(lines.size()))]);
        continue;
      }
      const Turn turn = round.turn(derive(seed, round.bargain.turns_used()));
      const Act act = agent->act(turn);
      const std::vector<Remark> said = agent->remarks(turn, act);
      REQUIRE(make_dialogue_agent(settings, seed)->remarks(turn, act) == said);
      REQUIRE(said.size() == (act.kind == ActKind::talk ? 1 : 0));
      for (const Remark& remark : said) {
        REQUIRE(std::get<Message>(remark).text.size() <= 20);
        round.bargain.say(side, remark);
      }
      round.play(side, act);
    }
    const double price = std::get<Price>(round.bargain.history().back().act.terms).amount;
    CHECK((side == seller_side ? price >= 60 : price <= 92));
    CHECK(round.bargain.turns_used() <= 42);
  }
}

}  // namespace
}  // namespace ctlab::dialogue
