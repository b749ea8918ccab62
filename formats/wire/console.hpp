// What the experimenter's console sends and is sent. No seat ever gets any of it.
#pragma once

#include "formats/wire/actions.hpp"

namespace ctlab::wire {

/// An intervention. `seat` is a label or a participant's id. Add-time, move-on and message go to `seat`, or
/// else to `condition`, or else to everybody.
struct Order {
  enum class Kind {
    start,
    pause,
    resume,
    add_time,    ///< `seconds` more on every running countdown.
    move_on,     ///< Past the current screen; a decision is recorded as a timeout.
    move,        ///< The participant at `seat` goes on at the spare seat `other`.
    drop,        ///< They are paid what they have earned.
    substitute,  ///< A new participant takes the place of `seat`: at the spare seat `other`, or at the same
                 ///< PC.
    message,     ///< Shows `text`.
    helped,      ///< Ends the seat's call for help.
    adjust,      ///< Adds `amount` to the payment, for the reason in `text`.
    withdraw,    ///< Erases the participant's answers and flags their rounds.
    end,         ///< Goes to the payment now; with `questionnaire`, by way of that.
  };
  static constexpr std::size_t max_text_bytes = 2000;

  Kind kind = Kind::pause;
  std::string seat;
  std::string other;
  std::string condition;
  int seconds = 0;
  std::string amount;
  std::string text;
  bool questionnaire = false;

  std::int64_t sequence = 0;  ///< Its receipt quotes it.
  std::string id;             ///< Random, so that a resend counts once.
  bool operator==(const Order&) const = default;
};
constexpr auto names(Order::Kind /*unused*/) {
  return words("start", "pause", "resume", "add-time", "move-on", "move", "drop", "substitute", "message",
               "helped", "adjust", "withdraw", "end");
}

/// Asks for a `Mirror` of a seat whenever it changes; an empty `seat` stops that.
struct Watch {
  std::string seat;
};

struct Mirror {
  std::string seat;
  Wording wording;
  Screen screen;
  std::vector<Trace> traces;  ///< The latest of each kind in this round, in the words of the seat's view.
};

struct SeatRow {
  enum class Doing {
    consent,
    lobby,
    spare,
    instructions,
    quiz,
    waiting,
    deciding,
    result,
    questionnaire,
    finished,
    declined,
    extra,
    dropped
  };

  std::string label;
  std::string participant;  ///< Empty without a place in the schedule.
  std::string condition;
  int group = 0;  ///< From 1; 0 without one.
  bool online = false;
  bool computer = false;  ///< Simulated, a stand-in or an agent.
  Doing doing = Doing::lobby;
  std::string detail;  ///< Such as "period 3 of 12, proposer" or "attempt 4".
  Millis time_there = 0;
  std::optional<Millis> time_left;
  int holding_up = 0;  ///< How many others wait for this seat.
  bool help = false;
  Score points = 0;
  std::optional<Money> pay;  ///< Were they to leave now.
  bool operator==(const SeatRow&) const = default;
};
constexpr auto names(SeatRow::Doing /*unused*/) {
  return words("consent", "lobby", "spare", "instructions", "quiz", "waiting", "deciding", "result",
               "questionnaire", "finished", "declined", "extra", "dropped");
}

/// The ended rounds of one paid period, over all of a condition's groups.
struct PeriodSummary {
  int period = 0;
  int rounds = 0;
  int offers = 0;
  int answered = 0;
  int accepted = 0;
  BySide<double> offered_benefit;  ///< Mean over the offers.
  bool operator==(const PeriodSummary&) const = default;
};

struct ConditionSummary {
  std::string name;
  std::vector<PeriodSummary> periods;
  bool operator==(const ConditionSummary&) const = default;
};

struct LoggedOrder {
  Millis at = 0;
  Order order;
  bool operator==(const LoggedOrder&) const = default;
};

struct AgentFault {
  Millis at = 0;
  std::string text;          ///< Names the agent, its seat and the reason.
  std::string forfeited_by;  ///< The agent's name, if the fault cost a round.
  bool operator==(const AgentFault&) const = default;
};

/// The whole room. It follows each order, and comes once a second besides.
struct Overview {
  enum class State { lobby, running, paused, complete };

  std::string study;
  std::string code;
  State state = State::lobby;
  std::string fault;  ///< Why the session file cannot be written, if so.
  Millis running = 0;
  int seats_wanted = 0;
  int seats_ready = 0;     ///< In the lobby, online and with consent given.
  std::string start_note;  ///< In the lobby: what a start would do now, or why there cannot be one.
  int rounds_ended = 0;
  int rounds_planned = 0;
  Currency currency;
  std::vector<SeatRow> seats;  ///< By label.
  std::vector<ConditionSummary> conditions;
  std::vector<LoggedOrder> orders;       ///< The latest hundred.
  std::vector<AgentFault> agent_faults;  ///< Likewise.
  bool haggling = false;                 ///< The sides are a buyer and a seller.
};
constexpr auto names(Overview::State /*unused*/) { return words("lobby", "running", "paused", "complete"); }

}  // namespace ctlab::wire
