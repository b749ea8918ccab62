#include "experiments/content/sentences.hpp"

namespace ctlab {

namespace {

using SentenceTable = std::map<std::string, std::string, std::less<>>;

SentenceTable negotiation_sentences() {
  return {
      {"facts.deadline.turns",
       "A round has at most {count} turns, counting both of you. On the last turn, the offer can only be "
       "accepted or rejected."},
      {"facts.deadline.haggling",
       "A round has at most {count} turns, counting both of you. The last two are kept for a final offer and "
       "its answer."},
      {"facts.deadline.seconds",
       "If you have not agreed after {seconds} seconds, the round ends with no deal."},
      {"facts.discount.points",
       "Your points shrink as a round goes on, with or without a deal: at its limit, {percent}% of them are "
       "left."},
      {"facts.discount.gain",
       "What a deal brings you over no deal shrinks as a round goes on: at its limit, {percent}% of it is "
       "left."},
      {"facts.discount.varied", "Your points can shrink as a round goes on, with or without a deal."},
      {"facts.preferences.private",
       "Neither of you is shown what the other is aiming for, or what an offer is worth to the other."},
      {"facts.preferences.open", "Each of you is also shown what the other is aiming for."},
      {"facts.reasons.ask",
       "Before you answer an offer, you may ask why the other wants it, once for each offer."},
      {"facts.reasons.answer",
       "The other may give one reason (what they aim for, what they lack, or what they cannot spare), or "
       "give none."},
      {"facts.reasons.true", "The computer allows only reasons that are true."},
      {"facts.reasons.unchecked", "A reason need not be true: the computer does not check it."},
      {"facts.reasons.attack",
       "After a reason you may go on as usual, suggest another way to meet it, or say that you doubt it."},
      {"facts.reasons.concede",
       "If the other takes your suggestion, it is the deal, and binding. If they give in to a doubt, they "
       "make a new offer. If they insist, their offer stands."},
      {"facts.reasons.turns",
       "Asking uses up one turn, and so does the answer. Nobody can ask in the last four turns. Giving in to "
       "a doubt also uses up one turn; suggesting, doubting and insisting use up none."},
      {"facts.adviser.both",
       "Each of you has an adviser: a program that helps you prepare, and suggests what to do on your turn. "
       "It knows only what you know. Every decision is yours."},
      {"facts.adviser.one",
       "In one of the two roles you have an adviser: a program that helps you prepare, and suggests what to "
       "do on your turn. It knows only what you know. Every decision is yours."},
      {"facts.adviser.exploration",
       "Before the first turn, each of you may tell the other what matters most to you."},
      {"facts.adviser.closing",
       "After a deal, if you both wish, the computer looks for one that is better for both of you. It counts "
       "only if you both take it."},
      {"facts.elicitation.both",
       "Before the turns, you enter what matters to you. The other does not see it, and it does not change "
       "what a deal is worth to you."},
      {"facts.elicitation.one",
       "In one of the two roles you enter what matters to you before the turns. The other does not see it, "
       "and it does not change what a deal is worth to you."},
      {"facts.delegate.both",
       "Each of you has an agent: a program that takes your turns for you while you watch. It cannot see "
       "your points."},
      {"facts.delegate.one",
       "In one of the two roles you have an agent: a program that takes your turns for you while you watch. "
       "It cannot see your points."},
      {"facts.delegate.questions",
       "To learn what you want, it may ask you which of two outcomes you prefer. The other sees neither its "
       "questions nor your answers. Questions cost you no points, and their limit in a round is {count}."},
      {"facts.delegate.points", "What it agrees to is binding, and you score your own points for it."},
      {"facts.affect.mood",
       "Each round begins with questions on how you feel and how you handle conflict. The other does not see "
       "your answers."},
      {"facts.affect.signals",
       "During the turns, each of you may signal a feeling to the other. A signal binds nobody, and costs no "
       "points."},
      {"facts.affect.support.both",
       "Your screen also shows tips on feelings in a negotiation. You may follow them or not."},
      {"facts.affect.support.one",
       "In one of the two roles your screen also shows tips on feelings in a negotiation. You may follow "
       "them or not."},
  };
}

SentenceTable all_sentences() {
  SentenceTable sentences{
      {"facts.matching.strangers", "You never meet the same participant twice."},
      {"facts.matching.repeats",
       "The other participant can change from round to round, and you may meet the same one more than once."},
      {"facts.matching.partner", "You meet the same participant in every round."},
      {"facts.matching.partner-in-part", "You meet the same participant in every round of this part."},
      {"facts.matching.practice", "This does not apply to practice rounds."},
      {"facts.matching.byes", "In some rounds you may have to sit out."},
      {"facts.matching.simulated", "The other participant may be a computer program."},
      {"facts.matching.stand-in",
       "If somebody leaves early, a computer program may continue in their place."},

      {"facts.roles.fixed", "You keep the same role in every round."},
      {"facts.roles.balanced", "Your role changes: you have each role in half of the rounds."},
      {"facts.roles.nearly-balanced", "Your role changes: you have each role in about half of the rounds."},
      {"facts.roles.varied", "Your role can change from round to round."},

      {"facts.practice.one", "One practice round comes first. It does not count."},
      {"facts.practice.several", "{count} practice rounds come first. They do not count."},

      {"facts.time.none", "There is no time limit for your decisions."},
      {"facts.time.propose", "You have {seconds} seconds to make an offer."},
      {"facts.time.respond", "You have {seconds} seconds to answer an offer."},
      {"facts.time.out", "If time runs out, the round ends with no deal."},
      {"facts.time.no-turn-limit", "There is no time limit for a single turn."},
      {"facts.time.first-turn", "You have {seconds} seconds for the first turn of a round."},
      {"facts.time.later-turn", "You have {seconds} seconds for each turn after the first."},
      {"facts.time.phase", "Each step before and after the turns lasts at most {seconds} seconds."},
      {"facts.time.question", "You have {seconds} seconds to answer each question of your agent."},

      {"facts.chat.write",
       "You can write messages to each other. A message binds nobody: only a formal offer does."},
      {"facts.chat.limits",
       "A message has at most {length} characters, and you can send up to {count} in a minute."},
      {"facts.chat.conduct",
       "Messages are recorded. Please stay polite, and write nothing that tells who you are."},
      {"facts.human-likeness",
       "After each round, you are asked whether the other behaved like a reasonable person. The other does "
       "not see your answer, and it does not affect your payment."},

      {"facts.rate.one", "1 point = {money}"},
      {"facts.rate.several", "{points} points = {money}"},
      {"facts.paid.all", "The points of all {count} rounds count."},
      {"facts.paid.one", "One round is drawn at random at the end, and only its points count."},
      {"facts.paid.several", "{count} rounds are drawn at random at the end, and only their points count."},
      {"facts.paid.bye-mean", "A round that you sit out counts as the average of your other rounds."},
      {"facts.paid.bye-points", "A round that you sit out counts as {points} points."},
      {"facts.rounding.up", "The amount is rounded up to the next {money}."},
      {"facts.rounding.nearest", "The amount is rounded to the nearest {money}."},
      {"facts.rounding.down", "The amount is rounded down to a multiple of {money}."},
  };
  sentences.merge(negotiation_sentences());
  return sentences;
}

}  // namespace

// Every condition may get any of these, so none speaks of the board or its pieces.
const SentenceTable& default_sentences() {
  static const SentenceTable sentences = all_sentences();
  return sentences;
}

}  // namespace ctlab
