// Linear scores of the intents from sparse features, fitted by liblinear.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/files/dialogue_file.hpp"

namespace ctlab::dialogue {

using FeatureKey = std::uint64_t;

/// FNV-1a, the same on every machine because model files hold its results.
[[nodiscard]] constexpr FeatureKey feature_key(std::string_view name,
                                               FeatureKey within = 0xcbf29ce484222325) {
  constexpr FeatureKey prime = 0x100000001b3;
  for (const char letter : name) within = (within ^ static_cast<unsigned char>(letter)) * prime;
  return (within ^ 0xffU) * prime;
}

struct Feature {
  FeatureKey key = 0;
  float value = 1;
};

struct Example {
  std::vector<Feature> features;
  Intent label = Intent::unknown;
};

using IntentScores = std::array<float, intent_count>;

[[nodiscard]] Intent best_intent(const IntentScores& scores);

struct Classifier {
  /// Weights are whole multiples of this, so that a saved model answers exactly as a fresh one.
  static constexpr float weight_unit = 1e-3F;

  std::unordered_map<FeatureKey, std::array<std::int32_t, intent_count>> weights;

  [[nodiscard]] IntentScores scores(const std::vector<Feature>& features) const;
};

struct SvmSettings {
  double cost = 1;          ///< Of an error, against the size of the weights.
  double tolerance = 0.03;  ///< The solver stops at about this share of the first gradient.
  int min_count = 1;        ///< Rarer features are left out.
  double balance =
      0;  ///< An intent's examples weigh (mean frequency / its frequency) to this power, or 1 if more.
};

/// One support-vector machine an intent. The same examples give the same weights, on any number of cores.
[[nodiscard]] Classifier train_classifier(std::span<const Example* const> examples,
                                          const SvmSettings& settings);

[[nodiscard]] Classifier mean_classifier(std::span<const Classifier> classifiers);

}  // namespace ctlab::dialogue
