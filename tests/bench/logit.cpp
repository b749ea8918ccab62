// The speed of the fitting engine, on one core. Exits with 1 if a target is missed.
#include <algorithm>
#include <cmath>
#include <cstdio>

#include "game/generator.hpp"
#include "game/payoffs.hpp"
#include "game/random.hpp"
#include "models/choice/mixture.hpp"
#include "models/choice/pairwise.hpp"
#include "models/choice/resampling.hpp"
#include "tests/bench/timing.hpp"

namespace {

using namespace ctlab;

struct Menu {
  std::vector<double> features;
  int chosen = 0;
};

constexpr int choices_a_subject = 12;

/// Both players' benefits from 256 exchanges, with `noise` added so that none merge. Every third subject
/// minds the other's gain, and the rest value it.
std::vector<Menu> simulated_menus(int count, double noise) {
  Random random(1);
  std::vector<Menu> menus;
  for (Game& game : generate_games({}, count, 1)) {
    game.players.proposer.chips = Chips::parse("RRRGGG");
    game.players.responder.chips = Chips::parse("BBBYYY");
    const Payoffs payoffs = solve(game);
    const double other_weight = menus.size() / choices_a_subject % 3 == 0 ? -0.02 : 0.02;
    Menu menu;
    std::vector<double> odds;
    for (int exchange = 0; exchange < payoffs.exchanges.size(); ++exchange) {
      const double own = payoffs.benefit(exchange).proposer + noise * random.uniform();
      const double other = payoffs.benefit(exchange).responder + noise * random.uniform();
      menu.features.insert(menu.features.end(), {own, other});
      odds.push_back(std::exp(0.05 * own + other_weight * other));
    }
    menu.chosen = random.weighted(odds);
    menus.push_back(std::move(menu));
  }
  return menus;
}

Choices choices_from(const std::vector<Menu>& menus, int count) {
  Choices choices({"own", "other"});
  for (int set = 0; set < count; ++set)
    choices.add(set / choices_a_subject, menus[set].features, menus[set].chosen);
  return choices;
}

/// Returns the time of the fit, or infinity if it did not converge.
double report_large(const char* name, const std::vector<Menu>& menus, int count) {
  const double adding = milliseconds_for([&] { return choices_from(menus, count); });
  const Choices choices = choices_from(menus, count);
  LogitSummary fit;
  const double fitting = milliseconds_for([&] { fit = fit_logit(choices); });
  double rows = 0;
  for (int set = 0; set < count; ++set) rows += choices.set(set).rows + 1;
  std::printf("%-11s %6d sets of %zu, %5.1f different: merge %6.1f ms, fit %6.1f ms in %d steps\n", name,
              count, menus[0].features.size() / 2, rows / count, adding, fitting, fit.iterations);
  return fit.status == FitStatus::converged ? fitting : INFINITY;
}

void report_small(const Choices& choices) {
  const auto report = [&](const char* name, auto work) {
    std::printf("%d sets, %-32s %7.2f ms\n", choices.sets(), name, milliseconds_for(work));
  };
  const std::vector<ChoiceFold> folds = folds_by_subject(choices, 10, 1);
  report("one fit", [&] { return fit_logit(choices); });
  report("the pairwise estimator", [&] { return fit_pairwise(choices); });
  report("two types from 10 starts", [&] { return fit_mixture(choices, {.threads = 1}); });
  report("ten folds of the same", [&] { return cross_validate(choices, folds, {.types = 2, .threads = 1}); });
  report("1000 resamples", [&] { return bootstrap_logit(choices, {.threads = 1}); });
}

}  // namespace

int main() {
  std::vector<Menu> menus = simulated_menus(20'000, 0);
  const double tenth = report_large("payoffs", menus, 2'000);
  const double whole = report_large("payoffs", menus, 20'000);
  report_small(choices_from(menus, 192));
  menus = simulated_menus(20'000, 1);
  report_large("continuous", menus, 2'000);
  report_large("continuous", menus, 20'000);
  std::printf("targets: 20000 sets of payoffs fit in 100 ms, and in 15 times the time of 2000 (%.1f)\n",
              whole / tenth);
  return whole <= 100 && whole <= 15 * tenth ? 0 : 1;
}
