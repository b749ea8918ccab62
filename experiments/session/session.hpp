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
  bool has_computers = false;  ///< An agent or a simulated participant has had a place in it.
};

struct Intervention {
  Millis at = 0;
  event::Ordered ordered;
};

struct LoggedFailure {
  Millis at = 0;
  event::AgentFailed failed;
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

  [[nodiscard]] bool paused() const { return paused_; }
  /// Started, and neither paused nor complete.
  [[nodiscard]] bool running() const { return started() && !paused_ && !complete_; }
  [[nodiscard]] bool curtailed() const { return curtailed_; }

  [[nodiscard]] const std::deque<Visit>& visits() const { return visits_; }
  [[nodiscard]] const Visit& visit(PersonId person) const { return visits_.at(person); }
  [[nodiscard]] std::optional<PersonId> find_label(const std::string& label) const;
  [[nodiscard]] std::optional<PersonId> find_token(const std::string& token_hash) const;
  /// The labels of those who could be given a place now.
  [[nodiscard]] std::vector<std::string> lobby() const;
  /// Consent is asked on arrival if it is the same in every condition, and else after the assignment.
  [[nodiscard]] bool must_consent(const Visit& visit) const;
  /// How the visit ended; none while it goes on.
  [[nodiscard]] std::optional<wire::EndPage::Reason> outcome(const Visit& visit) const;
  /// Has a place, and has neither finished nor left.
  [[nodiscard]] bool under_way(const Visit& visit) const { return visit.group && !outcome(visit); }
  /// On a page of the instructions, perhaps turned back to from the quiz.
  [[nodiscard]] bool reading(const Visit& visit) const;
  /// The person's round if it has not ended, or null.
  [[nodiscard]] const Match* open_match(const Visit& visit) const;
  [[nodiscard]] Seed pay_seed(const Visit& visit) const;
  /// As things stand. The study must have payment rules.
  [[nodiscard]] Payment payment_due(const Visit& visit) const;

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  [[nodiscard]] PersonId occupant(int slot) const { return occupants_.at(slot); }
  [[nodiscard]] const GroupProgress& progress(int group) const { return groups_.at(group); }
  /// Both need a visit with a group.
  [[nodiscard]] const Stage& stage_of(const Visit& visit) const;
  [[nodiscard]] const Condition& condition_of(const Visit& visit) const;

  [[nodiscard]] const std::deque<Match>& matches() const { return matches_; }
  [[nodiscard]] const Match& match(RoundId round) const { return matches_.at(round); }
  [[nodiscard]] const Period& period_of(const Match& match) const;
  [[nodiscard]] const Condition& condition_of(const Match& match) const;
  /// Solved on first use, and shared by all rounds on that game.
  [[nodiscard]] const std::shared_ptr<const Scenario>& scenario(int game) const;

  /// Earliest first.
  [[nodiscard]] const std::set<std::pair<Millis, PersonId>>& deadlines() const { return deadlines_; }
  /// When offline seats are to be dropped, where the study asks for that.
  [[nodiscard]] const std::set<std::pair<Millis, PersonId>>& absences() const { return absences_; }
  /// Those whom the server plays, and whose turn it is.
  [[nodiscard]] const std::set<PersonId>& pending_turns() const { return pending_turns_; }
  /// Those whose screens await advice.
  [[nodiscard]] const std::set<PersonId>& pending_advice() const { return pending_advice_; }
  /// Those who await their delegate, or a refined profile.
  [[nodiscard]] const std::set<PersonId>& pending_assistants() const { return pending_assistants_; }
  /// The proposers of the rounds that await the search for a closing offer.
  [[nodiscard]] const std::set<PersonId>& pending_searches() const { return pending_searches_; }
  /// The rounds with messages that await their labels.
  [[nodiscard]] const std::set<RoundId>& pending_labels() const { return pending_labels_; }
  /// Those for whom the server runs an agent.
  [[nodiscard]] const std::vector<PersonId>& agents() const { return agents_; }
  [[nodiscard]] const std::vector<LoggedFailure>& failures() const { return failures_; }

