#include "experiments/simulated/participant.hpp"

#include <map>

#include "experiments/study/shipped.hpp"
#include "formats/files/game_file.hpp"
#include "game/payoffs.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

Populations everybody_is(const Population& population) { return {population, population, population}; }

const std::vector<Game>& frozen_games() {
  static const auto games = parse_games(shipped_study_files().at("task-vs-table/games.jsonl"), "games.jsonl");
  return games;
}

View proposing(View view) {
  view.turn = Side::proposer;
  view.legal = {ActKind::offer, ActKind::pass};
  return view;
}

View responding(View view, const Act& offer) {
  view.side = Side::responder;
  view.turn = Side::responder;
  view.history = {{Side::proposer, offer}};
  view.legal = {ActKind::accept, ActKind::reject};
  return view;
}

/// Cell 0 is no deal, at 100 each; the others have these benefits, one's own first.
View table_of(const std::vector<std::pair<Score, Score>>& benefits) {
  View view{.kind = ViewKind::table, .options = {{Cell{0}, 100, 100, true}}};
  for (const auto& [own, others] : benefits) {
    view.options.push_back({Cell{static_cast<int>(view.options.size())}, 100 + own, 100 + others});
  }
  return view;
}

/// A game as a seat sees it. In a table, a cell has the number of its exchange.
View seen_as(ViewKind kind, const Game& game, Side side) {
  if (kind == ViewKind::task) return {.kind = kind, .side = side, .game = game};
  const Payoffs payoffs = solve(game);
  View view{.kind = kind, .side = side};
  for (int i = 0; i < payoffs.exchanges.size(); ++i) {
    view.options.push_back({Cell{i}, 1.0 * payoffs.scores[i][side], 1.0 * payoffs.scores[i][other(side)],
                            i == payoffs.exchanges.empty_index()});
  }
  return view;
}

double share_choosing(const Act& act, const Population& population, const View& view) {
  constexpr int people = 4000;
  int count = 0;
  for (int i = 0; i < people; ++i)
    count += simulated_act(everybody_is(population), 1, std::to_string(i), view) == act;
  return 1.0 * count / people;
}

struct Rehearsal {
  BySide<double> offered;
  double accepted = 0;
  double equilibrium = 0;
};

/// Each frozen game a hundred times, between new participants every time.
Rehearsal rehearse(ViewKind kind) {
  Rehearsal sum;
  double offers = 0;
  Seed seed = 0;
  for (const Game& game : frozen_games()) {
    const Payoffs payoffs = solve(game);
    const View first = proposing(seen_as(kind, game, Side::proposer));
    const View second = seen_as(kind, game, Side::responder);
    for (int repeat = 0; repeat < 100; ++repeat) {
      const Act act = simulated_act(default_populations(), ++seed, "first", first);
      if (act.kind == ActKind::pass) continue;
      const int index = kind == ViewKind::table ? get<Cell>(act.terms).number
                                                : payoffs.exchanges.find(get<Exchange>(act.terms)).value();
      ++offers;
      for (const Side side : both_sides) sum.offered[side] += payoffs.benefit(index)[side];
      sum.equilibrium += payoffs.is_equilibrium(index);
      sum.accepted += simulated_act(default_populations(), seed, "second", responding(second, act)).kind ==
                      ActKind::accept;
    }
  }
  return {{sum.offered.proposer / offers, sum.offered.responder / offers},
          sum.accepted / offers,
          sum.equilibrium / offers};
}

TEST_CASE("a simulated responder accepts with the logistic chance of its own benefit") {
  const Population population{{1}, {0}, {1}, {0.1}};
  const View table = table_of({{-10, 80}, {10, -80}, {-30, 0}});
  const auto accepted = [&](int cell) {
    return share_choosing({ActKind::accept}, population, responding(table, {ActKind::offer, Cell{cell}}));
  };
  CHECK(accepted(1) == Approx(0.5).margin(0.03));
  CHECK(accepted(2) == Approx(0.881).margin(0.03));
  CHECK(accepted(3) == Approx(0.119).margin(0.03));
}

TEST_CASE("a simulated proposer chooses by softmax, and the no-deal cell is a pass") {
  // Utilities: 0; 0.1 * 0.5 * 20 = 1; and 0.1 * 0.881 * (10 + 0.5 * 20) = 1.762. The exponents sum to 9.54.
  const Population population{{0.1}, {0.5}, {0}, {0.1}};
  const View view = proposing(table_of({{20, 0}, {10, 20}}));
  CHECK(share_choosing({ActKind::pass}, population, view) == Approx(0.105).margin(0.03));
  CHECK(share_choosing({ActKind::offer, Cell{1}}, population, view) == Approx(0.285).margin(0.03));
  CHECK(share_choosing({ActKind::offer, Cell{2}}, population, view) == Approx(0.610).margin(0.03));
}

