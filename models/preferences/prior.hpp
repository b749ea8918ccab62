// What is believed of outcomes' worths before any answer: a mean, and a covariance for each pair.
#pragma once

#include <array>

#include "game/domain.hpp"
#include "game/seed.hpp"

namespace ctlab {

/// Answers that cancel out leave a remainder, which a scale from 0 to 1 would blow up. This removes it.
void level_if_tied(std::vector<double>& worths);

/// One digit of an outcome's number: an issue, a colour of chips, or a table's cell.
struct WorthAxis {
  int issue = 0;
  int size = 0;
  int stride = 1;
  int trend = 0;              ///< As in `Brief`.
  std::vector<double> means;  ///< By value, around 0.
  /// The variances of a worth for each value, of a slope over the values, and of a random walk along them.
  double separate = 0;
  double slope = 0;
  double walk = 0;

  [[nodiscard]] int value_of(Outcome outcome) const { return outcome / stride % size; }
  /// From -1/2 to 1/2.
  [[nodiscard]] double place(int value) const { return (value + 0.5) / size - 0.5; }
  [[nodiscard]] double covariance(int a, int b) const;
  /// Of `worths` by outcome, or by value with a stride of 1: takes the mean of the nearest monotonic
  /// functions above and below.
  void follow_trend(std::vector<double>& worths, int step) const;
};

class WorthPrior {
 public:
  /// Axes of one value are left out, and no more of two or more fit a domain.
  static constexpr int max_axes = 24;
  static_assert(Domain::max_outcomes < 1 << max_axes);

  /// An outcome with its value on each axis.
  struct Point {
    Outcome outcome = 0;  ///< Negative for no deal.
    std::array<int, max_axes> values{};
  };
  /// A multiple of each outcome's covariance with a point.
  struct Term {
    const Point* point;
    double weight;
  };

  WorthPrior(const Domain& domain, const std::vector<int>& trends, const Profile* entered);
  /// Over the exchanges, by the hand that they leave to `whose`.
  WorthPrior(const Game& game, Side whose);
  WorthPrior(int cells, std::optional<Outcome> status_quo);

  [[nodiscard]] int outcome_count() const { return outcome_count_; }
  [[nodiscard]] const std::vector<WorthAxis>& axes() const { return axes_; }
  /// Throws InputError if there is no such outcome.
  [[nodiscard]] Point point(Outcome outcome) const;
  [[nodiscard]] double mean(const Point& point) const;
  [[nodiscard]] double covariance(const Point& a, const Point& b) const;

  /// The prior mean plus `terms`, for every outcome.
  [[nodiscard]] std::vector<double> means(const std::vector<Term>& terms) const;
  /// The same as a profile, with `no_deal` for the mean of no deal. Throws InputError but in a domain.
  [[nodiscard]] Profile profile(const std::vector<Term>& terms, double no_deal) const;
  [[nodiscard]] bool over_issues() const { return !floors_.empty(); }

  /// Distinct outcomes, in which each axis's values come about equally often.
  [[nodiscard]] std::vector<Outcome> sample(int count, Seed seed) const;

 private:
  void start_from(const Profile& entered);
  [[nodiscard]] std::vector<double> part_worths(int axis, const std::vector<Term>& terms) const;
  /// Folds one number from each axis's `parts` into one for every outcome.
  template <class Combine>
  [[nodiscard]] std::vector<double> expand(double start, const std::vector<std::vector<double>>& parts,
                                           Combine combine) const;

  std::vector<WorthAxis> axes_;  ///< The slowest digit first.
  int outcome_count_ = 1;
  std::optional<Outcome> status_quo_;
  /// The variance of what no sum over axes explains, and its likeness by axis and distance.
  double interaction_ = 0;
  std::vector<std::vector<double>> likeness_;
  /// For `profile`: by issue, the least that each value adds to a utility; and the utility of a worth of 1.
  std::vector<std::vector<double>> floors_;
  double unit_ = 1;
  double discount_ = 1;
};

}  // namespace ctlab
