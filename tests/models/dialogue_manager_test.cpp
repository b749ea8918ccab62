// Learning and improving the managers of dialogue, and the file that holds them.
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/files/listing_file.hpp"
#include "game/random.hpp"
#include "models/dialogue/act_sequences.hpp"
#include "models/dialogue/manager_training.hpp"
#include "models/dialogue/model_file.hpp"
#include "models/dialogue/self_play.hpp"
#include "models/dialogue/talker.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::dialogue {
namespace {

Dialogue haggle_over_a_bike() {
  return {.texts = {"hi", "hello", "how old is it?", "two years", "it was $900 new", "I want $200", "$120?",
                    "$180 then", "I could do $150", "ok", "thanks"},
          .labels = {Intent::intro, Intent::intro, Intent::inquire, Intent::inform, Intent::supplemental,
                     Intent::init_price, Intent::counter_price, Intent::counter_price, Intent::counter_price,
                     Intent::agree, Intent::thanks}};
}

TEST_CASE("speakers, listing and choices are inferred from a dialogue's prices") {
  const ActSequence sequence = act_sequence_of(haggle_over_a_bike());
  std::string speakers;
  for (const SpokenLine& line : sequence.lines) speakers += line.by == buyer_side ? 'b' : 's';
  CHECK(speakers == "bsbsbsbsbsb");
  CHECK(sequence.listing.price == 200);
  CHECK(sequence.listing.target == 120);
  std::vector<int> choices;
  for (const Decision& decision : decisions_in(sequence))
    choices.push_back(static_cast<int>(decision.choice));
  // Greet twice, ask, answer, remark, insist; then 80 to 200 by a third, 200 to 120 by a fifth (185) rather
  // than a third (170), 120 to 180 by half; agree.
  CHECK(choices == std::vector{0, 0, 1, 2, 3, 6, first_step + 2, first_step + 1, first_step + 3, 7});
  CHECK(decisions_in(act_sequence_of({.texts = {"hi"}, .labels = {Intent::intro}})).empty());
}

TEST_CASE("a manager's gradient agrees with finite differences") {
  Random random(3);
  Manager manager;
  for (double& weight : manager.weights) weight = random.normal() / 3;
  for (const Decision& decision : decisions_in(act_sequence_of(haggle_over_a_bike()))) {
    std::vector<double> gradient(manager_weight_count);
    manager.add_gradient(decision, 2, gradient);
    double worst = 0;
    for (int i = 0; i < manager_weight_count; ++i) {
      constexpr double nudge = 1e-5;
      manager.weights[i] += nudge;
      const double above = manager.chances(decision.situation).of(decision.choice);
      manager.weights[i] -= 2 * nudge;
      const double below = manager.chances(decision.situation).of(decision.choice);
      manager.weights[i] += nudge;
      worst = std::max(worst, std::abs(gradient[i] - 2 * std::log(above / below) / (2 * nudge)));
    }
    CHECK(worst < 1e-6);
  }
}

TEST_CASE("imitation finds the frequencies of choices") {
  const Decision greeting = decisions_in(act_sequence_of(haggle_over_a_bike())).front();
  std::vector<Decision> decisions(1000, greeting);
  for (int i = 0; i < 250; ++i) decisions[i].choice = Choice::first_step;
  const ByChoice<double> chances = imitate(decisions, 1).chances(greeting.situation);
  CHECK(std::abs(chances.of(Choice::greet) - 0.75) < 0.02);
  CHECK(std::abs(chances.of(Choice::first_step) - 0.25) < 0.02);
  CHECK(chances.of(Choice::agree) == 0);
}

TEST_CASE("the rewards of dialogue are the paper's") {
  const Listing desk{.price = 100, .target = 60};
  CHECK(reward_of(ManagerKind::utility, desk, seller_side, 90, 7) == 0.5);
  CHECK(reward_of(ManagerKind::utility, desk, buyer_side, 90, 7) == -0.5);
  CHECK(reward_of(ManagerKind::fairness, desk, seller_side, 85, 7) == -0.5);
  CHECK(reward_of(ManagerKind::length, desk, buyer_side, 90, 7) == 7);
  CHECK(reward_of(ManagerKind::length, desk, buyer_side, std::nullopt, 7) == -1);
}

TEST_CASE("policy gradient repeats exactly, and raises its reward in play with words") {
  const ManagerKind goal = GENERATE(ManagerKind::utility, ManagerKind::fairness, ManagerKind::length);
  CHECK((reinforce({}, goal, 1, 3) == reinforce({}, goal, 1, 3)));
  CHECK((reinforce({}, goal, 1, 3) != reinforce({}, goal, 2, 3)));
  const auto talker = std::make_shared<Talker>();
  talker->managers.at(static_cast<int>(goal)) = reinforce({}, goal, 1, 80);
  const auto model = std::make_shared<DialogueModel>(DialogueModel{.talker = talker});
  const auto mean_reward = [&](ManagerKind manager) {
    constexpr int plays = 120;
    double sum = 0;
    for (int play = 0; play < plays; ++play) {
      const Listing& listing = built_in_listings().listings.at(play / 10);
      const Side side = both_sides.at(play % 2);
      BySide<DialogueAgentSettings> agents{{model}, {model}};
      agents[side].manager = manager;
      const Transcript transcript = play_dialogue(agents, listing, play);
      sum += reward_of(goal, listing, side, transcript.deal(), static_cast<int>(transcript.lines.size()));
    }
    return sum / plays;
  };
  CHECK(mean_reward(goal) > mean_reward(ManagerKind::supervised) + (goal == ManagerKind::length ? 1 : 0.1));
}

TEST_CASE("a model's file keeps its managers and templates, and damage is named") {
  const auto talker = std::make_shared<Talker>();
  talker->managers.back() = reinforce({}, ManagerKind::length, 1, 5);
  talker->generator = Generator({Template{.intent = Intent::agree, .text = "Very well, [price]."}});
  const std::string file = print_dialogue_model({.talker = talker, .simulated = true});
  const DialogueModel loaded = parse_dialogue_model(file, "m.json");
  CHECK(loaded.simulated);
  CHECK((loaded.talker->managers == talker->managers));
  CHECK((loaded.talker->generator.learned() == talker->generator.learned()));
  for (const char* patch : {R"({"managers": {"length": null}})", R"({"managers": {"utility": [1, 2]}})",
                            R"({"managers": null})", R"({"managers": {"fairness": "x"}})",
                            R"({"generator": null})", R"({"generator": 3})", R"({"simulated": 3})"}) {
    INFO(patch);
    auto damaged = nlohmann::json::parse(file);
    damaged.merge_patch(nlohmann::json::parse(patch));
    CHECK_THROWS_WITH(parse_dialogue_model(damaged.dump(), "m.json"),
                      Mentions("m.json: ") && Mentions("damaged"));
  }
}

TEST_CASE("a model of the parser alone opens, and seats no agent") {
  const auto model =
      std::make_shared<DialogueModel>(parse_dialogue_model(print_dialogue_model({}), "m.json"));
  CHECK_FALSE(model->simulated);
  CHECK_THROWS_WITH(make_dialogue_agent({model}, 1), Mentions("only a parser"));
  const Dialogue greeting{.texts = {"hi"}, .labels = {Intent::intro}};
  CHECK_THROWS_WITH(train_dialogue_model(std::vector(4, greeting), 1), Mentions("--only parser"));
}

}  // namespace
}  // namespace ctlab::dialogue