TEST_CASE("a selfish proposer does not ask for what would be refused, whatever the size of the scores") {
  const View view = proposing(table_of({{9e6, -5e6}, {4e6, 1e6}, {1e6, 8e6}}));
  CHECK(share_choosing({ActKind::offer, Cell{2}}, {{1}, {0}, {0}, {0.1}}, view) == 1);
}

TEST_CASE("however wide the spread, nobody prefers less to more") {
  const Population wide{{1, 100}, {0}, {0}, {1, 100}};
  const View table = table_of({{1000, 1000}, {-1000, 1000}});
  CHECK(share_choosing({ActKind::offer, Cell{1}}, wide, proposing(table)) == 1);
  CHECK(share_choosing({ActKind::reject}, wide, responding(table, {ActKind::offer, Cell{2}})) == 1);
}

TEST_CASE("participants differ from one another, and each stays the same from round to round") {
  const Populations populations = everybody_is({{1}, {0}, {0, 3}, {0.1}});
  std::map<std::string, int> kinds;
  for (int person = 0; person < 60; ++person) {
    int accepted = 0;
    for (int round = 0; round < 40; ++round) {
      const View view = responding(table_of({{0, round}}), {ActKind::offer, Cell{1}});
      accepted += simulated_act(populations, 1, std::to_string(person), view).kind == ActKind::accept;
    }
    ++kinds[accepted <= 6 ? "strict" : accepted >= 34 ? "lenient" : "between"];
  }
  // Identical participants would nearly all accept between 7 and 33 of the 40.
  for (const char* kind : {"strict", "lenient", "between"}) CHECK(kinds[kind] >= 8);
}

TEST_CASE("a choice depends on the seed, the label and the view, and on nothing else") {
  const auto offers = [](Seed seed, const char* label) {
    std::vector<Act> acts;
    for (const Game& game : frozen_games()) {
      acts.push_back(simulated_act(default_populations(), seed, label, proposing({.game = game})));
    }
    return acts;
  };
  const std::vector<Act> first = offers(1, "A1");
  CHECK(offers(2, "A1") != first);
  CHECK(offers(1, "A2") != first);
  CHECK(offers(1, "A1") == first);
}

TEST_CASE("in the task view a participant works out from the board what a table would show") {
  const Populations same = everybody_is(default_populations()[0]);
  for (const Game& game : frozen_games()) {
    const Act cell = simulated_act(same, 3, "A1", proposing(seen_as(ViewKind::table, game, Side::proposer)));
    const Act chips = simulated_act(same, 3, "A1", proposing(seen_as(ViewKind::task, game, Side::proposer)));
    REQUIRE(chips.kind == cell.kind);
    if (cell.kind == ActKind::pass) continue;
    CHECK(get<Exchange>(chips.terms) == ExchangeSpace(game).at(get<Cell>(cell.terms).number));
    CHECK(simulated_act(same, 3, "A2", responding(seen_as(ViewKind::task, game, Side::responder), chips)) ==
          simulated_act(same, 3, "A2", responding(seen_as(ViewKind::table, game, Side::responder), cell)));
  }
}

TEST_CASE("a view in which there is nothing to choose is refused") {
  const auto act = [](const View& view) { return simulated_act(default_populations(), 1, "A1", view); };
  CHECK_THROWS_WITH(act(table_of({})), Mentions("out of turn"));
  CHECK_THROWS_WITH(act(proposing({})), Mentions("without a deal"));
  CHECK_THROWS_WITH(act(responding(table_of({}), {ActKind::offer, Cell{9}})), Mentions("not among"));
}

TEST_CASE("the shipped populations stay near the published offers and acceptance") {
  const Rehearsal task = rehearse(ViewKind::task);
  const Rehearsal table = rehearse(ViewKind::table);
  CHECK(task.offered.proposer == Approx(82.3).margin(6));
  CHECK(task.offered.responder == Approx(47.6).margin(6));
  CHECK(table.offered.proposer == Approx(98).margin(6));
  CHECK(table.offered.responder == Approx(36).margin(6));
  CHECK(task.accepted == Approx(0.77).margin(0.03));
  CHECK(table.accepted == Approx(0.77).margin(0.03));
  CHECK(table.equilibrium > task.equilibrium + 0.2);
}

}  // namespace
}  // namespace ctlab
