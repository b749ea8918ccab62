// What `check` says of pay.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "experiments/study/study.hpp"

namespace ctlab::cli {

/// Prints nothing for a study that pays nothing.
void print_pay_estimate(const Study& study);

/// Null for a study that pays nothing.
[[nodiscard]] nlohmann::ordered_json pay_estimate_as_json(const Study& study);

}  // namespace ctlab::cli
