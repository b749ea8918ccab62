// For each square, a hidden Markov model of a side with its goal there: it aims at a level of gain over no
// deal, which tends to fall, and offers an exchange near that level.
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <map>

#include "game/claims.hpp"
#include "game/path_finder.hpp"
#include "game/payoffs.hpp"
#include "models/beliefs/belief.hpp"

namespace ctlab {

namespace {

/// Levels of aim, in even steps from no deal to the side's best exchange.
constexpr int aim_count = 11;
using Aims = Eigen::Array<double, aim_count, 1>;

constexpr double aim_spread = 0.07;  ///< Of an offer's gain about the aim.
constexpr double aim_jump = 0.1;     ///< The chance that the next aim is any at all.
constexpr double aim_decay = 0.5;    ///< Otherwise each further step down is so much less likely.
constexpr double stray_offer = 0.05;
constexpr double stray_refusal = 0.1;
constexpr double refusal_spread = 0.05;
constexpr double empty_talk = 0.25;     ///< The chance that a ranking has nothing to do with the goal.
constexpr double misnamed_color = 0.1;  ///< Otherwise, that a colour is wrongly named or left out.

/// The logarithm of the chance of a false claim where none can be made. It is finite, since the square that
/// stands for a block may contradict a true one.
constexpr double impossible_claim = -50;

/// Squares times exchanges. Past it, one square stands for a block of them.
constexpr int most_goal_scores = 400'000;

Aims aim_levels() { return Aims::LinSpaced(0, 1); }

Aims nearness_to_aims(double gain) { return (-((gain - aim_levels()) / aim_spread).square() / 2).exp(); }

Aims next_aims(const Aims& aims) {
  Aims next = Aims::Constant(aim_jump / aim_count);
  for (int from = 0; from < aim_count; ++from) {
    double chance = (1 - aim_jump) * aims[from] * (1 - aim_decay) / (1 - std::pow(aim_decay, from + 1));
    for (int to = from; to >= 0; --to, chance *= aim_decay) next[to] += chance;
  }
  return next;
}

/// The bidder, supposing that its goal is on one square.
class GoalHypothesis {
 public:
  GoalHypothesis(Game game, Side bidder, Square goal) : game_(std::move(game)), bidder_(bidder) {
    game_.players[bidder].goal = goal;
    const Payoffs payoffs = solve(game_);
    std::map<Points, int> offers_by_benefit;
    benefits_.reserve(payoffs.scores.size());
    for (int exchange = 0; exchange < payoffs.exchanges.size(); ++exchange) {
      benefits_.push_back(payoffs.benefit(exchange)[bidder]);
      ++offers_by_benefit[benefits_.back()];
    }
    --offers_by_benefit[0];  // The empty exchange is no offer.
    most_ = std::max(offers_by_benefit.rbegin()->first, 1);
    for (const auto& [benefit, count] : offers_by_benefit)
      crowd_ += count * nearness_to_aims(benefit / most_);
    aims_ /= aims_.sum();
  }

  [[nodiscard]] const std::vector<Points>& benefits() const { return benefits_; }
  [[nodiscard]] Square goal() const { return game_.goal_of(bidder_); }
  [[nodiscard]] GoalHypothesis moved_to(Square goal) const { return {game_, bidder_, goal}; }
  /// `square` has left its block, and may be the one that stood for it.
  void stand_only_for_others(Square square) { only_for_others_ = only_for_others_ || square == goal(); }

  /// Of making the claim. Idle talk names any square, or says of any colour that it is or is not needed.
  [[nodiscard]] double log_chance_of(const Claim& claim, bool sure) const {
    const bool of_goal = claim.kind == Claim::Kind::goal;
    if (!(of_goal && only_for_others_) && is_true(View{.side = bidder_, .game = game_}, claim)) return 0;
    if (sure) return of_goal ? 1e4 * impossible_claim : impossible_claim;
    const double idle = (1 - sincere_claim) / (of_goal ? game_.board.rows() * game_.board.columns() : 2);
    return std::log(idle / (sincere_claim + idle));
  }

  void hear_claim(const Claim& claim, bool sure) { log_likelihood_ += log_chance_of(claim, sure); }

  void observe(Outcome bid) {
    const auto offers = static_cast<double>(benefits_.size() - 1);
    aims_ *= (1 - stray_offer) * nearness_to_aims(benefits_[bid] / most_) / crowd_ + stray_offer / offers;
    log_likelihood_ += std::log(aims_.sum());
    aims_ = next_aims(aims_ / aims_.sum());
  }

  void observe_refusal(Outcome refused, Outcome counter) {
    const double forgone = std::max(benefits_[refused] - benefits_[counter], 0) / most_;
    log_likelihood_ += std::log(stray_refusal + (1 - stray_refusal) * std::exp(-forgone / refusal_spread));
  }

  /// Of all that was observed, and of naming these colours.
  [[nodiscard]] double log_likelihood(const std::vector<int>& named) const {
    if (named.empty()) return log_likelihood_;
    if (!missing_) missing_ = suggest_routes(game_, bidder_, game_.players[bidder_].chips, 1)[0].missing;
    const std::vector<Color> colors = game_.colors();
    double sincere = 1 - empty_talk;
    double idle = empty_talk;
    for (int color = 0; color < std::ssize(colors); ++color) {
      const bool fits = (missing_->count(colors[color]) > 0) == (std::ranges::count(named, color) > 0);
      sincere *= fits ? 1 - misnamed_color : misnamed_color;
      idle /= 2;
    }
    return log_likelihood_ + std::log(sincere + idle);
  }

