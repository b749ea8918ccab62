#include <cmath>
#include <set>

#include "game/random.hpp"
#include "models/behaviour/training.hpp"
#include "models/behaviour/validation.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

BehaviourModel known_model(Side side, const std::string& name, std::vector<double> weights) {
  return {find_model_kind(side, name), {{1, std::move(weights)}}};
}

BehaviourModel known_responder() { return known_model(Side::responder, "social", {0.5, 0.08, -0.02}); }

BehaviourModel known_strategist() {
  BehaviourModel model = known_model(Side::proposer, "strategic", {0.1, 0.03});
  model.anticipated = std::make_shared<const BehaviourModel>(known_responder());
  return model;
}

/// No offer, and three offers of which two are equal.
std::shared_ptr<const Menu> small_menu() {
  return std::make_shared<const Menu>(std::vector<DealBenefit>{{0, 0}, {2, 1}, {1, 3}, {2, 1}}, 0);
}

/// A game of its own for each round. People take the model's types in turn.
Decisions simulate_decisions(const BehaviourModel& proposer, const BehaviourModel& responder, int people,
                             int rounds, Seed seed) {
  Random random(seed);
  Decisions data;
  for (int round = 0; round < rounds; ++round) {
    std::vector<DealBenefit> options(1);
    while (options.size() < 12) options.push_back({random.below(100) - 30.0, random.below(120) - 60.0});
    const auto menu = std::make_shared<const Menu>(options, 0);
    const int person = round % people;
    const int type = person % static_cast<int>(proposer.types.size());
    data.proposer.push_back({person, round, menu, random.weighted(proposer.p_offer(*menu, type))});
    const DealBenefit offer = options.back();
    data.responder.push_back(
        answer_decision((person + 1) % people, round, offer, random.chance(responder.p_accept(offer))));
  }
  return data;
}

void check_recovery(const BehaviourModel& truth, const Decisions& data) {
  const ModelEstimate estimate = estimate_model({truth.kind}, data);
  REQUIRE(estimate.status == FitStatus::converged);
  for (std::size_t i = 0; i < truth.kind->weights.size(); ++i) {
    INFO(truth.kind->name << " " << truth.kind->weights[i]);
    const Coefficient& fitted = estimate.coefficients[0][i].value();
    CHECK(std::abs(fitted.estimate - truth.types[0].weights[i]) < 4 * fitted.se);
    CHECK(4 * fitted.se < std::abs(truth.types[0].weights[i]));
  }
}

std::vector<double> full_losses(const DecisionLosses& losses) {
  std::vector<double> values(losses.size());
  std::ranges::transform(losses, values.begin(), &DecisionLoss::full);
  return values;
}

}  // namespace

TEST_CASE("every kind of model has a name of its own, and a weight for each of its features") {
  for (const ModelKind& kind : model_kinds()) {
    INFO(kind.name);
    CHECK(find_model_kind(kind.side, kind.name) == &kind);
    if (!kind.anticipates.empty()) CHECK(find_model_kind(Side::responder, kind.anticipates) != nullptr);
    for (const Stakes deal : {Stakes{3, -2}, Stakes{-1, 5}}) {
      const ModelKind::Features values = kind.features(deal);
      REQUIRE(kind.weights.size() <= values.size());
      for (std::size_t i = kind.weights.size(); i < values.size(); ++i) CHECK(values[i] == 0);
    }
  }
}

TEST_CASE("offers have the probabilities worked out by hand") {
  const double ln2 = std::log(2);
  const auto check = [](const BehaviourModel& model, const std::vector<double>& odds) {
    const std::vector<double> offered = model.p_offer(*small_menu());
    for (int i = 0; i < 4; ++i)
      CHECK(offered[i] == Approx(odds[i] / (odds[0] + odds[1] + odds[2] + odds[3])));
  };
  check(known_model(Side::proposer, "selfish", {ln2}), {1, 4, 2, 4});
  check(known_model(Side::proposer, "social", {ln2, ln2}), {1, 8, 16, 8});
  // Ahead by 1: 2 - 2 * 1. Behind by 2: 1 - 1 * 2.
  check(known_model(Side::proposer, "inequity", {ln2, 2 * ln2, -ln2}), {1, 1, 0.5, 1});

  // The odds of acceptance are 2^(r - 1): a half for r = 1, and four fifths for r = 3.
  BehaviourModel strategic = known_model(Side::proposer, "strategic", {5 * ln2, 0});
  strategic.anticipated =
      std::make_shared<const BehaviourModel>(known_model(Side::responder, "selfish", {-ln2, ln2}));
  check(strategic, {1, 32, 16, 32});

  const BehaviourModel mixed{find_model_kind(Side::proposer, "selfish"), {{0.25, {0}}, {0.75, {ln2}}}};
  CHECK(mixed.p_offer(*small_menu())[2] == Approx(0.25 / 4 + 0.75 * 2 / 11));
}

