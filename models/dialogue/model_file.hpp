// What `ctlab dialogue train` builds, as JSON with a member for each part.
#pragma once

#include <string>
#include <string_view>

#include "models/dialogue/dialogue_agent.hpp"

namespace ctlab::dialogue {

constexpr int model_version = 1;

[[nodiscard]] std::string print_dialogue_model(const DialogueModel& model);

/// Passes over parts that it does not know. Failures are InputErrors that name the file.
[[nodiscard]] DialogueModel parse_dialogue_model(std::string_view text, const std::string& file_name);

}  // namespace ctlab::dialogue
