// What the sides can rank for each other before they bid.
#pragma once

#include "game/view.hpp"

namespace ctlab {

/// The topics are a domain's issues, or `Game::colors`. A table has none.
[[nodiscard]] int topic_count(const View& view);

/// By topic: the utility that depends on an issue, or how many chips of a colour the best route lacks.
[[nodiscard]] std::vector<double> topic_stakes(const View& view);

/// Issues by how many points depend on them; or the colours that the best route to the goal still needs.
[[nodiscard]] Priorities true_priorities(const View& view);

/// Throws InputError unless it names each topic at most once.
void check_priorities(const Priorities& priorities, const View& view);

}  // namespace ctlab
