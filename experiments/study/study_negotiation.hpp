// The settings that make rounds negotiations: protocol, preferences and adviser.
#pragma once

#include "experiments/study/study.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

/// The top of a study or tournament file, perhaps followed by a condition, which changes only what it sets.
using SettingLayers = std::vector<TomlTable>;

/// The last that sets the key, or else the top.
[[nodiscard]] TomlTable layer_with(const SettingLayers& layers, std::string_view key);

/// From true, false, "proposer" or "responder".
[[nodiscard]] BySide<bool> read_sides(const TomlTable& owner, std::string_view key, BySide<bool> fallback);
[[nodiscard]] inline bool either_side(BySide<bool> sides) { return sides.proposer || sides.responder; }

/// From `protocol`. A negotiation must have a deadline.
[[nodiscard]] Procedure read_procedure(const SettingLayers& layers, int most_turns);

/// Fails if `owner`, none of whose rounds has reasons, sets `protocol.truthful`.
void refuse_idle_truthful(const TomlTable& owner);

/// Whether `preferences` are private, as by default they are with domains or private goals. Refuses that, and
/// domains, in one-shot rounds.
[[nodiscard]] bool read_secret(const SettingLayers& layers, const Procedure& procedure);

/// `read`, less the other's score where that is private and the file does not ask for it.
[[nodiscard]] Feedback fitted_feedback(const SettingLayers& layers, const Procedure& procedure, bool secret,
                                       Feedback read);

/// All of these and `adviser`, for a condition whose feedback is read.
void read_negotiation(const SettingLayers& layers, Condition& condition);

/// "one-shot", or "alternating, 20 turns or 300 s, discount 0.9".
[[nodiscard]] std::string procedure_in_words(const Procedure& procedure);
/// "none", "proposer", "responder" or "both".
[[nodiscard]] std::string adviser_in_words(BySide<bool> adviser);

}  // namespace ctlab
