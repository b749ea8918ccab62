// domains.jsonl: a study's domains with both profiles, as an export carries them.
#pragma once

#include <string_view>

#include "game/domain_scenario.hpp"

namespace ctlab {

/// A line a domain.
[[nodiscard]] std::string format_domain_lines(const std::vector<NamedScenario>& domains);

/// Throws InputError, naming `file_name` and the line.
[[nodiscard]] std::vector<NamedScenario> parse_domain_lines(std::string_view text,
                                                            const std::string& file_name);

}  // namespace ctlab
