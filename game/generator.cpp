#include "game/generator.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "game/error.hpp"
#include "game/hands.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

constexpr std::string_view generated_colors = "RGBYPOCW";
constexpr int most_games = 1'000'000;

// Effort is counted in exchanges solved, not in seconds, so that giving up is the same on every machine.
constexpr std::int64_t effort_of_a_draw = 50;
constexpr std::int64_t patience = 20'000'000;

void check_setting(const std::string& name, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw InputError(name + " is " + std::to_string(value) + "; it must be from " + std::to_string(least) +
                   " to " + std::to_string(most));
}

void check_generator(const GeneratorOptions& options, int count) {
  check_setting("the count of games", count, 1, most_games);
  check_setting("rows", options.rows, 1, Board::max_side);
  check_setting("columns", options.columns, 1, Board::max_side);
  check_setting("colors", options.colors, 1, Game::max_colors);
  check_setting("chips", options.chips, 0, Game::max_chips);
  if (options.rows * options.columns < 2) throw InputError("the board needs a square beside the goal");
  if (options.dependencies.empty()) {
    throw InputError("no dependency class is kept; name some of " + list_of_names<Dependency>());
  }
  Chips spread_evenly;
  for (int i = 0; i < 2 * options.chips; ++i) spread_evenly.add(Color{generated_colors[i % options.colors]});
  if (const double exchanges = count_hands(spread_evenly); exchanges > Game::max_exchanges) {
    throw InputError(std::to_string(options.chips) + " chips each in " + std::to_string(options.colors) +
                     " colours allow up to " + std::to_string(static_cast<std::int64_t>(exchanges)) +
                     " exchanges; the limit is " + std::to_string(Game::max_exchanges) +
                     ", so use fewer chips or colours");
  }
  const auto& mean = options.equilibrium_mean;
  if (mean &&
      (!std::isfinite(mean->proposer + mean->responder) || mean->proposer < 0 || mean->responder < 0)) {
    throw InputError("the equilibrium mean must be two benefits of zero or more");
  }
  // The id and the scoring have the limits of any game.
  validate({.id = options.id_prefix + std::to_string(count), .board = Board({"R"}), .rules = options.rules});
}

bool has_mutual_benefit(const Payoffs& payoffs) {
  return std::any_of(payoffs.scores.begin(), payoffs.scores.end(), [&](BySide<Points> scores) {
    return scores.proposer > payoffs.no_deal.proposer && scores.responder > payoffs.no_deal.responder;
  });
}

struct Candidate {
  Game game;
  Dependency dependency;
  BySide<Points> equilibrium;  ///< Benefits.
};

/// An endless stream of random games.
class Dealer {
 public:
  Dealer(const GeneratorOptions& options, Seed seed) : options_(options), random_(seed) {}

  /// The next game, unless the filters drop it or it has come before.
  std::optional<Candidate> deal() {
    Game game = draw_game();
    const Payoffs payoffs = solve(game);
    effort_ += effort_of_a_draw + payoffs.exchanges.size();
    const auto& kept = options_.dependencies;
    if (std::find(kept.begin(), kept.end(), payoffs.dependency) == kept.end()) return std::nullopt;
    if (options_.mutual_benefit && !has_mutual_benefit(payoffs)) return std::nullopt;
    if (!dealt_.insert(fingerprint(game)).second) return std::nullopt;
    return Candidate{std::move(game), payoffs.dependency, payoffs.benefit(payoffs.equilibrium)};
  }

  [[nodiscard]] std::int64_t effort() const { return effort_; }

 private:
  Color draw_color() { return Color{generated_colors[random_.below(options_.colors)]}; }

  // The order of these draws fixes the games of every study that names a seed.
  Game draw_game() {
    std::vector<std::string> rows(options_.rows, std::string(options_.columns, ' '));
    for (std::string& row : rows) {
      for (char& letter : row) letter = letter_of(draw_color());
    }
    const int squares = options_.rows * options_.columns;
    const auto square_at = [&](int place) {
      return Square{place / options_.columns, place % options_.columns};
    };
    const int goal = random_.below(squares);
    Game game{.board = Board(rows), .goal = square_at(goal), .rules = options_.rules};
    for (const Side side : both_sides) {
      // Independent, so that one's own goal says nothing of the other's.
      const int own = options_.own_goals && side == Side::responder ? random_.below(squares) : goal;
      if (options_.own_goals) game.players[side].goal = square_at(own);
      game.players[side].at = square_at((own + 1 + random_.below(squares - 1)) % squares);
      for (int i = 0; i < options_.chips; ++i) game.players[side].chips.add(draw_color());
    }
    return game;
  }

