#include "lab-client/preferences/notes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ctlab::client {
namespace {

constexpr double rounding = 1e-6;
/// In steps of an interest's rating: what a trend counts, and an issue that no interest bears on.
constexpr double least_pull = 0.25;

double spread_of(const std::vector<double>& numbers) {
  const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
  return *most - *least;
}

bool nearly_equal(double first, double second) { return std::abs(first - second) < rounding; }

std::vector<double> pull_of_values(const Notes& notes, const Brief& brief, std::size_t issue) {
  std::vector<double> pull(brief.domain.issues()[issue].values.size());
  const int trend = issue < brief.trends.size() ? brief.trends[issue] : 0;
  const double steps = std::max(1.0, static_cast<double>(pull.size()) - 1);
  for (std::size_t value = 0; value < pull.size(); ++value) {
    pull[value] = least_pull * trend * static_cast<double>(value) / steps;
    for (std::size_t i = 0; i < brief.interests.size(); ++i)
      pull[value] += notes.interests[i] * brief.interests[i].served[issue][value];
  }
  return pull;
}

double heaviest(const Profile& profile) {
  return std::max(rounding, *std::max_element(profile.weights.begin(), profile.weights.end()));
}

/// A profile keeps only the weights' ratios. This is the factor that makes the most of them the suggested.
double likeliest_scale(const Notes& notes, const Profile& profile) {
  double best = 1 / heaviest(profile);
  int most = 0;
  for (std::size_t tried = 0; tried < notes.issues.size(); ++tried) {
    const double scale =
        notes.issues[tried].importance.suggested / std::max(rounding, profile.weights[tried]);
    if (scale < rounding || scale * heaviest(profile) > 1 + rounding) continue;
    int agreeing = 0;
    for (std::size_t i = 0; i < notes.issues.size(); ++i)
      agreeing += nearly_equal(scale * profile.weights[i], notes.issues[i].importance.suggested) ? 1 : 0;
    if (agreeing > most) best = scale;
    most = std::max(most, agreeing);
  }
  return best;
}

/// The ratings of the issues whose ratios come nearest to the weights'.
std::vector<int> ratings_like(const Profile& profile) {
  std::vector<int> best;
  double least_error = 0;
  for (int top = 1; top <= Elicited::max_rating; ++top) {
    std::vector<int> ratings(profile.weights.size());
    double error = 0;
    for (std::size_t i = 0; i < ratings.size(); ++i) {
      const double share = profile.weights[i] / heaviest(profile);
      ratings[i] = static_cast<int>(std::lround(share * top));
      error += std::abs(share - static_cast<double>(ratings[i]) / top);
    }
    if (best.empty() || error < least_error - rounding) {
      best = ratings;
      least_error = error;
    }
  }
  return best;
}

template <class Set>
void set_levels(Notes& notes, const Profile& profile, double scale, const Set& set) {
  for (std::size_t i = 0; i < notes.issues.size(); ++i) {
    IssueNote& note = notes.issues[i];
    set(note.importance, profile.weights[i] * scale);
    for (std::size_t value = 0; value < note.values.size(); ++value)
      set(note.values[value], profile.evaluations[i][value]);
  }
}

/// Whatever differs from the suggestions must have been set by hand.
Notes restored_notes(const Elicited& entered, const Brief& brief) {
  Notes notes = fresh_notes(brief);
  std::copy(entered.interests.begin(), entered.interests.end(), notes.interests.begin());
  if (brief.interests.empty()) notes.interests = ratings_like(entered.profile);
  suggest(notes, brief);
  set_levels(notes, entered.profile, likeliest_scale(notes, entered.profile),
             [](Rating& rating, double level) {
               if (!nearly_equal(level, rating.suggested)) rating.by_hand = level;
             });
  return notes;
}

/// The answers are the person's own, so they move what was set by hand too.
void take_refinement(Notes& notes, const Profile& refined) {
  double total = 0;
  for (const IssueNote& note : notes.issues) total += level_of(note.importance);
  const double scale = std::min(std::max(total, 1.0), 1 / heaviest(refined));
  set_levels(notes, refined, scale, [](Rating& rating, double level) {
    if (rating.by_hand) {
      rating.by_hand = level;
    } else {
      rating.learned = level - rating.suggested;
    }
  });
}

int answers_before(const View& view, std::size_t end) {
  int answers = 0;
  while (end-- > 0) {
    const Remark& remark = view.asides[end].remark;
    if (const auto* entered = std::get_if<Elicited>(&remark); entered != nullptr && !entered->refined) break;
    const auto* verdict = std::get_if<Verdict>(&remark);
    if (verdict != nullptr && verdict->choice <= Verdict::Choice::equal) ++answers;
  }
  return answers;
}

}  // namespace

double level_of(const Rating& rating) {
  return std::clamp(rating.by_hand.value_or(rating.suggested + rating.learned), 0.0, 1.0);
}

