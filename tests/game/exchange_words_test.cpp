#include "game/exchange_words.hpp"

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/random.hpp"
#include "tests/game/twin.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using Readings = std::vector<std::pair<std::string, std::string>>;

Game game_with_hands(const char* proposers, const char* responders) {
  return {.board = Board({"RG", "BY"}),
          .goal = {1, 1},
          .players = {{{0, 0}, Chips::parse(proposers)}, {{0, 1}, Chips::parse(responders)}}};
}

/// What the proposer gives and takes, as "RR>B", or else the flaw.
std::string reading_of(const std::string& message, const Game& game, Side writer = Side::proposer,
                       const PaintNames& shown = english_paint_names()) {
  const std::optional<Proposal> read = read_proposal(message, game, writer, shown);
  if (!read) return "none";
  if (read->flaw == Proposal::Flaw::none)
    return read->exchange.give.letters() + '>' + read->exchange.take.letters();
  if (read->flaw == Proposal::Flaw::unclear) return "unclear";
  return (read->flaw == Proposal::Flaw::writer_lacks ? "writer lacks " : "reader lacks ") +
         english_paint_names().at(read->paint);
}

/// Both hold red and blue, so the hands do not tell who gives which.
void check_readings(const Readings& readings) {
  for (const auto& [message, expected] : readings) {
    CAPTURE(message);
    CHECK(reading_of(message, game_with_hands("RRRGGB", "RRBBYC")) == expected);
  }
}

}  // namespace

TEST_CASE("orange means red unless somebody holds an orange chip") {
  CHECK(reading_of("an orange for your yellow", game_with_hands("RR", "Y")) == "R>Y");
  CHECK(reading_of("an orange for your yellow", game_with_hands("RO", "Y")) == "O>Y");
}

TEST_CASE("an exchange is read from the ways in which people propose one") {
  check_readings({
      {"two reds for your blue", "RR>B"},
      {"I'll give you 2 red and a green for one blue", "GRR>B"},
      {"can I have your yellow? you get my two greens", "GG>Y"},
      {"your blue for my red", "R>B"},
      {"a blue for my red?", "R>B"},
      {"2 red for 1 blue", "RR>B"},
      {"a yellow for two greens", "GG>Y"},
      {"TWO REDS FOR YOUR BLUE!!!", "RR>B"},
      {"I’d give you two of my reds in exchange for the blue one 🙂", "RR>B"},
      {"give me a blue and i give u 2 reds", "RR>B"},
      {"gimme ur yellow, ill send 1 green", "G>Y"},
      {"If you give me a red, I'll give you a blue.", "B>R"},
      {"would you trade a red for a blue", "B>R"},
      {"swap my red with your blue?", "R>B"},
      {"do you want two reds for a blue?", "RR>B"},
      {"want two reds for your blue?", "RR>B"},
      {"I want a red for a blue", "B>R"},
      {"I need a blue. I can offer two red chips.", "RR>B"},
      {"I need two blues. A red for your blue?", "R>B"},
      {"Do you have a blue? I'll give you two reds for it", "RR>B"},
      {"For a blue I would give two greens", "GG>B"},
      {"I send you a green, and in return a yellow", "G>Y"},
      {"two reds for you, a blue for me", "RR>B"},
      {"one green from me and one yellow from you", "G>Y"},
      {"a red, two greens, and a blue for your yellow", "BGGR>Y"},
      {"2r 1g for 1b", "GRR>B"},
      {"red x2 -> blue", "RR>B"},
      {"2x green + red for blue", "GGR>B"},
      {"all my reds for both your blues", "RRR>BB"},
      {"my greens for one of your two blues", "GG>B"},
      {"a red for your light blue", "R>C"},
      {"two triangles for your star", "RR>Y"},
      {"my green square for your blue circle", "G>B"},
      {"three reds for your red and blue", "RR>B"},
      {"No, two reds for your blue", "RR>B"},
      {"why not a red for your blue", "R>B"},
      {"I can't give you a red, but I can give you a green for your blue", "G>B"},
      {"I won't give you a red unless you give me a blue", "R>B"},
      {"a red for your blue, I don't need it", "R>B"},
      {"a red for your blue, take it or leave it", "R>B"},
      {"I have to cross a yellow square, so a red for your yellow?", "R>Y"},
      {"you can have a red for free", "R>"},
      {"take my green", "G>"},
      {"could you spare a yellow please", ">Y"},
      {"I'm missing blue, can I have your blue?", ">B"},
  });
}

TEST_CASE("what leaves a choice, a number or a giver open is unclear") {
  for (const char* message :
       {"a red or a green for your blue", "two or three reds for your blue", "2-3 reds for your blue",
        "some reds for your blue", "reds for your blue", "1.5 reds for a blue", "my red for my green",
        "I give you your blue", "a red for your red", "a red for your blue, or a green for your yellow",
        "a red for a blue. a green for a yellow", "two reds for your bleu",
        "a red and two grens for your blue", "I'll give you a red for it",
        "Do you have a blue? I'll give you a red", "I give you one red. I give you two reds",
        "all my chips except a red for your blue"}) {
    check_readings({{message, "unclear"}});
  }
}

