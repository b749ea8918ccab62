// The model file, the flag on unseen offers, and the human-like agent.
#include <cmath>

#include "models/agents/human_like.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

/// The first type of proposer wants its own points, and the second the other's. The first type of responder
/// accepts everything, and the second nothing.
const std::string two_by_two = R"({"format": "ctlab-model", "version": 1,
  "proposers": {"model": "social", "types": [{"share": 0.25, "weights": {"own": 5, "other": 0}},
                                             {"share": 0.75, "weights": {"own": 0, "other": 5}}]},
  "responders": {"model": "selfish", "types": [{"share": 0.25, "weights": {"constant": 50, "own": 0}},
                                               {"share": 0.75, "weights": {"constant": -50, "own": 0}}]}})";

std::string edited_model(const std::string& from, const std::string& to) {
  std::string text = two_by_two;
  return text.replace(text.find(from), from.size(), to);
}

/// Cell 0 gives the proposer 20 and the responder 0; cell 1 gives them 0 and 10.
Turn turn_of_seat(Side side, Seed seed, int offered = 0) {
  View view{.kind = ViewKind::table,
            .side = side,
            .options = {{Cell{0}, 25, 5}, {Cell{1}, 5, 15}, {Cell{2}, 5, 5, true}},
            .legal = {ActKind::offer, ActKind::pass}};
  if (side == Side::responder) {
    for (Option& option : view.options) std::swap(option.own, option.other);
    view.history = {{Side::proposer, {ActKind::offer, Cell{offered}}}};
    view.legal = {ActKind::accept, ActKind::reject};
  }
  return {view, 0, seed};
}

TEST_CASE("a model file gives back every number to the last bit") {
  TrainedModel model = parse_model(two_by_two, "m.json");
  const auto responders = std::make_shared<const BehaviourModel>(
      BehaviourModel{find_model_kind(Side::responder, "social"),
                     {{1.0 / 3, {0.1, 1e-300, -3}}, {2.0 / 3, {1, 2, 3}}},
                     {},
                     0.1 / 3});
  model.sides.proposer = {
      std::make_shared<const BehaviourModel>(BehaviourModel{
          find_model_kind(Side::proposer, "strategic"), {{1, {std::sqrt(2), -1e-7}}}, responders}),
      12, 3, HeldOutScore{1.5, 2.5, 3, true, {{"social", 1.25}}}};
  model.answered = {2.5, {{10, -5}, {0.1, 0}}};
  model.provenance =
      Provenance{.seed = 18446744073709551615U, .simulated = true, .conditions = {{"tâche \"1\""}}};
  const std::string text = format_model(model);
  const TrainedModel read = parse_model(text, "m.json");
  CHECK(format_model(read) == text);
  CHECK(read.answered == model.answered);
  CHECK(read.sides.proposer.model->types[0].weights == std::vector{std::sqrt(2), -1e-7});
  const BehaviourModel& expected = *read.sides.proposer.model->anticipated;
  CHECK(expected.lapse == 0.1 / 3);
  CHECK(expected.types[0].share == 1.0 / 3);
  CHECK(expected.types[0].weights == responders->types[0].weights);
  CHECK_THAT(text, Mentions("\"seed\": 18446744073709551615") && Mentions("\"flattered\": true"));
}

TEST_CASE("a model written by hand may round its shares, and anticipate its own responders") {
  const TrainedModel rounded = parse_model(edited_model("0.25", "0.24"), "m.json");
  CHECK(std::abs(rounded.sides.proposer.model->types[0].share - 24.0 / 99) < 1e-15);
  const TrainedModel strategic = parse_model(edited_model("social", "strategic"), "m.json");
  CHECK(strategic.sides.proposer.model->anticipated == strategic.sides.responder.model);
}

TEST_CASE("a wrong model file is refused with the field and the cause") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {"\"version\": 1", "\"version\": 2", "use a newer ctlab"},
      {"ctlab-model", "other", "it is no model file"},
      {"\"own\": 5", "\"own\": 5,", "line 2"},
      {"\"own\": 5", "\"own\": \"5\"", "proposers.types[0].weights.own\": expected a number"},
      {"\"own\": 5", "\"own\": 1e200", "is not between"},
      {"\"own\": 5, ", "", "weights.own\": is missing"},
      {"\"other\": 5", "\"othre\": 5", "no key \"othre\""},
      {"0.25", "0.5", "add up to 1.25"},
      {"0.25", "0", "remove it"},
      {"social", "kind", "name one of selfish, social"},
      {"\"selfish\",", R"("selfish", "lapse": 10,)", "responders.lapse\": 10 is not between 0 and 1"},
      {"\"social\",", R"("social", "lapse": 0.1,)", "no key \"lapse\""},
      {"1,", R"(1, "type_pairs": [[1, 2]],)", "a row for each type"},
      {"1,", R"(1, "answered": {"tolerance": 1, "offers": [[1]]},)", "answered.offers[0]"},
  }));
  CHECK_THROWS_WITH(parse_model(edited_model(from, to), "m.json"), Mentions("m.json: ") && Mentions(message));
}

