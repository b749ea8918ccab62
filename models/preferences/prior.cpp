#include "models/preferences/prior.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <unordered_set>

#include "formats/files/csv_number.hpp"
#include "game/error.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// The share of the prior variance that an entered profile leaves.
constexpr double entered_doubt = 0.4;
/// A route needs several colours at once, so this much of a hand's worth is no sum over colours.
constexpr double chips_interaction = 0.3;
/// Most people would rather have an average deal than none.
constexpr double no_deal_mean = -1;

bool runs_one_way(const std::vector<double>& numbers, int trend) {
  return std::ranges::is_sorted(numbers, [&](double a, double b) { return trend * a < trend * b; });
}

bool is_scale_of_numbers(const Issue& issue) {
  std::vector<double> numbers;
  for (const std::string& value : issue.values) {
    const std::optional<double> number = parse_plain_number(value, '.');
    if (!number) return false;
    numbers.push_back(*number);
  }
  return numbers.size() > 2 && (runs_one_way(numbers, 1) || runs_one_way(numbers, -1));
}

void make_ordered(WorthAxis& axis, double variance) {
  axis.separate = 0.1 * variance;
  axis.slope = 0.45 * variance;
  axis.walk = 0.45 * variance;
}

/// About the moments that a step between neighbours has once it is known which of them is preferred.
void make_monotonic(WorthAxis& axis, double variance) {
  axis.slope = 0.15 * variance;
  axis.walk = 0.15 * variance;
  for (int value = 0; value < axis.size; ++value)
    axis.means[value] = axis.trend * std::sqrt(0.7 * 12 * variance) * axis.place(value);
}

bool tells_outcomes_apart(const Profile& profile) {
  for (std::size_t issue = 0; issue < profile.weights.size(); ++issue) {
    const auto [least, most] = std::ranges::minmax(profile.evaluations[issue]);
    if (profile.weights[issue] * (most - least) > 1e-9) return true;
  }
  return false;
}

}  // namespace

void level_if_tied(std::vector<double>& worths) {
  constexpr double negligible_worth = 1e-3;
  const auto [least, most] = std::ranges::minmax(worths);
  if (most - least < negligible_worth) std::ranges::fill(worths, std::midpoint(least, most));
}

double WorthAxis::covariance(int a, int b) const {
  const double x = place(a);
  const double y = place(b);
  // Each part is taken around its mean over the values, and has a variance of about 1.
  return separate * ((a == b ? 1 : 0) - 1.0 / size) + slope * 12 * x * y +
         walk * (0.5 + 3 * (x * x + y * y - std::abs(x - y)));
}

void WorthAxis::follow_trend(std::vector<double>& worths, int step) const {
  if (trend == 0) return;
  std::vector<double> above(size);
  for (int block = 0; block < std::ssize(worths); block += size * step) {
    for (int start = block; start < block + step; ++start) {
      const auto at = [&](int rank) -> double& {
        return worths[start + step * (trend > 0 ? rank : size - 1 - rank)];
      };
      above[0] = at(0);
      for (int rank = 1; rank < size; ++rank) above[rank] = std::max(above[rank - 1], at(rank));
      double below = at(size - 1);
      for (int rank = size - 1; rank >= 0; --rank) {
        below = std::min(below, at(rank));
        at(rank) = (above[rank] + below) / 2;
      }
    }
  }
}

WorthPrior::WorthPrior(const Domain& domain, const std::vector<int>& trends, const Profile* entered)
    : outcome_count_(domain.outcome_count()), discount_(entered != nullptr ? entered->discount : 1) {
  const std::vector<Issue>& issues = domain.issues();
  const bool informed = entered != nullptr && tells_outcomes_apart(*entered);
  const auto open = std::ranges::count_if(issues, [](const Issue& issue) { return issue.values.size() > 1; });
  const double variance = (informed ? entered_doubt : 1) / std::max(1.0, static_cast<double>(open));
  int stride = outcome_count_;
  for (int issue = 0; issue < std::ssize(issues); ++issue) {
    const int size = static_cast<int>(issues[issue].values.size());
    floors_.emplace_back(size);
    if (size == 1) continue;
    stride /= size;
    const int trend = issue < std::ssize(trends) ? trends[issue] : 0;
    WorthAxis axis{issue, size, stride, trend, std::vector<double>(size)};
    if (trend != 0 && !informed) {
      make_monotonic(axis, variance);
    } else if (trend != 0 || is_scale_of_numbers(issues[issue])) {
      make_ordered(axis, variance);
    } else {
      axis.separate = variance * size / (size - 1);
    }
    axes_.push_back(std::move(axis));
  }
  if (informed) start_from(*entered);
}

