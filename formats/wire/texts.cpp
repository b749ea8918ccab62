#include "formats/wire/texts.hpp"

namespace ctlab::wire {
namespace {

struct DefaultText {
  const char* key;
  const char* text;
};

// Counts are written as "Steps: 3", so that no translation needs plural forms.
constexpr DefaultText english_texts[] = {
    {"window.title", "Study session"},

    {"join.title", "Welcome"},
    {"join.hint", "Enter the details that the experimenter gave you."},
    {"join.address", "Address"},
    {"join.code", "Session code"},
    {"join.label", "Seat (if you were given one)"},
    {"join.button", "Join"},
    {"join.bad-address", "That address is not complete. Please check it."},
    {"connecting.title", "Joining the session"},
    {"connecting.hint", "This should take only a moment."},
    {"connecting.slow", "The session cannot be reached yet. This window keeps trying."},
    {"connecting.back", "Go back"},

    {"goodbye.title", "This window is not connected"},
    {"goodbye.wrong-code", "That code does not match. Please check it."},
    {"goodbye.seat-taken", "That seat is in use. Please check it, or ask the experimenter."},
    {"goodbye.replaced", "Your seat is now open in another window. Please continue there."},
    {"goodbye.closed", "The session is not taking participants. Please ask the experimenter."},
    {"goodbye.bad-message", "Something went wrong. Please call the experimenter."},
    {"goodbye.wrong-version", "This program needs an update. Please call the experimenter."},
    {"goodbye.again", "Join again"},

    {"notice.reconnecting", "Reconnecting. Your decisions so far are safe."},
    {"notice.refused", "That did not go through. Please check the screen."},
    {"paused.title", "The session is paused"},
    {"paused.hint", "Please stay at your seat. You will continue where you left off."},
    {"lobby.title", "You have joined"},
    {"lobby.hint", "Please wait. The session will start shortly."},
    {"wait.title", "Please wait"},
    {"wait.others", "The session continues when the other participants are ready."},
    {"wait.bye", "You sit out this round. The session continues for you afterwards."},
    {"wait.spare", "The session has started with enough participants.\nPlease wait for the experimenter."},
    {"end.title", "Thank you for taking part"},
    {"end.hint", "The session is over. Please stay at your seat until you are called."},

    {"header.round", "Round {number} of {count}"},
    {"header.practice", "Practice round {number} of {count}"},
    {"header.seat", "Seat {label}"},
    {"header.total", "Total points: {points}"},
    {"header.time", "Time left {time}"},

    {"who.you", "You"},
    {"who.other", "Other participant"},
    {"who.other-short", "Other"},

    {"turn.propose", "Your turn: make an offer"},
    {"turn.respond", "Your turn: accept or reject the offer"},
    {"turn.await-offer", "The other participant's turn"},
    {"turn.await-offer.hint", "Please wait while the other participant decides whether to make an offer."},
    {"turn.await-answer", "The other participant's turn"},
    {"turn.await-answer.hint", "Please wait while the other participant accepts or rejects your offer."},
    {"turn.over", "This round is over"},
    {"turn.over.hint", "Look at the result, then press Continue."},

    {"act.offer", "Send offer"},
    {"act.pass", "Make no offer"},
    {"act.accept", "Accept"},
    {"act.reject", "Reject"},
    {"act.continue", "Continue"},
    {"act.waiting", "Waiting for the other participant…"},
    {"confirm.offer", "Send this offer?"},
    {"confirm.pass", "Make no offer?"},
    {"confirm.accept", "Accept the offer?"},
    {"confirm.reject", "Reject the offer?"},
    {"confirm.hint", "You cannot change this afterwards."},
    {"confirm.yes", "Confirm"},
    {"confirm.no", "Go back"},

    {"offer.draft", "Your choice"},
    {"offer.sent", "Your offer"},
    {"offer.received", "The other participant's offer"},
    {"offer.none", "No offer yet"},

    {"history.title", "Messages"},
    {"history.empty", "No messages in this round yet."},
    {"history.you.offer", "You made an offer."},
    {"history.you.pass", "You made no offer."},
    {"history.you.accept", "You accepted."},
    {"history.you.reject", "You rejected."},
    {"history.other.offer", "The other participant made an offer."},
    {"history.other.pass", "The other participant made no offer."},
    {"history.other.accept", "The other participant accepted."},
    {"history.other.reject", "The other participant rejected."},

    {"result.title", "Result"},
    {"result.agreed", "The offer was accepted."},
    {"result.rejected", "The offer was rejected."},
    {"result.no-offer", "No offer was made."},
    {"result.timeout", "Time ran out."},
    {"result.timeout.you", "Your time ran out."},
    {"result.timeout.other", "The other participant's time ran out."},
    {"result.dropout", "The round ended early."},
    {"result.hidden", "The round has been recorded."},
    {"result.own", "Your points"},
    {"result.other", "The other participant's points"},

    {"table.title", "Options"},
    {"table.propose.hint", "Each option shows the points for both of you. Click one, then send it."},
    {"table.respond.hint", "If you accept, the offered option counts. If you reject, “No deal” counts."},
    {"table.sort", "Sort by"},
    {"table.sort.none", "Unsorted"},
    {"table.sort.own", "Your points"},
    {"table.sort.other", "Other's points"},
    {"table.no-deal", "No deal"},
    {"table.offer", "Offer"},
    {"table.chosen", "Chosen"},
    {"table.if-accepted", "If it is accepted"},
    {"table.otherwise", "With no deal"},
    {"table.terms", "You: {own}. Other: {other}."},

    {"task.propose.hint", "Click the chips that you would give and get, then send your offer."},
    {"task.respond.hint", "If you accept, the chips are exchanged. If you reject, you both keep your own."},
    {"task.goal", "Goal"},
    {"task.goal.own", "Your goal"},
    {"task.goal.other", "Other's goal"},
    {"task.rules.title", "Scoring"},
    {"task.rules.goal", "for reaching the goal"},
    {"task.rules.chip", "for each chip left"},
    {"task.rules.distance", "for each square short of the goal"},
    {"task.rules.step", "A step up, down, left or right costs one chip of the colour stepped onto."},
    {"task.rules.closest", "At the end, you are both moved as close to the goal as your chips allow."},
    {"task.rules.best-score", "At the end, you are both moved to wherever your score is highest."},

    {"task.exchange.title", "Propose Exchange"},
    {"task.exchange.own", "Your chips"},
    {"task.exchange.other", "The other participant's chips"},
    {"task.exchange.give", "You give"},
    {"task.exchange.get", "You get"},
    {"task.exchange.pick", "Click chips above"},
    {"task.exchange.nothing", "nothing"},
    {"task.exchange.clear", "Clear"},
    {"task.exchange.cancels", "Chips of one colour going both ways cancel out."},
    {"task.payoff.own", "Your points: {points}"},
    {"task.payoff.other", "Other's points: {points}"},
    {"task.payoff.no-deal", "No deal: {points}"},

    {"task.finder.title", "Path Finder"},
    {"task.finder.current", "Current chips"},
    {"task.finder.after", "After the exchange"},
    {"task.finder.any", "Try any chips"},
    {"task.finder.best", "Best position in reach"},
    {"task.finder.route", "Route {number}"},
    {"task.finder.steps", "Steps: {count}"},
    {"task.finder.missing", "Missing"},
    {"task.finder.complete", "No chips missing"},
    {"task.on-goal", "On the goal"},
    {"task.off-goal", "Squares from the goal: {distance}"},
    {"task.chips-left", "Chips left"},
    {"task.no-chips", "None"},
};

}  // namespace

const std::map<std::string, std::string, std::less<>>& default_texts() {
  static const auto table = [] {
    std::map<std::string, std::string, std::less<>> texts;
    for (const auto& [key, text] : english_texts) texts.emplace(key, text);
    return texts;
  }();
  return table;
}

}  // namespace ctlab::wire
