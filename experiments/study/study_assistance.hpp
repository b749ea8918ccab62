// The settings for what helps a negotiator beside the adviser: elicitation, a delegate, and affect.
#pragma once

#include "experiments/study/study_folder.hpp"
#include "experiments/study/study_negotiation.hpp"

namespace ctlab {

/// For a condition whose view, protocol and adviser are read.
void read_assistance(const SettingLayers& layers, StudyFolder& folder, Condition& condition);

/// Refuses `delegation` or `affect.tips` in `owner` if none of the conditions under it would use them.
void refuse_idle_assistance(const TomlTable& owner, std::span<const Condition> conditions);

/// "a question costs 0.005, at most 30, pause 1.5 s", or "none" without a delegate.
[[nodiscard]] std::string delegation_in_words(const Condition& condition);
/// "mood, signals, support for both", or "none".
[[nodiscard]] std::string affect_in_words(const Condition& condition);
/// "41 tips, 3fa2c1", which differs where their texts do; or "none".
[[nodiscard]] std::string tips_in_words(const Condition& condition);

}  // namespace ctlab
