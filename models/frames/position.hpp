// One turn as the frames agent sees it: what each proposal can be expected to bring, and which conditions
// hold.
#pragma once

#include "models/agents/stakes.hpp"
#include "models/frames/expectations.hpp"

namespace ctlab::frames {

/// Utilities run from 0 at no deal to 1 at this side's best outcome, before any discount.
class Position {
 public:
  /// `outlook` was updated with `view`. All three outlive the object.
  Position(const View& view, const Outlook& outlook, const Expectations& expectations);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const Outlook& outlook() const { return outlook_; }
  [[nodiscard]] const Expectations& expectations() const { return expectations_; }
  /// The proposals worth weighing: this side's best few for each level of the partner's gain.
  [[nodiscard]] const std::vector<Outcome>& shortlist() const { return shortlist_; }
  /// The state of Q-learning, in words.
  [[nodiscard]] std::string situation() const;

  /// Of a score that is already discounted.
  [[nodiscard]] double utility(Score score) const;
  /// Of a deal so many turns from now.
  [[nodiscard]] double utility_of_deal(Outcome outcome, int delay = 0) const;
  [[nodiscard]] Pitch pitch(ActKind act, Outcome outcome, int delay = 0) const;
  /// That the partner agrees to this offer or alternative, made now.
  [[nodiscard]] double chance(ActKind act, Outcome outcome) const;
  /// What can be expected if this side next offers so many turns from now.
  [[nodiscard]] double prospect(int delay) const;
  /// Of a late offer that the partner has just made: its share, from 0 to 1, of the best one before it.
  [[nodiscard]] std::optional<double> share_kept() const;

  /// `moves` follow `script` up to the line of the requirement, which `speaker` says. What the partner alone
  /// can judge is taken to hold.
  [[nodiscard]] bool holds(const Requirement& requirement, const Script& script, std::span<const Move> moves,
                           Side speaker) const;

 private:
  [[nodiscard]] int level_of(Outcome outcome) const;
  [[nodiscard]] double progress_after(int delay) const;
  [[nodiscard]] bool includes(Outcome wider, Outcome asked, Side asker) const;
  [[nodiscard]] bool partner_did(ActKind act) const;
  void make_shortlist();

  const View& view_;
  const Outlook& outlook_;
  const Expectations& expectations_;
  const std::vector<double>& other_;
  double other_no_deal_;
  OwnStakes stakes_;
  double pace_;     ///< The progress that a turn takes.
  int turns_left_;  ///< With this one; under a clock, at the pace so far.
  std::vector<Outcome> shortlist_;
  std::vector<Outcome> frontier_;      ///< The first of each level.
  std::optional<Outcome> best_offer_;  ///< Of the partner's, if it beats no deal.
};

}  // namespace ctlab::frames
