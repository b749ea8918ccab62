#include "models/frames/position.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "game/claims.hpp"

namespace ctlab::frames {

namespace {

constexpr int shortlisted_per_level = 6;
constexpr int late_turns = 4;
/// What is left of a proposal's chance just after it was turned down. It recovers over half the negotiation.
constexpr double chance_after_refusal = 0.1;

}  // namespace

Position::Position(const View& view, const Outlook& outlook, const Expectations& expectations)
    : view_(view),
      outlook_(outlook),
      expectations_(expectations),
      other_(outlook.other()),
      other_no_deal_(std::clamp(outlook.other_no_deal(), 0.0, 0.95)),
      stakes_(outlook, view) {
  const Course& course = *view.course;
  pace_ = pace_of(course);
  turns_left_ = std::min(most_turns_of(course) - course.turns_used,
                         1 + static_cast<int>(std::lround((1 - course.progress) / pace_)));
  make_shortlist();
}

void Position::make_shortlist() {
  const std::vector<Score>& own = outlook_.own();
  std::array<int, Pitch::levels> taken{};
  for (const Outcome outcome : outlook_.ranked()) {
    if (own[outcome] <= stakes_.no_deal + score_tolerance) break;
    const int place = taken[level_of(outcome)]++;
    if (place < shortlisted_per_level) shortlist_.push_back(outcome);
    if (place == 0) frontier_.push_back(outcome);
  }
  for (const Outcome offered : outlook_.offers(other(view_.side))) {
    if (own[offered] > (best_offer_ ? own[*best_offer_] : stakes_.no_deal + score_tolerance))
      best_offer_ = offered;
  }
  if (best_offer_) shortlist_.push_back(*best_offer_);
}

int Position::level_of(Outcome outcome) const {
  const double gain = (other_[outcome] - other_no_deal_) / (1 - other_no_deal_);
  // Rounding up keeps any gain apart from none.
  return std::clamp(static_cast<int>(std::ceil(10 * gain - 1e-6)) + 2, 0, Pitch::levels - 1);
}

double Position::progress_after(int delay) const {
  return std::min(view_.course->progress + delay * pace_, 1.0);
}

bool Position::partner_did(ActKind act) const {
  return std::ranges::any_of(view_.history,
                             [&](const Move& move) { return move.by != view_.side && move.act.kind == act; });
}

std::string Position::situation() const {
  const ActKind last = view_.history.empty() ? ActKind::pass : view_.history.back().act.kind;
  // Whoever answers an attack offers next in the following turn.
  const bool answering = last == ActKind::attack;
  return fmt::format("{}, {}, {} last offer, {}",
                     view_.history.empty() ? "opening" : "after " + name_of(last),
                     turns_left_ <= late_turns      ? "late"
                     : view_.course->progress < 0.4 ? "early"
                                                    : "midway",
                     (turns_left_ % 2 == 0) != answering ? "my" : "their",
                     partner_did(ActKind::inform) ? "reason heard" : "no reason heard");
}

double Position::utility(Score score) const {
  return (score - stakes_.no_deal) / (stakes_.worth_bidding() ? stakes_.best - stakes_.no_deal : 1);
}

double Position::utility_of_deal(Outcome outcome, int delay) const {
  return utility(view_.course->discount.of(outlook_.own()[outcome], progress_after(delay)));
}

Pitch Position::pitch(ActKind act, Outcome outcome, int delay) const {
  const bool offer = act == ActKind::offer;
  if (offer && turns_left_ - delay <= 2) return {level_of(outcome), Pitch::times - 1};
  return {level_of(outcome), static_cast<int>(std::lround(8 * progress_after(delay + (offer ? 1 : 0))))};
}

double Position::chance(ActKind act, Outcome outcome) const {
  const double expected = expectations_.chance_of_deal(act, pitch(act, outcome));
  if (outcome == best_offer_) return std::max(expected, chance_of_own_offer);
  const std::vector<Outcome>& mine = outlook_.offers(view_.side);
  const auto refused = std::find(mine.rbegin(), mine.rend(), outcome);
  if (refused == mine.rend() || turns_left_ <= 2) return expected;
  const double since = 2 * pace_ * static_cast<double>(refused - mine.rbegin() + 1);
  return expected * std::min(chance_after_refusal + 2 * since, 1.0);
}

double Position::prospect(int delay) const {
  double value = utility(view_.course->discount.of(stakes_.no_deal, 1));
  const int left = turns_left_ - delay;
  if (left <= 0) return value;
  const int last = delay + (left - 2) / 2 * 2;
  if (best_offer_ && left % 2 == 1)
    value = std::max(value, expectations_.share_kept() * utility_of_deal(*best_offer_, turns_left_ - 1));
  if (left == 1) return value;
  // Three offers stand for all that remain: refusals are far from independent.
  int later = -1;
  for (const int stage : {last, delay + (last - delay) / 4 * 2, delay}) {
    if (std::exchange(later, stage) == stage) continue;
    const double otherwise = value;
    const auto weigh = [&](Outcome outcome, double agreed) {
      value = std::max(value, std::lerp(otherwise, utility_of_deal(outcome, stage + 1), agreed));
    };
    for (const Outcome outcome : frontier_)
      weigh(outcome, expectations_.chance_of_deal(ActKind::offer, pitch(ActKind::offer, outcome, stage)));
    if (best_offer_) weigh(*best_offer_, chance_of_own_offer);
  }
  return value;
}

std::optional<double> Position::share_kept() const {
  if (view_.history.empty() || view_.history.back().act.kind != ActKind::offer || turns_left_ > late_turns)
    return std::nullopt;
  const std::vector<Outcome>& offers = outlook_.offers(other(view_.side));
  Score best = stakes_.no_deal;
  for (std::size_t i = 0; i + 1 < offers.size(); ++i) best = std::max(best, outlook_.own()[offers[i]]);
  if (best <= stakes_.no_deal + score_tolerance) return std::nullopt;
  return std::clamp((outlook_.own()[offers.back()] - stakes_.no_deal) / (best - stakes_.no_deal), 0.0, 1.0);
}

bool Position::includes(Outcome wider, Outcome asked, Side asker) const {
  if (view_.game) {
    const Game& game = *view_.game;
    const Chips granted = chips_after(game, asker, std::get<Exchange>(outlook_.terms(wider)));
    const Chips wanted = chips_after(game, asker, std::get<Exchange>(outlook_.terms(asked)));
    return std::ranges::all_of(game.colors(), [&](Color color) {
      return wanted.count(color) <= std::max(granted.count(color), game.players[asker].chips.count(color));
    });
  }
  const std::vector<double>& worth = asker == view_.side ? outlook_.own() : other_;
  return worth[wider] >= worth[asked] - score_tolerance;
}

bool Position::holds(const Requirement& requirement, const Script& script, std::span<const Move> moves,
                     Side speaker) const {
  const auto act = [&](int place) -> const Act& {
    return act_behind(script, moves, requirement.variables[place]);
  };
  const auto outcome = [&](int place) { return outlook_.find(act(place).terms); };
  const auto is = [&](bool found) { return found != requirement.negated; };
  const std::vector<Score>& own = outlook_.own();
  const bool theirs = speaker != view_.side;
  const auto author = [&](int place) {
    return std::ranges::find(moves, &act(place), [](const Move& move) { return &move.act; })->by;
  };
  switch (requirement.test) {
    case Test::gains:
      return theirs || is(own[outcome(0)] >= stakes_.no_deal - score_tolerance);
    case Test::better:
      return theirs || is(own[outcome(0)] > own[outcome(1)] + score_tolerance);
    case Test::includes:
      return is(includes(outcome(0), outcome(1), author(1)));
    case Test::meets:
      return is(meets(view_, author(1), act(1).claim, act(0).terms));
    case Test::is_true:
      return theirs || author(0) != view_.side || is(is_true(view_, act(0).claim));
    case Test::doubtful:
      return is(!view_.course->truthful && !meets(view_, author(0), act(0).claim, moves.front().act.terms));
    case Test::refused:
      return theirs || is(partner_did(ActKind::withhold));
  }
  return false;
}

}  // namespace ctlab::frames
