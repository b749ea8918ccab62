// What the learned parser sees of an utterance and of the dialogue before it.
// Model files hold weights for exactly these features: a change needs a new `model_version`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "models/dialogue/classifier.hpp"
#include "models/dialogue/prices.hpp"

namespace ctlab::dialogue {

struct Observation {
  std::vector<Feature> features;
  std::optional<double> price;
  std::string price_move;  ///< How the price stands to the earlier ones, such as "same" or "between".
  bool question = false;
};

/// For the first pass: words, earlier words and earlier prices.
class TextHistory {
 public:
  Observation observe(std::string_view text);

 private:
  [[nodiscard]] std::string price_move(std::optional<double> price) const;

  std::vector<double> prices_;
  std::vector<Token> previous_;
  std::string previous_move_ = "start";
  int turn_ = 0;
};

/// For the second pass: the first pass's answers, now and earlier.
class AnswerHistory {
 public:
  std::vector<Feature> observe(const Observation& observation, const IntentScores& first_pass);

 private:
  std::array<IntentScores, 2> earlier_scores_{};
  std::array<std::string_view, 2> earlier_answers_{"start", "start"};
  std::array<bool, intent_count> answered_{};
  int since_offer_ = -1;  ///< Utterances since the last that seemed an offer; -1 before any.
};

}  // namespace ctlab::dialogue
