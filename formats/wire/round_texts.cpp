#include "formats/wire/text_parts.hpp"

namespace ctlab::wire {
namespace {

constexpr DefaultText english_round_texts[] = {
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
    {"turn.practice", "Practice: points do not count"},

    {"act.offer", "Send offer"},
    {"act.pass", "Make no offer"},
    {"act.accept", "Accept"},
    {"act.reject", "Reject"},
    {"act.walk-away", "Walk away"},
    {"act.continue", "Continue"},
    {"act.waiting", "Waiting for the other participant…"},
    {"confirm.offer", "Send this offer?"},
    {"confirm.pass", "Make no offer?"},
    {"confirm.accept", "Accept the offer?"},
    {"confirm.reject", "Reject the offer?"},
    {"confirm.walk-away", "Walk away?"},
    {"confirm.walk-away.hint", "The round ends with no deal. You cannot change this."},
    {"confirm.hint", "You cannot change this afterwards."},
    {"confirm.yes", "Confirm"},
    {"confirm.no", "Go back"},

    {"offer.draft", "Your choice"},
    {"offer.sent", "Your offer"},
    {"offer.received", "The other participant's offer"},
    {"offer.none", "No offer yet"},
    {"offer.deal", "Deal"},

    {"history.title", "Messages"},
    {"history.empty", "No messages in this round yet."},
    {"history.you.offer", "You made an offer."},
    {"history.you.pass", "You made no offer."},
    {"history.you.accept", "You accepted."},
    {"history.you.reject", "You rejected."},
    {"history.you.walk-away", "You walked away."},
    {"history.other.offer", "The other participant made an offer."},
    {"history.other.pass", "The other participant made no offer."},
    {"history.other.accept", "The other participant accepted."},
    {"history.other.reject", "The other participant rejected."},
    {"history.other.walk-away", "The other participant walked away."},

    {"result.title", "Result"},
    {"result.agreed", "The offer was accepted."},
    {"result.rejected", "The offer was rejected."},
    {"result.no-offer", "No offer was made."},
    {"result.timeout", "Time ran out."},
    {"result.timeout.you", "Your time ran out."},
    {"result.timeout.other", "The other participant's time ran out."},
    {"result.dropout", "The round ended early, as if no offer had been accepted."},
    {"result.deal", "You have agreed on a deal."},
    {"result.walked-away.you", "You walked away."},
    {"result.walked-away.other", "The other participant walked away."},
    {"result.deadline", "The deadline was reached."},
    {"result.no-deal", "There is no deal."},
    {"result.before-delay", "Before delay: {points}"},
    {"result.hidden", "The round has been recorded."},
    {"result.own", "Your points"},
    {"result.other", "The other participant's points"},

    {"table.title", "Options"},
    {"table.title.private", "Your points by option"},
    {"table.pick", "Click an option above"},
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
    {"table.terms.private", "Your points: {own}"},
};

}  // namespace

TextPart round_texts() { return english_round_texts; }

}  // namespace ctlab::wire
