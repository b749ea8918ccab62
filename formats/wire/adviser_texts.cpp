#include "formats/wire/adviser_texts.hpp"

namespace ctlab::wire {
namespace {

struct AdviserText {
  const char* key;
  const char* text;
};

// A seat without an adviser sees "phase.", "explore.", "search." and "closing." too, so they never name one.
constexpr AdviserText english_adviser_texts[] = {
    {"phase.preparation", "Get ready"},
    {"phase.preparation.hint", "Your adviser has looked at your side. Only you see this page."},
    {"phase.exploration", "Say what matters to you"},
    {"phase.exploration.hint", "Before the first offer, each of you may tell the other your priorities."},
    {"phase.search", "You have a deal"},
    {"phase.search.hint", "There may be another that is better for both of you."},
    {"phase.closing", "There is a better deal for both of you"},
    {"phase.closing.hint", "It counts only if you both take it. Otherwise the deal that you agreed stands."},
    {"phase.wait.title", "Please wait"},
    {"phase.wait.start", "The offers begin when you are both ready."},
    {"phase.wait.answer", "Your deal is safe. The other participant is still deciding."},
    {"phase.step.preparation", "Preparation"},
    {"phase.step.exploration", "Priorities"},
    {"phase.step.bidding", "Offers"},
    {"phase.step.closing", "Closing"},

    {"prepare.role", "Your role: {role}"},
    {"prepare.matters", "What matters most to you"},
    {"prepare.matters.hint", "Hold firm near the top of this list, and give way near the bottom."},
    {"prepare.issues", "What you will negotiate"},
    {"prepare.stake", "Points at stake: {points}"},
    {"prepare.best-value", "Best for you: {value}"},
    {"prepare.any-value", "All the same to you"},
    {"prepare.range", "What is at stake for you"},
    {"prepare.range.hint", "Each bar shows how many of the options give you that many points."},
    {"prepare.position", "Your position"},
    {"prepare.best", "Points for your best deal"},
    {"prepare.no-deal", "Points with no deal"},
    {"prepare.floor", "A deal below {points} is worse for you than no deal."},
    {"prepare.turns", "Turns in all, for both of you together: {count}."},
    {"prepare.time", "Time for the whole negotiation: {time}."},
    {"prepare.deadline", "After that there is no deal."},
    {"prepare.delay",
     "Delay costs you: by the deadline, your best deal shrinks from {now} to {then} points."},
    {"prepare.delay.no-deal", "No deal shrinks too, from {now} to {then}."},
    {"prepare.no-delay", "Delay costs you no points."},
    {"prepare.adviser", "What your adviser will do"},
    {"prepare.adviser.secret",
     "It will chart the possible deals, suggest offers, and say when it would accept. It does not know the "
     "other participant's points, and estimates them from what they say and offer.\nYou make every "
     "decision."},
    {"prepare.adviser.open",
     "It will chart the possible deals, suggest offers, and say when it would accept. It knows only what you "
     "know.\nYou make every decision."},
    {"prepare.ready", "I am ready"},
    {"task.prepare.missing", "Missing on your best route"},
    {"task.prepare.complete", "You can reach your goal with your own chips."},

    {"explore.title", "Your priorities"},
    {"explore.hint", "Click what matters to you, the most important first. You may name few, or none."},
    {"task.explore.hint",
     "Click the colours that you want, the most important first. You may name few, or none."},
    {"task.explore.held", "You have {own}. The other has {other}."},
    {"explore.preview", "The other participant will see"},
    {"explore.nothing", "No priorities named"},
    {"explore.clear", "Clear"},
    {"explore.share", "Share my priorities"},
    {"explore.skip", "Share nothing"},
    {"explore.heard", "Their priorities, as they state them"},
    {"explore.place", "{number}. {name}"},

    {"search.title", "Look for a better deal?"},
    {"search.hint",
     "If you both say yes, the computer compares your points with theirs, and looks for a deal that gives "
     "each "
     "of you more. The search shows your points to nobody.\n\nYou can still keep the deal that you have."},
    {"search.yes", "Yes, look"},
    {"search.no", "No, keep our deal"},
    {"closing.agreed", "The deal that you agreed"},
    {"closing.offer", "The better deal"},
    {"closing.points", "Your points"},
    {"closing.gain", "Your gain: +{points}"},
    {"closing.yes", "Take the better deal"},
    {"closing.no", "Keep our deal"},
    {"closing.not-searched", "There was no search for a better deal."},
    {"closing.none-found", "No other deal is better for both of you."},
    {"closing.declined", "The better deal was not taken, so the deal that you agreed stands."},
    {"closing.taken", "You both took the better deal."},

    {"advice.title", "Adviser"},
    {"advice.idle", "Following the offers"},
    {"advice.idle.hint", "Your next advice will appear here."},
    {"advice.act.offer", "Make an offer"},
    {"advice.act.counter", "Make a counteroffer"},
    {"advice.act.accept", "Accept their offer"},
    {"advice.act.reject", "Reject their offer"},
    {"advice.act.walk-away", "Walk away"},
    {"advice.reason.opening", "Start high. That leaves you room to give way later."},
    {"advice.reason.mirror",
     "Answer their move in kind. For these points, this offer should suit them best."},
    {"advice.reason.hold", "They have not moved, so hold your ground."},
    {"advice.reason.below-no-deal", "Their offer gives you less than no deal would."},
    {"advice.reason.deadline-near",
     "The deadline is near. Give way a little, so as not to end with no deal."},
    {"advice.reason.as-good-as-next", "It gives you as much as the offer that you would make next."},
    {"advice.reason.delay-costs", "Waiting would cost you more than you are likely to gain."},
    {"advice.reason.last-chance", "It is better than no deal, and this is your last chance."},
    {"advice.reason.nothing-better", "No deal that they are likely to take gives you more than no deal."},
    {"advice.bid", "Suggested offer. Your points: {points}"},
    {"advice.bid.instead", "If you go on. Your points: {points}"},
    {"advice.use", "Use it"},
    {"advice.used", "Chosen"},

    {"advice.tab.plot", "Chart"},
    {"advice.tab.moves", "Moves"},
    {"advice.tab.estimate", "Their side"},
    {"advice.plot.own", "Your points"},
    {"advice.plot.own.undiscounted", "Your points, before delay"},
    {"advice.plot.hint", "Click a dot to choose it"},
    {"advice.plot.other", "Better for them"},
    {"advice.plot.other.estimated", "Better for them (an estimate)"},
    {"advice.plot.no-deal", "No deal"},
    {"advice.plot.point", "You: {points}. Them: {share}% of their best."},
    {"advice.plot.point.estimated", "You: {points}. Them: about {share}% of their best."},
    {"advice.key.outcome", "A possible deal"},
    {"advice.key.frontier", "Best trade-offs"},
    {"advice.key.own", "Your offers"},
    {"advice.key.other", "Their offers"},
    {"advice.key.nash", "Best jointly (Nash)"},
    {"advice.key.kalai", "Most even (Kalai)"},
    {"advice.key.no-solutions", "No offer seems better than no deal for you both."},
    {"advice.key.bid", "Suggested offer"},
    {"advice.key.draft", "Your choice"},

    {"advice.moves.none", "No offers yet."},
    {"advice.moves.hint", "Each offer, against the same side's offer before it."},
    {"advice.moves.hint.estimated",
     "Each offer, against the same side's offer before it. What it means for them is an estimate."},
    {"advice.move.own", "You: {move}"},
    {"advice.move.other", "They: {move}"},
    {"advice.move.points", "For you: {points}"},
    {"advice.move.first", "first offer"},
    {"advice.move.silent", "no change"},
    {"advice.move.nice", "a nice move"},
    {"advice.move.concession", "a concession"},
    {"advice.move.fortunate", "a fortunate move"},
    {"advice.move.unfortunate", "an unfortunate move"},
    {"advice.move.selfish", "a selfish move"},
    {"advice.move.own.first", "Where you started."},
    {"advice.move.own.silent", "About the same for both of you."},
    {"advice.move.own.nice", "Better for them, at no cost to you."},
    {"advice.move.own.concession", "You gave something up."},
    {"advice.move.own.fortunate", "Better for both of you."},
    {"advice.move.own.unfortunate", "Worse for them, and no better for you."},
    {"advice.move.own.selfish", "Better for you, and not for them."},
    {"advice.move.other.first", "Where they started."},
    {"advice.move.other.silent", "About the same for both of you."},
    {"advice.move.other.nice", "Better for you, at no cost to them."},
    {"advice.move.other.concession", "They gave something up."},
    {"advice.move.other.fortunate", "Better for both of you."},
    {"advice.move.other.unfortunate", "Worse for you, and no better for them."},
    {"advice.move.other.selfish", "Better for them, and not for you."},

    {"advice.estimate", "What seems to matter to them"},
    {"task.advice.estimate", "Where their goal may be"},
    {"advice.estimate.hint",
     "An estimate from what they have said and offered. It may be wrong, above all at first."},
    {"advice.percent", "{share}%"},

    // Where the adviser goes by the profile that the participant has entered, whose points are not those
    // paid.
    {"advice.bid.rated", "Suggested. By your ratings: {points}"},
    {"advice.bid.instead.rated", "If you go on. By your ratings: {points}"},
    {"advice.plot.own.rated", "Points by your own ratings"},
    {"advice.plot.own.undiscounted.rated", "By your ratings, before delay"},
    {"advice.plot.point.rated", "Your rating: {points}. Them: {share}% of their best."},
    {"advice.plot.point.estimated.rated", "Your rating: {points}. Them: about {share}% of their best."},
    {"advice.move.points.rated", "Your rating: {points}"},
};

}  // namespace

std::map<std::string, std::string, std::less<>> adviser_texts() {
  std::map<std::string, std::string, std::less<>> texts;
  for (const auto& [key, text] : english_adviser_texts) texts.emplace(key, text);
  return texts;
}

}  // namespace ctlab::wire
