#include "analysis/negotiation/aid_measures.hpp"

#include <algorithm>

#include "analysis/data/asides.hpp"
#include "analysis/negotiation/measure_line.hpp"
#include "analysis/negotiation/reasons.hpp"

namespace ctlab {

namespace {

Reading moves_as_advised(const Negotiation& round, Side side) {
  return share_of_acts(round, side, [](const NegotiationAct& act) { return act.followed(); });
}

Reading if_closing_taken(const NegotiationPlay& play) {
  if (play.round->closing == wire::Closing::none) return std::nullopt;
  return play.round->closing == wire::Closing::taken ? 1 : 0;
}

Reading questions_if_delegated(const Negotiation& round, Side side) {
  return round.delegated[side] ? questions_asked(round, side) : Reading();
}

/// Among the side's asides to which `read` gives a value.
Reading mean_of_asides(const Negotiation& round, Side side, const auto& read) {
  double sum = 0;
  int count = 0;
  for (const NegotiationAside& aside : round.asides) {
    const Reading value = aside.by == side ? Reading(read(aside)) : std::nullopt;
    sum += value.value_or(0);
    count += value ? 1 : 0;
  }
  return count == 0 ? Reading() : sum / count;
}

Reading truthful_verdicts(const Negotiation& round, Side side) {
  return mean_of_asides(round, side, [](const NegotiationAside& aside) {
    return aside.truthful ? Reading(*aside.truthful ? 1 : 0) : std::nullopt;
  });
}

template <bool unrefined>
Reading profile_accuracy(const Negotiation& round, Side side) {
  const NegotiationAside* profile = elicited_profile(round, side, unrefined);
  return profile != nullptr ? profile->accuracy : Reading();
}

template <int Mood::*scale>
Reading mood_on(const Negotiation& round, Side side) {
  return mean_of_asides(round, side, [](const NegotiationAside& aside) {
    const auto* mood = std::get_if<Mood>(&aside.remark);
    return mood != nullptr ? mood->*scale : Reading();
  });
}

Reading asides_of_kind(const Negotiation& round, Side side, AsideKind kind) {
  return std::ranges::count_if(
      round.asides, [&](const NegotiationAside& aside) { return aside.by == side && aside.kind() == kind; });
}

Reading signals_sent(const Negotiation& round, Side side) {
  return round.signals ? asides_of_kind(round, side, AsideKind::signal) : Reading();
}

Reading tips_shown(const Negotiation& round, Side side) {
  return round.supported[side] ? asides_of_kind(round, side, AsideKind::tip) : Reading();
}

constexpr MeasureTopic on_advice{"Use of the adviser", "negotiation-adviser",
                                 "Advice followed is the mean share of a participant's advised acts in one "
                                 "negotiation. A closing offer is counted among all advised deals."};

constexpr MeasureTopic on_questions{"Questions of delegates", "negotiation-questions",
                                    "Of one participant in one negotiation. The cost of a question steers "
                                    "the delegate, and is not taken from anybody's pay."};
constexpr MeasureTopic on_answers{
    "Answers to comparisons", "negotiation-answers",
    "The mean share of one participant's answers in one negotiation that the true scores also give."};
constexpr MeasureTopic on_profiles{"Accuracy of elicited profiles", "negotiation-profiles",
                                   "The correlation of a profile's utilities with the true ones, over all "
                                   "outcomes. A flat profile counts as 0, "
                                   "and one that was never refined is the same in both rows."};
constexpr MeasureTopic on_affect{"Mood, signals and tips", "negotiation-affect",
                                 "Of one participant in one negotiation. Mood is reported before it, from 1 "
                                 "to 5. A signal need not be felt."};

constexpr MeasureTopic on_reasons{
    "Use of reasons by a participant", "negotiation-reasons",
    "Of one participant in one negotiation, averaged over the cases in which it could happen. So shares can "
    "differ from those above, where every act counts alike."};

}  // namespace

std::array<Measure, aid_measure_count> aid_measures() {
  using enum MeasureId;
  return std::array{
      measure_line(advice_followed, on_advice, "Advice followed, %", "the share of advice followed",
                   in_percent, moves_as_advised),
      measure_line(closing_taken, on_advice, "Closing offer taken, %",
                   "the share of deals bettered at closing", in_percent, if_closing_taken),
      measure_line(questions, on_questions, "Delegate's questions", "the number of a delegate's questions",
                   in_counts, questions_if_delegated),
      measure_line(utility_net, on_questions, "Utility less questions' cost",
                   "utility less the cost of questions", in_utility, net_utility),
      measure_line(verdicts_true, on_answers, "True answers, %", "the share of true answers", in_percent,
                   truthful_verdicts),
      measure_line(accuracy_entered, on_profiles, "Profile as entered", "the accuracy of profiles as entered",
                   in_utility, profile_accuracy<true>),
      measure_line(accuracy_final, on_profiles, "Profile as used", "the accuracy of profiles as used",
                   in_utility, profile_accuracy<false>),
      measure_line(mood_pleasure, on_affect, "Mood: pleasure", "self-reported pleasure", in_scale_points,
                   mood_on<&Mood::pleasure>),
      measure_line(mood_arousal, on_affect, "Mood: arousal", "self-reported arousal", in_scale_points,
                   mood_on<&Mood::arousal>),
      measure_line(signals, on_affect, "Signals sent", "the number of signals", in_counts, signals_sent),
      measure_line(tips, on_affect, "Tips shown", "the number of tips", in_counts, tips_shown),
      measure_line(reasons_asked, on_reasons, "Reasons asked for", "the number of reasons asked for",
                   in_scale_points, reasons_asked_by),
      measure_line(reasons_given, on_reasons, "Questions answered, %",
                   "the share of questions answered with a reason", in_percent, share_of_reasons_given),
      measure_line(reasons_true, on_reasons, "Own reasons true, %", "the share of reasons that were true",
                   in_percent, share_of_reasons_true),
      measure_line(reasons_attacked, on_reasons, "Other's reasons attacked, %",
                   "the share of reasons attacked", in_percent, share_of_reasons_attacked),
      measure_line(reasons_conceded, on_reasons, "Attacks conceded to, %", "the share of attacks conceded to",
                   in_percent, share_of_attacks_conceded),
  };
}

}  // namespace ctlab
