// What a seat can ask for, besides the acts of a bargain.
#pragma once

#include "formats/wire/screen.hpp"

namespace ctlab::wire {

struct Continue {};

struct Back {};

struct Consent {
  bool agree = false;
};

struct Answers {
  AnswerSheet answers;
};

/// Calls the experimenter, or takes the call back. It and `Dismiss` work on any step, and during a pause.
struct Help {
  bool wanted = true;
};

struct Dismiss {
  int notice = 0;
};

/// How somebody goes about a decision. It is logged, and nobody else but the experimenter learns of it.
struct Trace {
  enum class Kind { draft, path_query, sort };
  enum class Sorting { none, own, other };

  Kind kind = Kind::draft;
  Terms terms;                 ///< Of a draft: the offer as it stands, not yet sent.
  std::optional<Side> player;  ///< Of a path query: for whom, and with which chips.
  std::optional<Chips> chips;
  Sorting sorting = Sorting::none;
  bool operator==(const Trace&) const = default;
};
constexpr auto names(Trace::Kind /*unused*/) { return words("draft", "path-query", "sort"); }
constexpr auto names(Trace::Sorting /*unused*/) { return words("none", "own", "other"); }

/// An agent gives up its turn, and with it the round. On a result, it only reports the reason and continues.
struct Forfeit {
  std::string reason;
};

/// Makes an aside.
struct Say {
  Remark remark;
};

using Action = std::variant<Continue, Act, Back, Consent, Answers, Help, Dismiss, Trace, Forfeit, Say>;

}  // namespace ctlab::wire
