#include "models/dialogue/hearing.hpp"

#include <algorithm>

#include "models/dialogue/choices.hpp"
#include "models/dialogue/prices.hpp"
#include "models/dialogue/rule_parser.hpp"

namespace ctlab::dialogue {

namespace {

constexpr int lines_for_the_parser = 2;
/// Of the listed price. A smaller sum is a fee, a discount or a joke.
constexpr double least_credible_share = 0.25;

/// A line's words between spaces, to look for phrases.
class Phrasing {
 public:
  explicit Phrasing(const std::string& text) {
    static const WordSet breaks = word_set(". , ? ! ; but so and because since as");
    std::string clause = " ";
    for (const Token& token : read_utterance(text).tokens) {
      line_ += token.word + ' ';
      if (token.word != "$") clause += token.word + ' ';
      if (clause.find("<price>") != std::string::npos) priced_clause_ = clause;
      if (breaks.contains(token.word)) clause = " ";
    }
    line_ += ". ";
  }

  [[nodiscard]] bool asks() const { return has_phrase(line_, {" ? "}); }
  [[nodiscard]] bool is_about_price() const {
    return has_phrase(line_, {" lowest ",         " highest ",      " lower ",
                              " higher ",         " price ",        " offer ",
                              " budget ",         " cheaper ",      " negotia",
                              " discount ",       " come down ",    " come up ",
                              " flexible ",       " wiggle ",       " in mind ",
                              " do better ",      " how low ",      " how high ",
                              " to pay ",         " to spend ",     " asking ",
                              " how much is ",    " how much ? ",   " how much for ",
                              " how much would ", " how much can ", " how much do you want "});
  }
  [[nodiscard]] bool hedges() const {
    return denies(line_) || has_phrase(line_, {" but ", " if ", " maybe "});
  }
  /// Words that take a price whatever they answer.
  [[nodiscard]] bool closes() const {
    return !hedges() && !has_phrase(line_, {" deal ? "}) &&
           (line_.starts_with(" deal ") || line_.starts_with(" sold ") ||
            has_phrase(line_, {" , deal ", " . deal ", " ok deal ", " okay deal ", " have a deal ",
                               " it's a deal ", " got a deal ", " agreed ", " i accept . ", " i accept ! ",
                               " i accept that ", " i accept your ", "'ll take it ", " will take it "}));
  }
  /// Words that take a price only in direct answer to it.
  [[nodiscard]] bool assents() const {
    constexpr std::ptrdiff_t few_words = 7;
    if (hedges() || asks()) return false;
    return has_phrase(line_, {" sounds good ", " sounds fair ", " sounds great ", " that works ",
                              " works for me ", " can do that "}) ||
           (std::ranges::count(line_, ' ') <= few_words &&
            has_phrase(line_, {" yes ", " yeah ", " yep ", " sure ", " fine ", " alright ", " all right "}));
  }
  [[nodiscard]] bool splits_the_difference() const {
    return !denies(line_) && has_phrase(line_, {" split the difference ", " in the middle ", " meet halfway ",
                                                " me halfway ", " you halfway "});
  }
  /// As "I paid $900" and "$20 off".
  [[nodiscard]] bool recalls_its_price() const {
    return has_phrase(priced_clause_,
                      {" paid ", " bought ", " retail", " cost ", " costs ", " originally ", " listed ",
                       " <price> new ", " new one", " <price> off ", " <price> more ", " <price> less ",
                       " <price> extra ", " extra <price> ", " another <price> "});
  }
  [[nodiscard]] bool scorns_its_price() const {
    return has_phrase(priced_clause_,
                      {" too ", " steep ", " a lot ", " bit much ", " bit high ", " bit low "});
  }
  [[nodiscard]] bool doubts_its_price() const {
    return denies(priced_clause_) || withdraws() ||
           has_phrase(priced_clause_,
                      {" ? ", " from <price> ", " than <price> ", " below ", " under ", " above "}) ||
           has_phrase(line_, {" too ", " high ", " low ", " lower ", " higher ", " kidding ", " joking ",
                              " no way "});
  }
  [[nodiscard]] bool offers_its_price() const {
    return has_phrase(priced_clause_, {" pay ", " take ", " offer ", " give ", " do ", " buy ", " fine ",
                                       " works ", " ok ", " okay ", " fair ", " good "});
  }
  [[nodiscard]] bool withdraws() const {
    return has_phrase(line_, {" no , ", " no . ", " no ! ", " no deal ", " nope ", " changed my mind ",
                              "n't agree "}) ||
           line_.starts_with(" wait ");
  }

 private:
  static bool denies(const std::string& words) {
    return has_phrase(
        words, {" no ", " not ", "n't ", " cannot ", " cant ", " wont ", " dont ", " never ", " nope "});
  }

