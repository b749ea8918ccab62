// From interests to suggested preferences, and between the notes and the profile that they stand for.
#pragma once

#include "game/view.hpp"
#include "lab-client/preferences/state.hpp"

namespace ctlab::client {

/// What was set by hand, or else the suggestion with what has been learned.
[[nodiscard]] double level_of(const Rating& rating);

/// How many things the first panel rates: the brief's interests or, if it has none, its issues.
[[nodiscard]] int interest_count(const Brief& brief);
/// By how much an interest is served better by an issue's best value than by its worst.
[[nodiscard]] double stake_in(const Interest& interest, int issue);

/// With every interest mattering a little. It owes nothing to the brief's true profile.
[[nodiscard]] Notes fresh_notes(const Brief& brief);
/// Call after a change of the interests.
void suggest(Notes& notes, const Brief& brief);

/// Only the value of no deal and the discount, which a person is told, are the brief's.
[[nodiscard]] Elicited elicited_from(const Notes& notes, const Brief& brief);
/// But for rounding.
[[nodiscard]] bool says_the_same(const Elicited& first, const Elicited& second);

/// Takes in the profiles said since the last call: all of them after a reload, and later the refined ones.
void follow_asides(PreferenceState& state, const View& view);
/// The comparisons that this seat has decided since it last entered a profile.
[[nodiscard]] int answers_since_entry(const View& view);

/// A few outcomes that differ widely, whatever the preferences.
[[nodiscard]] std::vector<Outcome> example_outcomes(const Domain& domain);
[[nodiscard]] Outcome favourite_outcome(const Domain& domain, const Profile& profile);

}  // namespace ctlab::client
