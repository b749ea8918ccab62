// The part of the text table that the adviser's screens use.
#pragma once

#include <map>
#include <string>

namespace ctlab::wire {

/// `default_texts` includes them.
[[nodiscard]] std::map<std::string, std::string, std::less<>> adviser_texts();

}  // namespace ctlab::wire
