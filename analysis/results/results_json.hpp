// The parts of results.json that several files write.
#pragma once

#include "analysis/dialogue/talk_summary.hpp"
#include "analysis/negotiation/summary.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

[[nodiscard]] json::Value estimate_as_json(const Estimate& estimate);
[[nodiscard]] json::Value means_by_measure(const std::vector<Estimate>& means,
                                           std::span<const Measure> measures);
[[nodiscard]] json::Value contrast_as_json(const Comparison& comparison, const Contrast& contrast);
[[nodiscard]] json::Value negotiations_as_json(const NegotiationSummary& summary);

/// Into the entry of its condition.
void add_talk_json(json::Value& condition, const TalkSummary& talk);

}  // namespace ctlab
