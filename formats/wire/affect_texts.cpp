#include "formats/wire/text_parts.hpp"

namespace ctlab::wire {
namespace {

constexpr DefaultText english_affect_texts[] = {
    {"phase.mood", "Before you start: how are you?"},
    {"phase.mood.hint", "No answer is right or wrong. The other participant does not see them."},
    {"mood.scale.hint", "Click the face that fits best."},
    {"mood.pleasure", "How do you feel right now?"},
    {"mood.pleasure.1", "Very unhappy"},
    {"mood.pleasure.2", "Unhappy"},
    {"mood.pleasure.3", "In between"},
    {"mood.pleasure.4", "Happy"},
    {"mood.pleasure.5", "Very happy"},
    {"mood.arousal", "How calm or stirred up are you?"},
    {"mood.arousal.1", "Very calm"},
    {"mood.arousal.2", "Calm"},
    {"mood.arousal.3", "In between"},
    {"mood.arousal.4", "Stirred up"},
    {"mood.arousal.5", "Very stirred up"},
    {"mood.style", "What do you tend to do in a disagreement?"},
    {"mood.style.hint", "Click the one that is most like you."},
    {"mood.style.competing", "I stand by my position and make my case for it."},
    {"mood.style.collaborating", "I go into the details to meet both sides' wishes in full."},
    {"mood.style.compromising", "I look for a middle way, where each side gives a little."},
    {"mood.style.avoiding", "I let the matter rest, or leave it for a better time."},
    {"mood.style.accommodating", "I go along with the other's wishes, to stay on good terms."},
    {"mood.incomplete", "Answer all three questions to go on."},

    {"feeling.pleased", "Pleased"},
    {"feeling.hopeful", "Hopeful"},
    {"feeling.surprised", "Surprised"},
    {"feeling.worried", "Worried"},
    {"feeling.disappointed", "Disappointed"},
    {"feeling.angry", "Angry"},
    {"signals.other", "Their signal"},
    {"signals.other.earlier", "Their earlier signal"},
    {"signals.own", "Your signal"},
    {"signals.own.earlier", "Your earlier signal"},
    {"signals.none", "None so far"},
    {"signals.hint", "If you like, click a face to send it to the other participant."},
    {"signals.sent", "You sent the other participant: {feeling}"},
    {"signals.spent", "You can send more signals after the next move."},
    {"signals.history.own", "You signalled: {feeling}"},
    {"signals.history.other", "They signalled: {feeling}"},

    {"tips.none", "No tip just now."},
    {"tips.next", "{number} of {count} · Next tip"},
    {"tips.next.short", "{number}/{count} Next"},
    {"tips.kind.awareness", "Tip: your mood"},
    {"tips.kind.phase", "Tip: this stage"},
    {"tips.kind.expression", "Tip: showing feelings"},
    {"tips.kind.reading", "Tip: their feelings"},
    {"tips.kind.practice", "Tip: practice"},
    {"tips.concern", "Core concern: {concern}"},
    {"concern.appreciation", "Appreciation"},
    {"concern.affiliation", "Affiliation"},
    {"concern.autonomy", "Autonomy"},
    {"concern.status", "Status"},
    {"concern.role", "Role"},
};

}  // namespace

TextPart affect_texts() { return english_affect_texts; }

}  // namespace ctlab::wire