int interest_count(const Brief& brief) {
  return static_cast<int>(brief.interests.empty() ? brief.domain.issues().size() : brief.interests.size());
}

double stake_in(const Interest& interest, int issue) { return spread_of(interest.served[issue]); }

Notes fresh_notes(const Brief& brief) {
  Notes notes{std::vector<int>(interest_count(brief), 1),
              std::vector<IssueNote>(brief.domain.issues().size())};
  for (std::size_t i = 0; i < notes.issues.size(); ++i)
    notes.issues[i].values.resize(brief.domain.issues()[i].values.size());
  suggest(notes, brief);
  return notes;
}

void suggest(Notes& notes, const Brief& brief) {
  double greatest = least_pull;
  for (std::size_t i = 0; i < notes.issues.size(); ++i) {
    IssueNote& note = notes.issues[i];
    const std::vector<double> pull = pull_of_values(notes, brief, i);
    const double least = *std::min_element(pull.begin(), pull.end());
    const double spread = spread_of(pull);
    for (std::size_t value = 0; value < pull.size(); ++value)
      note.values[value].suggested = spread > rounding ? (pull[value] - least) / spread : 0.5;
    note.importance.suggested = brief.interests.empty() ? notes.interests[i] : std::max(spread, least_pull);
    greatest = std::max(greatest, note.importance.suggested);
  }
  if (brief.interests.empty()) greatest = Elicited::max_rating;
  for (IssueNote& note : notes.issues) note.importance.suggested /= greatest;
}

Elicited elicited_from(const Notes& notes, const Brief& brief) {
  Elicited entered;
  if (!brief.interests.empty()) entered.interests = notes.interests;
  Profile& profile = entered.profile;
  profile.reservation = std::clamp(brief.own.reservation, 0.0, 1.0);
  profile.discount = brief.own.discount;
  for (const IssueNote& note : notes.issues) {
    profile.weights.push_back(level_of(note.importance));
    std::vector<double>& evaluations = profile.evaluations.emplace_back(note.values.size());
    std::transform(note.values.begin(), note.values.end(), evaluations.begin(), level_of);
  }
  const double total = std::accumulate(profile.weights.begin(), profile.weights.end(), 0.0);
  for (double& weight : profile.weights)
    weight = total > 0 ? weight / total : 1 / static_cast<double>(notes.issues.size());
  return entered;
}

bool says_the_same(const Elicited& first, const Elicited& second) {
  const auto alike = [](const std::vector<double>& a, const std::vector<double>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), nearly_equal);
  };
  const Profile& a = first.profile;
  const Profile& b = second.profile;
  return first.interests == second.interests && alike(a.weights, b.weights) &&
         std::equal(a.evaluations.begin(), a.evaluations.end(), b.evaluations.begin(), b.evaluations.end(),
                    alike);
}

void follow_asides(PreferenceState& state, const View& view) {
  const Brief& brief = *view.brief;
  if (!state.notes) state.notes = fresh_notes(brief);
  Notes& notes = *state.notes;
  for (; state.heard < view.asides.size(); ++state.heard) {
    const auto* said = std::get_if<Elicited>(&view.asides[state.heard].remark);
    if (said == nullptr) continue;
    if (said->refined) {
      if (answers_before(view, state.heard) > 0) take_refinement(notes, said->profile);
    } else if (state.saving) {
      // The notes may be ahead of it already.
      state.saving = false;
    } else if (!says_the_same(*said, elicited_from(notes, brief))) {
      notes = restored_notes(*said, brief);
    }
  }
}

int answers_since_entry(const View& view) { return answers_before(view, view.asides.size()); }

std::vector<Outcome> example_outcomes(const Domain& domain) {
  // A Latin hypercube: with a prime count, each issue runs through its values in an order of its own.
  constexpr int count = 7;
  std::vector<Outcome> outcomes(std::min(count, domain.outcome_count()));
  std::iota(outcomes.begin(), outcomes.end(), 0);
  if (domain.outcome_count() <= count) return outcomes;
  for (Outcome& outcome : outcomes) {
    const int example = outcome;
    for (int i = 0; i < static_cast<int>(domain.issues().size()); ++i) {
      const int place = (example * (i % (count - 1) + 1) + 3 * i * i) % count;
      const int last = static_cast<int>(domain.issues()[i].values.size()) - 1;
      outcome = domain.changed(outcome, i, (place * last + count / 2) / (count - 1));
    }
  }
  std::sort(outcomes.begin(), outcomes.end());
  outcomes.erase(std::unique(outcomes.begin(), outcomes.end()), outcomes.end());
  return outcomes;
}

Outcome favourite_outcome(const Domain& domain, const Profile& profile) {
  std::vector<int> values;
  values.reserve(profile.evaluations.size());
  for (const std::vector<double>& liked : profile.evaluations)
    values.push_back(static_cast<int>(std::max_element(liked.begin(), liked.end()) - liked.begin()));
  return domain.outcome_with(values);
}

}  // namespace ctlab::client
