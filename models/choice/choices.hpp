// Observed choices, laid out for fitting.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace ctlab {

/// Sets of alternatives with one chosen in each. A row holds an alternative's features less the chosen
/// one's, which is all that a logit depends on, and which no shift of the features disturbs. Alternatives
/// with equal features share a row, whose offset log(count) keeps the likelihood exact.
class Choices {
 public:
  explicit Choices(std::vector<std::string> features) : features_(std::move(features)) {}

  /// `alternatives` holds the features of each in turn. Subjects are numbered from 0; gaps do no harm.
  void add(int subject, std::span<const double> alternatives, int chosen);

  [[nodiscard]] const std::vector<std::string>& features() const { return features_; }
  [[nodiscard]] int width() const { return static_cast<int>(features_.size()); }
  [[nodiscard]] int sets() const { return static_cast<int>(subjects_.size()); }
  [[nodiscard]] int subject(int set) const { return subjects_[set]; }
  /// The rows of a set run up to the first row of the next; `set` may be `sets()`.
  [[nodiscard]] std::size_t first_row(int set) const { return first_rows_[set]; }
  /// `width()` values a row.
  [[nodiscard]] std::span<const double> differences() const { return differences_; }
  [[nodiscard]] std::span<const double> offsets() const { return offsets_; }

 private:
  std::vector<std::string> features_;
  std::vector<double> differences_;
  std::vector<double> offsets_;
  std::vector<std::size_t> first_rows_{0};
  std::vector<int> subjects_;
};

}  // namespace ctlab
