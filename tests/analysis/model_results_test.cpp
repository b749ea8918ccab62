#include "analysis/results/model_results.hpp"

#include <cmath>

#include "analysis/results/model_json.hpp"
#include "game/generator.hpp"
#include "game/random.hpp"
#include "models/behaviour/model_kinds.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

/// Sixteen proposers in each condition play the same games, with own = 0.04 and the condition's `other`.
Rounds social_conditions(const std::vector<double>& others) {
  Rounds data{.sessions = {{.id = "s"}}};
  for (const Game& game : generate_games({}, 96, 1)) data.games.push_back({game, solve(game)});
  Random random(1);
  for (std::size_t condition = 0; condition < others.size(); ++condition) {
    const std::string name(1, static_cast<char>('a' + condition));
    for (int game = 0; game < 96; ++game) {
      const Payoffs& payoffs = data.games[game].payoffs;
      std::vector<double> odds(payoffs.scores.size());
      std::ranges::transform(payoffs.scores, odds.begin(), [&](BySide<Points> scores) {
        return std::exp(0.04 * scores.proposer + others[condition] * scores.responder);
      });
      Round round{.group = name, .condition = name, .game = game};
      round.people = {name + std::to_string(game % 16), name + std::to_string((game + 1) % 16)};
      round.exchange = random.weighted(odds);
      if (round.exchange != payoffs.exchanges.empty_index()) {
        round.offer = Offer::made;
        round.response = random.chance(0.7) ? Response::accept : Response::reject;
      }
      data.rounds.push_back(round);
    }
  }
  return data;
}

}  // namespace

TEST_CASE("the models' weights are recovered, and training in the wrong condition costs") {
  const std::vector<double> others{0.03, -0.02, 0.03};
  const Rounds data = social_conditions(others);
  const ModelResults results = fit_models(split_into_arms(data));
  for (int i = 0; i < 3; ++i) {
    const ConditionModels& models = results.conditions[i];
    for (const SocialEstimate& social : {models.likelihood, models.bootstrap}) {
      CHECK(*social.other.estimate == Approx(others[i]).margin(0.01));
      CHECK(social.other.interval->low < *social.other.estimate);
      CHECK(social.other.interval->high > *social.other.estimate);
      CHECK(social.other.interval->low * social.other.interval->high > 0);
    }
    CHECK(*models.pairwise.other.estimate * others[i] > 0);
    int classed = 0;
    for (const DependencyWeights& part : models.by_dependency) classed += part.social.choices;
    CHECK(classed == 96);

    REQUIRE(models.proposers.models.size() == model_specs(Side::proposer, 2).size());
    const HeldOutLoss selfish = models.proposers.models[0].held_out.value();
    const HeldOutLoss social = models.proposers.models[1].held_out.value();
    CHECK(selfish.excess - social.excess == Approx(selfish.full - social.full));
    CHECK(selfish.full > social.full);
    CHECK(social.full < social.full_chance);
    CHECK(social.pair < social.pair_chance);
    CHECK(models.proposers.nested->full < selfish.full);
    CHECK(results.transfer.loss[i][i]->full == social.full);
  }
  CHECK(results.transfer.loss[0][1]->excess_interval->low > 0);
  CHECK(results.transfer.loss[1][0]->excess_interval->low > 0);
  CHECK(std::abs(results.transfer.loss[2][0]->excess) < 0.1);
}

TEST_CASE("the social model expects the benefits that were chosen") {
  const Rounds data = social_conditions({0.03});
  const ModelResults results = fit_models(split_into_arms(data), {.quick = true});
  const std::vector<OfferProfile>& profiles = results.conditions[0].offers.profiles;
  REQUIRE(profiles.size() == 5);
  REQUIRE(profiles[2].source == "social");
  // These are the likelihood's first-order conditions.
  for (const Side side : both_sides) {
    CHECK(profiles[2].mean_benefit[side] * (1 - profiles[2].no_offer) ==
          Approx(profiles[0].mean_benefit[side] * (1 - profiles[0].no_offer)));
  }
  CHECK_FALSE(results.conditions[0].proposers.models[1].held_out);
  CHECK(results.transfer.conditions.empty());
}

TEST_CASE("the observed offers of the worked rounds") {
  const Rounds data = testing::worked(testing::worked_rounds);
  const ModelResults results = fit_models(split_into_arms(data));
  const ConditionModels& task = results.conditions[0];
  CHECK(task.proposers.decisions == 5);
  CHECK(task.responders.decisions == 3);
  // (105, 0), (105, 105), (95, 115) and (105, 0), and one choice of no offer.
  const OfferProfile& observed = task.offers.profiles.at(0);
  CHECK(observed.no_offer == Approx(0.2));
  CHECK(observed.mean_benefit == BySide<double>{102.5, 55});
  CHECK(observed.ahead == BySide<double>{0.5, 0.25});
  CHECK(observed.responder_no_worse == 1);
  CHECK(task.offers.first_edge == -140);
  CHECK(task.offers.bin_width == 20);
  CHECK(observed.histogram.responder.at(7) == 0.5);
  CHECK(observed.histogram.responder.at(12) == 0.5);
}

TEST_CASE("with too little data the models say what is missing") {
  const Rounds data = testing::worked(R"(condition,game,proposer,responder,offer,give,take,response
one,a,p1,p2,made,R,G,timeout
lost,a,q1,q2,timeout,,,
)");
  json::Value value;
  add_models_json(value, fit_models(split_into_arms(data)));
  const json::Value& one = value["conditions"]["one"]["models"];
  CHECK(one["proposers"]["models"].size() == 3);
  CHECK_THAT(one["proposers"]["notes"].dump(), Mentions("cross-validation needs"));
  CHECK_THAT(one["proposers"]["notes"].dump(), Mentions("the strategic model needs"));
  CHECK(one["bootstrap"]["own"]["interval"].is_null());
  CHECK(one["bootstrap"]["why_not"].is_string());
  CHECK(one["offers"]["profiles"][0]["mean_benefit"]["proposer"] == 105);
  const json::Value& lost = value["conditions"]["lost"]["models"];
  CHECK_THAT(lost["proposers"]["notes"].dump(), Mentions("no participant made a decision"));
  CHECK(lost["offers"].is_null());
  CHECK(value["transfer"].size() == 1);
  CHECK(value["transfer"][0]["loss"].is_null());
}
