// Seat labels as study files name them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "experiments/study/study.hpp"

namespace ctlab {

/// The same for "pc7" and " PC07": trimmed, in lower case, and without the zeros that pad a final number.
[[nodiscard]] std::string seat_key(std::string_view label);

/// Whether it is one that `ctlab bots` and `ctlab simulate` use, such as "bot-001".
[[nodiscard]] bool is_bot_label(std::string_view label);

/// Assignment::zone_seats holds a seat's key, or the start of a label, in lower case and followed by "*".
/// A bot is in a zone only if that names its very seat, so that "b*" does not take them all.
[[nodiscard]] std::optional<int> zone_of(const Assignment& assignment, std::string_view label);

/// Quoted, for a message; a long list is cut short.
[[nodiscard]] std::string some_labels(std::vector<std::string> labels);

}  // namespace ctlab
