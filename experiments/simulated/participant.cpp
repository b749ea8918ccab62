#include "experiments/simulated/participant.hpp"

#include <algorithm>
#include <cmath>

#include "experiments/simulated/haggler.hpp"
#include "experiments/simulated/negotiator.hpp"
#include "experiments/simulated/temperament.hpp"
#include "game/error.hpp"
#include "game/random.hpp"
#include "models/agents/prospects.hpp"
#include "models/dialogue/dialogue_agent.hpp"

namespace ctlab {

namespace {

Seed mix_in_options(Seed seed, const std::vector<Option>& options) {
  const auto thousandths = [](Score score) { return static_cast<std::int64_t>(std::llround(score * 1000)); };
  for (const Option& option : options)
    seed = derive(seed, thousandths(option.own), thousandths(option.other));
  return seed;
}

Act simulated_offer(const Temperament& person, const Prospects& prospects, Seed seed) {
  const std::vector<Option>& options = prospects.options;
  std::vector<double> weights;
  weights.reserve(options.size());
  for (const Option& option : options) {
    weights.push_back(person.appeal(option.own, option.other, person.chance_of_accepting(option.other)));
  }
  const double highest = *std::max_element(weights.begin(), weights.end());
  for (double& weight : weights) weight = std::exp(weight - highest);
  return prospects.propose(Random(seed).weighted(weights));
}

Act simulated_choice(const Temperament& person, const View& view, const Prospects& prospects, Seed seed) {
  if (!must_answer(view)) return simulated_offer(person, prospects, seed);
  Random random(derive(seed, *prospects.offered));
  return answer(random.chance(person.chance_of_accepting(prospects.options[*prospects.offered].own)));
}

Act simulated_negotiation_act(Seed seed, std::string_view label, const View& view,
                              const Shared<wire::Advice>& advice) {
  Outlook outlook;
  outlook.update(view);
  Seed turn = derive(seed, "turn", label, view.course->turns_used, outlook.outcome_count());
  if (!outlook.ranked().empty()) turn = derive(turn, outlook.ranked().front());
  for (const Side side : both_sides) {
    for (const Outcome offer : outlook.offers(side)) turn = derive(turn, offer);
  }
  // A dialogue has several moves to a turn.
  if (view.course->protocol == ProtocolKind::reasons) turn = derive(turn, std::ssize(view.history));
  const wire::Counsel* counsel = advice && advice->counsel ? &*advice->counsel : nullptr;
  return draw_negotiator(seed, label).act(outlook, view, counsel, turn);
}

class SimulatedAgent final : public Agent {
 public:
  SimulatedAgent(const Populations& populations, Seed seed)
      : negotiator_(draw_negotiator(seed, "")), seed_(seed) {
    for (const Population& population : populations)
      by_view_.push_back(draw_temperament(population, seed, ""));
  }

  Act act(const Turn& turn) override {
    if (turn.view.listing) {
      if (!haggler_) haggler_ = dialogue::make_dialogue_agent({}, seed_);
      return haggler_->act(turn);
    }
    if (turn.view.course) {
      outlook_.update(turn.view);
      return negotiator_.act(outlook_, turn.view, nullptr, turn.seed);
    }
    return simulated_choice(by_view_[static_cast<std::size_t>(turn.view.kind)], turn.view,
                            Prospects(turn.view), turn.seed);
  }

  std::vector<Remark> remarks(const Turn& turn, const Act& act) override {
    return haggler_ ? haggler_->remarks(turn, act) : std::vector<Remark>();
  }

 private:
  std::vector<Temperament> by_view_;
  Negotiator negotiator_;
  Outlook outlook_;
  Seed seed_;
  std::unique_ptr<Agent> haggler_;
};

}  // namespace

Act simulated_act(const Populations& populations, Seed seed, std::string_view label, const View& view,
                  const Shared<wire::Advice>& advice) {
  if (view.legal.empty()) throw InputError("a simulated participant was asked to act out of turn");
  if (view.listing) return simulated_haggling(seed, label, view).act;
  if (view.course) return simulated_negotiation_act(seed, label, view, advice);
  const Temperament person = draw_temperament(populations[static_cast<std::size_t>(view.kind)], seed, label);
  const Prospects prospects(view);
  return simulated_choice(person, view, prospects,
                          mix_in_options(derive(seed, "choice", label), prospects.options));
}

std::unique_ptr<Agent> simulated_agent(const Populations& populations, Seed seed) {
  return std::make_unique<SimulatedAgent>(populations, seed);
}

}  // namespace ctlab
