// The part of the text table for the protocol with reasons.
#pragma once

#include <map>
#include <string>

namespace ctlab::wire {

/// `default_texts` includes them.
[[nodiscard]] std::map<std::string, std::string, std::less<>> reasons_texts();

}  // namespace ctlab::wire
