#include "models/preferences/refinement.hpp"

#include <algorithm>
#include <cmath>

#include "game/error.hpp"
#include "models/preferences/preference_belief.hpp"
#include "models/preferences/testimony.hpp"

namespace ctlab {

namespace {

/// For one request; the person may ask again.
constexpr int most_refining_questions = 10;
/// In a domain of few outcomes, questions soon only repeat what is known.
constexpr double least_refining_gain = 0.002;

bool gave_an_answer(Verdict::Choice choice) {
  return choice != Verdict::Choice::skipped && choice != Verdict::Choice::unanswered;
}

/// Further digits would only fill the log.
void round_shares(std::vector<double>& shares) {
  for (double& share : shares) share = std::round(share * 1e4) / 1e4;
}

}  // namespace

std::vector<Remark> refine_profile(const View& view) {
  const Testimony told = testimony_of(view);
  if (told.entered == nullptr || !view.brief) throw InputError("there is no profile to refine");
  const PreferenceBelief belief = PreferenceBelief::of_owner(view);
  Elicited refined{told.entered->interests, told.entered->profile, false, true};
  if (std::ranges::any_of(told.answers, [](const auto& answer) { return gave_an_answer(answer.second); })) {
    Profile learned = belief.profile();
    round_shares(learned.weights);
    for (std::vector<double>& evaluations : learned.evaluations) round_shares(evaluations);
    refined.profile.weights = learned.weights;
    refined.profile.evaluations = learned.evaluations;
  }
  std::vector<Remark> remarks{refined};
  if (std::ssize(told.answers) >= most_refining_questions) return remarks;
  if (!told.answers.empty() && !gave_an_answer(told.answers.back().second)) return remarks;
  const std::optional<PreferenceBelief::Question> question = belief.best_question();
  if (question && (told.answers.empty() || question->gain >= least_refining_gain))
    remarks.emplace_back(Query{Bid{question->first}, Bid{question->second}});
  return remarks;
}

}  // namespace ctlab
