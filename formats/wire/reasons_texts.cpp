#include "formats/wire/reasons_texts.hpp"

namespace ctlab::wire {
namespace {

struct ReasonsText {
  const char* key;
  const char* text;
};

constexpr ReasonsText english_reasons_texts[] = {
    {"say.ask-reason", "Why do you want this offer?"},
    {"say.withhold", "I give no reason."},
    {"say.goal", "On {issue}, {value} is best for me."},
    {"say.problem", "On {issue}, {value} is worst for me."},
    {"say.threat", "Giving way on {issue} would cost me most."},
    {"say.doubt", "I doubt that."},
    {"say.alternative", "There is another way."},
    {"say.concede.doubt", "I withdraw my offer."},
    {"say.concede.alternative", "I agree to your alternative."},
    {"say.insist", "I keep my offer."},
    {"task.say.goal", "My goal is at row {row}, column {column}."},
    {"task.say.problem", "I am short of {colour} chips to reach my goal."},
    {"task.say.threat", "I cannot spare my {colour} chips."},
    {"task.say.alternative", "There is another path."},
    {"task.colour.triangle", "red"},
    {"task.colour.square", "green"},
    {"task.colour.circle", "blue"},
    {"task.colour.star", "yellow"},
    {"task.colour.diamond", "pink"},
    {"task.colour.plus", "orange"},
    {"task.colour.bars", "light blue"},
    {"task.colour.cross", "grey"},

    {"reasons.quote", "“{sentence}”"},
    {"reasons.title", "Reasons"},
    {"reasons.you", "You said"},
    {"reasons.other", "Other said"},
    {"delegate.reasons.you", "Your agent said"},
    {"reasons.checked", "Reasons are checked to be true"},
    {"reasons.unchecked", "Reasons are not checked"},
    {"reasons.idle", "Whoever gets an offer can ask for its reason."},
    {"reasons.may-ask", "You can ask why they want this offer. This uses up one turn for each of you."},
    {"reasons.too-late", "Too few turns are left to ask why."},
    {"reasons.history", "Dialogue"},
    {"reasons.challenge", "Challenge…"},
    {"reasons.back", "Go back"},
    {"act.ask-reason", "Ask why"},
    {"confirm.say", "Say this?"},

    {"course.ask.hint", "Accept, send your own offer, ask why, or walk away."},
    {"course.explain.hint", "You were asked why you want your offer. Choose an answer."},
    {"course.reason.hint", "Accept, send your own offer, challenge the reason, or walk away."},
    {"course.challenge.hint", "Doubt the reason, or make a draft and suggest it instead."},
    {"course.defend.hint", "Your reason was challenged. Choose how to answer."},
    {"course.revise.hint", "You withdrew your offer. Send a new one, or walk away."},

    {"answer.title", "Your answer"},
    {"answer.kind.goal", "Best for me"},
    {"answer.kind.problem", "Worst for me"},
    {"answer.kind.threat", "Hard to give up"},
    {"answer.kind.none", "No reason"},
    {"answer.pick", "Choose one of the answers above. Any answer uses up one turn."},
    {"answer.pick.goal", "Click a highlighted value in the issues above."},
    {"answer.pick.problem", "Click a highlighted value in the issues above."},
    {"answer.pick.threat", "Click a highlighted value of your offer in the issues above."},
    {"answer.pick.none", "Your offer stands, and the other participant decides on it."},
    {"answer.only", "You have only one answer of this kind."},
    {"answer.preview", "You will say"},
    {"answer.preview.none", "Nothing chosen yet"},
    {"answer.send", "Send answer"},
    {"task.answer.kind.goal", "My goal"},
    {"task.answer.kind.problem", "A chip I lack"},
    {"task.answer.kind.threat", "Chips I need"},
    {"task.answer.pick.goal", "Click a square on the board."},
    {"task.answer.pick.problem", "Click a colour:"},
    {"task.answer.pick.threat", "Click a colour:"},

    {"challenge.say", "Say “{sentence}”"},
    {"challenge.doubt", "Doubt the reason"},
    {"challenge.doubt.hint", "They then withdraw their offer, or keep it."},
    {"challenge.draft", "Your alternative"},
    {"challenge.empty", "No alternative yet"},
    {"challenge.empty.hint", "Make a draft above that meets their reason."},
    {"challenge.same", "That is their offer"},
    {"challenge.same.hint", "An alternative must differ from it."},
    {"challenge.meets", "Meets their reason"},
    {"challenge.misses", "Misses their reason"},
    {"challenge.sendable.hint", "If they agree to it, it is the deal."},
    {"challenge.misses.hint", "Change your draft until it meets it."},

    {"defend.alternative", "Other's alternative"},
    {"defend.meets", "It meets your reason. If you agree, it is the deal and the round ends."},
    {"defend.misses", "It misses your reason. If you agree, it is the deal and the round ends."},
    {"defend.new", "A new offer"},
    {"defend.new.hint", "You draft it next"},
    {"defend.withdraw.hint", "Your offer no longer stands. This and your new offer use a turn each."},
    {"defend.keep.hint", "Your offer stands. They can accept it, make their own, or walk away."},
    {"defend.agree", "Agree to the alternative"},
    {"defend.withdraw", "Withdraw my offer"},
    {"defend.keep", "Keep my offer"},
    {"defend.withdrawn", "Withdrawn offer"},
    {"defend.tag", "Alternative"},

    {"result.conceded.you", "You agreed to the alternative."},
    {"result.conceded.other", "Your alternative is the deal."},
    {"delegate.result.conceded.you", "Your agent agreed to the alternative."},
    {"delegate.result.conceded.other", "Your agent's alternative is the deal."},
    {"task.stated.other", "Other's stated goal"},
    {"task.stated.own", "Your stated goal"},
    {"task.stated.path", "Alternative"},
};

}  // namespace

std::map<std::string, std::string, std::less<>> reasons_texts() {
  std::map<std::string, std::string, std::less<>> texts;
  for (const auto& [key, text] : english_reasons_texts) texts.emplace(key, text);
  return texts;
}

}  // namespace ctlab::wire
