// The words of the dialogue agent: what they promise, how they are retrieved, and what training keeps.
#include "models/dialogue/generator.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/files/listing_file.hpp"
#include "game/error.hpp"
#include "game/phrases.hpp"
#include "game/random.hpp"
#include "models/dialogue/generator_retrieval.hpp"
#include "models/dialogue/generator_words.hpp"
#include "models/dialogue/prices.hpp"
#include "models/dialogue/rule_parser.hpp"
#include "models/dialogue/templates.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::dialogue {
namespace {

using enum Intent;
using Lines = std::vector<SpokenLine>;

template <class Item>
Item any_one_of(Random& random, const std::vector<Item>& items) {
  return items[random.below(static_cast<int>(items.size()))];
}

Listing awkward_listing(Random& random) {
  Listing listing = any_one_of(random, built_in_listings().listings);
  if (random.chance(0.7)) {
    listing.title = any_one_of<std::string>(
        random, {"iPhone 6", "$50 gift card", "Hello Kitty lamp", "Canon 70", "Boat for 200", "[price] tag",
                 "Twelve hundred", "Caf\u00e9 chair", "!!!", "", "Two\nlines", std::string(200, 'x')});
  }
  if (random.chance(0.3)) listing.description = "Hi all! I paid $900 for it.\n- Say 40\n- It is\t2 years old";
  listing.currency = any_one_of<std::string>(random, {"$", "\u20ac", "\u00a3", "\u00a5", "CHF ", "R$",
                                                      "K\u010d", "\u20bf", "ZAR ", "Rs.", "k ", ""});
  listing.price = any_one_of<double>(random, {0.5, 4.99, 12, 240, 2010, 11'500, 987'654, Listing::max_price});
  listing.target = 0.7 * listing.price;
  return listing;
}

/// Such as a hand-edited model file might hold.
Generator with_treacherous_templates() {
  std::vector<Template> templates;
  for (int intent = 0; intent < intent_count; ++intent) {
    for (const char* text :
         {"Hello, [price]?", "Hey you.", "[price] or $3.", "I paid 80 dollars.", "Say [price] k.",
          "[price] [price]", "The [title] [price].", "[title]", "[answer]", "[fact] So."})
      templates.push_back({static_cast<Intent>(intent), std::nullopt, text});
  }
  return Generator(templates);
}

void check_words(const std::string& text, const Cue& cue, bool may_greet) {
  INFO(name_of(cue.act.intent) << " " << cue.act.price.value_or(-1) << ": " << text);
  const Intent intent = cue.act.intent;
  const bool says_price =
      intent == init_price || intent == counter_price || intent == insist || intent == agree;
  const Utterance heard = read_utterance(text);
  REQUIRE(heard.price == (says_price ? cue.act.price : std::nullopt));
  REQUIRE(std::ranges::count(heard.tokens, "<sum>", &Token::word) == 0);
  REQUIRE((may_greet || std::ranges::none_of(heard.tokens, [](const Token& token) {
             return token.word == "hi" || token.word == "hello" || token.word == "hey";
           })));
  REQUIRE_FALSE(text.empty());
  REQUIRE(text.find_first_of("\n\t") == std::string::npos);
  REQUIRE(characters_in(text) <= cue.max_length);
}

TEST_CASE(
    "the generator says the cue's price or none, greets only to open, and keeps the length and secrets") {
  const std::vector generators{Generator(), with_treacherous_templates()};
  for (Seed seed = 0; seed < 240; ++seed) {
    Random random(seed);
    const Generator& generator = generators[seed % 2];
    const Listing listing = awkward_listing(random);
    const int max_length = any_one_of<int>(random, {20, 45, 300});
    Lines lines;
    for (int turn = 0; turn < 14; ++turn) {
      Cue cue{{static_cast<Intent>(random.below(intent_count))}, both_sides[random.below(2)], max_length};
      if (random.chance(0.7))
        cue.act.price = listing.nearest(listing.price * (random.chance(0.3) ? 1 : 2 * random.uniform()));
      const std::string text = generator.say(cue, listing, lines, seed);
      INFO(listing.title << " in " << listing.currency);
      check_words(text, cue,
                  cue.act.intent == intro && std::ranges::count(lines, cue.role, &SpokenLine::by) == 0);

      Listing other_secrets = listing;
      other_secrets.target = 0.4 * listing.price;
      if (cue.role == buyer_side) other_secrets.note = "It is old, big and damaged. You could deliver it.";
      REQUIRE(generator.say(cue, other_secrets, lines, seed) == text);
      lines.push_back({cue.role, text, {cue.act.intent, read_utterance(text).price}});
    }
  }
}

TEST_CASE("the generator repeats no line while another fits") {
  const Listing& listing = built_in_listings().listings.front();
  for (const Generator& generator : {Generator(), Generator({{thanks, std::nullopt, "Much obliged."}})}) {
    for (const Cue& cue : {Cue{{thanks}}, Cue{{unknown}}, Cue{{inquire}}, Cue{{init_price, 150}}}) {
      Lines lines;
      std::vector<std::string> texts;
      for (Seed seed = 0; seed < 30; ++seed) {
        texts.push_back(generator.say(cue, listing, lines, seed));
        lines.push_back({buyer_side, texts.back(), {}});
      }
      const std::set all(texts.begin(), texts.end());
      CHECK(all.size() >= 2);
      CHECK(std::set(texts.begin(), texts.begin() + std::ssize(all)) == all);
    }
  }
}

TEST_CASE("the rules hear each built-in template as its intent, where they have a pattern for it") {
  int checked = 0;
  for (const Template& form : built_in_templates()) {
    std::string text = form.text;
    const bool priced = text.find("[price]") != std::string::npos;
    for (const auto& [slot, value] : std::vector<std::pair<std::string, std::string>>{
             {"[price]", "$70"}, {"[title]", "lamp"}, {"[answer]", "It is red."}}) {
      if (const auto at = text.find(slot); at != std::string::npos) text.replace(at, slot.size(), value);
    }
    if (form.intent == supplemental || form.intent == thanks || form.intent == (priced ? agree : insist))
      continue;
    std::string before = "Well.";
    if (form.intent == inform) before = "How is it?";
    if (form.intent == counter_price) before = "$90";
    if (form.intent == insist) before = "$70";
    INFO(text);
    CHECK(name_of(RuleParser().parse({before, text}).back().intent) == name_of(form.intent));
    ++checked;
  }
  CHECK(checked > 150);
}

std::string sellers_answer(const Listing& listing, const std::string& question, Intent intent = inform) {
  return Generator().say({{intent}, seller_side}, listing, Lines{{buyer_side, question, {inquire}}}, 1);
}

TEST_CASE("a seller answers from the listing, in the first person, or admits to not knowing") {
  const Listing lamp{.title = "Desk lamp, 40 cm",
                     .description = "The foot is made of brass. It cost $300 new. The bulbs are included.",
                     .note = "You bought it two years ago. Your cat left a scratch. You would take 90.",
                     .price = 200};
  CHECK_THAT(sellers_answer(lamp, "How old is the lamp?"), Mentions("I bought it two years ago."));
  CHECK_THAT(sellers_answer(lamp, "anything wrong with it"), Mentions("My cat left a scratch."));
  CHECK_THAT(sellers_answer(lamp, "Nice. Is there a bulb?"), Mentions("The bulbs are included."));
  CHECK_THAT(sellers_answer(lamp, "How tall is it?"), Mentions("40 cm"));
  CHECK_THAT(sellers_answer(lamp, "Tell me more."), Mentions("brass"));
  CHECK_THAT(sellers_answer(lamp, "Is the lamp available?"), Mentions("Yes"));
  CHECK_THAT(sellers_answer(lamp, "Hi, how old is it?", intro), Mentions("two years ago"));
  CHECK(wording::Heard(sellers_answer(lamp, "Why are you selling it?")).has("rather not|listing"));
  for (const char* question : {"Does the lamp have a warranty?", "What did it cost?"}) {
    const std::string answer = sellers_answer(lamp, question);
    INFO(answer);
    CHECK(wording::Heard(answer).has("don't know|not sure|can't tell|can't say|don't have that"));
  }
}

TEST_CASE(
    "a buyer does not ask what has been told, and a seller volunteers the description but not the note") {
  const Listing lamp{.title = "Lamp",
                     .description = "It is two years old and works.",
                     .note = "You are in a hurry to sell it.",
                     .price = 200};
  const Lines lines{{seller_side, "There is a scratch on it.", {inform}}};
  std::string asked;
  std::string volunteered;
  for (Seed seed = 0; seed < 60; ++seed) {
    asked += Generator().say({{inquire}}, lamp, lines, seed);
    volunteered += Generator().say({{supplemental}, seller_side}, lamp, lines, seed);
  }
  CHECK(wording::Heard(asked).has("why"));
  CHECK_FALSE(wording::Heard(asked).has("old|how long|condition|damage|wrong"));
  CHECK_THAT(volunteered, Mentions("two years old"));
  CHECK_THAT(volunteered, !Mentions("hurry"));
}

TEST_CASE("a thing is called by the head of its title") {
  const auto name = [](const char* title) { return wording::name_of_thing({.title = title}); };
  CHECK(name("Solid oak table, seats six") == "solid oak table");
  CHECK(name("The Trek FX with rack") == "Trek FX");
  CHECK(name("iPhone 6") == "iPhone 6");
  CHECK(name("$50 gift card") == "item");
  CHECK(name("MUST GO!!!") == "item");
  CHECK(name("Sunny apartment") == "place");
}

TEST_CASE("TF-IDF and trigrams agree with a calculation by hand") {
  const std::vector<wording::Words> lines{{"a", "b"}, {"a", "c"}, {"a", "c"}, {"a", "d"}};
  const wording::TfIdf weights(lines);
  // "a" weighs 0, "b" log 4 and "c" log 2.
  CHECK(wording::TfIdf::similarity(weights.vector_of({"a", "b", "c", "z"}), weights.vector_of({"b"})) ==
        Approx(2 / std::sqrt(5)));
  // Of the twelve words and ends, four are "a", one is "b" and four are ends.
  CHECK(wording::Trigrams(lines).fluency({"a", "b"}) ==
        Approx(std::cbrt((0.9 + 0.4 / 12) * (0.9 / 4 + 0.1 / 12) * (0.9 + 0.4 / 12))));
}

TEST_CASE("retrieval samples among the ten templates of the role whose contexts are most alike") {
  std::vector<Template> templates{{unknown, seller_side, "Rain, says the seller.", "rain"}};
  for (char letter = 'a'; letter < 'k'; ++letter) {
    templates.push_back({unknown, buyer_side, std::string("Wet ") + letter, "the rain"});
    templates.push_back({unknown, std::nullopt, std::string("Dry ") + letter, "the sun"});
  }
  const Generator generator(templates);
  std::set<std::string> said;
  for (Seed seed = 0; seed < 150; ++seed)
    said.insert(generator.say({}, {.price = 9}, Lines{{seller_side, "Look at the rain!", {}}}, seed));
  CHECK(said.size() == 10);
  for (const std::string& text : said) CHECK(text.starts_with("Wet"));
}

TEST_CASE("training keeps what could be said of any listing, with its role and conditions") {
  const Dialogue talk{
      .texts = {"hi , i am interested in your bike", "would you accept $1 , 200 for the bike",
                "it is a 2010 model", "that is too low . how about 1500 dollars ?", "i can pay 1300 , bob",
                "how about 1450 , idiot", "i can pay 1350 in oakland", "call 555-555-5555", "1400 is fine",
                "i can do 1410 or 1420", "no deal", "yes it is", "How about $1,380?", "ok deal ! !"},
      .labels = {intro, init_price, inform, counter_price, counter_price, counter_price, counter_price, agree,
                 counter_price, counter_price, agree, inform, counter_price, agree}};
  const std::vector<Template> expected{
      {intro, buyer_side, "Hi, I am interested in your [title].", "", "!spoken"},
      {init_price, buyer_side, "Would you accept [price] for the [title]?", "hi i am interested in your bike",
       ""},
      {counter_price, seller_side, "That is too low. How about [price]?", "it is a model", "offered"},
      {agree, std::nullopt, "Ok deal!", "how about ?", "priced !settled"}};
  const Generator trained = train_generator(std::vector(5, talk));
  CHECK(generator_as_json(trained) == generator_as_json(Generator(expected)));
  CHECK(generator_from_json(nlohmann::json::parse(generator_as_json(trained))).learned() == expected);
  CHECK(train_generator(std::vector(4, talk)).learned().at(1).context.empty());
}

TEST_CASE("training keeps at most 80 templates for an intent and role, the commonest first") {
  Dialogue talk{.texts = {"thanks again", "thanks !", "thanks !"}};
  const std::vector<std::string> praises{"great", "perfect", "awesome", "nice", "fair"};
  for (int i = 0; i < 125; ++i)
    talk.texts.push_back(praises[i % 5] + ", " + praises[i / 5 % 5] + ", " + praises[i / 25] + ", thanks");
  talk.labels.assign(talk.texts.size(), thanks);
  const Generator trained = train_generator(std::vector{talk});
  REQUIRE(trained.learned().size() == 80);
  CHECK(trained.learned().front().text == "Thanks!");
}

TEST_CASE("a damaged generator is refused") {
  const auto read = [](const std::string& row) {
    return generator_from_json(nlohmann::json::parse(R"({"templates":[)" + row + "]}"));
  };
  CHECK_THROWS_WITH(read(R"(["wave","either","Hi","",""])"), Mentions("unknown intent"));
  CHECK_THROWS_WITH(read(R"(["intro","broker","Hi","",""])"), Mentions("unknown role"));
  CHECK_THROWS_WITH(read(R"(["intro","buyer","Hi","","!sunny"])"), Mentions("\"sunny\""));
  CHECK_THROWS_AS(read(R"(["intro","buyer","Hi\nyou","",""])"), InputError);
  CHECK_THROWS_AS(read(R"(["intro","buyer"])"), nlohmann::json::exception);
}

TEST_CASE("the price reader knows other currencies, and sums up to twice the dearest listing") {
  CHECK(read_utterance("\u00a52,010?").price == 2010);
  CHECK(read_utterance("a bike at CHF 7 only").price == 7);
  CHECK(read_utterance("$2,000,000,000").price == 2e9);
  CHECK_FALSE(read_utterance("try 4155550100").price);
}

}  // namespace
}  // namespace ctlab::dialogue
