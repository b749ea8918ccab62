// The parts of results.json that say what was planned, played and left out.
#pragma once

#include "analysis/results/results.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

template <class Type>
[[nodiscard]] json::Value value_or_null(const std::optional<Type>& value) {
  return value ? json::Value(*value) : json::Value();
}

[[nodiscard]] json::Value plan_as_json(const FollowedPlan& plan);
[[nodiscard]] json::Value design_summary_as_json(const DesignSummary& design);
[[nodiscard]] json::Value account_as_json(const RoundAccount& account);

}  // namespace ctlab
