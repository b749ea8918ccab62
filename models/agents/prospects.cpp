#include "models/agents/prospects.hpp"

#include <algorithm>

#include "game/error.hpp"
#include "game/payoffs.hpp"

namespace ctlab {

std::vector<Option> options_in(const View& view) {
  if (!view.options.empty() || !view.game) return view.options;
  const Payoffs payoffs = solve(*view.game);
  const int no_deal = payoffs.exchanges.empty_index();
  std::vector<Option> options;
  options.reserve(payoffs.scores.size());
  for (int index = 0; index < payoffs.exchanges.size(); ++index) {
    const BySide<Points> scores = payoffs.scores[index];
    // With private goals the other side was scored against this side's goal, which means nothing.
    const Score others = view.secret ? 0 : static_cast<Score>(scores[other(view.side)]);
    options.push_back({payoffs.exchanges.at(index), static_cast<Score>(scores[view.side]), others,
                       index == no_deal, view.secret});
  }
  return options;
}

Prospects::Prospects(const View& view) : options(options_in(view)) {
  const auto found = std::ranges::find(options, true, &Option::no_deal);
  if (found == options.end()) throw InputError("the view does not show the scores without a deal");
  no_deal = static_cast<int>(found - options.begin());
  const Option without = *found;
  for (Option& option : options) {
    option.own -= without.own;
    option.other -= without.other;
  }
  if (view.standing_offer() == nullptr) return;
  Terms offer = *view.standing_offer();
  if (auto* exchange = std::get_if<Exchange>(&offer)) *exchange = exchange->net();
  offered = static_cast<int>(std::ranges::find(options, offer, &Option::terms) - options.begin());
  if (*offered == std::ssize(options)) throw InputError("the offer is not among the choices of the view");
}

Act Prospects::propose(int option) const {
  return option == no_deal ? Act{ActKind::pass} : Act{ActKind::offer, options.at(option).terms};
}

int chips_moved(const Option& option) {
  const auto* exchange = std::get_if<Exchange>(&option.terms);
  return exchange == nullptr ? 0 : exchange->give.total() + exchange->take.total();
}

bool must_answer(const View& view) {
  return view.standing_offer() != nullptr && std::ranges::count(view.legal, ActKind::accept) > 0;
}

}  // namespace ctlab
