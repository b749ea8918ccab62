// Simulated answers to comparisons, and a batch Laplace fit to hold the sequential belief against.
#pragma once

#include <algorithm>
#include <boost/math/statistics/bivariate_statistics.hpp>
#include <cmath>
#include <functional>
#include <numbers>

#include "game/random.hpp"
#include "models/preferences/preference_belief.hpp"

namespace ctlab::testing {

using Preferred = std::pair<Outcome, Outcome>;

/// Misjudges each utility by normal `noise`, and with chance `slips` gives the opposite answer. Of two equal
/// outcomes it names either.
struct Comparer {
  std::vector<double> truth;
  double noise = 0;
  double slips = 0;

  [[nodiscard]] Preferred answer(Outcome a, Outcome b, Random& random) const {
    const double seen = truth[a] - truth[b] + (noise + 1e-13) * (random.normal() - random.normal());
    return (seen > 0) != random.chance(slips) ? Preferred{a, b} : Preferred{b, a};
  }
  [[nodiscard]] std::vector<Preferred> random_answers(int count, Random& random) const {
    const int outcomes = static_cast<int>(truth.size());
    std::vector<Preferred> answers(count);
    for (Preferred& each : answers) {
      const Outcome first = random.below(outcomes);
      each = answer(first, (first + 1 + random.below(outcomes - 1)) % outcomes, random);
    }
    return answers;
  }
  void answer_questions(PreferenceBelief& belief, int count, Random& random) const {
    for (int asked = 0; asked < count; ++asked) {
      const PreferenceBelief::Question question = belief.best_question().value();
      const auto [better, worse] = answer(question.first, question.second, random);
      belief.prefer(better, worse);
      belief.reconsider();
    }
  }
  [[nodiscard]] double correlation(const std::vector<double>& estimate) const {
    return boost::math::statistics::correlation_coefficient(truth, estimate);
  }
};

inline PreferenceBelief told_in_turn(PreferenceBelief belief, const std::vector<Preferred>& answers) {
  for (const auto& [better, worse] : answers) belief.prefer(better, worse);
  return belief;
}

using OutcomeKernel = std::function<double(Outcome, Outcome)>;

inline double share_of_issues_agreeing(const Domain& domain, Outcome a, Outcome b) {
  double agreeing = 0;
  for (int issue = 0; issue < std::ssize(domain.issues()); ++issue)
    agreeing += domain.value_of(a, issue) == domain.value_of(b, issue) ? 1 : 0;
  return agreeing / static_cast<double>(domain.issues().size());
}

/// The prior of a domain of unordered values, but for a constant, which no comparison sees.
inline OutcomeKernel unordered_kernel(const Domain& domain) {
  return [domain](Outcome a, Outcome b) {
    double sum = 0;
    for (int issue = 0; issue < std::ssize(domain.issues()); ++issue) {
      const auto size = static_cast<double>(domain.issues()[issue].values.size());
      if (domain.value_of(a, issue) == domain.value_of(b, issue)) sum += size / (size - 1);
    }
    return sum / static_cast<double>(domain.issues().size());
  };
}

/// By Gauss and Jordan. Each row ends with its right-hand side, and no pivot is 0.
inline std::vector<double> solved_system(std::vector<std::vector<double>> rows) {
  const std::size_t size = rows.size();
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t i = 0; i < size; ++i) {
      const double times = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
      for (std::size_t j = pivot; j <= size; ++j) rows[i][j] -= times * rows[pivot][j];
    }
  }
  std::vector<double> solution(size);
  for (std::size_t i = 0; i < size; ++i) solution[i] = rows[i][size] / rows[i][i];
  return solution;
}

/// Chu and Ghahramani's fit: Newton's steps f = (I + K W)^-1 K (W f + g) over the compared differences, and
/// then the mean k'g of every outcome.
inline std::vector<double> batch_laplace(const OutcomeKernel& kernel, int outcomes,
                                         const std::vector<Preferred>& answers, double noise) {
  const std::size_t size = answers.size();
  const auto with = [&](Outcome outcome, std::size_t j) {
    return kernel(outcome, answers[j].first) - kernel(outcome, answers[j].second);
  };
  const double spread = std::sqrt(2.0) * noise;
  std::vector<double> f(size);
  std::vector<double> g(size);
  for (int step = 0; step < 15; ++step) {
    std::vector<std::vector<double>> rows(size, std::vector<double>(size + 1));
    for (std::size_t j = 0; j < size; ++j) {
      const double z = f[j] / spread;
      const double h =
          std::exp(-z * z / 2) * std::sqrt(2 / std::numbers::pi) / std::erfc(-z / std::sqrt(2.0));
      const double w = h * (h + z) / (spread * spread);
      g[j] = h / spread;
      for (std::size_t i = 0; i < size; ++i) {
        const double k = with(answers[i].first, j) - with(answers[i].second, j);
        rows[i][j] = (i == j ? 1 : 0) + k * w;
        rows[i][size] += k * (w * f[j] + g[j]);
      }
    }
    f = solved_system(rows);
  }
  std::vector<double> means(outcomes);
  for (Outcome outcome = 0; outcome < outcomes; ++outcome) {
    for (std::size_t j = 0; j < size; ++j) means[outcome] += with(outcome, j) * g[j];
  }
  return means;
}

/// The greatest difference between two estimates, each stretched from 0 to 1.
inline double widest_gap(const std::vector<double>& first, const std::vector<double>& second) {
  const std::vector<double> a = UnitScale::stretch(first);
  const std::vector<double> b = UnitScale::stretch(second);
  double gap = 0;
  for (std::size_t i = 0; i < a.size(); ++i) gap = std::max(gap, std::abs(a[i] - b[i]));
  return gap;
}

/// The same outcomes, with values that show no order.
inline Domain without_order(const Domain& domain) {
  std::vector<Issue> issues = domain.issues();
  for (Issue& issue : issues) {
    for (std::string& value : issue.values) value.push_back('v');
  }
  return Domain(issues);
}

}  // namespace ctlab::testing
