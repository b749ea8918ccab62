#include "formats/wire/text_parts.hpp"

namespace ctlab::wire {
namespace {

constexpr DefaultText english_negotiation_texts[] = {
    {"course.own-turn", "Your turn"},
    {"course.propose.hint", "Send an offer, or walk away."},
    {"course.counter.hint", "Accept, send your own offer, or walk away."},
    {"course.respond.hint", "This is the last turn: accept or reject."},
    {"course.wait.hint", "You can work on your draft meanwhile."},
    {"course.practice", "Practice"},
    {"course.turns", "Turns left"},
    {"course.time", "Deadline in"},
    {"course.delay", "Lost to delay"},
    {"course.percent", "{number}%"},
    {"tally.no-deal", "No deal"},
    {"tally.offer", "Latest offer"},
    {"tally.offer.none", "None yet"},
    {"tally.sent", "Your offer"},
    {"tally.received", "Other's offer"},
    {"tally.draft", "Your draft"},
    {"tally.draft.open", "Issues to choose: {count}"},
    {"tally.draft.closed", "No more offers"},
    {"tally.other", "Other's points"},
    {"tally.other.short", "Other: {points}"},
    {"tally.delayed", "After delay"},
    {"tally.delayed.short", "After delay: {points}"},
    {"offers.title", "Offers"},
    {"offers.empty", "No offers in this round yet."},
    {"offers.hint", "Click one to use it as your draft"},
    {"offers.points", "Your points: {own}"},
    {"offers.points.both", "You: {own} · Other: {other}"},
    {"issues.role", "Your role: {role}"},
    {"issues.points", "Points: {own}"},
    {"issues.points.both", "You {own} · Other {other}"},
    {"issues.all", "See all {count}"},
    {"issues.choose", "Choose…"},
    {"story.title", "Background"},
    {"story.note", "Only you see this"},
    {"side.adviser", "Adviser"},
    {"side.details", "Offers and background"},
    {"side.delegate", "Offers and questions"},
    {"side.background", "Background"},

    {"delegate.title", "Your agent bids for you"},
    {"delegate.hint", "It does not know your points, and may ask you questions."},
    {"delegate.question", "Your agent has a question"},
    {"delegate.question.hint", "It does not know your points. Please answer below."},
    {"delegate.own-turn", "Your agent is deciding."},
    {"delegate.other-turn", "The other participant is deciding."},
    {"delegate.stake", "You get the points of the deal that your agent makes."},
    {"delegate.answers", "Your answers"},
    {"delegate.answers.empty",
     "None yet. Your agent learns what you want from your answers. The other participant sees none of them."},
    {"delegate.answers.none", "You answered no questions."},
    {"delegate.asked", "Question {number}"},
    {"delegate.asked.preferred", "You chose the ticked one"},
    {"delegate.asked.equal", "The same to you"},
    {"delegate.asked.unanswered", "Not answered in time"},
    {"delegate.tally.sent", "Agent's offer"},
    {"delegate.history.you.accept", "Your agent accepted."},
    {"delegate.history.you.reject", "Your agent rejected."},
    {"delegate.history.you.walk-away", "Your agent walked away."},
    {"delegate.result.deal", "Your agent has agreed on a deal."},
    {"delegate.result.walked-away.you", "Your agent walked away."},
};

}  // namespace

TextPart negotiation_texts() { return english_negotiation_texts; }

}  // namespace ctlab::wire