TEST_CASE("an offer is like an answered one if it is near in both benefits and on the same side of zero") {
  for (const double unit : {1.0, 1024.0}) {
    // The root mean square of 80, 0, 0 and 0 is 40.
    const AnsweredOffers seen =
        answered_offers({answer_decision(0, 0, {80 * unit, 0}, true), answer_decision(1, 1, {0, 0}, false)});
    CHECK(seen.tolerance == 10 * unit);
    CHECK(seen.has_one_like({90 * unit, 0}));
    CHECK_FALSE(seen.has_one_like({91 * unit, 0}));
    CHECK_FALSE(seen.has_one_like({40 * unit, 0}));
    CHECK_FALSE(seen.has_one_like({80 * unit, -unit}));
  }
  const AnsweredOffers gain{10, {{50, 20}}};
  CHECK(gain.has_one_like({40, 30}));
  CHECK_FALSE(gain.has_one_like({50, 31}));
}

TEST_CASE("types that went together in people are counted, and keep their shares") {
  TrainedModel model = parse_model(two_by_two, "m.json");
  const auto menu =
      std::make_shared<const Menu>(proposer_menu(Prospects(turn_of_seat(Side::proposer, 0).view)));
  Decisions data;
  for (int person = 0; person < 100; ++person) {
    data.proposer.push_back({person, person, menu, person < 25 ? 0 : 1});
    data.responder.push_back(answer_decision(person, person, {10, 10}, person < 25));
  }
  model.type_pairs = count_type_pairs(model, data);
  REQUIRE(model.type_pairs.size() == 2);
  CHECK(std::abs(model.type_pairs[0][0] - 25) < 1e-9);
  CHECK(model.type_pairs[0][1] < 1e-9);
  CHECK(std::abs(type_pair_chances(model)[0][0] - (25 + 0.25 * 0.25) / 101) < 1e-9);

  model.type_pairs = {{30, 10}, {10, 10}};
  const TypePairs chances = type_pair_chances(model);
  CHECK(std::abs(chances[0][0] + chances[0][1] - 0.25) < 1e-9);
  CHECK(std::abs(chances[0][0] + chances[1][0] - 0.25) < 1e-9);
  CHECK(chances[0][0] > 0.25 * 0.25);
}

TEST_CASE("a human-like agent keeps one type, which goes with its type in the other role") {
  TrainedModel model = parse_model(two_by_two, "m.json");
  model.type_pairs = {{250000, 0}, {0, 750000}};
  int selfish = 0;
  for (Seed seed = 0; seed < 400; ++seed) {
    const auto agent = human_like_agent(model, seed);
    const Act offer = agent->act(turn_of_seat(Side::proposer, 1));
    const bool takes_all = offer == Act{ActKind::offer, Cell{0}};
    selfish += takes_all ? 1 : 0;
    REQUIRE(agent->act(turn_of_seat(Side::proposer, 2)) == offer);
    REQUIRE(agent->act(turn_of_seat(Side::responder, 3)) == answer(takes_all));
  }
  CHECK(std::abs(selfish - 100) < 30);
}

TEST_CASE("a human-like agent offers and accepts as often as its model says") {
  // The proposer's odds are 9 : 1 : 1. The responder accepts 10 points at odds of 9 : 1, but tosses a coin
  // half of the time.
  TrainedModel model;
  model.sides.proposer.model = std::make_shared<const BehaviourModel>(
      BehaviourModel{find_model_kind(Side::proposer, "selfish"), {{1, {std::log(9) / 20}}}});
  model.sides.responder.model = std::make_shared<const BehaviourModel>(
      BehaviourModel{find_model_kind(Side::responder, "selfish"), {{1, {0, std::log(9) / 10}}}, {}, 0.5});
  const auto agent = human_like_agent(model, 1);
  int passes = 0;
  int accepted = 0;
  for (Seed seed = 0; seed < 2200; ++seed) {
    passes += agent->act(turn_of_seat(Side::proposer, seed)).kind == ActKind::pass ? 1 : 0;
    accepted += agent->act(turn_of_seat(Side::responder, seed, 1)).kind == ActKind::accept ? 1 : 0;
  }
  CHECK(std::abs(passes - 200) < 45);
  CHECK(std::abs(accepted - 1540) < 70);
}

}  // namespace
}  // namespace ctlab