TEST_CASE("a responder's own benefit is r") {
  const double ln2 = std::log(2);
  const BehaviourModel model{find_model_kind(Side::responder, "social"),
                             {{0.5, {ln2, ln2, -ln2}}, {0.5, {0, 0, 0}}}};
  CHECK(model.p_accept({1, 3}, 0) == Approx(8.0 / 9));
  CHECK(model.p_accept({1, 3}) == Approx(4.0 / 9 + 0.25));
  // An offer that changes nothing is still an offer.
  CHECK(model.p_accept({0, 0}, 0) == Approx(2.0 / 3));
}

TEST_CASE("held-out losses are those worked out by hand") {
  const std::vector<MenuChoice> made{
      {7, 0, small_menu(), 1}, {7, 1, small_menu(), 2}, {8, 1, small_menu(), 0}};
  DecisionLosses losses(3);
  const ModelKind* selfish = find_model_kind(Side::proposer, "selfish");
  score_block({selfish, {{1, {std::log(2)}}}}, made, {.people = {7}, .games = {0}}, losses);
  CHECK(losses[0].full == Approx(-std::log(4.0 / 11)));
  CHECK(losses[0].pair == Approx(-std::log(4.0 / 5 * 4 / 6 * 4 / 8) / 3));
  CHECK(losses[1].full == 0);

  score_block({selfish, {{0.5, {0}}, {0.5, {std::log(2)}}}}, made, {.people = {7}, .games = {0, 1}}, losses);
  CHECK(losses[0].full == Approx(-std::log(0.5 / 4 + 0.5 * 4 / 11)));
  CHECK(losses[0].full + losses[1].full == Approx(-std::log(0.5 / 16 + 0.5 * 8 / 121)));
  CHECK(losses[2].full == 0);
}

TEST_CASE("every kind of model recovers known weights") {
  for (const BehaviourModel& truth :
       {known_model(Side::proposer, "selfish", {0.05}), known_model(Side::proposer, "social", {0.05, 0.02}),
        known_model(Side::proposer, "inequity", {0.08, 0.03, -0.02}), known_strategist()}) {
    check_recovery(truth, simulate_decisions(truth, known_responder(), 40, 4000, 1));
  }
  for (const BehaviourModel& truth : {known_model(Side::responder, "selfish", {0.5, 0.08}), known_responder(),
                                      known_model(Side::responder, "inequity", {0.8, 0.08, 0.03, -0.03})}) {
    check_recovery(truth, simulate_decisions(known_strategist(), truth, 40, 4000, 2));
  }
}

TEST_CASE("two types are recovered, and win the cross-validation") {
  const BehaviourModel truth{find_model_kind(Side::proposer, "social"),
                             {{0.5, {0.08, 0.05}}, {0.5, {0.08, -0.05}}}};
  const Decisions data = simulate_decisions(truth, known_responder(), 30, 450, 3);
  const BehaviourModel fitted = estimate_model({truth.kind, 2}, data).model.value();
  for (const BehaviourType& type : fitted.types) {
    CHECK(type.share == Approx(0.5).margin(0.05));
    CHECK(type.weights[0] == Approx(0.08).margin(0.02));
    CHECK(std::abs(type.weights[1]) == Approx(0.05).margin(0.015));
  }
  CHECK(fitted.types[0].weights[1] * fitted.types[1].weights[1] < 0);
  CHECK(validate_models({{truth.kind, 1}, {truth.kind, 2}}, data).value().best == 1);
}

