#include "models/agents/outlook.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <span>

#include "game/error.hpp"
#include "game/payoffs.hpp"
#include "models/beliefs/belief.hpp"

namespace ctlab {

namespace {

std::vector<Score> scores_in_brief(const Brief& brief, const Profile& profile) {
  std::vector<Score> scores = profile.utilities();
  for (Score& score : scores) score = in_points(score, brief.points);
  return scores;
}

/// By falling score and then by number. Dealing into bins first is much faster than one sort of a large
/// domain.
std::vector<Outcome> by_falling_score(const std::vector<Score>& scores) {
  const UnitScale scale(scores);
  const auto last_bin = static_cast<double>(scores.size() - 1);
  const auto bin_of = [&](Score score) { return static_cast<int>((1 - scale(score)) * last_bin); };
  std::vector<int> starts(scores.size() + 1);
  for (const Score score : scores) ++starts[bin_of(score)];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Outcome> order(scores.size());
  for (auto outcome = static_cast<Outcome>(scores.size()); outcome-- > 0;)
    order[--starts[bin_of(scores[outcome])]] = outcome;
  for (std::size_t bin = 0; bin < scores.size(); ++bin) {
    std::sort(order.begin() + starts[bin], order.begin() + starts[bin + 1], [&](Outcome a, Outcome b) {
      return scores[a] > scores[b] || (scores[a] == scores[b] && a < b);
    });
  }
  return order;
}

bool begins_with_moves(std::span<const Move> history, std::span<const Move> start) {
  if (history.size() < start.size()) return false;
  // Copies are nearly always the same to the byte, which is faster to tell.
  static_assert(std::is_trivially_copyable_v<Move>);
  return start.empty() ||
         std::memcmp(std::as_bytes(start).data(), std::as_bytes(history).data(), start.size_bytes()) == 0 ||
         std::equal(start.begin(), start.end(), history.begin());
}

}  // namespace

struct Outlook::State {
  /// What stays the same through a round, and the moves so far.
  View seen;
  std::optional<ExchangeSpace> exchanges;
  std::optional<Outcome> status_quo;
  std::vector<Score> own;
  BySide<std::vector<Outcome>> offers;
  Priorities stated;

  // Each is empty until it is asked for.
  std::vector<Outcome> ranked;
  std::vector<double> other;
  double other_no_deal = 0;
  std::unique_ptr<Belief> belief;
  std::size_t moves_believed = 0;

  explicit State(const View& view)
      : seen{.side = view.side,
             .game = view.game,
             .options = view.options,
             .secret = view.secret,
             .brief = view.brief,
             .graph = view.graph,
             .course = view.course} {
    if (view.game) {
      exchanges.emplace(*view.game);
      status_quo = exchanges->empty_index();
    }
    const auto no_deal = std::ranges::find(view.options, true, &Option::no_deal);
    if (no_deal != view.options.end()) status_quo = static_cast<Outcome>(no_deal - view.options.begin());
    own = scores_of(view.side);
  }

  [[nodiscard]] bool same_problem(const View& view) const {
    return view.side == seen.side && view.secret == seen.secret && view.brief == seen.brief &&
           view.game == seen.game && view.options == seen.options && view.graph == seen.graph &&
           view.course->truthful == seen.course->truthful &&
           view.course->other_no_deal == seen.course->other_no_deal;
  }

  /// The other side's only where they are open.
  [[nodiscard]] std::vector<Score> scores_of(Side side) const {
    const bool mine = side == seen.side;
    if (seen.brief) return scores_in_brief(*seen.brief, mine ? seen.brief->own : seen.brief->other.value());
    std::vector<Score> scores(seen.options.size());
    std::ranges::transform(seen.options, scores.begin(), mine ? &Option::own : &Option::other);
    if (!scores.empty()) return scores;
    const Payoffs payoffs = solve(seen.game.value());
    scores.reserve(payoffs.scores.size());
    for (const BySide<Points>& both : payoffs.scores) scores.push_back(both[side]);
    return scores;
  }

  [[nodiscard]] Outcome find(const Terms& terms) const {
    Outcome found = -1;
    if (const auto* bid = std::get_if<Bid>(&terms)) found = bid->outcome;
    if (const auto* cell = std::get_if<Cell>(&terms)) found = cell->number;
    if (const auto* exchange = std::get_if<Exchange>(&terms); exchange != nullptr && exchanges)
      found = exchanges->find(*exchange).value_or(-1);
    if (found < 0 || found >= std::ssize(own)) throw InputError("the offer is not among the view's outcomes");
    return found;
  }

