// The state of a session. Only `apply` changes it, so replaying the log restores it. It has no socket, clock
// or file.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <utility>

#include "experiments/session/itinerary.hpp"
#include "experiments/session/match.hpp"
#include "experiments/session/visit.hpp"

namespace ctlab {

/// How far a group has come.
struct GroupProgress {
  std::vector<Stage> itinerary;
  int periods_opened = 0;
};

class Session {
 public:
  Session(std::shared_ptr<const Study> study, Seed seed);

  void apply(const Entry& entry);
  /// Those whose screens have changed since the last call.
  [[nodiscard]] std::set<PersonId> take_changed() { return std::exchange(changed_, {}); }

  [[nodiscard]] const Study& study() const { return *study_; }
  [[nodiscard]] Seed seed() const { return seed_; }
  [[nodiscard]] bool started() const { return !groups_.empty(); }
  [[nodiscard]] bool complete() const { return complete_; }
  /// It has started, and no human has had a place in it.
  [[nodiscard]] bool simulated() const;

  [[nodiscard]] const std::deque<Visit>& visits() const { return visits_; }
  [[nodiscard]] const Visit& visit(PersonId person) const { return visits_.at(person); }
  [[nodiscard]] std::optional<PersonId> find_label(const std::string& label) const;
  [[nodiscard]] std::optional<PersonId> find_token(const std::string& token_hash) const;
  /// The labels of those who could be given a place now.
  [[nodiscard]] std::vector<std::string> lobby() const;

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  [[nodiscard]] PersonId occupant(int slot) const { return occupants_.at(slot); }
  [[nodiscard]] const GroupProgress& progress(int group) const { return groups_.at(group); }
  /// Both need a visit with a group.
  [[nodiscard]] const Stage& stage_of(const Visit& visit) const;
  [[nodiscard]] const Condition& condition_of(const Visit& visit) const;

  [[nodiscard]] const std::deque<Match>& matches() const { return matches_; }
  [[nodiscard]] const Match& match(RoundId round) const { return matches_.at(round); }
  [[nodiscard]] const Period& period_of(const Match& match) const;
  /// Solved on first use, and shared by all rounds on that game.
  [[nodiscard]] const std::shared_ptr<const Scenario>& scenario(int game) const;

  /// Earliest first.
  [[nodiscard]] const std::set<std::pair<Millis, PersonId>>& deadlines() const { return deadlines_; }
  /// Those whom the server plays, and whose turn it is.
  [[nodiscard]] const std::set<PersonId>& pending_turns() const { return pending_turns_; }

 private:
  void on(const event::Joined& joined);
  void on(const event::Presence& presence);
  void on(const event::Unseated& unseated);
  void on(const event::Restarted& restarted);
  void on(const event::Started& started);
  void on(const event::PeriodOpened& opened);
  void on(const event::RoundOpened& opened);
  void on(const event::Acted& acted);
  void on(const event::RoundClosed& closed);
  void on(const event::Advanced& advanced);
  void on(const event::Completed& completed);

  /// The visit, to be changed in a way that its screen shows.
  Visit& change(PersonId person);
  void change_everybody();
  /// A new page or turn. A `limit` of zero sets no deadline.
  void begin_step(PersonId person, Millis limit = 0);
  void begin_turn(const Match& match);
  void set_deadline(PersonId person, std::optional<Millis> deadline);
  void next_stage(PersonId person);

  std::shared_ptr<const Study> study_;
  Seed seed_;
  Millis now_ = 0;  ///< Of the entry being applied.
  bool complete_ = false;

  // Deques keep references valid while events add to them.
  std::deque<Visit> visits_;
  std::deque<Match> matches_;
  std::unordered_map<std::string, PersonId> by_label_;
  std::unordered_map<std::string, PersonId> by_token_;
  Schedule schedule_;
  std::vector<PersonId> occupants_;
  std::vector<GroupProgress> groups_;

  std::set<std::pair<Millis, PersonId>> deadlines_;
  std::set<PersonId> pending_turns_;
  std::set<PersonId> changed_;
  mutable std::vector<std::shared_ptr<const Scenario>> scenarios_;
};

}  // namespace ctlab
