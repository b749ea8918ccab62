// The models' part of results.json.
#pragma once

#include "analysis/results/model_results.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

/// Adds `conditions.NAME.models` and `transfer` to the whole of results.json.
void add_models_json(json::Value& results, const ModelResults& models);

}  // namespace ctlab
