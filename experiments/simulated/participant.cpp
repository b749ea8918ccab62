#include "experiments/simulated/participant.hpp"

#include <algorithm>
#include <cmath>

#include "experiments/simulated/temperament.hpp"
#include "game/error.hpp"
#include "game/payoffs.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// What the Path Finder lets a person work out, one exchange at a time.
std::vector<Option> work_out_options(const Game& game, Side side) {
  const Payoffs payoffs = solve(game);
  const int no_deal = payoffs.exchanges.empty_index();
  std::vector<Option> options;
  options.reserve(payoffs.scores.size());
  for (int index = 0; index < payoffs.exchanges.size(); ++index) {
    const BySide<Points> scores = payoffs.scores[index];
    options.push_back({payoffs.exchanges.at(index), static_cast<Score>(scores[side]),
                       static_cast<Score>(scores[other(side)]), index == no_deal});
  }
  return options;
}

/// The options of a view, with benefits in place of scores.
std::vector<Option> benefits_in(const View& view) {
  std::vector<Option> options =
      view.options.empty() && view.game ? work_out_options(*view.game, view.side) : view.options;
  const auto found =
      std::find_if(options.begin(), options.end(), [](const Option& one) { return one.no_deal; });
  if (found == options.end()) throw InputError("the view does not show the scores without a deal");
  const Option no_deal = *found;
  for (Option& option : options) {
    option.own -= no_deal.own;
    option.other -= no_deal.other;
  }
  return options;
}

Seed mix_in_options(Seed seed, const std::vector<Option>& options) {
  const auto thousandths = [](Score score) { return static_cast<std::int64_t>(std::llround(score * 1000)); };
  for (const Option& option : options)
    seed = derive(seed, thousandths(option.own), thousandths(option.other));
  return seed;
}

Act simulated_offer(const Temperament& person, const std::vector<Option>& options, Seed seed) {
  std::vector<double> weights;
  weights.reserve(options.size());
  for (const Option& option : options) {
    weights.push_back(person.appeal(option.own, option.other, person.chance_of_accepting(option.other)));
  }
  const double highest = *std::max_element(weights.begin(), weights.end());
  for (double& weight : weights) weight = std::exp(weight - highest);
  const Option& chosen = options[Random(seed).weighted(weights)];
  return chosen.no_deal ? Act{ActKind::pass} : Act{ActKind::offer, chosen.terms};
}

Act simulated_response(const Temperament& person, const std::vector<Option>& options, Terms offer,
                       Seed seed) {
  if (auto* exchange = std::get_if<Exchange>(&offer)) *exchange = exchange->net();
  const auto offered =
      std::find_if(options.begin(), options.end(), [&](const Option& one) { return one.terms == offer; });
  if (offered == options.end()) throw InputError("the offer is not among the choices of the view");
  Random random(derive(seed, offered - options.begin()));
  return {random.chance(person.chance_of_accepting(offered->own)) ? ActKind::accept : ActKind::reject};
}

}  // namespace

Act simulated_act(const Populations& populations, Seed seed, std::string_view label, const View& view) {
  if (view.legal.empty()) throw InputError("a simulated participant was asked to act out of turn");
  const Temperament person = draw_temperament(populations[static_cast<std::size_t>(view.kind)], seed, label);
  const std::vector<Option> options = benefits_in(view);
  const Seed choice = mix_in_options(derive(seed, "choice", label), options);
  const Terms* offer = view.standing_offer();
  const bool responding =
      std::find(view.legal.begin(), view.legal.end(), ActKind::accept) != view.legal.end();
  if (responding && offer != nullptr) return simulated_response(person, options, *offer, choice);
  return simulated_offer(person, options, choice);
}

}  // namespace ctlab
