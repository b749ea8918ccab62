// What is said beside the acts. It binds nobody, and never changes whose turn it is.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/affect.hpp"
#include "game/domain.hpp"

namespace ctlab {

/// What a side says that it cares about, truly or not.
struct Priorities {
  /// Places in the view's topics (see priorities.hpp), the most important first. It may name few, or none.
  std::vector<int> ranking;
  bool operator==(const Priorities&) const = default;
};

/// A seat's own agent asks it which of two outcomes it prefers. Empty terms stand for no deal.
struct Query {
  Terms first;
  Terms second;
  bool operator==(const Query&) const = default;
};

/// Answers the query before it.
struct Verdict {
  /// `skipped` leaves an elicitation, and `unanswered` is a delegate's question that ran out of time.
  enum class Choice { first, second, equal, skipped, unanswered };
  Choice choice = Choice::unanswered;
  bool operator==(const Verdict&) const = default;
};
constexpr auto names(Verdict::Choice /*unused*/) {
  return words("first", "second", "equal", "skipped", "unanswered");
}

/// A side's preferences as it has entered them, which its adviser or delegate then goes by.
struct Elicited {
  static constexpr int max_rating = 3;

  std::vector<int> interests;  ///< How much each of the brief's matters, from 0 to `max_rating`.
  Profile profile;
  bool refine = false;   ///< It asks for a query.
  bool refined = false;  ///< The server worked it out, from the one entered and the verdicts since.
  bool operator==(const Elicited&) const = default;
};

/// A line of chat.
struct Message {
  std::string text;
  bool operator==(const Message&) const = default;
};

/// After the round: how far did the partner behave like a reasonable person?
struct Likeness {
  static constexpr int points = 5;

  int rating = 3;  ///< From 1 to `points`.
  bool operator==(const Likeness&) const = default;
};

using Remark = std::variant<Priorities, Query, Verdict, Elicited, Mood, Emotion, Coaching, Message, Likeness>;

/// Else only the side that it belongs to hears it.
[[nodiscard]] inline bool heard_by_both(const Remark& remark) {
  return std::holds_alternative<Priorities>(remark) || std::holds_alternative<Emotion>(remark) ||
         std::holds_alternative<Message>(remark);
}

/// For each side.
struct ChatLimits {
  static constexpr int max_length = 1000;
  static constexpr int max_per_minute = 60;
  static constexpr int in_a_round = 100;

  int length = 300;  ///< Of a message, in characters.
  /// The first message of one's own turn is never too early.
  int per_minute = 12;
  bool operator==(const ChatLimits&) const = default;
};

/// What the sides may say beside their acts.
struct Channels {
  bool emotions = false;
  std::optional<ChatLimits> chat;
  bool likeness = false;  ///< People give a `Likeness` before they leave the result.
  bool operator==(const Channels&) const = default;
};

struct Aside {
  Side by = Side::proposer;
  int after = 0;  ///< So many moves.
  Remark remark;
  bool operator==(const Aside&) const = default;
};

/// The last remark of a kind that a side has made, or null.
template <class Kind>
[[nodiscard]] const Kind* latest_remark(const std::vector<Aside>& asides, Side by) {
  for (auto aside = asides.rbegin(); aside != asides.rend(); ++aside) {
    if (aside->by == by && std::holds_alternative<Kind>(aside->remark)) return &std::get<Kind>(aside->remark);
  }
  return nullptr;
}

/// The last query, verdict or elicited profile of a side, or null.
[[nodiscard]] inline const Remark* latest_on_preferences(const std::vector<Aside>& asides, Side by) {
  for (auto aside = asides.rbegin(); aside != asides.rend(); ++aside) {
    const Remark& remark = aside->remark;
    if (aside->by == by &&
        (std::holds_alternative<Query>(remark) || std::holds_alternative<Verdict>(remark) ||
         std::holds_alternative<Elicited>(remark)))
      return &remark;
  }
  return nullptr;
}

/// The query that awaits a side's verdict, or null.
[[nodiscard]] inline const Query* open_query(const std::vector<Aside>& asides, Side by) {
  return std::get_if<Query>(latest_on_preferences(asides, by));
}

}  // namespace ctlab
