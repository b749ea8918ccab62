#include "formats/wire/text_parts.hpp"

namespace ctlab::wire {
namespace {

constexpr DefaultText english_task_texts[] = {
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
    {"task.rules.private", "Each of you has a goal that the other cannot see."},
    {"task.tally.no-deal", "You keep your chips"},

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
    {"task.finder.current.short", "Now"},
    {"task.finder.after.short", "Exchanged"},
    {"task.finder.any.short", "Any chips"},
    {"task.finder.best.short", "Best in reach"},
    {"task.finder.route", "Route {number}"},
    {"task.finder.steps", "Steps: {count}"},
    {"task.finder.missing", "Missing"},
    {"task.finder.complete", "No chips missing"},
    {"task.on-goal", "On the goal"},
    {"task.off-goal", "Squares from the goal: {distance}"},
    {"task.off-goal.short", "Squares short: {distance}"},
    {"task.chips-left", "Chips left"},
    {"task.no-chips", "None"},

    {"task.worded.title", "Send this as your offer?"},
    {"task.worded.later", "You can offer this in your turn"},
    {"task.worded.send", "Send offer"},
    {"task.worded.discard", "Discard"},
    {"task.worded.unclear", "No offer drafted. Say who gives what, as in “two reds for your blue”."},
    {"task.worded.you-lack", "No offer drafted. You have too few {colour} chips."},
    {"task.worded.other-lacks", "No offer drafted. The other participant has too few {colour} chips."},
};

}  // namespace

TextPart task_texts() { return english_task_texts; }

}  // namespace ctlab::wire
