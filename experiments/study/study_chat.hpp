// The settings by which people talk: chat, and the question on the partner after it.
#pragma once

#include "experiments/study/study_folder.hpp"
#include "experiments/study/study_negotiation.hpp"

namespace ctlab {

/// `chat` and `human_likeness`, for a condition whose protocol is read.
void read_chat(const SettingLayers& layers, StudyFolder& folder, Condition& condition);

[[nodiscard]] bool has_chat(const Study& study);

/// "none", or "300 characters, 12 messages a minute".
[[nodiscard]] std::string chat_in_words(const Condition& condition);
/// "none" without chat.
[[nodiscard]] std::string chat_parser_in_words(const Condition& condition);

}  // namespace ctlab