void WorthPrior::start_from(const Profile& entered) {
  double spread = 0;
  std::vector<double> averages(floors_.size());
  for (std::size_t issue = 0; issue < floors_.size(); ++issue) {
    const std::vector<double>& evaluations = entered.evaluations[issue];
    const double weight = entered.weights[issue];
    const auto size = static_cast<double>(evaluations.size());
    averages[issue] = weight * std::reduce(evaluations.begin(), evaluations.end()) / size;
    for (const double evaluation : evaluations)
      spread += std::pow(weight * evaluation - averages[issue], 2) / size;
    std::ranges::fill(floors_[issue], weight * std::ranges::min(evaluations));
  }
  unit_ = std::sqrt(spread);
  for (WorthAxis& axis : axes_) {
    const std::vector<double>& evaluations = entered.evaluations[axis.issue];
    // A person knows their own case better than the brief does.
    if (!runs_one_way(evaluations, axis.trend)) axis.trend = 0;
    for (int value = 0; value < axis.size; ++value)
      axis.means[value] = (entered.weights[axis.issue] * evaluations[value] - averages[axis.issue]) / unit_;
  }
}

WorthPrior::WorthPrior(const Game& game, Side whose)
    : status_quo_(ExchangeSpace(game).empty_index()), interaction_(chips_interaction) {
  const Chips pool = game.players.proposer.chips + game.players.responder.chips;
  const std::vector<Color> colors = pool.colors();
  for (const Color color : colors) {
    const int size = pool.count(color) + 1;
    WorthAxis axis{0, size, outcome_count_, whose == Side::proposer ? 1 : -1, std::vector<double>(size)};
    make_monotonic(axis, 1.0 / static_cast<double>(colors.size()));
    std::vector<double> likeness(size);
    for (int apart = 0; apart < size; ++apart) likeness[apart] = std::exp(-1.0 * apart / size);
    axes_.insert(axes_.begin(), std::move(axis));
    likeness_.insert(likeness_.begin(), std::move(likeness));
    outcome_count_ *= size;
  }
}

WorthPrior::WorthPrior(int cells, std::optional<Outcome> status_quo)
    : axes_{{.size = cells, .means = std::vector<double>(cells), .separate = 1}},
      outcome_count_(cells),
      status_quo_(status_quo) {}

WorthPrior::Point WorthPrior::point(Outcome outcome) const {
  if (outcome < -1 || outcome >= outcome_count_) throw InputError("there is no such outcome to compare");
  Point point{outcome < 0 ? status_quo_.value_or(outcome) : outcome};
  for (std::size_t i = 0; i < axes_.size() && point.outcome >= 0; ++i)
    point.values[i] = axes_[i].value_of(point.outcome);
  return point;
}

double WorthPrior::mean(const Point& point) const {
  if (point.outcome < 0) return no_deal_mean;
  double sum = 0;
  for (std::size_t i = 0; i < axes_.size(); ++i) sum += axes_[i].means[point.values[i]];
  return sum;
}

double WorthPrior::covariance(const Point& a, const Point& b) const {
  if (a.outcome < 0 || b.outcome < 0) return a.outcome == b.outcome ? 1 : 0;
  double sum = 0;
  for (std::size_t i = 0; i < axes_.size(); ++i) sum += axes_[i].covariance(a.values[i], b.values[i]);
  double product = interaction_;
  for (std::size_t i = 0; i < likeness_.size(); ++i)
    product *= likeness_[i][std::abs(a.values[i] - b.values[i])];
  return sum + product;
}

