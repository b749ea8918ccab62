#include "analysis/results/round_account.hpp"

namespace ctlab {

namespace {

std::optional<Exclusion> exclusion_of(const Play& play) {
  const Round& round = *play.round;
  if (!play.participant.proposer) return Exclusion::proposer_agent;
  if (round.offer == Offer::timeout) return Exclusion::proposer_timeout;
  if (round.offer == Offer::dropout) return Exclusion::dropout_before_offer;
  if (round.offer == Offer::none || play.answered()) return std::nullopt;
  if (!play.participant.responder) return Exclusion::responder_agent;
  if (!round.response) return Exclusion::response_unrecorded;
  return round.response == Response::timeout ? Exclusion::responder_timeout
                                             : Exclusion::dropout_before_response;
}

std::optional<Exclusion> exclusion_of(const NegotiationPlay& play) {
  if (play.played_out()) return std::nullopt;
  if (play.round->taken_over) return Exclusion::taken_over;
  if (!play.participant.proposer && !play.participant.responder) return Exclusion::agents_only;
  return play.round->fate == Fate::timeout ? Exclusion::timeout : Exclusion::dropout;
}

template <class Kind>
void add_entries(RoundAccount& account, const Rounds& data, const std::vector<Kind>& rounds,
                 std::string Kind::*game) {
  std::vector<int> numbers(data.sessions.size());
  for (const Kind& round : rounds) {
    account.rounds.push_back({data.sessions[round.session].id, ++numbers[round.session], round.group,
                              round.period, round.*game, round.condition, round.people});
    if constexpr (std::is_same_v<Kind, Negotiation>) account.rounds.back().negotiation = round.key;
    if (round.left_out())
      account.rounds.back().excluded = round.practice ? Exclusion::practice : Exclusion::withdrawn;
  }
}

}  // namespace

std::string_view exclusion_in_words(Exclusion reason) {
  constexpr auto sentences =
      words("it was practice", "one side withdrew consent", "the proposer was an agent or a stand-in",
            "the proposer ran out of time", "one side left or forfeited before the offer",
            "the responder was an agent or a stand-in", "the responder ran out of time",
            "one side left or forfeited before the response", "no response was recorded",
            "a stand-in took over during it", "no participant took part", "one side let a turn run out",
            "one side left or forfeited");
  static_assert(sentences.size() == names(Exclusion{}).size());
  return sentences.at(static_cast<std::size_t>(reason));
}

RoundAccount account_for_rounds(const Rounds& data, const std::vector<Arm>& arms) {
  RoundAccount account;
  add_entries(account, data, data.rounds, &Round::game_id);
  add_entries(account, data, data.negotiations, &Negotiation::scenario_id);
  for (const Arm& arm : arms) {
    for (const Play& play : arm.plays) {
      RoundEntry& entry = account.rounds[play.round - data.rounds.data()];
      entry.condition = arm.name;
      entry.excluded = exclusion_of(play);
      entry.partly = entry.excluded && (play.decided() || play.answered());
    }
    for (const NegotiationPlay& play : arm.negotiations) {
      RoundEntry& entry = account.rounds[data.rounds.size() + (play.round - data.negotiations.data())];
      entry.condition = arm.name;
      entry.excluded = exclusion_of(play);
    }
  }
  for (const RoundEntry& entry : account.rounds) {
    if (!entry.excluded) {
      ++account.analysed;
      continue;
    }
    ExclusionCount& count = account.reasons[*entry.excluded];
    ++(entry.partly ? count.partly : count.wholly);
    ++(entry.partly ? account.partly : account.excluded);
  }
  return account;
}

}  // namespace ctlab
