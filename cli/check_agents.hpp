// What `ctlab check` says of a study's agents and guests, and of what people are told about them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "experiments/study/study.hpp"

namespace ctlab::cli {

/// Nothing for a study without computers.
void print_agents(const Study& study);

[[nodiscard]] nlohmann::ordered_json agents_as_json(const Study& study);

}  // namespace ctlab::cli
