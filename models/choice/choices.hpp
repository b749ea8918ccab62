// Observed choices, laid out for fitting.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ctlab {

/// One choice. A row holds an alternative's features less the chosen one's, which is all that a logit depends
/// on, and which no shift of the features disturbs. Alternatives with equal features share a row, whose count
/// keeps the likelihood exact. The chosen alternative's row, all zeros, is not stored.
struct ChoiceSet {
  int subject = 0;
  int rows = 0;
  int ties = 1;  ///< Alternatives equal to the chosen one, itself included.
  /// The rows' counts, and then a column for each feature.
  std::shared_ptr<const double[]> values;

  [[nodiscard]] const double* counts() const { return values.get(); }
  [[nodiscard]] const double* column(int feature) const {
    return values.get() + static_cast<std::size_t>(feature + 1) * rows;
  }
};

/// Sets of alternatives with one chosen in each. Copies share the rows.
class Choices {
 public:
  explicit Choices(std::vector<std::string> features) : features_(std::move(features)) {}

  /// `alternatives` holds the features of each in turn. Subjects are numbered from 0; gaps do no harm.
  /// `counts`, if given, says how many equal alternatives each stands for; one of those was chosen.
  void add(int subject, std::span<const double> alternatives, int chosen, std::span<const int> counts = {});
  /// Adds a set of other choices with the same features, without copying its rows.
  void add(ChoiceSet set) { sets_.push_back(std::move(set)); }
  /// The given sets in that order, without copying their rows.
  [[nodiscard]] Choices subset(std::span<const int> sets) const;
  /// A copy with only the given features.
  [[nodiscard]] Choices with_features(std::span<const int> features) const;

  [[nodiscard]] const std::vector<std::string>& features() const { return features_; }
  [[nodiscard]] int width() const { return static_cast<int>(features_.size()); }
  [[nodiscard]] int sets() const { return static_cast<int>(sets_.size()); }
  [[nodiscard]] const ChoiceSet& set(int set) const { return sets_[set]; }
  [[nodiscard]] int subject(int set) const { return sets_[set].subject; }

 private:
  std::vector<std::string> features_;
  std::vector<ChoiceSet> sets_;
};

/// The subjects who have sets, numbered without gaps.
struct SubjectIndex {
  explicit SubjectIndex(const Choices& choices);

  std::vector<int> subjects;  ///< Rising.
  std::vector<int> of_set;    ///< Places in `subjects`.

  [[nodiscard]] int size() const { return static_cast<int>(subjects.size()); }
};

}  // namespace ctlab
