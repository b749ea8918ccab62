#include "models/agents/prediction.hpp"

#include <fmt/format.h>

#include "formats/wire/json.hpp"
#include "models/agents/human_like.hpp"
#include "models/agents/learned.hpp"

namespace ctlab {

namespace {

std::string number_or_null(const std::vector<double>& values, int index) {
  return values.empty() ? "null" : fmt::format("{}", values[index]);
}

}  // namespace

Prediction predict_game(const TrainedModel& model, const Game& game) {
  const Prospects prospects(View{.game = game});
  const Menu menu = proposer_menu(prospects);
  const BehaviourModel* proposers = model.sides.proposer.model.get();
  const BehaviourModel* responders = model.sides.responder.model.get();
  const std::vector<double> p_offer = proposers != nullptr ? proposers->p_offer(menu) : std::vector<double>();
  const OfferOutlook outlook = responders != nullptr ? weigh_offers(*responders, prospects) : OfferOutlook();
  std::vector<bool> unseen;
  unseen.reserve(menu.items().size());
  for (const Menu::Item& item : menu.items())
    unseen.push_back(item.deal && !model.answered.has_one_like(item.benefit));

  // Written directly, since a JSON value for each exchange would cost many times the prediction.
  const auto entry = [&](int index) {
    const Option& option = prospects.options[index];
    const auto& exchange = std::get<Exchange>(option.terms);
    return fmt::format(
        R"({{"give":"{}","take":"{}","p_offer":{},"p_accept":{},"benefits":[{},{}],"expected_benefit":{},"unseen":{}}})",
        exchange.give.letters(), exchange.take.letters(), number_or_null(p_offer, index),
        number_or_null(outlook.p_accept, index), option.own, option.other,
        number_or_null(outlook.expected_benefit, index), static_cast<bool>(unseen[menu.item_of(index)]));
  };
  std::string text = fmt::format(R"({{"id":{},"exchanges":[)", json::print(game.id));
  for (int index = 0; index < menu.options(); ++index) text += (index > 0 ? "," : "") + entry(index);
  text += fmt::format(R"(],"best":{}}})", responders != nullptr ? entry(outlook.best) : "null");
  return {text, responders != nullptr && unseen[menu.item_of(outlook.best)]};
}

}  // namespace ctlab