  void follow(const std::vector<Move>& history) {
    if (!begins_with_moves(history, seen.history)) {
      seen.history.clear();
      offers = {};
      belief.reset();
      forget_estimate();
    }
    for (std::size_t i = seen.history.size(); i < history.size(); ++i) {
      const Move& move = history[i];
      // An alternative is as much a bid as an offer is.
      if (move.act.has_terms()) offers[move.by].push_back(find(move.act.terms));
      seen.history.push_back(move);
      if (move.by != seen.side) forget_estimate();
    }
  }

  void hear(const Priorities& priorities) {
    if (priorities == stated) return;
    stated = priorities;
    forget_estimate();
  }

  void forget_estimate() {
    if (seen.secret) other.clear();
  }

  [[nodiscard]] std::unique_ptr<Belief> fresh_belief() const {
    if (seen.brief) return bayesian_belief_opposed_to(seen.brief->domain, seen.brief->own);
    if (seen.graph) return graph_belief(own, *seen.graph);
    return seen.game ? goal_belief(*seen.game, ctlab::other(seen.side)) : table_belief(own);
  }

  [[nodiscard]] const Move* bid_before(std::size_t place) const {
    while (place-- > 0) {
      if (seen.history[place].act.has_terms()) return &seen.history[place];
    }
    return nullptr;
  }

  const Belief& current_belief() {
    if (!belief) {
      belief = fresh_belief();
      moves_believed = 0;
    }
    for (; moves_believed < seen.history.size(); ++moves_believed) {
      const Move& move = seen.history[moves_believed];
      if (move.by == seen.side) continue;
      if (move.act.kind == ActKind::inform) belief->hear_claim(move.act.claim, seen.course->truthful);
      if (!move.act.has_terms()) continue;
      const Outcome bid = find(move.act.terms);
      belief->observe(bid);
      if (const Move* before = bid_before(moves_believed); before != nullptr && before->by == seen.side)
        belief->observe_refusal(find(before->act.terms), bid);
    }
    belief->hear(stated);
    return *belief;
  }

  void work_out_other() {
    if (!other.empty()) return;
    other = seen.secret ? current_belief().utilities() : scores_of(ctlab::other(seen.side));
    const UnitScale scale(other);
    std::ranges::transform(other, other.begin(), scale);
    if (const std::optional<Score> known = seen.course->other_no_deal) {
      other_no_deal = scale(*known);
    } else {
      other_no_deal = exchanges ? other[exchanges->empty_index()] : 0;
    }
  }
};

Outlook::Outlook() = default;
Outlook::~Outlook() = default;
Outlook::Outlook(Outlook&&) noexcept = default;
Outlook& Outlook::operator=(Outlook&&) noexcept = default;

void Outlook::update(const View& view) {
  if (!view.course) throw InputError("the view is not that of a negotiation");
  if (!state_ || !state_->same_problem(view)) state_ = std::make_unique<State>(view);
  state_->follow(view.history);
  const auto* stated = latest_remark<Priorities>(view.asides, ctlab::other(view.side));
  state_->hear(stated != nullptr ? *stated : Priorities{});
}

int Outlook::outcome_count() const { return static_cast<int>(state_->own.size()); }

Terms Outlook::terms(Outcome outcome) const {
  if (state_->seen.brief) return Bid{outcome};
  return state_->exchanges ? state_->exchanges->at(outcome) : state_->seen.options.at(outcome).terms;
}

Outcome Outlook::find(const Terms& terms) const { return state_->find(terms); }

const std::vector<Score>& Outlook::own() const { return state_->own; }

const std::vector<Outcome>& Outlook::ranked() const {
  if (state_->ranked.empty()) {
    state_->ranked = by_falling_score(state_->own);
    std::erase(state_->ranked, state_->status_quo.value_or(-1));
  }
  return state_->ranked;
}

std::optional<Outcome> Outlook::status_quo() const { return state_->status_quo; }

const std::vector<Outcome>& Outlook::offers(Side by) const { return state_->offers[by]; }

const std::vector<double>& Outlook::other() const {
  state_->work_out_other();
  return state_->other;
}

double Outlook::other_no_deal() const {
  state_->work_out_other();
  return state_->other_no_deal;
}

std::vector<double> Outlook::estimate() const {
  return state_->seen.secret ? state_->current_belief().estimate() : std::vector<double>{};
}

}  // namespace ctlab
