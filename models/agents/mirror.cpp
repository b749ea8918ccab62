#include "models/agents/mirror.hpp"

#include <algorithm>

#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

using MirrorReason = wire::Counsel::Reason;

/// How far a concession may exceed what is due, as a share of the range, to cross a gap between outcomes.
constexpr double mirror_advance = 0.1;

/// How far the deadline rule has gone: 0 until it applies, and 1 in what is likely this side's last offer.
double urgency_of(const Course& course) {
  const double last_offer = 1 - 2 * pace_of(course);
  if (course.progress >= last_offer - score_tolerance) return 1;
  if (course.progress <= mirror_deadline_start) return 0;
  return (course.progress - mirror_deadline_start) / (last_offer - mirror_deadline_start);
}

/// The clock, unlike a count of turns, gives no last turn in which to accept.
bool clock_runs_out(const Course& course) {
  const double by_turns = course.turns_used / (most_turns_of(course) - 1.0);
  return course.progress > by_turns + score_tolerance && urgency_of(course) == 1;
}

class Mirroring {
 public:
  Mirroring(const Outlook& outlook, const View& view)
      : outlook_(outlook),
        stakes_(outlook, view),
        own_(outlook.own()),
        other_(outlook.other()),
        mine_(outlook.offers(view.side)),
        theirs_(outlook.offers(other(view.side))),
        other_least_(std::clamp(outlook.other_no_deal(), 0.0, 0.95)) {}

  [[nodiscard]] MirrorBid bid(double urgency) const {
    const MirrorBid answer = in_kind();
    if (urgency == 0) return answer;
    const Score target = stakes_.best + urgency * (own_[compromise()] - stakes_.best);
    if (target >= own_[answer.outcome] - score_tolerance) return answer;
    Outcome outcome = kindest(target);
    // What they have offered themselves needs no estimate.
    for (const Outcome offered : theirs_) {
      if (own_[offered] >= own_[outcome]) outcome = offered;
    }
    return {outcome, MirrorReason::deadline_near};
  }

 private:
  [[nodiscard]] MirrorBid in_kind() const {
    if (mine_.empty() || theirs_.empty()) return {kindest(stakes_.best), MirrorReason::opening};
    const Score last = own_[mine_.back()];
    const Outcome to = theirs_.back();
    const Outcome from = theirs_[theirs_.size() - std::min<std::size_t>(theirs_.size(), 2)];
    const Score step = mirrored(from, to);
    // Steps too small for the gaps between outcomes add up here, and so are not lost.
    const Score due = stakes_.at(1 - mirror_opening_concession) + mirrored(theirs_.front(), to);

    if (step < -score_tolerance) return {softer(std::min(due, last + step), due), MirrorReason::mirror};
    const bool gave_more = own_[to] > own_[from] + score_tolerance;
    if (step > score_tolerance) {
      const Outcome firmer = kindest(std::clamp(due, last, last + step));
      // Only a selfish move is punished.
      const bool unjust = gave_more && other_[firmer] < other_[mine_.back()];
      return {unjust ? kindest(last) : firmer, MirrorReason::mirror};
    }
    if (mine_.size() == 1 && due < last) return {kindest(due), MirrorReason::opening};
    return {kindest(last), gave_more ? MirrorReason::mirror : MirrorReason::hold};
  }

  /// The change in their utility, as the same share of this side's range.
  [[nodiscard]] Score mirrored(Outcome from, Outcome to) const {
    return (other_[to] - other_[from]) / (1 - other_least_) * stakes_.range();
  }

  /// The paper's nice step: of the outcomes that reach `target`, the best for them.
  [[nodiscard]] Outcome kindest(Score target) const {
    const std::vector<Outcome>& ranked = outlook_.ranked();
    const auto end = ranked.begin() + count_reaching(outlook_, stakes_, target);
    return *std::max_element(ranked.begin(), end,
                             [&](Outcome a, Outcome b) { return other_[a] < other_[b]; });
  }

  /// A concession to `target`. Where no outcome lies so near the last offer, the next on the frontier, in
  /// advance: else two mirrors stall until the deadline.
  [[nodiscard]] Outcome softer(Score target, Score due) const {
    const Score last = own_[mine_.back()];
    const Outcome within = kindest(target);
    if (own_[within] < last - score_tolerance || due >= last) return within;
    const std::vector<Outcome>& ranked = outlook_.ranked();
    const auto end =
        ranked.begin() + count_reaching(outlook_, stakes_, due - mirror_advance * stakes_.range());
    const auto next = std::find_if(
        ranked.begin(), end, [&](Outcome each) { return other_[each] > other_[within] + score_tolerance; });
    return next == end ? within : kindest(own_[*next]);
  }

