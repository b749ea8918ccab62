// The part of the text table for exchanges that are proposed in chat.
#pragma once

#include <map>
#include <string>

namespace ctlab::wire {

/// `default_texts` includes them.
[[nodiscard]] std::map<std::string, std::string, std::less<>> draft_texts();

}  // namespace ctlab::wire
