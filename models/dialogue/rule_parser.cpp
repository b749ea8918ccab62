#include "models/dialogue/rule_parser.hpp"

#include "models/dialogue/prices.hpp"

namespace ctlab::dialogue {

namespace {

class RuleListener : public Listener {
 public:
  SpeechAct hear(std::string_view text) override {
    const Utterance utterance = read_utterance(text, prices_);
    previous_ = utterance.price ? intent_of_price(*utterance.price) : intent_of_words(utterance.tokens);
    if (utterance.price) prices_.push_back(*utterance.price);
    return {previous_, utterance.price};
  }

 private:
  [[nodiscard]] Intent intent_of_price(double price) const {
    if (prices_.empty()) return Intent::init_price;
    return price == prices_.back() ? Intent::insist : Intent::counter_price;
  }

  [[nodiscard]] Intent intent_of_words(const std::vector<Token>& tokens) const {
    static const WordSet interrogatives =
        word_set("what what's when where why which who how do does did are is can could would will has have");
    std::string line = " ";
    for (const Token& token : tokens) line += token.word + ' ';
    if (has_phrase(line, {" hi ", " hello ", " hey ", " hiya ", " howdy ", " how are you ", " interested "}))
      return Intent::intro;
    if (interrogatives.contains(word_at(tokens, 0))) return Intent::inquire;
    if (previous_ == Intent::inquire) return Intent::inform;
    if (has_phrase(line, {" come down ", " highest ", " lowest ", " go higher ", " go lower ", " too high ",
                          " too low "}))
      return Intent::vague_price;
    if (has_phrase(line, {" no ", " not ", "n't ", " nothing ", " dont "})) return Intent::disagree;
    if (has_phrase(line,
                   {" ok ", " okay ", " great ", " perfect ", " deal ", " that works ", " i can do that "}))
      return Intent::agree;
    return Intent::unknown;
  }

  std::vector<double> prices_;
  Intent previous_ = Intent::unknown;
};

}  // namespace

std::unique_ptr<Listener> RuleParser::listen() const { return std::make_unique<RuleListener>(); }

}  // namespace ctlab::dialogue
