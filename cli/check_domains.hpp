// What `ctlab check` says of a study's domains.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "experiments/study/study.hpp"

namespace ctlab::cli {

/// Nothing for a study of games.
void print_domains(const Study& study);

[[nodiscard]] nlohmann::ordered_json domains_as_json(const Study& study);

}  // namespace ctlab::cli
