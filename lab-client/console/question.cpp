#include "lab-client/console/question.hpp"

#include <algorithm>

#include "game/phrases.hpp"
#include "lab-client/console/look.hpp"

namespace ctlab::client::console {
namespace {

/// Of those whom the order is for.
int count_addressed(const Dialog& dialog, const wire::Overview& overview,
                    bool (*test)(const wire::SeatRow&)) {
  return static_cast<int>(std::count_if(overview.seats.begin(), overview.seats.end(), [&](const auto& row) {
    const bool addressed = dialog.about
                               ? row.participant == dialog.about->participant
                               : dialog.order.condition.empty() || row.condition == dialog.order.condition;
    return addressed && test(row);
  }));
}

std::string open_decisions(const Dialog& dialog, const wire::Overview& overview) {
  const int count = count_addressed(
      dialog, overview, [](const wire::SeatRow& row) { return row.doing == wire::SeatRow::Doing::deciding; });
  if (count == 0) return "No decision is open just now.";
  return counted(count, "open decision is recorded as a timeout, and its round ends",
                 "open decisions are recorded as timeouts, and their rounds end") +
         " with no deal.";
}

Question question_of_end(const Dialog& dialog, const wire::Overview& overview) {
  if (overview.state == RoomState::lobby) {
    return {
        "Call the session off?",
        "Everybody present goes to the last screen, with the show-up fee if the study has one. This session "
        "can then never be started.",
        "Call it off", true};
  }
  return {"End the session early?",
          "Play stops for everybody after " + std::to_string(overview.rounds_ended) + " of " +
              counted(overview.rounds_planned, "round") + ". " + open_decisions(dialog, overview) +
              " Everybody is paid for the rounds so far.",
          "End the session", true};
}

Question question_of_substitute(const Dialog& dialog, const std::string& whom) {
  if (dialog.about->participant.empty()) {
    return {"Seat somebody new at " + whom + "?",
            "That PC starts again from the first screen, for a new person.", "Seat somebody new", true};
  }
  return {
      "Substitute " + whom + "?",
      std::string(wire::is_done(*dialog.about) ? "" : "They are dropped, and paid what they have earned. ") +
          "A new participant, paid separately, starts from the first screen and then takes their place.",
      "Substitute", true};
}

}  // namespace

Question question_for(const Dialog& dialog, const wire::Overview& overview) {
  const std::string whom = dialog.about                     ? title_of(*dialog.about)
                           : dialog.order.condition.empty() ? "everybody"
                                                            : "condition " + dialog.order.condition;
  switch (dialog.order.kind) {
    case OrderKind::start:
      return {"Start with " + counted(overview.seats_ready, "participant?", "participants?"),
              capitalised(overview.start_note) + (overview.start_note.empty() ? "" : "\n") +
                  "Whoever joins after the start waits as a spare.",
              "Start"};
    case OrderKind::add_time: {
      const int count = count_addressed(dialog, overview,
                                        [](const wire::SeatRow& row) { return row.time_left.has_value(); });
      return {
          "Add time for " + whom,
          counted(count, "countdown is", "countdowns are") + " running. Later screens keep their usual time.",
          "Add time"};
    }
    case OrderKind::move_on:
      return {"Move " + whom + " on?",
              "The instructions, quiz, result or questionnaire that they are at is skipped. " +
                  open_decisions(dialog, overview),
              "Move on", true};
    case OrderKind::move:
      return {
          "Move " + whom + " to another PC",
          "The same person goes on there, from the same screen and with the same earnings. Their old PC is "
          "signed out.",
          "Move"};
    case OrderKind::drop:
      return {
          "Drop " + whom + "?",
          dialog.about->participant.empty()
              ? "They go to the last screen without a place, with the show-up fee if the study has one."
              : "They go to the last screen, and are paid what they have earned. By the study's rule, their "
                "partners get the no-deal score or a stand-in, and those rounds are flagged.",
          "Drop", true};
    case OrderKind::substitute:
      return question_of_substitute(dialog, whom);
    case OrderKind::adjust:
      return {"Adjust the pay of " + whom,
              (dialog.about->pay ? "It is now " + overview.currency.text(*dialog.about->pay) + ". " : "") +
                  "The amount is added, and may be negative.",
              "Adjust pay"};
    case OrderKind::withdraw:
      return {
          "Has " + whom + " withdrawn consent?",
          "Their answers and words are erased from the session file, and their rounds are flagged. If they "
          "are still playing, they are dropped. They keep their pay.",
          "Erase their answers", true};
    case OrderKind::end:
      return question_of_end(dialog, overview);
    default:
      return {"Message to " + whom, "It stays on the screen until it is dismissed.", "Send"};
  }
}

}  // namespace ctlab::client::console
