#include "game/exchange.hpp"

#include <cstdlib>

namespace ctlab {

Chips chips_after(const Game& game, Side side, const Exchange& exchange) {
  const Chips& held = game.players[side].chips;
  return side == Side::proposer ? held + exchange.take - exchange.give : held + exchange.give - exchange.take;
}

ExchangeSpace::ExchangeSpace(const Game& game)
    : hands_{game.players.proposer.chips, game.players.responder.chips},
      colors_((hands_.proposer + hands_.responder).colors()) {
  for (const Color color : colors_) size_ *= hands_.proposer.count(color) + hands_.responder.count(color) + 1;
}

Exchange ExchangeSpace::at(int index) const {
  Exchange exchange;
  for (const Color color : colors_) {
    const int radix = hands_.proposer.count(color) + hands_.responder.count(color) + 1;
    const int gain = index % radix - hands_.proposer.count(color);
    index /= radix;
    // Without branches, which no processor predicts here: every view lists all exchanges.
    const int taken = (gain + std::abs(gain)) / 2;
    exchange.take.add(color, taken);
    exchange.give.add(color, taken - gain);
  }
  return exchange;
}

std::optional<int> ExchangeSpace::find(const Exchange& exchange) const {
  if (!hands_.proposer.contains(exchange.give) || !hands_.responder.contains(exchange.take))
    return std::nullopt;
  int index = 0;
  int stride = 1;
  for (const Color color : colors_) {
    index +=
        stride * (hands_.proposer.count(color) - exchange.give.count(color) + exchange.take.count(color));
    stride *= hands_.proposer.count(color) + hands_.responder.count(color) + 1;
  }
  return index;
}

int ExchangeSpace::empty_index() const { return *find({}); }

}  // namespace ctlab
