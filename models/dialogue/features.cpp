#include "models/dialogue/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ctlab::dialogue {

namespace {

template <class... Parts>
FeatureKey key_of(std::string_view kind, const Parts&... parts) {
  FeatureKey key = feature_key(kind);
  ((key = feature_key(parts, key)), ...);
  return key;
}

/// Adds each key once, scaled so that a long utterance counts little more than a short one.
void add_bag(std::vector<Feature>& features, std::vector<FeatureKey> keys, double weight) {
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  const auto value = static_cast<float>(weight / std::sqrt(keys.size() + 4.0));
  features.reserve(features.size() + keys.size());
  for (const FeatureKey key : keys) features.push_back({key, value});
}

std::vector<FeatureKey> single_words(const std::vector<Token>& tokens, std::string_view kind,
                                     std::string_view context) {
  std::vector<FeatureKey> keys(tokens.size());
  std::ranges::transform(tokens, keys.begin(),
                         [&](const Token& token) { return key_of(kind, context, token.word); });
  return keys;
}

std::vector<FeatureKey> words_and_pairs(const std::vector<Token>& tokens) {
  constexpr std::size_t stem_size = 4;
  std::vector<FeatureKey> keys;
  for (int i = 0; i <= std::ssize(tokens); ++i) {
    const std::string_view word = word_at(tokens, i);
    keys.push_back(key_of("word", word));
    keys.push_back(key_of("pair", word_at(tokens, i - 1), word));
    if (word.size() > stem_size) keys.push_back(key_of("stem", word.substr(0, stem_size)));
  }
  return keys;
}

bool has_question_mark(const std::vector<Token>& tokens) {
  return std::ranges::any_of(tokens, [](const Token& token) { return token.word == "?"; });
}

std::string_view last_word(const std::vector<Token>& tokens) {
  return word_at(tokens, static_cast<int>(tokens.size()) - 1);
}

/// The word that opens the last sentence, which tells a question without its mark.
std::string_view last_opening(const std::vector<Token>& tokens) {
  int at = static_cast<int>(tokens.size()) - 1;
  while (at > 0 && tokens[at - 1].word != "." && tokens[at - 1].word != "!" && tokens[at - 1].word != "?")
    --at;
  return word_at(tokens, at);
}

std::string count_up_to(std::ptrdiff_t count, std::ptrdiff_t most) {
  return std::to_string(std::min(count, most));
}

void add_scores(std::vector<Feature>& features, FeatureKey kind, const IntentScores& scores, float weight) {
  for (int i = 0; i < intent_count; ++i) {
    // Below the margin, one score says as much as another.
    if (scores[i] > -1) features.push_back({feature_key(intent_names[i], kind), weight * (scores[i] + 1)});
  }
}

}  // namespace

std::string TextHistory::price_move(std::optional<double> price) const {
  if (!price) return prices_.empty() ? "none yet" : "none";
  if (prices_.empty()) return "first";
  const double last = prices_.back();
  if (*price == last) return previous_move_.starts_with("none") ? "same again" : "same";
  const auto recent = prices_.end() - std::min<std::ptrdiff_t>(6, std::ssize(prices_));
  if (std::find(recent, prices_.end(), *price) != prices_.end()) return "earlier";
  if (*price < last / 4 || *price > last * 4) return "far";
  if (prices_.size() == 1) return *price > last ? "second up" : "second down";
  const double before = prices_[prices_.size() - 2];
  return (*price - last) * (*price - before) < 0 ? "between" : "outside";
}

Observation TextHistory::observe(std::string_view text) {
  Utterance now = read_utterance(text, prices_);
  const std::vector<Token>& tokens = now.tokens;
  Observation seen{
      .price = now.price, .price_move = price_move(now.price), .question = has_question_mark(tokens)};
  const std::string& move = seen.price_move;
  const std::string_view asks = seen.question ? "asks" : "tells";
  const std::string_view asked = turn_ == 0 ? "start" : has_question_mark(previous_) ? "asked" : "told";
  const std::string_view stage = move.starts_with("none") || move == "first"     ? std::string_view(move)
                                 : move.starts_with("same") || move == "earlier" ? "old"
                                                                                 : "new";
  const std::string_view after = previous_move_.starts_with("none") ? "after talk" : "after price";
  add_bag(seen.features, words_and_pairs(tokens), 2);
  add_bag(seen.features, single_words(tokens, "staged", stage), 1);
  add_bag(seen.features, single_words(tokens, asked, after), 0.7);
  add_bag(seen.features, single_words(previous_, "previous", now.price ? "price" : ""), 0.8);
  add_bag(seen.features,
          {key_of("bias"), key_of("move", move, asks), key_of("moves", move, previous_move_),
           key_of("asked", stage, asked, asks, after), key_of("turn", count_up_to(turn_, 8), stage),
           key_of("prices", count_up_to(std::ssize(prices_), 5), move),
           key_of("length", std::to_string(std::bit_width(tokens.size())), stage),
           key_of("first", word_at(tokens, 0), asked), key_of("last", last_word(tokens)),
           key_of("opening", last_opening(tokens), last_word(tokens)),
           key_of("previous opening", last_opening(previous_)),
           key_of("previous last", last_word(previous_), after)},
          0.9);
  if (now.price) prices_.push_back(*now.price);
  previous_move_ = move;
  previous_ = std::move(now.tokens);
  ++turn_;
  return seen;
}

std::vector<Feature> AnswerHistory::observe(const Observation& observation, const IntentScores& first_pass) {
  const Intent intent = best_intent(first_pass);
  const std::string_view answer = name_of(intent);
  const std::string_view priced = observation.price ? "price" : "no price";
  const std::string offered = count_up_to(since_offer_, 3);
  std::vector<Feature> features;
  add_scores(features, key_of("now"), first_pass, 1);
  add_scores(features, key_of("now", observation.price_move), first_pass, 0.4F);
  add_scores(features, key_of("after", earlier_answers_[0]), first_pass, 0.4F);
  add_scores(features, key_of("offered", offered), first_pass, 0.4F);
  add_scores(features, key_of("previous", priced), earlier_scores_[0], 0.5F);
  add_scores(features, key_of("second last", priced), earlier_scores_[1], 0.3F);
  features.push_back({key_of("bias")});
  features.push_back({key_of("move", observation.price_move, offered), 0.5F});
  features.push_back({key_of("answers", earlier_answers_[0], earlier_answers_[1], priced), 0.3F});
  features.push_back(
      {key_of("reply", earlier_answers_[0], observation.price_move, observation.question ? "asks" : "tells"),
       0.3F});
  for (int i = 0; i < intent_count; ++i) {
    if (answered_[i]) features.push_back({key_of("answered", intent_names[i], priced), 0.3F});
  }
  earlier_scores_ = {first_pass, earlier_scores_[0]};
  earlier_answers_ = {answer, earlier_answers_[0]};
  answered_[static_cast<int>(intent)] = true;
  if (since_offer_ >= 0) ++since_offer_;
  if (intent == Intent::init_price || intent == Intent::counter_price) since_offer_ = 0;
  return features;
}

}  // namespace ctlab::dialogue
