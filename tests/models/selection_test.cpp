#include "models/behaviour/selection.hpp"

#include <cmath>

#include "game/random.hpp"
#include "models/behaviour/training.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

const ModelKind* responder_kind(const char* name) { return find_model_kind(Side::responder, name); }

/// One person in four wants 60, and the others 20. One answer in five is a coin's.
Decisions lapsing_answers(int people, double unit = 1, Seed seed = 3) {
  Random random(seed);
  Decisions data;
  for (int round = 0; round < 20 * people; ++round) {
    const int person = round % people;
    const double p = random.below(100);
    const double r = random.below(100);
    const double meant = 1 / (1 + std::exp(-0.3 * (r - (person % 4 == 0 ? 60 : 20))));
    data.responder.push_back(
        answer_decision(person, round, {p * unit, r * unit}, random.chance(0.1 + 0.8 * meant)));
  }
  return data;
}

TEST_CASE("a lapse is the toss of a coin") {
  const BehaviourModel model{
      .kind = responder_kind("selfish"), .types = {{1, {0, std::log(3.0)}}}, .lapse = 0.2};
  CHECK(model.p_accept({5, 1}) == Approx(0.1 + 0.8 * 0.75));
  CHECK(model.p_accept({5, -1000}) == Approx(0.1));
  const std::vector<double> logs = model.log_probabilities(responder_menu({5, 1}), 0);
  CHECK(logs[0] == Approx(std::log(0.3)));
  CHECK(logs[1] == Approx(std::log(0.7)));
}

TEST_CASE("training recovers thresholds, shares and the lapse rate, in any unit") {
  const double unit = GENERATE(1.0, 1e6);
  const BehaviourModel model = train_model({responder_kind("selfish"), 2, true}, lapsing_answers(200, unit));
  REQUIRE(model.types.size() == 2);
  const auto threshold = [&](int type) {
    return -model.types[type].weights[0] / model.types[type].weights[1] / unit;
  };
  CHECK(model.lapse == Approx(0.2).margin(0.03));
  CHECK(model.types[0].share == Approx(0.75).margin(0.03));
  CHECK(threshold(0) == Approx(20).margin(2));
  CHECK(threshold(1) == Approx(60).margin(3));
}

// One sample's estimate has a standard deviation of about 0.05.
TEST_CASE("lapses do not flatten the fitted slope") {
  double total = 0;
  for (Seed seed = 1; seed <= 10; ++seed) {
    const Decisions data = lapsing_answers(200, 1, seed);
    total += train_model({responder_kind("selfish"), 2, true}, data, {.starts = 2}).types[0].weights[1];
  }
  CHECK(total / 10 == Approx(0.3).margin(0.05));
}

TEST_CASE("responders who accept everything give one finite type") {
  Decisions data = lapsing_answers(10);
  for (MenuChoice& answer : data.responder) answer.option = 1;
  const TrainedSide trained = train_side(Side::responder, data, {{{responder_kind("inequity"), 3, true}}});
  CHECK(trained.spec.name() == "inequity, lapses");
  CHECK(trained.model.p_accept({50, 50}) > 0.99);
}

TEST_CASE("cross-validation finds types and lapses, on any number of threads") {
  const Decisions data = lapsing_answers(32);
  const TrainedSide trained = train_side(Side::responder, data, {.threads = 1});
  CHECK(trained.spec.types >= 2);
  CHECK(trained.spec.lapses);
  CHECK(trained.chance_loss == Approx(std::log(2.0)));
  // No model can predict the coin: the entropy of one in ten is 0.325.
  CHECK(trained.held_out_loss.value() > 0.325);
  CHECK(trained.held_out_loss.value() < trained.candidates.front().loss - 0.03);

  const TrainedSide again = train_side(Side::responder, data, {.threads = 3});
  CHECK(again.held_out_loss == trained.held_out_loss);
  CHECK(again.model.types[0].weights == trained.model.types[0].weights);

  const TrainedSide told = train_side(Side::responder, data, {{trained.candidates.front().spec}});
  CHECK(told.spec.name() == "selfish");
  CHECK(told.held_out_loss == trained.candidates.front().loss);
}

TEST_CASE("one person's answers give the social model with no held-out loss, and none are refused") {
  const Decisions data = lapsing_answers(1);
  const TrainedSide trained = train_side(Side::responder, data);
  CHECK(trained.spec.name() == "social");
  CHECK_FALSE(trained.held_out_loss);
  CHECK_THROWS_AS(train_side(Side::proposer, data), std::invalid_argument);
  CHECK_THROWS_AS(train_side(Side::responder, data, {default_specs(Side::proposer)}), std::invalid_argument);
}

}  // namespace
}  // namespace ctlab
