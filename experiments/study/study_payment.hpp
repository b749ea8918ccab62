// The [payment] and [dropouts] sections of a study file.
#pragma once

#include "experiments/study/study.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

/// None without the section. `periods` is how many paid periods a person plays.
[[nodiscard]] std::optional<PaymentRules> read_payment(const TomlTable& top, int periods);

[[nodiscard]] Dropouts read_dropouts(const TomlTable& section);

/// A time given in seconds; zero means no limit.
[[nodiscard]] Millis read_limit(const TomlTable& table, std::string_view key, Millis fallback);

}  // namespace ctlab
