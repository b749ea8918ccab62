#include "models/delegate/deliberation.hpp"

#include <algorithm>
#include <set>

#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

constexpr int yardstick_size = 32;
constexpr double negligible_utility = 0.001;
/// An owner is not asked what is this sure already.
constexpr double foregone_answer = 0.93;

OrdinalUtilities ordinal_among(std::vector<Outcome> outcomes, const PreferenceBelief& owner) {
  const auto count = static_cast<int>(outcomes.size());
  std::ranges::copy(owner.sample(yardstick_size), std::back_inserter(outcomes));
  return {owner.joint(outcomes), count};
}

bool owner_fell_silent(const View& view) {
  const auto* verdict = std::get_if<Verdict>(latest_on_preferences(view.asides, view.side));
  return verdict != nullptr && verdict->choice == Verdict::Choice::unanswered;
}

/// An elicitation's do not count: a refined profile follows each of its answers.
int questions_answered(const View& view) {
  int count = 0;
  for (const Aside& aside : view.asides) {
    if (std::holds_alternative<Elicited>(aside.remark)) count = 0;
    const auto* verdict = std::get_if<Verdict>(&aside.remark);
    if (verdict != nullptr && verdict->choice != Verdict::Choice::skipped) ++count;
  }
  return count;
}

std::set<std::pair<Outcome, Outcome>> pairs_asked(const View& view, const OutcomeNames& names) {
  std::set<std::pair<Outcome, Outcome>> asked;
  for (const Aside& aside : view.asides) {
    if (const auto* query = std::get_if<Query>(&aside.remark))
      asked.insert(std::minmax(names.find(query->first), names.find(query->second)));
  }
  return asked;
}

}  // namespace

Deliberation::Deliberation(const View& blind, const Outlook& opponent)
    : Deliberation(blind, opponent, PreferenceBelief::of_owner(blind)) {}

Deliberation::Deliberation(const View& blind, const Outlook& opponent, const PreferenceBelief& owner)
    : blind_(blind),
      names_(blind),
      horizon_(horizon_of(blind)),
      shortlist_(shortlist_for(blind, opponent, owner)),
      openings_(openings_of(shortlist_, blind, opponent, horizon_)),
      utilities_(ordinal_among(shortlist_, owner)),
      plan_(plan_for(openings_, utilities_.expected())) {}

std::optional<Query> Deliberation::question(const DelegateSettings& settings) const {
  if (!horizon_.time_to_ask || owner_fell_silent(blind_) ||
      questions_answered(blind_) >= settings.most_questions)
    return std::nullopt;
  const auto asked = pairs_asked(blind_, names_);
  std::optional<Query> best;
  double most = settings.question_cost + score_tolerance;
  for (int first = 1; first < std::ssize(shortlist_); ++first) {
    for (int second = 0; second < first; ++second) {
      const double chance = utilities_.chance_of_answer(first, second);
      if (std::max(chance, 1 - chance) > foregone_answer) continue;
      const double worth = worth_of_asking(openings_, utilities_, first, second, plan_.value);
      if (worth <= most || asked.contains(std::minmax(shortlist_[first], shortlist_[second]))) continue;
      most = worth;
      best = Query{names_.terms(shortlist_[first]), names_.terms(shortlist_[second])};
    }
  }
  return best;
}

/// Zero if nothing is worth offering. It starts high, since an offer that comes down tells the other side
/// what matters, and invites a concession in return.
int Deliberation::best_offer() const {
  const Eigen::ArrayXd& utilities = utilities_.expected();
  const auto offers = utilities.tail(utilities.size() - 1);
  if (horizon_.offers == 0 || offers.size() == 0 || offers.maxCoeff() < utilities[0]) return 0;
  const double kept = horizon_.offers > 1 ? 1 - horizon_.progress : 0;
  const double least = plan_.after_refusal + kept * (offers.maxCoeff() - plan_.after_refusal);
  const Eigen::ArrayXd gains = openings_.chances.col(0) * (utilities - plan_.after_refusal);
  int best = 0;
  for (int place = 1; place < utilities.size(); ++place) {
    if (place == openings_.standing || utilities[place] < least - score_tolerance) continue;
    if (best == 0 || gains[place] > gains[best]) best = place;
  }
  return best;
}

Act Deliberation::act() const {
  const Eigen::ArrayXd& utilities = utilities_.expected();
  const int offer = best_offer();
  if (const std::optional<int> standing = openings_.standing) {
    // Where it cannot tell the outcomes apart, it waits while waiting costs next to nothing.
    const double margin = horizon_.offers > 1 ? negligible_utility : -score_tolerance;
    const double bar =
        offer == 0 ? utilities[0] - score_tolerance : std::min(plan_.offering, utilities[offer]) + margin;
    if (utilities[*standing] > bar) return {ActKind::accept};
  }
  if (offer == 0) return {refusal_in(blind_)};
  return {ActKind::offer, names_.terms(shortlist_[offer])};
}

}  // namespace ctlab
