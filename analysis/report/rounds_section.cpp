// Every round as compact JSON, for page/rounds.js to draw.
#include <set>

#include "analysis/report/sections.hpp"
#include "analysis/report/viewer.hpp"

namespace ctlab {

namespace {

using json::Value;

Value viewer_game(const SolvedGame& solved) {
  const auto& [game, payoffs] = solved;
  std::set<std::pair<Points, Points>> distinct;
  for (int i = 0; i < payoffs.exchanges.size(); ++i)
    distinct.emplace(payoffs.benefit(i).proposer, payoffs.benefit(i).responder);
  Value benefits = Value::array();
  for (const auto& [proposer, responder] : distinct) {
    benefits.push_back(proposer);
    benefits.push_back(responder);
  }
  Value players = Value::array();
  for (const Side side : both_sides) {
    const Player& player = game.players[side];
    const Square goal = game.goal_of(side);
    players.push_back(
        Value::array({player.at.row, player.at.column, goal.row, goal.column, player.chips.letters(),
                      payoffs.no_deal[side], payoffs.benefit(payoffs.equilibrium)[side]}));
  }
  return Value::array({game.board.letters(), std::move(players), name_of(payoffs.dependency),
                       payoffs.exchanges.size(), std::move(benefits)});
}

class ViewerRounds {
 public:
  explicit ViewerRounds(const Rounds& data) : data_(data) {}

  void add(const Round& round, const RoundEntry& entry) {
    Value row = Value::array({word(entry.session), entry.number, word(entry.condition),
                              entry.period ? Value(*entry.period) : Value(),
                              word(entry.excluded ? std::string(exclusion_in_words(*entry.excluded)) : ""),
                              entry.partly ? 1 : 0});
    // The page is made to be passed on, so it holds nothing of somebody who withdrew consent.
    if (!round.withdrawn) {
      const Payoffs& payoffs = data_.games[round.game].payoffs;
      const Exchange exchange = payoffs.exchanges.at(round.exchange);
      for (const int value :
           {round.game, word(entry.game), word(entry.people.proposer), word(entry.people.responder),
            word(name_of(round.offer)), word(round.response ? name_of(*round.response) : ""),
            word(exchange.give.letters()), word(exchange.take.letters()),
            payoffs.benefit(round.exchange).proposer, payoffs.benefit(round.exchange).responder}) {
        row.push_back(value);
      }
    }
    rounds_.push_back(std::move(row));
  }

  [[nodiscard]] Markup markup() const {
    Value games = Value::array();
    for (const SolvedGame& game : data_.games) games.push_back(viewer_game(game));
    return viewer_markup("round", {{"words", words_.list()}, {"games", games}, {"rounds", rounds_}});
  }

 private:
  int word(const std::string& text) { return words_.number(text); }

  const Rounds& data_;
  ViewerWords words_;
  Value rounds_ = Value::array();
};

}  // namespace

Section rounds_section(const Results& results, const Rounds& data) {
  ViewerRounds rounds(data);
  for (std::size_t i = 0; i < data.rounds.size(); ++i)
    rounds.add(data.rounds[i], results.account.rounds.at(i));
  return {results.negotiated.empty() ? "Every round" : "Every one-shot round", {rounds.markup()}};
}

}  // namespace ctlab
