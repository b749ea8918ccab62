#pragma once

#include <string>
#include <string_view>

namespace ctlab {

/// In hexadecimal.
[[nodiscard]] std::string sha256(std::string_view bytes);

}  // namespace ctlab
