#include "formats/wire/text_parts.hpp"

namespace ctlab::wire {
namespace {

constexpr DefaultText english_preference_texts[] = {
    {"phase.elicitation", "Describe what you want"},
    {"phase.elicitation.hint",
     "The computer that helps you will go by this. The other participant does not see it."},

    {"elicit.interests", "Your interests"},
    {"elicit.interests.hint", "How much does each matter to you? This fills in your notes."},
    {"elicit.issues", "What matters"},
    {"elicit.issues.hint", "How much does each issue matter to you? This weighs your notes."},
    {"elicit.rating.0", "Not at all"},
    {"elicit.rating.1", "A little"},
    {"elicit.rating.2", "A lot"},
    {"elicit.rating.3", "Most"},

    {"elicit.notes", "Your notes"},
    {"elicit.notes.hint",
     "How would you feel about each option? The filled faces are suggestions. Click a face to set your "
     "own."},
    {"elicit.learning", "Your notes"},
    {"elicit.learning.hint", "They change with each answer. Stop comparing to edit them yourself."},
    {"elicit.more", "Scroll to see all {count} issues"},
    {"elicit.no-deal", "These are the points that count for you. With no deal you get {points}."},
    {"elicit.share", "Counts {share}%"},
    {"elicit.reset", "Reset"},
    {"elicit.falling", "First is best"},
    {"elicit.rising", "Last is best"},
    {"elicit.fold", "See fewer"},
    {"elicit.detail", "Finer detail"},
    {"elicit.points", "Show my points"},

    {"elicit.examples", "Example offers"},
    {"elicit.examples.hint", "Best first, by your notes. If the order looks wrong, change the notes."},
    {"elicit.fit", "{share}% fit"},

    {"elicit.links", "Point at or click an interest, an option or an offer to see how they are linked."},
    {"elicit.links.interest", "In blue: the options and offers that serve “{name}”."},
    {"elicit.links.issue", "In blue: what bears on “{name}”, and the offers that do well on it."},
    {"elicit.links.value", "In blue: what “{name}” serves, and the offers that include it."},
    {"elicit.links.example", "In blue: the options in this offer, and what it serves."},

    {"elicit.refine", "Refine by comparing"},
    {"elicit.stop", "Stop comparing"},
    {"elicit.answers", "Answers so far: {count}. You can stop at any time, and your answers are kept."},
    {"elicit.working", "Finding the next question…"},
    {"elicit.refined", "Your answers are now in your notes. You can still change them."},
    {"elicit.no-question", "There is nothing to compare that would improve your notes."},
    {"elicit.done", "Continue"},

    {"query.title", "Which would you rather have?"},
    {"query.title.agent", "Your agent asks: which would you rather have?"},
    {"query.hint", "The differences are in blue. This is not an offer, and the other side does not see it."},
    {"query.option.first", "A"},
    {"query.option.second", "B"},
    {"query.no-deal", "Nothing is agreed"},
    {"query.total", "Your points"},
    {"query.first", "I prefer A"},
    {"query.second", "I prefer B"},
    {"query.equal", "About the same"},
};

}  // namespace

TextPart preference_texts() { return english_preference_texts; }

}  // namespace ctlab::wire
