// The one table of everything that a participant's window says.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ctlab::wire {

/// The English text for each key. `{name}` stands for a value that the client fills in.
[[nodiscard]] const std::map<std::string, std::string, std::less<>>& default_texts();

/// Texts that speak of the board or its pieces have keys under "task.", and never reach a `table` seat.
[[nodiscard]] inline bool is_task_text(std::string_view key) { return key.substr(0, 5) == "task."; }

}  // namespace ctlab::wire
