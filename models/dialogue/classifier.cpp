#include "models/dialogue/classifier.hpp"

#include <linear.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "models/parallel.hpp"

namespace ctlab::dialogue {

namespace {

/// Examples as liblinear takes them.
struct SparseRows {
  std::vector<FeatureKey> keys;  ///< By column.
  std::vector<std::vector<feature_node>> rows;
};

SparseRows sparse_rows(std::span<const Example* const> examples, int min_count) {
  struct Use {
    int count = 0;
    int column = 0;  ///< From 1.
  };
  std::unordered_map<FeatureKey, Use> uses;
  SparseRows table;
  for (const Example* example : examples) {
    for (const Feature& feature : example->features) {
      Use& use = uses[feature.key];
      if (++use.count != min_count) continue;
      table.keys.push_back(feature.key);
      use.column = static_cast<int>(table.keys.size());
    }
  }
  table.rows.reserve(examples.size());
  for (const Example* example : examples) {
    std::vector<feature_node>& row = table.rows.emplace_back();
    row.reserve(example->features.size() + 1);
    for (const Feature& feature : example->features) {
      if (const int column = uses[feature.key].column; column > 0) row.push_back({column, feature.value});
    }
    std::ranges::sort(row, {}, &feature_node::index);
    row.push_back({-1, 0});
  }
  return table;
}

/// The weights that tell the rows with sign 1 from those with -1.
std::vector<double> separating_weights(SparseRows& table, std::vector<double> signs,
                                       const SvmSettings& settings) {
  std::vector<feature_node*> rows(table.rows.size());
  std::ranges::transform(table.rows, rows.begin(), [](auto& row) { return row.data(); });
  const ::problem task{.l = static_cast<int>(rows.size()),
                       .n = static_cast<int>(table.keys.size()),
                       .y = signs.data(),
                       .x = rows.data(),
                       .bias = -1};
  const auto positives = static_cast<double>(std::ranges::count(signs, 1.0));
  int positive = 1;
  double weight =
      std::pow(std::max(1.0, task.l / (intent_count * std::max(positives, 1.0))), settings.balance);
  ::parameter options{};
  options.solver_type = L2R_L2LOSS_SVC;  // The primal solver, which draws no random numbers.
  // liblinear tightens its tolerance by the rarer sign's share, and takes minutes where that sign is absent.
  const bool one_sign = positives == 0 || positives == task.l;
  options.eps = settings.tolerance * (one_sign ? std::max(1, task.l / intent_count) : 1);
  options.C = settings.cost;
  options.nr_weight = positives > 0 ? 1 : 0;
  options.weight_label = &positive;
  options.weight = &weight;
  ::model* fitted = ::train(&task, &options);
  // liblinear's weights favour its first label, which is -1 where no row has 1.
  std::vector<double> weights(fitted->w, fitted->w + task.n);
  for (double& each : weights) each *= fitted->label[0];
  free_and_destroy_model(&fitted);
  return weights;
}

}  // namespace

Intent best_intent(const IntentScores& scores) {
  return static_cast<Intent>(std::ranges::max_element(scores) - scores.begin());
}

IntentScores Classifier::scores(const std::vector<Feature>& features) const {
  IntentScores sums{};
  for (const Feature& feature : features) {
    const auto found = weights.find(feature.key);
    if (found == weights.end()) continue;
    for (int i = 0; i < intent_count; ++i)
      sums[i] += feature.value * weight_unit * static_cast<float>(found->second[i]);
  }
  return sums;
}

Classifier train_classifier(std::span<const Example* const> examples, const SvmSettings& settings) {
  static std::once_flag silenced;
  std::call_once(silenced, [] { set_print_string_function([](const char* /*progress*/) {}); });
  // A small corpus needs its rare words.
  const int min_count = std::min(settings.min_count, 1 + static_cast<int>(examples.size() / 2000));
  SparseRows table = sparse_rows(examples, min_count);
  if (table.keys.empty()) return {};
  std::array<std::vector<double>, intent_count> fitted;
  parallel_for(intent_count, 0, [&](int intent) {
    std::vector<double> signs(examples.size());
    std::ranges::transform(examples, signs.begin(), [&](const Example* example) {
      return static_cast<int>(example->label) == intent ? 1 : -1;
    });
    fitted[intent] = separating_weights(table, std::move(signs), settings);
  });
  Classifier classifier;
  for (std::size_t column = 0; column < table.keys.size(); ++column) {
    auto& row = classifier.weights[table.keys[column]];
    for (int i = 0; i < intent_count; ++i)
      row[i] = static_cast<std::int32_t>(std::lround(fitted[i][column] / Classifier::weight_unit));
  }
  return classifier;
}

Classifier mean_classifier(std::span<const Classifier> classifiers) {
  Classifier mean;
  for (const Classifier& classifier : classifiers) {
    for (const auto& [key, row] : classifier.weights) {
      auto& sums = mean.weights[key];
      for (int i = 0; i < intent_count; ++i) sums[i] += row[i];
    }
  }
  for (auto& [key, row] : mean.weights) {
    for (std::int32_t& sum : row)
      sum = static_cast<std::int32_t>(std::lround(sum / static_cast<double>(classifiers.size())));
  }
  return mean;
}

}  // namespace ctlab::dialogue