TEST_CASE("each decision is held out once, from other people and other games") {
  Random random(4);
  const auto menu = small_menu();
  for (int trial = 0; trial < 40; ++trial) {
    const int people = 4 + random.below(40);
    const int games = 4 + random.below(trial % 2 == 0 ? 20 : 2000);
    Decisions data;
    for (int round = 0, rounds = 60 + random.below(2000); round < rounds; ++round) {
      const int game = random.below(games);
      for (const Side side : both_sides) data[side].push_back({3 * random.below(people), game, menu, 0});
    }
    std::vector<int> times_held(data.proposer.size());
    std::set<int> folds;
    for (const HeldOutBlock& block : held_out_blocks(data.proposer, 10, trial)) {
      folds.insert(block.fold);
      std::set<int> held_people;
      std::set<int> held_games;
      for (std::size_t i = 0; i < times_held.size(); ++i) {
        if (!block.holds(data.proposer[i])) continue;
        ++times_held[i];
        held_people.insert(data.proposer[i].person);
        held_games.insert(data.proposer[i].game);
      }
      const Decisions training = training_data(data, block);
      CHECK(training.proposer.size() >= std::min<std::size_t>(data.proposer.size() / 4, 1000));
      for (const Side side : both_sides) {
        CHECK(std::ranges::none_of(training[side], [&](const MenuChoice& used) {
          return held_people.contains(used.person) || held_games.contains(used.game);
        }));
      }
    }
    CHECK(folds.size() == std::min<std::size_t>(10, deciders(data.proposer).size()));
    CHECK(times_held == std::vector<int>(times_held.size(), 1));
  }
}

TEST_CASE("one person or one game leaves nothing to train on") {
  CHECK(held_out_blocks({{0, 0, small_menu(), 1}, {0, 1, small_menu(), 1}}, 10, 1).empty());
  CHECK(held_out_blocks({{0, 0, small_menu(), 1}, {1, 0, small_menu(), 1}}, 10, 1).empty());
}

TEST_CASE("cross-validation finds the strategic proposer, on any number of threads") {
  const Decisions data = simulate_decisions(known_strategist(), known_responder(), 20, 400, 5);
  const std::vector<ModelSpec> specs = model_specs(Side::proposer, 1);
  const Validation one = validate_models(specs, data, {.threads = 1}).value();
  CHECK(specs[one.best].name() == "strategic");
  CHECK(one.folds == 10);
  CHECK(one.training_share == Approx(0.9));
  CHECK(mean_full_loss(one.nested) < mean_full_loss(one.by_model[1]));
  CHECK(full_losses(validate_models(specs, data, {.threads = 3})->nested) == full_losses(one.nested));
  CHECK(full_losses(transfer_losses(specs[1], data, data).value()) == full_losses(one.by_model[1]));
}

TEST_CASE("a block's other decisions shape neither its models nor the choice among them") {
  // Near-selfish proposers, so that a little leak would tip the choice.
  Decisions data =
      simulate_decisions(known_model(Side::proposer, "selfish", {0.05}), known_responder(), 10, 100, 6);
  const std::vector<ModelSpec> specs = model_specs(Side::proposer, 1);
  const Validation before = validate_models(specs, data).value();
  for (std::size_t i = 1; i < data.proposer.size(); ++i) {
    if (data.proposer[i].person == 0) data.proposer[i].option = 0;
  }
  for (MenuChoice& answer : data.responder) {
    if (answer.person == 0 || answer.game % 10 == 0) answer.option = 1 - answer.option;
  }
  const Validation after = validate_models(specs, data).value();
  for (std::size_t i = 0; i < specs.size(); ++i) {
    CHECK(after.by_model[i][0].full == before.by_model[i][0].full);
    CHECK(after.by_model[i][1].full != before.by_model[i][1].full);
  }
  CHECK(after.nested[0].full == before.nested[0].full);
}

TEST_CASE("perfect prediction has no estimate, but can be trained and cross-validated") {
  const Decisions data =
      simulate_decisions(known_model(Side::proposer, "selfish", {100}), known_responder(), 10, 60, 7);
  CHECK(estimate_model({find_model_kind(Side::proposer, "selfish")}, data).status == FitStatus::separated);
  const Validation validation = validate_models(model_specs(Side::proposer, 2), data).value();
  for (const DecisionLosses& losses : validation.by_model) CHECK(std::isfinite(mean_full_loss(losses)));
  CHECK(mean_full_loss(validation.by_model[0]) < 0.5);
}
