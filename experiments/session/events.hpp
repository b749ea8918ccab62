// The facts that a session's log holds. Session files store them, so each keeps its name and meaning for
// good.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "experiments/schedule/schedule.hpp"
#include "formats/wire/console.hpp"
#include "game/scenario.hpp"

namespace ctlab {

/// Persons and rounds are numbered from 0 in the order in which the log first names them.
using PersonId = int;
using RoundId = int;

enum class PersonKind {
  human,
  simulated,
  stand_in,  ///< Plays for somebody who left; its moves are nobody's choice.
  agent,     ///< Played by the server, or a guest.
};
constexpr auto names(PersonKind /*unused*/) { return words("human", "simulated", "stand-in", "agent"); }

namespace event {

struct Joined {
  PersonId person = 0;
  std::string label;
  std::string token_hash;  ///< Empty for one whom the server plays.
  PersonKind kind = PersonKind::human;
  std::string outside_id;
  std::string agent;  ///< The name of an agent, also of one that stands in.
};

struct Presence {
  PersonId person = 0;
  bool online = false;
};

/// A person's label and token pass to somebody else.
struct Unseated {
  PersonId person = 0;
};

/// The server lost every connection: it was restarted, or could not write for a while.
struct Restarted {
  std::string cause;
};

struct Started {
  Schedule schedule;
  std::vector<PersonId> occupants;  ///< By slot.
};

/// The group's next period begins. Its rounds follow.
struct PeriodOpened {
  int group = 0;
};

struct RoundOpened {
  RoundId round = 0;
  int group = 0;
  int pair = 0;
  std::string game;
  BySide<PersonId> persons;
  BySide<Score> no_deal;
  std::vector<Outcome> cell_order;
  BySide<wire::Phase> phases;  ///< In which the sides begin.
};

struct Acted {
  RoundId round = 0;
  Move move;
  std::optional<BySide<Score>> offered;  ///< The scores of an offer, or of an alternative.
  std::optional<Millis> response_ms;
};

struct RoundClosed {
  RoundId round = 0;
  Fate fate = Fate::no_offer;
  std::optional<Side> by;
  BySide<Score> scores;
  wire::Closing closing = wire::Closing::none;
};

/// A person leaves a screen for the next.
struct Advanced {
  enum class Cause { continued, timeout, moved_on };
  PersonId person = 0;
  Cause cause = Cause::continued;
};
constexpr auto names(Advanced::Cause /*unused*/) { return words("continued", "timeout", "moved-on"); }

struct Said {
  RoundId round = 0;
  Side by = Side::proposer;
  Remark remark;
  std::optional<Millis> response_ms;
};

/// What a parser made of a message. A model's label, never a person's.
struct Label {
  std::string intent;
  std::optional<double> price;
  std::string parser;  ///< "rules", "linear" or "transformer".
  bool operator==(const Label&) const = default;
};

/// Of the round's first message that has no label yet. It may come after the round has closed.
struct Labelled {
  RoundId round = 0;
  Label label;
};

/// From now until the next move, the side's screen shows it.
struct Advised {
  RoundId round = 0;
  Side side = Side::proposer;
  Shared<wire::Advice> advice;
};

/// So much of a time limit has passed in one turn that the side's advice is to be renewed.
struct AdviceAged {
  RoundId round = 0;
  Side side = Side::proposer;
};

struct PhaseOpened {
  RoundId round = 0;
  Side side = Side::proposer;
  wire::Phase phase = wire::Phase::bidding;
};

/// A side is through with its phase, and waits.
struct PhaseAnswered {
  RoundId round = 0;
  Side side = Side::proposer;
  bool agree = false;  ///< To the search, or to the closing offer.
  Advanced::Cause cause = Advanced::Cause::continued;
  std::optional<Millis> response_ms;
};

struct ClosingOffered {
  RoundId round = 0;
  Terms terms;
  BySide<Score> scores;  ///< Undiscounted.
};

struct Completed {};

struct Consented {
  PersonId person = 0;
};

/// Another page of the instructions, from 0. In a quiz, the page after the last is the quiz itself.
struct Paged {
  PersonId person = 0;
  int page = 0;
};

/// A sheet of the quiz or questionnaire. A withdrawal empties `answers` in the stored log.
struct Answered {
  PersonId person = 0;
  wire::AnswerSheet answers;
  std::vector<wire::Flaw> flaws;
  std::optional<Millis> response_ms;
};

struct Traced {
  PersonId person = 0;
  wire::Trace trace;  ///< In the words of the seat's view.
  std::optional<Millis> response_ms;
};

struct HelpWanted {
  PersonId person = 0;
  bool wanted = true;
};

struct Notified {
  std::vector<PersonId> persons;
  std::string text;
};

struct Dismissed {
  PersonId person = 0;
  int notice = 0;
};

/// The record of an intervention. The events before it are its effects.
struct Ordered {
  wire::Order order;
  std::optional<PersonId> person;  ///< Whom `order.seat` named.
};

struct Paused {
  bool paused = true;
};

struct Extended {
  PersonId person = 0;
  Millis by = 0;
};

/// A visit ends before its last stage.
struct Left {
  PersonId person = 0;
  wire::EndPage::Reason reason = wire::EndPage::Reason::dropped;
};

/// A stand-in or a substitute takes a slot; a stand-in also takes over the leaver's open round.
struct Seated {
  int slot = 0;
  PersonId person = 0;
  std::optional<RoundId> round;
};

/// A person goes on at the PC of `spare`, and with its token.
struct Moved {
  PersonId person = 0;
  PersonId spare = 0;
};

struct Adjusted {
  PersonId person = 0;
  Money amount = 0;
  std::string reason;
};

struct Withdrawn {
  PersonId person = 0;
};

/// No further period opens, and everybody goes to the questionnaire on what they have played.
struct Curtailed {};

/// What a person is to be paid. A later one replaces it.
struct Settled {
  PersonId person = 0;
  Payment payment;
};

/// One more secret opens the console.
struct KeyAdded {
  std::string secret_hash;
};

/// An agent crashed, stalled or acted illegally. If that forfeits a round, its closing follows.
struct AgentFailed {
  PersonId person = 0;
  std::string reason;
  std::optional<RoundId> round;
};

}  // namespace event

using Event =
    std::variant<event::Joined, event::Presence, event::Unseated, event::Restarted, event::Started,
                 event::PeriodOpened, event::RoundOpened, event::Acted, event::RoundClosed, event::Advanced,
                 event::Completed, event::Consented, event::Paged, event::Answered, event::Traced,
                 event::HelpWanted, event::Notified, event::Dismissed, event::Ordered, event::Paused,
                 event::Extended, event::Left, event::Seated, event::Moved, event::Adjusted, event::Withdrawn,
                 event::Curtailed, event::Settled, event::KeyAdded, event::AgentFailed, event::Said,
                 event::Advised, event::PhaseOpened, event::PhaseAnswered, event::ClosingOffered,
                 event::AdviceAged, event::Labelled>;

/// The seat's command that caused an event.
struct Stamp {
  PersonId person = 0;
  std::int64_t sequence = 0;
};

struct Entry {
  Millis at = 0;  ///< The session's running time.
  Event event;
  std::optional<Stamp> stamp;
};

/// A JSON object whose "type" names the event.
[[nodiscard]] std::string encode_event(const Event& event);
[[nodiscard]] Event decode_event(std::string_view text);

}  // namespace ctlab
