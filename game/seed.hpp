#pragma once

#include <cstdint>

namespace ctlab {

using Seed = std::uint64_t;

class Random;

}  // namespace ctlab
