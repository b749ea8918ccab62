// What a participant has entered of their preferences, and where they are looking.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/millis.hpp"

namespace ctlab::client {

/// How much an issue matters or a value is liked, from 0 to 1.
struct Rating {
  double suggested = 0;  ///< By the interests.
  double learned = 0;    ///< What the comparisons add to the suggestion.
  std::optional<double> by_hand;
  bool operator==(const Rating&) const = default;
};

struct IssueNote {
  Rating importance;
  std::vector<Rating> values;
  bool operator==(const IssueNote&) const = default;
};

struct Notes {
  std::vector<int> interests;
  std::vector<IssueNote> issues;
  bool operator==(const Notes&) const = default;
};

/// What the three panels show the links of.
struct Focus {
  enum class Kind { none, interest, issue, value, example };
  Kind kind = Kind::none;
  int place = 0;  ///< Of the interest or the issue; an example's outcome.
  int value = 0;
  bool operator==(const Focus&) const = default;
};

/// Lasts one round.
struct PreferenceState {
  std::optional<Notes> notes;  ///< From the page's first frame on.
  std::size_t heard = 0;       ///< How many asides the notes have taken in.
  /// The profile has been sent, and `Continue` follows once there are more asides than this.
  std::optional<std::size_t> leaving;
  std::optional<Millis> edited_at;  ///< Of the latest edit that the server has not been sent.
  bool saving = false;              ///< Edits have been sent unasked, and have not come back yet.
  Focus hovered;
  Focus selected;
  bool detailed = false;
  bool reading = false;        ///< The role's true points stand beside the values.
  std::vector<int> unfolded;   ///< Issues of many values that show them all.
  std::optional<int> seeking;  ///< The issue to scroll to.
  std::vector<int> examples;   ///< Outcomes that stay on the page, so that their order can be seen to change.
};

}  // namespace ctlab::client
