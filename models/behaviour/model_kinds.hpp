// The models of proposers and responders. Each is a utility that is linear in its weights.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "game/side.hpp"

namespace ctlab {

/// A deal as the one who decides sees it.
struct Stakes {
  double own = 0;
  double other = 0;
};

struct ModelKind {
  using Features = std::array<double, 4>;

  Side side = Side::proposer;
  std::string name;
  std::vector<std::string> weights;  ///< No more than `Features` holds, a constant included.
  /// Of a deal, one for each weight and then zeros. No deal has utility zero.
  Features (*features)(Stakes) = nullptr;
  /// If not empty, utilities are multiplied by the chance of acceptance under this model of responders.
  std::string anticipates{};
};

/// Proposers' and responders', the simplest first. A new model is a function and a line in model_kinds.cpp.
[[nodiscard]] const std::vector<ModelKind>& model_kinds();

/// Null if there is none.
[[nodiscard]] const ModelKind* find_model_kind(Side side, std::string_view name);

/// For messages: "selfish, social, inequity".
[[nodiscard]] std::string model_names(Side side);

struct ModelSpec {
  const ModelKind* kind = nullptr;
  int types = 1;
  bool lapses = false;  ///< Whether a lapse rate is fitted. For responders only.

  /// Such as "social", "social, 2 types" or "social, 2 types, lapses".
  [[nodiscard]] std::string name() const;
  /// Weights, free shares and the lapse rate, without those of an anticipated responder.
  [[nodiscard]] int parameters() const;
};

/// Every kind of one side with one type, then with two, and so on.
[[nodiscard]] std::vector<ModelSpec> model_specs(Side side, int most_types);

}  // namespace ctlab
