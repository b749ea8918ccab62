// The sentences that the server writes into a study's documents. A study changes them as it does any text.
#pragma once

#include <map>
#include <string>

namespace ctlab {

/// In English, by keys that start with "facts.".
[[nodiscard]] const std::map<std::string, std::string, std::less<>>& default_sentences();

}  // namespace ctlab
