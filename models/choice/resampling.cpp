#include "models/choice/resampling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "game/random.hpp"
#include "models/choice/mixture.hpp"
#include "models/parallel.hpp"

namespace ctlab {

namespace {

std::vector<double> resampled_set_weights(const SubjectIndex& subjects, Seed seed) {
  Random random(seed);
  std::vector<double> times(subjects.size());
  for (int i = 0; i < subjects.size(); ++i) ++times[random.below(subjects.size())];
  std::vector<double> of_set(subjects.of_set.size());
  for (std::size_t set = 0; set < of_set.size(); ++set) of_set[set] = times[subjects.of_set[set]];
  return of_set;
}

std::optional<std::vector<double>> held_out_logs(const Choices& train, const Choices& test,
                                                 const CrossValidationOptions& options, Seed seed) {
  for (int types = options.types; types > 1; --types) {
    const MixtureSummary fit = fit_mixture(
        train,
        {.types = types, .starts = options.starts, .seed = seed, .threads = 1, .ridge = options.ridge});
    if (fit.status == FitStatus::converged) return log_probabilities(test, fit);
    if (!fit.spare_type) return std::nullopt;
  }
  const LogitSummary fit = fit_logit(train, {.ridge = options.ridge});
  if (fit.status != FitStatus::converged) return std::nullopt;
  return log_probabilities(test, fit.weights());
}

}  // namespace

BootstrapInterval percentile_interval(std::vector<double> values, double level) {
  if (values.size() < 2 || std::isnan(level) || level <= 0 || level >= 1) {
    throw std::invalid_argument("an interval needs two values, and a level between 0 and 1");
  }
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const auto quantile = [&](double part) {
    const double place = part * (count - 1);
    const auto below = std::min(static_cast<std::size_t>(place), values.size() - 2);
    return std::lerp(values[below], values[below + 1], place - static_cast<double>(below));
  };
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {quantile((1 - level) / 2), quantile((1 + level) / 2), std::sqrt(squares / (count - 1))};
}

BootstrapSummary bootstrap_logit(const Choices& choices, const BootstrapOptions& options) {
  if (options.resamples < 2) throw std::invalid_argument("a bootstrap needs at least two resamples");
  BootstrapSummary summary;
  summary.intervals.resize(choices.width());
  const LogitSummary whole = fit_logit(choices, {.ridge = options.ridge});
  if (whole.status != FitStatus::converged || whole.subjects < 2) {
    summary.warnings.emplace_back("a bootstrap needs a fit that converged, and at least two subjects");
    return summary;
  }
  const SubjectIndex subjects(choices);
  std::vector<std::optional<std::vector<double>>> draws(options.resamples);
  parallel_for(options.resamples, options.threads, [&](int draw) {
    const LogitSummary fit = fit_logit(
        choices, {.ridge = options.ridge,
                  .start = whole.weights(),
                  .set_weights = resampled_set_weights(subjects, derive(options.seed, "bootstrap", draw))});
    if (fit.status == FitStatus::converged && fit.rank == whole.rank) draws[draw] = fit.weights();
  });
  for (auto& draw : draws) {
    if (draw) summary.draws.push_back(std::move(*draw));
  }
  summary.failed = options.resamples - static_cast<int>(summary.draws.size());
  const bool too_many = summary.failed > (1 - options.level) * options.resamples || summary.draws.size() < 2;
  if (summary.failed > 0) {
    summary.warnings.push_back(
        fmt::format("{} of {} resamples do not determine every weight, {}", summary.failed, options.resamples,
                    too_many ? "which is too many for an interval"
                             : "and are left out, so the intervals may be too narrow"));
  }
  for (int feature = 0; feature < choices.width() && !too_many; ++feature) {
    if (!whole.coefficients[feature]) continue;
    std::vector<double> values;
    values.reserve(summary.draws.size());
    for (const auto& draw : summary.draws) values.push_back(draw[feature]);
    summary.intervals[feature] = percentile_interval(std::move(values), options.level);
  }
  return summary;
}

std::vector<ChoiceFold> folds_by_subject(const Choices& choices, int count, Seed seed) {
  if (count < 2) throw std::invalid_argument("cross-validation needs at least two folds");
  const SubjectIndex subjects(choices);
  if (subjects.size() < 2) return {};
  std::vector<ChoiceFold> folds(std::min(count, subjects.size()));
  const std::vector<int> places = Random(derive(seed, "folds")).permutation(subjects.size());
  for (int set = 0; set < choices.sets(); ++set) {
    const std::size_t own = places[subjects.of_set[set]] % folds.size();
    for (std::size_t fold = 0; fold < folds.size(); ++fold) {
      (fold == own ? folds[fold].test : folds[fold].train).push_back(set);
    }
  }
  return folds;
}

CrossValidation cross_validate(const Choices& choices, std::span<const ChoiceFold> folds,
                               const CrossValidationOptions& options) {
  CrossValidation result{.folds = static_cast<int>(folds.size())};
  std::vector<std::optional<std::vector<double>>> logs(folds.size());
  parallel_for(result.folds, options.threads, [&](int fold) {
    logs[fold] = held_out_logs(choices.subset(folds[fold].train), choices.subset(folds[fold].test), options,
                               derive(options.seed, "fold", fold));
  });
  result.log_probabilities.resize(choices.sets());
  const std::vector<double> chance = log_probabilities(choices, std::vector<double>(choices.width()));
  double loss = 0;
  int held_out = 0;
  for (int fold = 0; fold < result.folds; ++fold) {
    if (!logs[fold]) ++result.failed_folds;
    for (std::size_t i = 0; i < folds[fold].test.size(); ++i) {
      const int set = folds[fold].test[i];
      ++held_out;
      result.loss_chance -= chance[set];
      if (!logs[fold]) continue;
      result.log_probabilities[set] = (*logs[fold])[i];
      loss -= (*logs[fold])[i];
    }
  }
  if (held_out == 0) return result;
  result.loss_chance /= held_out;
  if (result.failed_folds == 0) result.loss = loss / held_out;
  return result;
}

}  // namespace ctlab
