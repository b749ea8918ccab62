// The one way into a running session: an input and the time give events, or a refusal.
#pragma once

#include "experiments/session/session.hpp"
#include "formats/wire/messages.hpp"

namespace ctlab {

namespace input {

/// A seat arrives, or returns. Afterwards `Session::find_token` knows it.
struct Join {
  std::string label;
  std::string token_hash;
  PersonKind kind = PersonKind::human;
  std::string outside_id;
  std::string agent;  ///< A guest's name.
};

struct Disconnect {
  PersonId person = 0;
};

struct FromSeat {
  PersonId person = 0;
  wire::Command command;
};

/// An agent failed while it observed a round that had ended, and so forfeits nothing.
struct Mishap {
  PersonId person = 0;
  std::string reason;
};

/// An adviser's answer. It is dropped if the seat has gone on to another step.
struct Advise {
  PersonId person = 0;
  int step = 0;
  Shared<wire::Advice> advice;
};

/// A delegate's question or act, or a refined profile. It is dropped like advice.
struct Assist {
  PersonId person = 0;
  int step = 0;
  std::vector<Remark> remarks;
  std::optional<Act> act;
};

/// The result of the search for a closing offer.
struct Searched {
  RoundId round = 0;
  std::optional<Outcome> better;
};

/// A parser's labels for the round's messages, from the one in the place `first` among them.
struct Parsed {
  RoundId round = 0;
  std::size_t first = 0;
  std::vector<event::Label> labels;
};

struct AddKey {
  std::string secret_hash;
};

struct Restart {
  std::string cause;
};

/// Only time has passed.
struct Tick {};

}  // namespace input

using Input =
    std::variant<input::Join, input::Disconnect, input::FromSeat, wire::Order, input::AddKey, input::Restart,
                 input::Tick, input::Mishap, input::Advise, input::Assist, input::Searched, input::Parsed>;

struct Decision {
  std::vector<Entry> entries;  ///< Already applied. Nobody may be told of them before they are stored.
  std::string refusal;         ///< If not empty, the input changed nothing, though deadlines may have.
};

/// Deadlines up to `now` pass first, so a decision that races its deadline is either recorded or refused.
[[nodiscard]] Decision decide(Session& session, const Input& input, Millis now);

}  // namespace ctlab
