#include "formats/wire/text_parts.hpp"

namespace ctlab::wire {
namespace {

constexpr DefaultText english_chat_texts[] = {
    {"chat.title", "Chat"},
    {"chat.binding", "Only a formal offer is binding."},
    {"chat.empty", "No messages in this round."},
    {"chat.prompt", "Write a message"},
    {"chat.enter", "Enter sends"},
    {"chat.send", "Send"},
    {"chat.sending", "Sending…"},
    {"chat.count", "{count} / {limit}"},
    {"chat.too-long", "This message is too long. Please shorten it to {limit} characters."},
    {"chat.too-fast", "The limit is {limit} messages a minute. You can send this one in {time}."},
    {"chat.too-many", "You have sent all {limit} messages that a round allows."},
    {"chat.refused", "Your message did not go through. Please send it again in a moment."},
    {"chat.closed", "The chat is closed."},
    {"chat.unsent", "Not sent"},

    {"haggle.role.buyer", "You are the buyer"},
    {"haggle.role.seller", "You are the seller"},
    {"haggle.listed", "Listed price"},
    {"haggle.target", "Your target (only you see it)"},
    {"haggle.scoring.buyer",
     "A deal at {target} or less gives you {points} points. They fall evenly to 0 at {listed}. No deal "
     "gives 0."},
    {"haggle.scoring.seller",
     "A deal at {listed} or more gives you {points} points. They fall evenly to 0 at the buyer's target, "
     "which "
     "you do not see. No deal gives 0."},
    {"course.talk.hint", "Write a message, or make the final offer."},
    {"course.final.hint", "No turns are left for talk. Make the final offer, or quit."},
    {"course.settle.hint", "Accept or reject the final offer."},
    {"course.await-talk.hint", "You can still write, make the final offer, or quit."},
    {"haggle.binding", "Only the final offer is binding."},
    {"haggle.offer.title", "Final offer"},
    {"haggle.offer.hint", "The other participant can only accept or reject it."},
    {"haggle.offer.prompt", "Price"},
    {"haggle.offer.send", "Make final offer"},
    {"haggle.offer.sent", "Your final offer"},
    {"haggle.offer.received", "The other participant's final offer"},
    {"haggle.quit", "Quit"},
    {"haggle.price.read", "Read as {price}"},
    {"haggle.price.rounded", "Rounded to {price}"},
    {"haggle.price.unclear", "Please type a price, such as {price}."},
    {"haggle.price.range", "Please type a price from {least} to {most}."},
    {"haggle.points", "Your points if it is accepted: {points}"},
    {"haggle.confirm.offer", "Make this final offer?"},
    {"haggle.confirm.walk-away", "Quit this round?"},
    {"haggle.you.offer", "You made a final offer: {price}"},
    {"haggle.other.offer", "The other participant made a final offer: {price}"},
    {"haggle.you.walk-away", "You quit."},
    {"haggle.other.walk-away", "The other participant quit."},

    {"likeness.hint", "Please answer one question. The result follows."},
    {"likeness.question", "Do you think the other participant showed reasonable human behaviour?"},
    {"likeness.low", "Not at all"},
    {"likeness.high", "Definitely"},
    {"likeness.send", "Send answer"},
};

}  // namespace

TextPart chat_texts() { return english_chat_texts; }

}  // namespace ctlab::wire
