// The console's views for a terminal. Nothing that people typed can act on the terminal.
#pragma once

#include <vector>

#include "formats/wire/messages.hpp"

namespace ctlab {

/// As one line: control characters, and those that turn the direction of writing, become spaces.
[[nodiscard]] std::string terminal_line(std::string_view text);

/// The message as on the wire, with those same characters escaped.
[[nodiscard]] std::string terminal_json(const wire::ServerMessage& message);

/// Aligned columns. `alignments` has a '<' or '>' for each.
[[nodiscard]] std::string terminal_table(std::vector<std::vector<std::string>> rows,
                                         std::string_view alignments);

[[nodiscard]] std::string status_text(const wire::Overview& overview);

[[nodiscard]] std::string mirror_text(const wire::Mirror& mirror);

}  // namespace ctlab
