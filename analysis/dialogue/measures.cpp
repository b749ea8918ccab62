#include "analysis/dialogue/measures.hpp"

namespace ctlab {

namespace {

using TalkReading = std::optional<double>;

TalkReading utility_of_price(const Negotiation& round, Side side) {
  return round.sale ? round.sale->utilities[side] : TalkReading();
}

template <Side role>
TalkReading price_utility_in_role(const Negotiation& round, Side side) {
  return side == role ? utility_of_price(round, side) : std::nullopt;
}

TalkReading price_utility_of_agent(const Negotiation& round, Side side) {
  return round.agents[other(side)].empty() ? std::nullopt : utility_of_price(round, other(side));
}

TalkReading fairness_of_price(const NegotiationPlay& play) {
  return play.round->sale ? play.round->sale->fairness() : TalkReading();
}

TalkReading length_of_talk(const Talk& talk, Side /*side*/) {
  return talk.chat ? talk.length() : TalkReading();
}

TalkReading messages_sent(const Talk& talk, Side side) {
  return talk.chat ? talk.messages_by(side) : TalkReading();
}

TalkReading rating_given(const Talk& talk, Side side) { return talk.ratings[side]; }

template <class Read>
Measure dialogue_line(MeasureId id, std::string_view label, std::string_view in_words, int decimals,
                      Read Measure::*kind, std::type_identity_t<Read> read) {
  Measure measure{.id = id,
                  .name = names(id).at(static_cast<std::size_t>(id)),
                  .label = label,
                  .in_words = in_words,
                  .unit = {"", decimals},
                  .in_haggling = true,
                  .once_a_round = id == MeasureId::length};
  measure.*kind = read;
  return measure;
}

}  // namespace

std::array<Measure, dialogue_measure_count> dialogue_measures() {
  using enum MeasureId;
  return std::array{
      dialogue_line(price_utility_buyer, "Buyer's utility", "the buyer's utility", 2, &Measure::of_side,
                    price_utility_in_role<buyer_side>),
      dialogue_line(price_utility_seller, "Seller's utility", "the seller's utility", 2, &Measure::of_side,
                    price_utility_in_role<seller_side>),
      dialogue_line(price_utility_own, "A participant's utility", "a participant's utility", 2,
                    &Measure::of_side, utility_of_price),
      dialogue_line(price_utility_agent, "Agent's utility", "the agent's utility", 2, &Measure::of_side,
                    price_utility_of_agent),
      dialogue_line(fairness, "Fairness", "fairness", 2, &Measure::of_pair, fairness_of_price),
      dialogue_line(length, "Length", "the length in messages", 1, &Measure::of_talk, length_of_talk),
      dialogue_line(messages, "A participant's messages", "the number of a participant's messages", 1,
                    &Measure::of_talk, messages_sent),
      dialogue_line(human_likeness, "Human-likeness", "the partner's rated human-likeness", 1,
                    &Measure::of_talk, rating_given)};
}

Sample talk_sample(const Arm& arm, const Measure& measure) {
  Sample sample;
  for_each_play(arm, [&](const auto& play) {
    if (!talk_counts(play)) return;
    for (const Side side : both_sides) {
      const TalkReading value = measure.of_talk(play.round->talk, side);
      if (!play.participant[side] || !value) continue;
      sample.push_back({*value, play.people[side], game_of(play), play.group, play.round->session,
                        play.participant[other(side)] ? play.people[other(side)] : -1});
      if (measure.once_a_round) break;
    }
  });
  return sample;
}

}  // namespace ctlab
