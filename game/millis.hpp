#pragma once

#include <cstdint>

namespace ctlab {

using Millis = std::int64_t;

}  // namespace ctlab
