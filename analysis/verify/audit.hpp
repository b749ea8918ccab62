// Goes through a log, and works out every score and payment again without using the logged figures.
#pragma once

#include "analysis/verify/referee.hpp"
#include "analysis/verify/verify.hpp"
#include "experiments/session/session.hpp"

namespace ctlab {

class Audit {
 public:
  Audit(std::shared_ptr<const Study> study, Seed seed, Verification& verdict)
      : session_(std::move(study), seed), verdict_(verdict) {}

  /// Judges the entry by the state before it, and then applies it.
  void take(const Entry& entry);
  void finish();

 private:
  void check(const event::PeriodOpened& event);
  void check(const event::RoundOpened& event);
  void check(const event::Acted& event);
  void check(const event::RoundClosed& event);
  void check(const event::Advised& event);
  void check(const event::AdviceAged& event);
  void check(const event::Said& event);
  void check(const event::Labelled& event);
  void check(const event::PhaseOpened& event);
  void check(const event::PhaseAnswered& event);
  void check(const event::ClosingOffered& event);
  void check(const event::Answered& event);
  void check(const event::Withdrawn& event);
  void check(const event::Adjusted& event);
  void check(const event::Ordered& event);
  void check(const event::Settled& event);
  void check(const auto& /*other*/) {}

  void check_ending(const event::RoundClosed& event, const Match& match);
  /// Reports the objection, if there is one.
  void uphold(const Match& match, const std::string& what, const std::string& objection);
  void check_account(PersonId person);
  [[nodiscard]] bool same_score(Score logged, Score worked_out) const;
  void compare_scores(const std::string& what, BySide<Score> logged, BySide<Score> worked_out);
  void compare_payment(PersonId person, const Payment& logged);
  void report(Discrepancy::Kind kind, const std::string& text);
  [[nodiscard]] std::string name_of_person(PersonId person) const;
  [[nodiscard]] std::string name_of_round(int group, const Period& period, int pair) const;
  [[nodiscard]] std::string name_of_round(const Match& match) const;

  Session session_;
  Verification& verdict_;
  std::optional<std::int64_t> event_;  ///< None once the log has been read.
  std::optional<Stamp> stamp_;
  Millis now_ = 0;
  std::map<PersonId, Ledger> ledgers_;
  std::deque<Referee> referees_;  ///< By round.
  std::set<PersonId> with_answers_;
  std::map<PersonId, std::string> erased_;  ///< Their mood or message, until their withdrawal explains it.
  std::set<PersonId> wrongly_paid_;
  std::optional<event::Adjusted> unordered_;  ///< An adjustment whose order is still to come.
};

}  // namespace ctlab
