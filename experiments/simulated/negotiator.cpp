#include "experiments/simulated/negotiator.hpp"

#include <cmath>

#include "game/random.hpp"
#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

constexpr double demand_noise = 0.04;  // The standard deviation of a turn's share.
constexpr double demand_width = 0.1;   // It considers offers worth up to this share more than it asks.
constexpr double poor_share = 0.25;
constexpr double chance_of_ending = 0.5;  // In each of its turns, once its patience has ended.

Outcome considerate_offer(const Outlook& outlook, const OwnStakes& stakes, double share, int care,
                          Random& random) {
  const int end = count_reaching(outlook, stakes, stakes.at(share));
  const int better =
      share + demand_width >= 1 ? 0 : count_reaching(outlook, stakes, stakes.at(share + demand_width));
  const int begin = std::min(better, end - 1);
  const auto draw = [&] { return outlook.ranked()[begin + random.below(end - begin)]; };
  const std::vector<double>& theirs = outlook.other();
  Outcome chosen = draw();
  for (int compared = 1; compared < care; ++compared) {
    if (const Outcome next = draw(); theirs[next] > theirs[chosen]) chosen = next;
  }
  return chosen;
}

}  // namespace

Act Negotiator::act(const Outlook& outlook, const View& view, const wire::Counsel* counsel, Seed seed) const {
  if (counsel != nullptr && may(view, counsel->act) && Random(derive(seed, "heed")).chance(heed))
    return counsel->as_act();

  Random random(seed);
  const Course& course = *view.course;
  const OwnStakes stakes(outlook, view);
  const double weariness = std::clamp(1.0 * course.turns_used / patience, course.progress, 1.0);
  const double share =
      ambition - (ambition - limit) * std::pow(weariness, 1 / exponent) + demand_noise * random.normal();
  if (stakes.offer_reaches(stakes.at(share))) return {ActKind::accept};

  const bool poor = !stakes.offer_reaches(stakes.at(poor_share));
  const bool ends = !may(view, ActKind::offer) || !stakes.worth_bidding() ||
                    (weariness == 1 && random.chance(chance_of_ending));
  if (ends) {
    const bool settles = stakes.offer_reaches(stakes.no_deal) && (!poor || random.chance(0.5));
    return {settles ? ActKind::accept : refusal_in(view)};
  }
  if (poor && course.turns_used >= 4 && random.chance(temper)) return {ActKind::walk_away};
  return {ActKind::offer, outlook.terms(considerate_offer(outlook, stakes, share, care, random))};
}

Negotiator draw_negotiator(Seed seed, std::string_view label) {
  Random random(derive(seed, "negotiator", label));
  const auto between = [&](double least, double most) { return least + (most - least) * random.uniform(); };
  return {.ambition = between(0.85, 1),
          .limit = between(0.35, 0.65),
          .exponent = std::exp2(between(-1.5, 0.5)),
          .patience = 12 + random.below(9),
          .care = 1 + random.below(8),
          .temper = between(0, 0.06),
          .heed = between(0.4, 0.9)};
}

}  // namespace ctlab
