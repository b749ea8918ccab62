// The [links] of a tournament file, which docs/link-exchange.md describes.
#pragma once

#include "game/scenario.hpp"
#include "game/seed.hpp"

namespace ctlab {

class TomlTable;

struct LinkEntries {
  static constexpr int max_count = 2'000;

  std::vector<NamedScenario> scenarios;
  std::string lines;  ///< A line of JSON for each, with its goal graph.
};

[[nodiscard]] LinkEntries read_links(const TomlTable& section, Seed seed);

}  // namespace ctlab
