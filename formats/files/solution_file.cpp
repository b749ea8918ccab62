#include "formats/files/solution_file.hpp"

#include <fmt/compile.h>

#include <nlohmann/json.hpp>

#include "game/payoffs.hpp"

namespace ctlab {

namespace {

// Written directly, since building a JSON value for each exchange would cost many times the solving.
void append_exchange(std::string& text, const Payoffs& payoffs, int index) {
  const Exchange exchange = payoffs.exchanges.at(index);
  const BySide<Points> scores = payoffs.scores[index];
  fmt::format_to(std::back_inserter(text), FMT_COMPILE(R"({{"give":"{}","take":"{}","scores":[{},{}]}})"),
                 exchange.give.letters(), exchange.take.letters(), scores.proposer, scores.responder);
}

}  // namespace

std::string format_solution(const Game& game) {
  const Payoffs payoffs = solve(game);
  std::string text = fmt::format(R"({{"id":{},"no_deal":[{},{}],"dependency":"{}","exchanges":[)",
                                 nlohmann::json(game.id).dump(), payoffs.no_deal.proposer,
                                 payoffs.no_deal.responder, name_of(payoffs.dependency));
  for (int index = 0; index < payoffs.exchanges.size(); ++index) {
    if (index > 0) text += ',';
    append_exchange(text, payoffs, index);
  }
  text += R"(],"equilibrium":)";
  append_exchange(text, payoffs, payoffs.equilibrium);
  text += '}';
  return text;
}

}  // namespace ctlab
