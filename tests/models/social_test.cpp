#include "models/choice/social.hpp"

#include <cmath>

#include "game/generator.hpp"
#include "game/random.hpp"
#include "models/choice/logit.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

std::vector<Payoffs> solved_games(int count) {
  std::vector<Payoffs> solved;
  for (const Game& game : generate_games({}, count, 1)) solved.push_back(solve(game));
  return solved;
}

LogitSummary fit_simulated_proposers(const std::vector<Payoffs>& games, double own, double other, Seed seed) {
  Random random(seed);
  Choices choices = social_choices();
  for (const Payoffs& payoffs : games) {
    std::vector<double> odds;
    odds.reserve(payoffs.scores.size());
    for (const BySide<Points>& scores : payoffs.scores) {
      odds.push_back(std::exp(own * scores.proposer + other * scores.responder));
    }
    add_social_choice(choices, choices.sets() % 16, payoffs, random.weighted(odds));
  }
  return fit_logit(choices);
}

}  // namespace

TEST_CASE("the fit recovers known weights from simulated choices") {
  const auto [own, other] = GENERATE(std::pair{0.088, 0.028}, std::pair{0.175, -0.067}, std::pair{0.02, 0.0});
  const LogitSummary fit = fit_simulated_proposers(solved_games(3000), own, other, 2);
  REQUIRE(fit.status == FitStatus::converged);
  for (const auto& [fitted, truth] :
       {std::pair{*fit.coefficients[0], own}, std::pair{*fit.coefficients[1], other}}) {
    CHECK(std::abs(fitted.estimate - truth) < 3 * fitted.se);
    CHECK(fitted.se < 0.1 * own);  // Or three of them would be an easy target.
  }
}

TEST_CASE("two standard errors cover the true weight in about 95% of small studies") {
  const std::vector<Payoffs> games = solved_games(96);
  int covered = 0;
  for (Seed seed = 0; seed < 400; ++seed) {
    const Coefficient other = fit_simulated_proposers(games, 0.04, 0.015, seed).coefficients[1].value();
    covered += std::abs(other.estimate - 0.015) < 1.96 * other.se ? 1 : 0;
  }
  CHECK(covered == Approx(380).margin(13));  // Three binomial standard deviations.
}

TEST_CASE("proposers who always take the most have no finite weights") {
  Choices choices = social_choices();
  for (const Payoffs& payoffs : solved_games(96)) {
    const auto most = std::ranges::max_element(payoffs.scores, {}, &BySide<Points>::proposer);
    add_social_choice(choices, 0, payoffs, static_cast<int>(most - payoffs.scores.begin()));
  }
  CHECK(fit_logit(choices).status == FitStatus::separated);
}

TEST_CASE("the named weights give back own and other, and no smaller ones do") {
  const auto [selfishness, helpfulness, competitiveness] = smallest_named_weights(8.8, 2.8);
  CHECK(selfishness + helpfulness + competitiveness == Approx(8.8));
  CHECK(helpfulness - competitiveness == Approx(2.8));
  CHECK(2 * selfishness - helpfulness - competitiveness == Approx(0).margin(1e-12));
}
