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
};

constexpr int max_arms = 64;

/// In the order in which they first appear. They point into `data`. Throws InputError past `max_arms`.
[[nodiscard]] std::vector<Arm> split_into_arms(const Rounds& data);

}  // namespace ctlab
