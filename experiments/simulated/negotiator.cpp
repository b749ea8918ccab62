#include "experiments/simulated/negotiator.hpp"

#include <array>
#include <cmath>

#include "game/claims.hpp"
#include "game/random.hpp"
#include "models/agents/arguments.hpp"
#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

constexpr double demand_noise = 0.04;  // The standard deviation of a turn's share.
constexpr double demand_width = 0.1;   // It considers offers worth up to this share more than it asks.
constexpr double poor_share = 0.25;
constexpr double chance_of_ending = 0.5;  // In each of its turns, once its patience has ended.
constexpr double waning_curiosity = 0.3;  // What each of its questions leaves of the chance of another.
constexpr double yields_to_doubt = 0.2;
constexpr double admits_lie = 0.5;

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

Act simulated_reason(const Negotiator& person, const Outlook& outlook, const View& view, Random& random) {
  if (!random.chance(person.openness)) return {ActKind::withhold};
  if (!view.course->truthful && random.chance(person.dishonesty))
    return answer_to_question(outlook, view, Candour::lying);
  constexpr std::array kinds{Claim::Kind::goal, Claim::Kind::goal, Claim::Kind::problem, Claim::Kind::threat};
  const Claim::Kind kind = kinds.at(random.below(kinds.size()));
  if (const std::optional<Claim> claim = reason_worth_giving(outlook, view, kind))
    return {.kind = ActKind::inform, .claim = *claim};
  return answer_to_question(outlook, view, Candour::truthful);
}

Act simulated_defence(const Outlook& outlook, const View& view, Score target, Random& random) {
  if (view.history.back().act.has_terms())
    return {worth_conceding(outlook, view, target) ? ActKind::concede : ActKind::insist};
  const double yielding = is_true(view, *latest_claim(view.history)) ? yields_to_doubt : admits_lie;
  return {random.chance(yielding) ? ActKind::concede : ActKind::insist};
}

/// A question or an attack, if it feels like one.
std::optional<Act> simulated_challenge(const Negotiator& person, const Outlook& outlook, const View& view,
                                       Random& random) {
  if (may(view, ActKind::ask_reason)) {
    const auto asked = std::ranges::count(view.history, Move{view.side, {ActKind::ask_reason}});
    if (random.chance(person.curiosity * std::pow(waning_curiosity, asked))) return Act{ActKind::ask_reason};
  }
  if (!may(view, ActKind::attack)) return std::nullopt;
  if (random.chance(person.pugnacity)) {
    if (const std::optional<Outcome> alternative = best_alternative(outlook, view, 1 - person.limit / 2))
      return Act{ActKind::attack, outlook.terms(*alternative)};
  }
  if (random.chance(person.suspicion / (view.course->truthful ? 3 : 1))) return Act{ActKind::attack};
  return std::nullopt;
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
  if (may(view, ActKind::inform)) return simulated_reason(*this, outlook, view, random);
  if (must_reply(view)) return simulated_defence(outlook, view, stakes.at(share), random);
  if (stakes.offer_reaches(stakes.at(share))) return {ActKind::accept};
  if (const std::optional<Act> challenge = simulated_challenge(*this, outlook, view, random))
    return *challenge;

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
          .heed = between(0.4, 0.9),
          .curiosity = between(0.1, 0.7),
          .openness = between(0.4, 1),
          .dishonesty = between(0, 0.5),
          .pugnacity = between(0.4, 0.9),
          .suspicion = between(0, 0.4)};
}

}  // namespace ctlab
