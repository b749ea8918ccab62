#include "models/dialogue/linear_parser.hpp"

#include <fmt/format.h>

#include "game/error.hpp"
#include "models/dialogue/features.hpp"

namespace ctlab::dialogue {

namespace {

constexpr SvmSettings first_pass_settings{.cost = 0.2, .tolerance = 0.06, .min_count = 4, .balance = 0.3};
constexpr SvmSettings second_pass_settings{.cost = 0.1, .balance = 0.4};

class LinearListener : public Listener {
 public:
  explicit LinearListener(const LinearParser& parser) : parser_(parser) {}

  SpeechAct hear(std::string_view text) override {
    const Observation seen = texts_.observe(text);
    const std::vector<Feature> answers = answers_.observe(seen, parser_.first_pass.scores(seen.features));
    return {best_intent(parser_.second_pass.scores(answers)), seen.price};
  }

 private:
  const LinearParser& parser_;
  TextHistory texts_;
  AnswerHistory answers_;
};

struct ObservedDialogue {
  std::vector<Observation> observations;  ///< Their features have moved to the examples.
  std::vector<Example> examples;
};

void check_training_size(std::span<const Dialogue> dialogues) {
  std::size_t utterances = 0;
  int spoken = 0;
  for (const Dialogue& dialogue : dialogues) {
    utterances += dialogue.texts.size();
    spoken += dialogue.texts.empty() ? 0 : 1;
  }
  if (spoken < training_parts) {
    throw InputError(fmt::format("training needs at least {} dialogues, and has {}; a row {} closes each",
                                 training_parts, spoken, end_mark));
  }
  if (utterances > max_training_utterances) {
    throw InputError(fmt::format("training takes at most {} utterances, and has {}; leave some dialogues out",
                                 max_training_utterances, utterances));
  }
}

std::vector<ObservedDialogue> observe_all(std::span<const Dialogue> dialogues) {
  std::vector<ObservedDialogue> all;
  for (const Dialogue& dialogue : dialogues) {
    if (dialogue.texts.empty()) continue;
    ObservedDialogue& observed = all.emplace_back();
    TextHistory history;
    for (std::size_t i = 0; i < dialogue.texts.size(); ++i) {
      Observation& seen = observed.observations.emplace_back(history.observe(dialogue.texts[i]));
      observed.examples.push_back({std::move(seen.features), dialogue.labels.at(i)});
    }
  }
  return all;
}

std::vector<const Example*> examples_outside(const std::vector<ObservedDialogue>& all, int part) {
  std::vector<const Example*> examples;
  for (int i = 0; i < std::ssize(all); ++i) {
    if (i % training_parts == part) continue;
    for (const Example& example : all[i].examples) examples.push_back(&example);
  }
  return examples;
}

}  // namespace

std::unique_ptr<Listener> LinearParser::listen() const { return std::make_unique<LinearListener>(*this); }

LinearParser train_linear_parser(std::span<const Dialogue> dialogues) {
  check_training_size(dialogues);
  std::vector<ObservedDialogue> all = observe_all(dialogues);
  std::array<Classifier, training_parts> first_passes;
  for (int part = 0; part < training_parts; ++part) {
    first_passes[part] = train_classifier(examples_outside(all, part), first_pass_settings);
  }
  // The second pass learns from answers about unseen dialogues, which err as they will in use.
  for (int i = 0; i < std::ssize(all); ++i) {
    AnswerHistory history;
    for (std::size_t turn = 0; turn < all[i].examples.size(); ++turn) {
      std::vector<Feature>& features = all[i].examples[turn].features;
      features =
          history.observe(all[i].observations[turn], first_passes[i % training_parts].scores(features));
    }
  }
  constexpr int no_part = -1;
  LinearParser parser;
  parser.first_pass = mean_classifier(first_passes);
  parser.second_pass = train_classifier(examples_outside(all, no_part), second_pass_settings);
  return parser;
}

}  // namespace ctlab::dialogue
