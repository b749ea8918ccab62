// Which rounds are analysed together, and whose decisions count in them.
#pragma once

#include "analysis/data/rounds.hpp"

namespace ctlab {

/// A paid round. People and groups are numbered across all sessions.
struct Play {
  const Round* round = nullptr;
  const Payoffs* payoffs = nullptr;
  BySide<int> people;
  BySide<bool> participant;  ///< False for a stand-in, and for an agent that plays against a person.
  int group = 0;
  /// Where a group played several conditions, each one's periods count from 1.
  std::optional<double> period;

  /// A participant chose an offer, or chose to make none.
  [[nodiscard]] bool decided() const {
    return participant.proposer && (round->offer == Offer::made || round->offer == Offer::none);
  }
  [[nodiscard]] bool offered() const { return participant.proposer && round->offer == Offer::made; }
  [[nodiscard]] bool accepted() const { return participant.responder && round->response == Response::accept; }
  [[nodiscard]] bool answered() const {
    return accepted() || (participant.responder && round->response == Response::reject);
  }
  [[nodiscard]] BySide<Points> benefit() const { return payoffs->benefit(round->exchange); }
};

/// A paid negotiation, numbered likewise.
struct NegotiationPlay {
  const Negotiation* round = nullptr;
  const NegotiatedScenario* scenario = nullptr;
  BySide<int> people;
  BySide<bool> participant;
  int group = 0;
  std::optional<double> period;

  /// A participant took part, and the same two played it to an end that they chose.
  [[nodiscard]] bool played_out() const {
    return (participant.proposer || participant.responder) && !round->taken_over &&
           round->fate != Fate::timeout && round->fate != Fate::dropout;
  }
};

/// Ends the name of an arm in the company of an agent.
constexpr std::string_view facing_an_agent = " (facing an agent)";

enum class Company {
  participants,
  facing_agent,  ///< One side is an agent or a stand-in.
  simulated,     ///< Two simulated seats met in a session of people.
};

/// The rounds of one condition that were played in the same company.
struct Arm {
  std::string name;  ///< The condition's, with the company unless that is participants.
  Company company = Company::participants;
  std::vector<Play> plays;
  int practice_rounds = 0;   ///< Left out.
  int withdrawn_rounds = 0;  ///< Left out, as a side has withdrawn consent.
  bool simulated = false;    ///< Some of the decisions that count are simulated.
  std::string condition;     ///< Its name alone.
  bool negotiated = false;   ///< Then it has these in place of `plays`.
  std::vector<NegotiationPlay> negotiations;

  [[nodiscard]] int size() const { return static_cast<int>(plays.size() + negotiations.size()); }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] bool haggling() const {
    return !negotiations.empty() && negotiations.front().round->haggling;
  }
};

/// Visits each Play or NegotiationPlay.
void for_each_play(auto& arm, const auto& visit) {
  for (auto& play : arm.plays) visit(play);
  for (auto& play : arm.negotiations) visit(play);
}

[[nodiscard]] inline int game_of(const Play& play) { return play.round->game; }
[[nodiscard]] inline int game_of(const NegotiationPlay& play) { return play.round->scenario; }

constexpr int max_arms = 64;

/// One-shot arms first, each kind in the order of the data. They point into `data`. Throws InputError past
/// `max_arms`.
[[nodiscard]] std::vector<Arm> arms_of_both_kinds(const Rounds& data);

/// The one-shot ones alone.
[[nodiscard]] std::vector<Arm> split_into_arms(const Rounds& data);

}  // namespace ctlab