  [[nodiscard]] const std::vector<Intervention>& interventions() const { return interventions_; }
  [[nodiscard]] bool has_obeyed(const std::string& order_id) const { return order_ids_.contains(order_id); }
  [[nodiscard]] bool opens_console(const std::string& secret_hash) const {
    return keys_.contains(secret_hash);
  }

 private:
  // apply_room.cpp
  void on(const event::Joined& event);
  void on(const event::Presence& event);
  void on(const event::Unseated& event);
  void on(const event::Moved& event);
  void on(const event::Restarted& event);
  void on(const event::Started& event);
  void on(const event::Seated& event);
  void on(const event::Ordered& event);
  void on(const event::Paused& event);
  void on(const event::Curtailed& event);
  void on(const event::Completed& event);
  void on(const event::KeyAdded& event);
  // apply_rounds.cpp
  void on(const event::PeriodOpened& event);
  void on(const event::RoundOpened& event);
  void on(const event::Acted& event);
  void on(const event::Traced& event);
  void on(const event::RoundClosed& event);
  void on(const event::AgentFailed& event);
  void on(const event::Said& event);
  void on(const event::Labelled& event);
  // apply_phases.cpp
  void on(const event::Advised& event);
  void on(const event::AdviceAged& event);
  void on(const event::PhaseOpened& event);
  void on(const event::PhaseAnswered& event);
  void on(const event::ClosingOffered& event);
  // apply_visit.cpp
  void on(const event::Advanced& event);
  void on(const event::Consented& event);
  void on(const event::Paged& event);
  void on(const event::Answered& event);
  void on(const event::HelpWanted& event);
  void on(const event::Notified& event);
  void on(const event::Dismissed& event);
  void on(const event::Extended& event);
  void on(const event::Left& event);
  void on(const event::Adjusted& event);
  void on(const event::Withdrawn& event);
  void on(const event::Settled& event);

  /// The visit, to be changed in a way that its screen shows.
  Visit& change(PersonId person);
  void change_everybody();
  /// A new page or turn. A `limit` of zero sets no deadline.
  void begin_step(PersonId person, Millis limit = 0);
  void begin_turn(Match& match);
  /// The side's step in the bidding: its turn, a question of its delegate, or a wait.
  void begin_bidding_step(const Match& match, Side side);
  /// The side's step in its phase, or its wait for the other.
  void begin_phase(Match& match, Side side);
  /// Notes the jobs that the round awaits, in place of any before.
  void list_jobs(const Match& match);
  void set_deadline(PersonId person, std::optional<Millis> deadline);
  /// Goes to `stage`, or to the first one after it that still applies to the person.
  void enter_stage(PersonId person, int stage);
  void set_online(PersonId person, bool online);
  void give_place(PersonId person, int slot);

  std::shared_ptr<const Study> study_;
  Seed seed_;
  Millis now_ = 0;  ///< Of the entry being applied.
  bool consent_at_door_;
  bool complete_ = false;
  bool paused_ = false;
  bool curtailed_ = false;
  int places_given_ = 0;
  int notices_sent_ = 0;

  // Deques keep references valid while events add to them.
  std::deque<Visit> visits_;
  std::deque<Match> matches_;
  std::unordered_map<std::string, PersonId> by_label_;
  std::unordered_map<std::string, PersonId> by_token_;
  /// The commands counted and the step reached, for tokens that belong to nobody now.
  std::unordered_map<std::string, std::pair<std::vector<std::int64_t>, int>> retired_tokens_;
  Schedule schedule_;
  std::vector<PersonId> occupants_;
  std::vector<GroupProgress> groups_;
  std::vector<Intervention> interventions_;
  std::vector<PersonId> agents_;
  std::vector<LoggedFailure> failures_;
  std::set<std::string> order_ids_;
  std::set<std::string> keys_;

  std::set<std::pair<Millis, PersonId>> deadlines_;
  std::set<std::pair<Millis, PersonId>> absences_;
  std::set<PersonId> pending_turns_;
  std::set<PersonId> pending_advice_;
  std::set<PersonId> pending_assistants_;
  std::set<PersonId> pending_searches_;
  std::set<RoundId> pending_labels_;
  std::set<PersonId> changed_;
  mutable std::vector<std::shared_ptr<const Scenario>> scenarios_;
};

}  // namespace ctlab
