// The fast learned parser: a first pass over words and prices, and a second over the first's answers so far.
#pragma once

#include <span>

#include "models/dialogue/classifier.hpp"
#include "models/dialogue/parser.hpp"

namespace ctlab::dialogue {

class LinearParser : public Parser {
 public:
  Classifier first_pass;
  Classifier second_pass;

  [[nodiscard]] std::unique_ptr<Listener> listen() const override;
};

/// Each of these parts of the dialogues is answered by a first pass that learned from the others.
constexpr int training_parts = 2;
constexpr std::size_t max_training_utterances = 500'000;

/// Labels are only ever targets, never features. Too few dialogues or too many utterances are an InputError.
[[nodiscard]] LinearParser train_linear_parser(std::span<const Dialogue> dialogues);

}  // namespace ctlab::dialogue