  std::string line_ = " ";
  std::string priced_clause_;
};

/// The agent's own words always name its price, so nothing else binds it.
SpeechAct own_act(const Position& at, const SpokenLine& line) {
  if (line.act.price) return {line.act.intent, at.listing.nearest(*line.act.price)};
  if (at.own().lines == 0 && line.act.intent == Intent::intro) return line.act;
  const Phrasing words(line.text);
  if (!words.asks())
    return {line.act.intent == Intent::agree || at.standing.agreed() ? Intent::supplemental
                                                                     : line.act.intent};
  return {words.is_about_price() ? Intent::vague_price : Intent::inquire};
}

/// A parser reports any lone sum, also one that is refused or only recalled.
SpeechAct their_priced_act(const Position& at, const SpeechAct& act, const Phrasing& words) {
  const double named = act.price.value();
  const double price = at.listing.nearest(named);
  if (words.recalls_its_price()) return {words.asks() ? Intent::vague_price : Intent::supplemental};
  if (named < least_credible_share * at.listing.price || price > at.listing.nearest(at.listing.price))
    return {Intent::counter_price};
  const bool meets = (at.own().bid || at.side == seller_side) && !prefers(at.side, at.own_price(), price);
  if (words.scorns_its_price()) return {Intent::disagree};
  if (!meets) return {puts_a_price(act.intent) ? act.intent : Intent::counter_price, price};
  if (words.closes()) return {Intent::agree, price};
  if (words.doubts_its_price()) return {Intent::vague_price};
  // Before the seller has bid, the listed price may only be quoted.
  if (at.own().bid || words.offers_its_price()) return {Intent::agree, price};
  return {words.asks() ? Intent::inquire : Intent::supplemental};
}

/// A final offer follows an agreement and ends the round, so an agreement must be plain. `fresh`: the line is
/// still unanswered.
SpeechAct their_act(const Position& at, const SpokenLine& line, bool fresh) {
  const Phrasing words(line.text);
  if (line.act.price) return their_priced_act(at, line.act, words);
  if (at.standing.agreed()) return {words.withdraws() ? Intent::disagree : Intent::thanks};
  if (at.own().bid && at.theirs().bid && words.splits_the_difference())
    return {Intent::counter_price, at.listing.nearest((*at.own().bid + *at.theirs().bid) / 2)};
  const Intent intent = line.act.intent;
  const bool on_the_table = at.standing.bid_last ? at.standing.bid_last == at.side : at.side == seller_side;
  const bool parsed_as_yes = fresh && intent == Intent::agree && !words.hedges() && !words.asks();
  if (on_the_table && (words.closes() || (at.own().last.price && (words.assents() || parsed_as_yes))))
    return {Intent::agree, at.own_price()};
  if (intent == Intent::intro && at.theirs().lines == 0) return {intent};
  if (intent == Intent::inquire || intent == Intent::intro || intent == Intent::vague_price || words.asks()) {
    if (intent == Intent::vague_price || words.is_about_price()) return {Intent::vague_price};
    if (intent == Intent::inquire || words.asks()) return {Intent::inquire};
  }
  return {intent};
}

void parse_from(std::vector<SpokenLine>& lines, std::ptrdiff_t first, const Parser& parser) {
  const std::unique_ptr<Listener> listener = parser.listen();
  for (std::ptrdiff_t i = 0; i < std::ssize(lines); ++i) {
    if (i < first) {
      listener->overhear(lines[i].text);
      continue;
    }
    const SpeechAct act = listener->hear(lines[i].text);
    if (act.by_fallback) return;  // One wait is enough.
    lines[i].act.intent = act.intent;
  }
}

}  // namespace

HeardTalk hear_talk(const View& view, const Parser* parser) {
  HeardTalk talk;
  const RuleParser rules;
  const std::unique_ptr<Listener> by_rules = rules.listen();
  std::ptrdiff_t answered = 0;
  for (const Aside& aside : view.asides) {
    const auto* message = std::get_if<Message>(&aside.remark);
    if (message == nullptr) continue;
    talk.lines.push_back({aside.by, message->text, by_rules->hear(message->text)});
    if (aside.by == view.side) answered = std::ssize(talk.lines);
  }
  const std::ptrdiff_t count = std::ssize(talk.lines);
  if (parser != nullptr && answered < count)
    parse_from(talk.lines, std::max(answered, count - lines_for_the_parser), *parser);
  const Position at{*view.listing, view.side, talk.standing};
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    SpokenLine& line = talk.lines[i];
    line.act = line.by == view.side ? own_act(at, line) : their_act(at, line, i >= answered);
    talk.standing.add(line.by, line.act);
  }
  return talk;
}

}  // namespace ctlab::dialogue