  static std::string fingerprint(const Game& game) {
    std::string text = game.players.proposer.chips.letters() + game.players.responder.chips.letters();
    for (const std::string& row : game.board.letters()) text += row;
    for (const Square square :
         {game.goal, game.goal_of(Side::responder), game.players.proposer.at, game.players.responder.at}) {
      text += {static_cast<char>(square.row), static_cast<char>(square.column)};
    }
    return text;
  }

  const GeneratorOptions& options_;
  Random random_;
  std::set<std::string> dealt_;
  std::int64_t effort_ = 0;
};

/// How many games each class may supply, by Dependency.
std::array<int, 4> class_quotas(const GeneratorOptions& options, int count) {
  const std::set<Dependency> classes(options.dependencies.begin(), options.dependencies.end());
  std::array<int, 4> quotas{};
  int classes_left = static_cast<int>(classes.size());
  int games_left = count;
  for (const Dependency dependency : classes) {
    const int share = games_left / classes_left--;
    games_left -= share;
    quotas[static_cast<int>(dependency)] = options.balance ? share : count;
  }
  return quotas;
}

std::vector<Candidate> first_games(Dealer& dealer, const GeneratorOptions& options, int count) {
  std::array<int, 4> quotas = class_quotas(options, count);
  std::vector<Candidate> chosen;
  std::int64_t last_success = 0;
  while (static_cast<int>(chosen.size()) < count) {
    if (dealer.effort() - last_success > patience) {
      throw InputError("hardly any game meets these settings: found " + std::to_string(chosen.size()) +
                       " of " + std::to_string(count) +
                       "; change the board, colours or chips, keep other dependency classes, or do without "
                       "balance or mutual benefit");
    }
    auto candidate = dealer.deal();
    if (!candidate || quotas[static_cast<int>(candidate->dependency)] == 0) continue;
    --quotas[static_cast<int>(candidate->dependency)];
    chosen.push_back(std::move(*candidate));
    last_success = dealer.effort();
  }
  return chosen;
}

/// Offers each new game the place of a random chosen one, which it takes if that brings the mean nearer the
/// target. Picking the games nearest the target instead would make them all alike.
void steer_mean(std::vector<Candidate>& chosen, Dealer& dealer, const GeneratorOptions& options, Seed seed) {
  const BySide<double> target = *options.equilibrium_mean;
  const auto count = static_cast<double>(chosen.size());
  const Scoring& scoring = options.rules.scoring;
  const double scale = std::max({scoring.goal, scoring.chip, scoring.distance});
  const auto squared = [](BySide<double> gap) {
    return gap.proposer * gap.proposer + gap.responder * gap.responder;
  };

  BySide<double> excess{-target.proposer * count, -target.responder * count};
  for (const Candidate& candidate : chosen) {
    for (const Side side : both_sides) excess[side] += candidate.equilibrium[side];
  }
  const auto within = [&](double points) { return std::sqrt(squared(excess)) <= points * count; };

  Random random(seed);
  const std::int64_t budget = patience + 100 * dealer.effort();
  while (!within(scale / 200) && dealer.effort() < budget) {
    auto candidate = dealer.deal();
    if (!candidate) continue;
    Candidate& old = chosen[random.below(static_cast<int>(chosen.size()))];
    if (options.balance && old.dependency != candidate->dependency) continue;
    BySide<double> after = excess;
    for (const Side side : both_sides) after[side] += candidate->equilibrium[side] - old.equilibrium[side];
    if (squared(after) >= squared(excess)) continue;
    excess = after;
    old = std::move(*candidate);
  }
  if (within(scale / 20)) return;
  const auto mean = [&](Side side) {
    return std::to_string(std::llround(target[side] + excess[side] / count));
  };
  throw InputError("no choice of games was found with that equilibrium mean; the nearest had " +
                   mean(Side::proposer) + " / " + mean(Side::responder) +
                   ", so ask for that, or change the scoring or the dependency classes");
}

}  // namespace

std::vector<Game> generate_games(const GeneratorOptions& options, int count, Seed seed) {
  check_generator(options, count);
  Dealer dealer(options, derive(seed, "games"));
  std::vector<Candidate> chosen = first_games(dealer, options, count);
  if (options.equilibrium_mean) steer_mean(chosen, dealer, options, derive(seed, "replaced games"));
  // The rarest class fills its quota last, and would otherwise crowd the last periods.
  if (options.balance) Random(derive(seed, "game order")).shuffle(chosen);

  std::vector<Game> games;
  games.reserve(chosen.size());
  for (Candidate& candidate : chosen) {
    candidate.game.id = options.id_prefix + std::to_string(games.size() + 1);
    games.push_back(std::move(candidate.game));
  }
  return games;
}

}  // namespace ctlab
