// The parts that `default_texts` joins, each in the file of its name. No key is in two of them.
// Counts are written as "Steps: 3", so that no translation needs plural forms.
#pragma once

#include <span>

namespace ctlab::wire {

struct DefaultText {
  const char* key;
  const char* text;
};

using TextPart = std::span<const DefaultText>;

[[nodiscard]] TextPart session_texts();      ///< Around the rounds, from joining to the payment.
[[nodiscard]] TextPart round_texts();        ///< Turns, acts, results and the table.
[[nodiscard]] TextPart task_texts();         ///< The board, chips and the Path Finder.
[[nodiscard]] TextPart negotiation_texts();  ///< Deadlines, offers, issues and the delegate.
[[nodiscard]] TextPart adviser_texts();      ///< With the phases around the bidding.
[[nodiscard]] TextPart affect_texts();       ///< Moods, signals and tips.
[[nodiscard]] TextPart chat_texts();         ///< With haggling, and the rating of a partner.
[[nodiscard]] TextPart preference_texts();   ///< The elicitation and the comparisons.
[[nodiscard]] TextPart reasons_texts();      ///< The protocol with reasons.

}  // namespace ctlab::wire