TEST_CASE("chips that a side does not hold are named") {
  check_readings({{"four reds for your blue", "writer lacks red"},
                  {"my yellow for your red", "writer lacks yellow"},
                  {"a red for your green", "reader lacks green"},
                  {"a red for all your pinks", "reader lacks pink"},
                  {"258 reds for your blue", "writer lacks red"},
                  {"99999999999999999999 reds for your blue", "writer lacks red"}});
}

TEST_CASE("refusals and other talk propose nothing") {
  for (const char* message : {"",
                              "hello",
                              "ok deal",
                              "I have two reds and a green",
                              "do you have a blue?",
                              "I need a blue",
                              "my goal is on red",
                              "blue is useless to me",
                              "I like blue",
                              "thanks for the red",
                              "give me a minute",
                              "I won't give two reds for your blue",
                              "no red for you",
                              "two reds for your blue? No way.",
                              "two reds for a blue is too much",
                              "you offered a red for my blue",
                              "I need a red for the blue square",
                              "I need a blue for my path",
                              "I cannot spare my red chips",
                              "I want nothing",
                              "\xE2"})
    check_readings({{message, "none"}});
}

TEST_CASE("the responder's words give the exchange from the proposer's side") {
  const Game game = game_with_hands("RB", "RRB");
  CHECK(reading_of("two reds for your blue", game, Side::responder) == "B>RR");
  CHECK(reading_of("give me two reds", game, Side::responder) == "reader lacks red");
}

TEST_CASE("colours go by their paint, and by the names on the writer's screen") {
  const Game game = game_with_hands("AZ", "PK");
  CHECK(paint_of(game, Color{'P'}) == 4);
  CHECK(paint_of(game, Color{'A'}) == 5);
  CHECK(paint_of(game, Color{'K'}) == 6);
  CHECK(paint_of(game, Color{'Z'}) == 7);
  CHECK(chips_in_words(game, Chips::parse("ZZAK")) == "an orange, a light blue and two greys");
  CHECK(chips_in_words(game, Chips::parse(std::string(13, 'P'))) == "13 pinks");
  CHECK(chips_in_words(game, {}) == "nothing");
  CHECK(reading_of("orange and gray for purple", game) == "AZ>P");
  const PaintNames shown{"Rot", "Grün", "Blau", "", "Rosa", "Orange", "Hellblau", "Grau"};
  CHECK(reading_of("2 grün + red = 1 blau", game_with_hands("GGR", "B"), Side::proposer, shown) == "GGR>B");
}

TEST_CASE("any exchange is read back from its words") {
  for (Seed seed = 1; seed <= 150; ++seed) {
    const Game game =
        seed % 3 == 0 ? game_with_hands("AAAAAAAAAAAAAACO", "KWPPB") : twin::odd_game(seed, 4, 8);
    const ExchangeSpace space(game);
    const Exchange exchange = space.at(Random(seed).below(space.size()));
    if (exchange.empty()) continue;
    const std::string gives = chips_in_words(game, exchange.give);
    const std::string takes = chips_in_words(game, exchange.take);
    CAPTURE(gives, takes);
    const Proposal expected{.exchange = exchange};
    CHECK(read_proposal(std::string(gives).append(" for ").append(takes), game, Side::proposer) == expected);
    CHECK(read_proposal(std::string("you give ").append(gives).append(", I give ").append(takes), game,
                        Side::responder) == expected);
  }
}

TEST_CASE("no jumble of words drafts an exchange that cannot be offered") {
  const std::vector<std::string> parts{"red",  "blues",     "green",  "2",       "a",    "all", "my",
                                       "your", "for",       "for it", "and",     "or",   ",",   ".",
                                       "give", "me",        "you",    "I",       "x",    "not", "want",
                                       "one",  "in return", "to me",  "nothing", "chips"};
  const Game game = game_with_hands("RRRGGB", "RRBBYC");
  Random random(1);
  std::set<std::string> drafts;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string message;
    for (int word = random.below(10); word >= 0; --word)
      message.append(parts[random.below(static_cast<int>(parts.size()))]).append(" ");
    const std::optional<Proposal> read = read_proposal(message, game, Side::proposer);
    if (!read || read->flaw != Proposal::Flaw::none) continue;
    CAPTURE(message);
    CHECK((ExchangeSpace(game).find(read->exchange) && !read->exchange.empty() &&
           read->exchange == read->exchange.net()));
    drafts.insert(reading_of(message, game));
  }
  CHECK(drafts.size() > 5);
}

}  // namespace ctlab::testing