std::vector<double> WorthPrior::part_worths(int axis, const std::vector<Term>& terms) const {
  std::vector<double> worths = axes_[axis].means;
  for (const auto& [point, weight] : terms) {
    if (point->outcome < 0) continue;
    for (int value = 0; value < std::ssize(worths); ++value)
      worths[value] += weight * axes_[axis].covariance(value, point->values[axis]);
  }
  return worths;
}

template <class Combine>
std::vector<double> WorthPrior::expand(double start, const std::vector<std::vector<double>>& parts,
                                       Combine combine) const {
  std::vector<double> all(outcome_count_, start);
  std::size_t filled = 1;
  for (std::size_t i = parts.size(); i-- > 0;) {
    // The first value comes last, since it overwrites what the others read.
    for (std::size_t value = parts[i].size(); value-- > 0;) {
      const double part = parts[i][value];
      for (std::size_t k = 0; k < filled; ++k) all[value * filled + k] = combine(all[k], part);
    }
    filled *= parts[i].size();
  }
  return all;
}

std::vector<double> WorthPrior::means(const std::vector<Term>& terms) const {
  std::vector<std::vector<double>> parts(axes_.size());
  for (int axis = 0; axis < std::ssize(axes_); ++axis) parts[axis] = part_worths(axis, terms);
  std::vector<double> means = expand(0, parts, std::plus());
  if (interaction_ == 0) return means;
  for (const auto& [point, weight] : terms) {
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      for (int value = 0; value < axes_[i].size; ++value)
        parts[i][value] = likeness_[i][std::abs(value - point->values[i])];
    }
    std::ranges::transform(means, expand(weight * interaction_, parts, std::multiplies()), means.begin(),
                           std::plus());
  }
  return means;
}

Profile WorthPrior::profile(const std::vector<Term>& terms, double no_deal) const {
  if (!over_issues()) throw InputError("only preferences over issues make a profile");
  Profile profile{.evaluations = floors_, .discount = discount_};
  for (int i = 0; i < std::ssize(axes_); ++i) {
    std::vector<double> worths = part_worths(i, terms);
    axes_[i].follow_trend(worths, 1);
    level_if_tied(worths);
    const double least = std::ranges::min(worths);
    no_deal -= least;
    for (int value = 0; value < axes_[i].size; ++value)
      profile.evaluations[axes_[i].issue][value] += unit_ * (worths[value] - least);
  }
  double reservation = unit_ * no_deal;
  for (const std::vector<double>& floor : floors_) reservation += floor.front();
  for (std::vector<double>& evaluations : profile.evaluations) {
    const double most = std::ranges::max(evaluations);
    profile.weights.push_back(most > 1e-9 ? most : 0);
    for (double& evaluation : evaluations) evaluation = most > 1e-9 ? evaluation / most : 1;
  }
  const double total = std::reduce(profile.weights.begin(), profile.weights.end());
  for (double& weight : profile.weights)
    weight = total > 0 ? weight / total : 1 / static_cast<double>(floors_.size());
  profile.reservation = total > 0 ? std::clamp(reservation / total, 0.0, 1.0) : 0;
  return profile;
}

std::vector<Outcome> WorthPrior::sample(int count, Seed seed) const {
  std::vector<Outcome> chosen;
  if (count >= outcome_count_) {
    chosen.resize(outcome_count_);
    std::iota(chosen.begin(), chosen.end(), 0);
    return chosen;
  }
  Random random(seed);
  std::unordered_set<Outcome> seen;
  while (std::ssize(chosen) < count) {
    std::vector<Outcome> batch(count);
    for (const WorthAxis& axis : axes_) {
      const std::vector<int> strata = random.permutation(count);
      for (int k = 0; k < count; ++k) {
        const auto value = static_cast<int>((strata[k] + random.uniform()) / count * axis.size);
        batch[k] += axis.stride * std::min(value, axis.size - 1);
      }
    }
    for (const Outcome outcome : batch) {
      if (std::ssize(chosen) < count && seen.insert(outcome).second) chosen.push_back(outcome);
    }
  }
  return chosen;
}

}  // namespace ctlab