 private:
  Game game_;
  Side bidder_;
  std::vector<Points> benefits_;  ///< By exchange.
  double most_ = 1;
  Aims crowd_ = Aims::Constant(1e-300);  ///< The nearness of all offers to each aim.
  Aims aims_ = 0.1 + aim_levels();       ///< The chances of the next offer's aim.
  double log_likelihood_ = 0;
  bool only_for_others_ = false;
  mutable std::optional<Chips> missing_;
};

/// The side of the blocks of squares that share a hypothesis.
int goal_block_side(const Game& game) {
  const int exchanges = ExchangeSpace(game).size();
  const auto blocks = [&](int side) {
    return ((game.board.rows() + side - 1) / side) * ((game.board.columns() + side - 1) / side);
  };
  int side = 1;
  while (blocks(side) * exchanges > most_goal_scores) ++side;
  return side;
}

class GoalBelief final : public Belief {
 public:
  GoalBelief(const Game& game, Side bidder) : columns_(game.board.columns()) {
    const Board& board = game.board;
    const int side = goal_block_side(game);
    const auto middle = [&](int place, int size) {
      return std::min(place / side * side + side / 2, size - 1);
    };
    std::map<std::pair<int, int>, int> numbers;
    for (int place = 0; place < board.rows() * board.columns(); ++place) {
      const Square square{place / board.columns(), place % board.columns()};
      if (square == game.players[bidder].at && board.rows() * board.columns() > 1) {
        hypothesis_of_.emplace_back();
        continue;
      }
      const Square goal{middle(square.row, board.rows()), middle(square.column, board.columns())};
      const auto [found, fresh] = numbers.try_emplace({goal.row, goal.column}, std::ssize(hypotheses_));
      if (fresh) hypotheses_.emplace_back(game, bidder, goal);
      hypothesis_of_.emplace_back(found->second);
    }
  }

  /// A repeat tells nothing new, here and in the next.
  void observe(Outcome bid) override {
    if (std::ranges::count(bids_, bid) > 0) return;
    bids_.push_back(bid);
    for (GoalHypothesis& hypothesis : hypotheses_) hypothesis.observe(bid);
  }

  void observe_refusal(Outcome refused, Outcome counter) override {
    if (!counters_.try_emplace(refused, counter).second) return;
    for (GoalHypothesis& hypothesis : hypotheses_) hypothesis.observe_refusal(refused, counter);
  }

  void hear(const Priorities& priorities) override { named_ = priorities.ranking; }

  void hear_claim(const Claim& claim, bool sure) override {
    if (std::ranges::count(claims_, claim) > 0) return;
    if (claim.kind == Claim::Kind::goal) single_out({claim.subject, claim.detail}, sure);
    claims_.push_back(claim);
    for (GoalHypothesis& hypothesis : hypotheses_) hypothesis.hear_claim(claim, sure);
  }

  [[nodiscard]] std::vector<Score> utilities() const override {
    const std::vector<double> chances = estimate();
    std::vector<Score> expected(hypotheses_.front().benefits().size());
    for (std::size_t square = 0; square < chances.size(); ++square) {
      const std::optional<int> number = hypothesis_of_[square];
      if (!number) continue;
      const std::vector<Points>& benefits = hypotheses_[*number].benefits();
      for (std::size_t i = 0; i < expected.size(); ++i) expected[i] += chances[square] * benefits[i];
    }
    return UnitScale::stretch(std::move(expected));
  }

  [[nodiscard]] std::vector<double> estimate() const override {
    Eigen::ArrayXd logs(hypotheses_.size());
    for (int i = 0; i < logs.size(); ++i) logs[i] = hypotheses_[i].log_likelihood(named_);
    const Eigen::ArrayXd odds = (logs - logs.maxCoeff()).exp();
    std::vector<double> chances(hypothesis_of_.size());
    double total = 0;
    for (std::size_t square = 0; square < chances.size(); ++square) {
      if (const std::optional<int> number = hypothesis_of_[square]) chances[square] = odds[*number];
      total += chances[square];
    }
    for (double& chance : chances) chance /= total;
    return chances;
  }

 private:
  /// Gives a square a hypothesis of its own, which has heard all that the others have.
  void single_out(Square square, bool sure) {
    std::optional<int>& number = hypothesis_of_.at(square.row * columns_ + square.column);
    if (!number || (hypotheses_[*number].goal() == square && std::ranges::count(hypothesis_of_, number) == 1))
      return;
    GoalHypothesis own = hypotheses_[*number].moved_to(square);
    for (const Outcome bid : bids_) own.observe(bid);
    for (const auto& [refused, counter] : counters_) own.observe_refusal(refused, counter);
    for (const Claim& claim : claims_) own.hear_claim(claim, sure);
    hypotheses_[*number].stand_only_for_others(square);
    number = static_cast<int>(hypotheses_.size());
    hypotheses_.push_back(std::move(own));
  }

  int columns_;
  std::vector<GoalHypothesis> hypotheses_;
  std::vector<std::optional<int>> hypothesis_of_;  ///< By square. Nobody starts on their goal.
  std::vector<Outcome> bids_;
  std::map<Outcome, Outcome> counters_;  ///< By the offer that was refused.
  std::vector<Claim> claims_;
  std::vector<int> named_;
};

}  // namespace

std::unique_ptr<Belief> goal_belief(const Game& game, Side bidder) {
  return std::make_unique<GoalBelief>(game, bidder);
}

}  // namespace ctlab
