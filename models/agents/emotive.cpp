#include "models/agents/emotive.hpp"

#include <cmath>
#include <map>

#include "models/agents/stakes.hpp"

namespace ctlab {

namespace {

// Shares of the range from no deal to the best outcome.
constexpr double noticed_change = 0.02;
constexpr double surprising_change = 0.3;
constexpr double emotive_concession = 0.8;  // By the deadline, if nobody signals.
constexpr double sway_of_warmth = 0.04;
constexpr double sway_of_distress = 0.02;
constexpr double sway_of_anger = 0.1;
constexpr double greatest_sway = 0.2;

constexpr double worrying_progress = 0.7;
constexpr double weak_fallback = 0.4;  // No deal, as a share of the best score.

/// By the number of moves before them. Only the last between two moves counts, so repeating one gains
/// nothing.
std::map<int, Feeling> signals_received(const View& view) {
  std::map<int, Feeling> signals;
  for (const Aside& aside : view.asides) {
    const auto* emotion = std::get_if<Emotion>(&aside.remark);
    if (emotion != nullptr && aside.by != view.side) signals[aside.after] = emotion->feeling;
  }
  return signals;
}

struct Sway {
  double share = 0;                 ///< How much less it asks.
  std::optional<Feeling> reaction;  ///< To anger shown since its last offer.
  std::optional<int> yielded;       ///< The moves before the anger that it gave in to, until it hardens.
};

Sway sway_of_signals(const View& view, const OwnStakes& stakes) {
  Sway sway;
  bool yields = stakes.no_deal < weak_fallback * stakes.best;
  int own_offer_after = 0;
  for (int place = 0; place < std::ssize(view.history); ++place) {
    const Move& move = view.history[place];
    if (move.by == view.side && move.act.kind == ActKind::offer) own_offer_after = place + 1;
  }
  for (const auto& [after, feeling] : signals_received(view)) {
    if (feeling == Feeling::pleased || feeling == Feeling::hopeful) sway.share += sway_of_warmth;
    if (feeling == Feeling::worried || feeling == Feeling::disappointed) sway.share += sway_of_distress;
    if (feeling != Feeling::angry) continue;
    sway.share += yields ? sway_of_anger : -sway_of_anger;
    if (after >= own_offer_after) sway.reaction = yields ? Feeling::worried : Feeling::angry;
    sway.yielded = yields ? std::optional(after) : std::nullopt;
    yields = false;
  }
  sway.share = std::clamp(sway.share, -greatest_sway, greatest_sway);
  return sway;
}

/// The most that it can ask and still be seen to yield, where outcomes are few and far apart: the best one
/// that costs it something, and seems better for the other, beside its last offer among the first `moves`.
Score visible_yield(const Outlook& outlook, const View& view, int moves) {
  const std::vector<Outcome>& ranked = outlook.ranked();
  Outcome before = ranked.front();
  for (int number = 0; number < moves; ++number) {
    const Move& move = view.history[number];
    if (move.by == view.side && move.act.kind == ActKind::offer) before = outlook.find(move.act.terms);
  }
  const std::vector<Score>& own = outlook.own();
  const std::vector<double>& theirs = outlook.other();
  const auto step = std::ranges::find_if(ranked, [&](Outcome each) {
    return own[each] < own[before] - score_tolerance && theirs[each] > theirs[before];
  });
  return own[step == ranked.end() ? before : *step];
}

class EmotiveAgent final : public Agent {
 public:
  Act act(const Turn& turn) override {
    const View& view = turn.view;
    outlook_.update(view);
    const OwnStakes stakes(outlook_, view);
    const Sway sway = sway_of_signals(view, stakes);
    const double given = emotive_concession * std::pow(view.course->progress, 1.5) + sway.share;
    Score target = stakes.at(std::clamp(1 - given, 0.0, 1.0));
    const bool last_word = !stakes.worth_bidding() || !may(view, ActKind::offer);
    if (sway.yielded && !last_word) target = std::min(target, visible_yield(outlook_, view, *sway.yielded));
    if (stakes.offer_reaches(last_word ? stakes.no_deal : target)) return {ActKind::accept};
    if (last_word) return {refusal_in(view)};
    const auto first = outlook_.ranked().begin();
    const std::vector<double>& theirs = outlook_.other();
    const auto kindest = std::max_element(first, first + count_reaching(outlook_, stakes, target),
                                          [&](Outcome a, Outcome b) { return theirs[a] < theirs[b]; });
    return {ActKind::offer, outlook_.terms(*kindest)};
  }

  std::vector<Remark> remarks(const Turn& turn, const Act& act) override {
    const View& view = turn.view;
    if (!view.channels.emotions) return {};
    if (act.kind != ActKind::offer)
      return {Emotion{act.kind == ActKind::accept ? Feeling::pleased : Feeling::disappointed}};
    outlook_.update(view);
    const Sway sway = sway_of_signals(view, OwnStakes(outlook_, view));
    return {Emotion{sway.reaction.value_or(appraise_offers(outlook_, view))}};
  }

 private:
  Outlook outlook_;
};

}  // namespace

Feeling appraise_offers(const Outlook& outlook, const View& view) {
  const OwnStakes stakes(outlook, view);
  const std::vector<Outcome>& offers = outlook.offers(other(view.side));
  if (offers.empty()) return Feeling::hopeful;
  const bool acceptable = stakes.offer_reaches(stakes.no_deal);
  if (offers.size() == 1) return acceptable ? Feeling::hopeful : Feeling::disappointed;

  const auto gain_over = [&](std::size_t back) {
    return outlook.own()[offers.back()] - outlook.own()[offers[offers.size() - 1 - back]];
  };
  const Score noticed = std::max(noticed_change * stakes.range(), score_tolerance);
  if (gain_over(1) > std::max(noticed, surprising_change * stakes.range())) return Feeling::surprised;
  if (gain_over(1) > noticed) return acceptable ? Feeling::pleased : Feeling::hopeful;
  if (gain_over(1) < -noticed) return Feeling::angry;
  if (view.course->progress >= worrying_progress) return Feeling::worried;
  return offers.size() > 2 && gain_over(2) <= noticed ? Feeling::angry : Feeling::disappointed;
}

std::unique_ptr<Agent> emotive_agent() { return std::make_unique<EmotiveAgent>(); }

}  // namespace ctlab
