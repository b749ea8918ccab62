// The first route is always the best there is. The others come from a best-first search that keeps a bounded
// number of partial routes on each square: exact on small boards, and still quick on the largest. A route
// that needs all the chips of an earlier one, and more, is no help in bargaining and is never suggested.
#include "game/path_finder.hpp"

#include <queue>

#include "game/reach.hpp"

namespace ctlab {

namespace {

constexpr std::size_t trails_per_square = 96;

Route route_along(const Board& board, std::vector<Square> path, const Chips& chips) {
  Route route{.path = std::move(path)};
  for (std::size_t step = 1; step < route.path.size(); ++step) route.needed.add(board.at(route.path[step]));
  route.missing = route.needed - chips;
  return route;
}

/// Fewest missing chips, then fewest steps. With none missing, it is the walk that move_toward takes.
std::vector<Square> best_path(const Board& board, Square start, Square goal, const Chips& chips) {
  const Hands hands(chips);
  return with_reach(board, start, goal, hands, [&](auto& reach) {
    for (int first = 0;; first += hands.count()) {
      std::optional<Hands::Hand> best;
      hands.for_each([&](const Hands::Hand& spent) {
        if (reach.ends_on_goal(first + spent.number) && (!best || spent.size < best->size)) best = spent;
      });
      if (best) return reach.path(first + best->number);
      reach.add_layer();
    }
  });
}

/// Routes to the goal, one at a time: fewest missing first, then shortest.
class RouteSearch {
 public:
  RouteSearch(const Game& game, Side side, const Chips& chips)
      : board_(game.board),
        goal_(game.goal_of(side)),
        chips_(chips),
        kept_(board_.rows() * board_.columns()) {
    const std::vector<Color> colors = game.colors();
    for (std::size_t i = 0; i < colors.size(); ++i) shift_[letter_of(colors[i]) - 'A'] = 8 * i;
    add({.at = game.players[side].at});
  }

  /// None when there is no other.
  std::optional<std::vector<Square>> next() {
    while (!queue_.empty()) {
      const int number = std::get<2>(queue_.top());
      queue_.pop();
      const Trail trail = trails_[number];
      if (!worth_keeping(trail)) continue;
      kept_[place_of(trail.at)].push_back(trail.needed);
      if (trail.at == goal_) return path_of(number);
      for (const Square square : squares_beside(trail.at)) {
        if (board_.contains(square)) step(number, square);
      }
    }
    return std::nullopt;
  }

 private:
  /// A count of chips in each byte, which makes comparing two of them one subtraction.
  using Packed = std::uint64_t;
  static_assert(Game::max_colors <= sizeof(Packed));
  static constexpr Packed top_bits = 0x8080808080808080U;

  struct Trail {
    Square at;
    Packed needed = 0;
    int missing = 0;
    int steps = 0;
    int before = -1;
  };

  [[nodiscard]] int place_of(Square square) const { return square.row * board_.columns() + square.column; }

  [[nodiscard]] bool worth_keeping(const Trail& trail) const {
    const std::vector<Packed>& rivals = kept_[place_of(trail.at)];
    const auto needs_no_more = [&](Packed rival) {
      return (((trail.needed | top_bits) - rival) & top_bits) == top_bits;
    };
    return rivals.size() < trails_per_square && std::none_of(rivals.begin(), rivals.end(), needs_no_more);
  }

  void step(int from, Square square) {
    const Trail& trail = trails_[from];
    const Color color = board_.at(square);
    const unsigned shift = shift_[letter_of(color) - 'A'];
    const bool lacking = static_cast<std::uint8_t>(trail.needed >> shift) >= chips_.count(color);
    const Trail longer{square, trail.needed + (Packed{1} << shift), trail.missing + (lacking ? 1 : 0),
                       trail.steps + 1, from};
    if ((longer.needed & top_bits) == 0 && worth_keeping(longer)) add(longer);
  }

  void add(const Trail& trail) {
    queue_.emplace(trail.missing, trail.steps + distance(trail.at, goal_), static_cast<int>(trails_.size()));
    trails_.push_back(trail);
  }

  [[nodiscard]] std::vector<Square> path_of(int number) const {
    std::vector<Square> path;
    for (; number >= 0; number = trails_[number].before) path.push_back(trails_[number].at);
    std::reverse(path.begin(), path.end());
    return path;
  }

  using Rank = std::tuple<int, int, int>;  ///< Missing chips, least steps to the goal, the trail's number.

  const Board& board_;
  Square goal_;
  Chips chips_;
  std::array<unsigned, 26> shift_{};  ///< By letter: where a colour's count is in a Packed.
  std::vector<Trail> trails_;
  std::vector<std::vector<Packed>> kept_;  ///< By square.
  std::priority_queue<Rank, std::vector<Rank>, std::greater<>> queue_;
};

}  // namespace

std::vector<Route> suggest_routes(const Game& game, Side side, const Chips& chips, int count) {
  const Board& board = game.board;
  std::vector<Route> routes{
      route_along(board, best_path(board, game.players[side].at, game.goal_of(side), chips), chips)};
  RouteSearch search(game, side, chips);
  while (static_cast<int>(routes.size()) < count) {
    auto path = search.next();
    if (!path) break;
    Route route = route_along(board, std::move(*path), chips);
    if (!route.needed.contains(routes.front().needed)) routes.push_back(std::move(route));
  }
  return routes;
}

}  // namespace ctlab
