// The part of the text table for chat, haggling and the rating of a partner.
#pragma once

#include <map>
#include <string>

namespace ctlab::wire {

/// `default_texts` includes them.
[[nodiscard]] std::map<std::string, std::string, std::less<>> chat_texts();

}  // namespace ctlab::wire
