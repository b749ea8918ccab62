// The part of the text table for moods, signals and tips.
#pragma once

#include <map>
#include <string>

namespace ctlab::wire {

/// `default_texts` includes them.
[[nodiscard]] std::map<std::string, std::string, std::less<>> affect_texts();

}  // namespace ctlab::wire
