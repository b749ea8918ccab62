// What anybody could tell of a role in a domain: its trends, and the interests that it may have.
#pragma once

#include "experiments/study/toml_table.hpp"
#include "game/domain.hpp"

namespace ctlab {

/// From `trends` in a side's table, as `Brief::trends`.
[[nodiscard]] std::vector<int> read_trends(const TomlTable& side, const Domain& domain);

/// From its [[interests]].
[[nodiscard]] std::vector<Interest> read_interests(const TomlTable& side, const Domain& domain);

}  // namespace ctlab
