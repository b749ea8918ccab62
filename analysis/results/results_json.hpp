// The parts of results.json that several files write.
#pragma once

#include "analysis/dialogue/talk_summary.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

[[nodiscard]] json::Value estimate_as_json(const Estimate& estimate);
[[nodiscard]] json::Value contrast_as_json(const Comparison& comparison, const Contrast& contrast);

/// Into the entry of its condition.
void add_talk_json(json::Value& condition, const TalkSummary& talk);

}  // namespace ctlab