  /// The estimated Kalai-Smorodinsky point: the smaller of the two shares is largest.
  [[nodiscard]] Outcome compromise() const {
    Outcome fairest = outlook_.ranked().front();
    double most = -1;
    for (const Outcome outcome : outlook_.ranked()) {
      const double share = stakes_.range() > 0 ? (own_[outcome] - stakes_.least) / stakes_.range() : 1;
      if (share <= std::max(most, 0.0)) break;
      const double smaller = std::min(share, (other_[outcome] - other_least_) / (1 - other_least_));
      if (smaller <= most) continue;
      most = smaller;
      fairest = outcome;
    }
    return fairest;
  }

  const Outlook& outlook_;
  OwnStakes stakes_;
  const std::vector<Score>& own_;
  const std::vector<double>& other_;
  const std::vector<Outcome>& mine_;
  const std::vector<Outcome>& theirs_;
  double other_least_;
};

/// Only open preferences can prove it.
bool surely_no_common_gain(const Outlook& outlook, const View& view, const OwnStakes& stakes) {
  if (view.secret) return false;
  const std::vector<double>& theirs = outlook.other();
  const double bar = outlook.other_no_deal() - score_tolerance;
  const auto begin = outlook.ranked().begin();
  return std::none_of(begin, begin + count_reaching(outlook, stakes, stakes.no_deal),
                      [&](Outcome outcome) { return theirs[outcome] >= bar; });
}

std::optional<MirrorReason> reason_to_accept(const OwnStakes& stakes, const Course& course, Score next) {
  if (!stakes.offer_reaches(stakes.no_deal)) return std::nullopt;
  if (stakes.offer_reaches(next)) return MirrorReason::as_good_as_next;
  const Score answered_later = course.discount.of(next, std::min(course.progress + pace_of(course), 1.0));
  if (course.discount.of(*stakes.offered, course.progress) >= answered_later)
    return MirrorReason::delay_costs;
  if (clock_runs_out(course)) return MirrorReason::last_chance;
  return std::nullopt;
}

class MirrorAgent final : public Agent {
 public:
  Act act(const Turn& turn) override {
    outlook_.update(turn.view);
    const MirrorMove move = mirror_move(outlook_, turn.view);
    return {move.act, move.act == ActKind::offer ? outlook_.terms(*move.bid) : Terms{}};
  }

 private:
  Outlook outlook_;
};

}  // namespace

std::optional<MirrorBid> mirror_bid(const Outlook& outlook, const View& view) {
  if (!OwnStakes(outlook, view).worth_bidding()) return std::nullopt;
  return Mirroring(outlook, view).bid(urgency_of(*view.course));
}

MirrorMove mirror_move(const Outlook& outlook, const View& view) {
  const OwnStakes stakes(outlook, view);
  const bool tolerable = stakes.offer_reaches(stakes.no_deal);
  if (!may(view, ActKind::offer)) {
    return tolerable ? MirrorMove{ActKind::accept, MirrorReason::last_chance}
                     : MirrorMove{ActKind::reject, MirrorReason::below_no_deal};
  }
  const std::optional<MirrorBid> bid = mirror_bid(outlook, view);
  if (!bid) {
    return tolerable ? MirrorMove{ActKind::accept, MirrorReason::as_good_as_next}
                     : MirrorMove{ActKind::walk_away, MirrorReason::nothing_better};
  }
  if (const auto reason = reason_to_accept(stakes, *view.course, outlook.own()[bid->outcome]))
    return {ActKind::accept, *reason, bid->outcome};
  if (!tolerable && surely_no_common_gain(outlook, view, stakes))
    return {ActKind::walk_away, MirrorReason::nothing_better, bid->outcome};
  const bool too_little = stakes.offered && !tolerable && bid->reason == MirrorReason::hold;
  return {ActKind::offer, too_little ? MirrorReason::below_no_deal : bid->reason, bid->outcome};
}

std::unique_ptr<Agent> mirror_agent() { return std::make_unique<MirrorAgent>(); }

}  // namespace ctlab
