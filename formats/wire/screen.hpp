// What a seat shows. The server sends the whole screen whenever any of it changes.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "formats/wire/advice.hpp"
#include "formats/wire/payment.hpp"
#include "formats/wire/question.hpp"
#include "game/view.hpp"

namespace ctlab {

namespace wire {

/// Before the session starts.
struct LobbyPage {
  bool operator==(const LobbyPage&) const = default;
};

struct WaitPage {
  enum class Reason {
    others,  ///< For the rest of the group to be ready.
    bye,     ///< This participant sits out the period.
    spare,   ///< This seat joined after the start, and waits for the experimenter.
  };
  Reason reason = Reason::others;
  bool operator==(const WaitPage&) const = default;
};
constexpr auto names(WaitPage::Reason /*unused*/) { return words("others", "bye", "spare"); }

/// A bargain, from its first turn to its result. Once the view has an ending, `Continue` leaves it.
struct RoundPage {
  int period = 1;  ///< From 1; practice periods are counted apart.
  int periods = 1;
  bool practice = false;
  bool confirm = false;  ///< Ask "are you sure?" before sending an act.
  bool history = true;   ///< Show the list of this round's messages.
  View view;
  int partner = 0;  ///< This and `seed` are for guests only; see `Turn`.
  std::uint64_t seed = 0;

  Phase phase = Phase::bidding;  ///< Outside it, and while `waiting`, the view has no turn and no ending.
  bool waiting = false;          ///< For the other side to finish a phase.
  bool advised = false;
  bool delegated = false;  ///< This seat's agent bids, so nothing is legal; see `open_query`.
  Shared<Advice> advice;   ///< It follows each move after a moment, within the same step; until then, none.
  Terms closing_offer;     ///< In the phase `closing`.
  Closing closing = Closing::none;  ///< With the ending.
  std::optional<Millis> time_left;  ///< Of the whole negotiation, when the screen was sent.
  bool operator==(const RoundPage&) const = default;
};

/// Answered by `Consent`.
struct ConsentPage {
  Document text;
  bool operator==(const ConsentPage&) const = default;
};

/// `Continue` turns the page, and `Back` turns it back.
struct InstructionsPage {
  Document text;
  int page = 1;
  int pages = 1;
  bool operator==(const InstructionsPage&) const = default;
};

/// Answered by `Answers`. A sheet with flaws comes back as a new step.
struct QuestionsPage {
  bool quiz = false;  ///< Else the questionnaire.
  bool back = false;  ///< `Back` leads to the instructions, and they lead here again.
  std::vector<Question> questions;
  AnswerSheet answers;  ///< As last sent.
  std::vector<Flaw> flaws;
  bool operator==(const QuestionsPage&) const = default;
};

/// What a remote participant takes back to the recruiting service. Either part may be empty.
struct Completion {
  std::string code;
  std::string link;
  bool operator==(const Completion&) const = default;
};

/// The last screen.
struct EndPage {
  enum class Reason {
    finished,
    declined,  ///< Did not consent.
    extra,     ///< Drew no place, or the session was called off.
    dropped,   ///< Left before the end.
  };
  bool complete = false;  ///< Everybody else has finished too.
  Reason reason = Reason::finished;
  std::optional<Payment> payment;  ///< None if the study pays nothing.
  Document debriefing;
  Completion completion;
  bool operator==(const EndPage&) const = default;
};
constexpr auto names(EndPage::Reason /*unused*/) { return words("finished", "declined", "extra", "dropped"); }

using Page =
    std::variant<LobbyPage, WaitPage, RoundPage, EndPage, ConsentPage, InstructionsPage, QuestionsPage>;

/// A message from the experimenter. It stays until it is dismissed.
struct Notice {
  int number = 0;
  std::string text;
  bool operator==(const Notice&) const = default;
};

/// What a person is told about computers. Each but `none` names a text, after "disclosure.".
enum class Disclosure { none, stand_in, computer };
constexpr auto names(Disclosure /*unused*/) { return words("none", "stand-in", "computer"); }

struct Screen {
  /// Changes with each new page or turn. A command names the step that it answers, so a late one is refused.
  int step = 0;
  Page page;
  std::optional<Millis> time_left;  ///< When the screen was sent. It stands still during a pause.
  bool paused = false;
  std::optional<Score> total;  ///< Points so far, unless the condition hides them.
  std::vector<Notice> notices;
  bool help = false;  ///< This seat has called for help, and nobody has come yet.
  Disclosure disclosure = Disclosure::none;
  bool operator==(const Screen&) const = default;
};

/// How a seat's texts differ from the built-in ones, as far as it may know. It replaces any earlier one.
struct Wording {
  std::map<std::string, std::string> texts;
  std::string font;  ///< An asset to `Fetch`, for the characters that the built-in font lacks.
  bool operator==(const Wording&) const = default;
};

}  // namespace wire
}  // namespace ctlab
