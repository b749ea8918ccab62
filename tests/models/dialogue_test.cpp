// Prices, the rules, and the learned parser with its file.
#include <fmt/format.h>

#include "models/dialogue/model_file.hpp"
#include "models/dialogue/prices.hpp"
#include "models/dialogue/rule_parser.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::dialogue {
namespace {

std::string intents_heard(const Parser& parser, const std::vector<std::string>& texts) {
  std::string names;
  for (const SpeechAct& act : parser.parse(texts))
    names += fmt::format("{}{}", names.empty() ? "" : " ", name_of(act.intent));
  return names;
}

/// The same words are a first offer, a counter-offer or insistence, and "yes" informs or agrees.
Dialogue haggle_over(const std::string& item, int low) {
  const auto offer = [](int price) { return fmt::format("how about ${} ?", price); };
  using enum Intent;
  return {
      .texts = {"hello there", "is the " + item + " new ?", "yes", offer(low), offer(2 * low), offer(low),
                offer(low + 5), "yes", "thank you"},
      .labels = {intro, inquire, inform, init_price, counter_price, insist, counter_price, agree, thanks}};
}

std::vector<Dialogue> small_haggling_corpus() {
  std::vector<Dialogue> corpus;
  corpus.reserve(40);
  for (int i = 0; i < 40; ++i) corpus.push_back(haggle_over(i % 3 == 0 ? "bike" : "desk", 20 + 10 * i));
  return corpus;
}

TEST_CASE("prices are found as people type them") {
  const std::vector<std::pair<std::string, double>> cases{
      {"$1,200", 1200},
      {"1.2k", 1200},
      {"Twelve hundred", 1200},
      {"would you take $10 , 000 ?", 10000},
      {"how about $1337 . 50", 1337.5},
      {"I can do 19.99.", 19.99},
      {"60$ and it's yours", 60},
      {"\u20ac1.200", 1200},
      {"two thousand three hundred and forty-five dollars", 2345},
      {"twelve fifty?", 1250},
      {"a grand for it", 1000},
      {"5grand", 5000},
      {"15 hundred", 1500},
      {"7 , and we have a deal", 7},
      {"$2600/mo", 2600},
      {"one dollar", 1},
      {"150 for the iPhone 6", 150},
      {"It lists at 585. I can give you 400", 400},
      {"I can do 40 . 50 is too much", 40},
      {"I'll pay $80, not $100", 80},
      {"$300 plus $20 for delivery", 300}};
  for (const auto& [text, price] : cases) {
    INFO(text);
    CHECK(read_utterance(text).price.value_or(-1) == price);
  }
}

TEST_CASE("other numbers are not prices") {
  for (const char* text :
       {"iPhone 6", "Is it an iPhone 6?", "the Galaxy S8 has 64gb", "about 3 or 4 years old",
        "only 80k miles", "it is a 2010 Honda", "I can come at 11:30", "call 555-555-5555", "I'll take one",
        "100% sure", "a grand piano", "$99999999999999999999", "$", ""}) {
    INFO(text);
    CHECK_FALSE(read_utterance(text).price);
  }
}

TEST_CASE("of two prices, the one not heard before is meant") {
  CHECK(read_utterance("$90 or $100", {100}).price == 90);
  CHECK(read_utterance("$90 or $100", {90}).price == 100);
}

TEST_CASE("the rules follow the paper's table, and begin each dialogue afresh") {
  const RuleParser rules;
  CHECK(intents_heard(rules, {"Hi!", "How old is it", "Not a year", "Would you take 50?", "That is too low",
                              "$70", "70.", "I can\u2019t, okay", "Okay", "High time"}) ==
        "intro inquire inform init-price vague-price counter-price insist disagree agree unknown");
  CHECK(rules.parse({"$70"}).front() == SpeechAct{Intent::init_price, 70});
}

TEST_CASE("the learned parser tells equal words apart by their history") {
  const LinearParser parser = train_linear_parser(small_haggling_corpus());
  CHECK(intents_heard(parser, haggle_over("lamp", 777).texts) ==
        "intro inquire inform init-price counter-price insist counter-price agree thanks");
  CHECK(intents_heard(parser, {"hello there", "how about $30 ?"}) == "intro init-price");
}

TEST_CASE("training a parser repeats exactly, and its file keeps every weight") {
  const DialogueModel model{train_linear_parser(small_haggling_corpus())};
  const std::string file = print_dialogue_model(model);
  CHECK((file == print_dialogue_model({train_linear_parser(small_haggling_corpus())})));
  const DialogueModel loaded = parse_dialogue_model(file, "m.json");
  CHECK((loaded.parser.first_pass.weights == model.parser.first_pass.weights));
  CHECK((loaded.parser.second_pass.weights == model.parser.second_pass.weights));
  CHECK_THROWS_WITH(parse_dialogue_model(file.substr(0, file.size() / 2), "m.json"), Mentions("damaged"));
  CHECK_THROWS_WITH(parse_dialogue_model("{}", "m.json"), Mentions("m.json: this is not a dialogue model"));
  CHECK_THROWS_WITH(parse_dialogue_model(R"({"format": "ctlab-dialogue-model", "version": 2})", "m.json"),
                    Mentions("version 1, not 2"));
}

TEST_CASE("a parser that has seen one intent answers with it, and one dialogue is too few") {
  const Dialogue grateful{.texts = {"cheers"}, .labels = {Intent::thanks}};
  CHECK(intents_heard(train_linear_parser(std::vector(4, grateful)), {"cheers"}) == "thanks");
  CHECK_THROWS_WITH(train_linear_parser(std::vector(1, grateful)), Mentions("at least 2 dialogues"));
}

}  // namespace
}  // namespace ctlab::dialogue
