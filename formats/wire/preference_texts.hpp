// The part of the text table that the elicitation and the comparisons use.
#pragma once

#include <map>
#include <string>

namespace ctlab::wire {

/// `default_texts` includes them.
[[nodiscard]] std::map<std::string, std::string, std::less<>> preference_texts();

}  // namespace ctlab::wire
