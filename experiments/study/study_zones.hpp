// The seating zones of a study file's [assignment] section.
#pragma once

#include "experiments/study/study.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

/// For a study whose conditions are known. Refuses zones that overlap, or that cannot seat every condition.
void read_zones(const TomlTable& section, Study& study);

}  // namespace ctlab
