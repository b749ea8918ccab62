// One simulated study, played straight into the form that the tests read: no screens, events or files.
#pragma once

#include <deque>

#include "analysis/results/arms.hpp"
#include "experiments/schedule/schedule.hpp"
#include "experiments/simulated/temperament.hpp"

namespace ctlab {

/// The paid rounds between participants, of the sessions so far.
struct Trial {
  explicit Trial(std::size_t conditions) : arms(conditions) {}
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  std::vector<Arm> arms;     ///< By condition.
  std::deque<Round> rounds;  ///< The arms point into these.
  int sessions = 0;
  int people = 0;
  int groups = 0;
};

/// Who plays.
struct Crowd {
  std::vector<Population> populations;  ///< By condition.
  /// The members of a matching group share a shift in kindness and in willingness, whose standard deviation
  /// is this many times that between people.
  double group_spread = 0;
};

/// Those that `ctlab simulate` would use.
[[nodiscard]] Crowd crowd_of(const Study& study);

class TrialPlayer {
 public:
  /// Solves the paid games.
  explicit TrialPlayer(const Study& study);

  /// Adds a session in which nobody has chosen anything, so that its plays can stand for negotiations too.
  /// The trial points into this object.
  void seat(Trial& trial, const Schedule& schedule) const;

  /// Adds a session. Its people have the traits that they would have in a rehearsal with this seed.
  void play(Trial& trial, const Schedule& schedule, const Crowd& crowd, Seed session_seed) const;

 private:
  /// All the exchanges with the same benefits, which no measure tells apart. No offer stands alone.
  struct Choice {
    BySide<Points> benefit;
    int exchange = 0;
    int count = 0;
  };
  struct Menu {
    Payoffs payoffs;
    std::vector<Choice> choices;  ///< By the responder's benefit.
  };

  static Menu menu_of(const Game& game);
  static const Choice& propose(const Menu& menu, const Temperament& person, double luck,
                               std::vector<double>& scratch);
  Round& add_round(Trial& trial, const Period& period, const Pairing& pair, int group) const;
  void add_session(Trial& trial, const Schedule& schedule, const auto& choose) const;

  std::vector<Menu> menus_;
};

}  // namespace ctlab
