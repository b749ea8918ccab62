#include "models/agents/learned.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace ctlab {

namespace {

/// An answer that the model rules out must not end all belief.
constexpr double least_answer_chance = 1e-9;

std::vector<double> shares_of_types(const BehaviourModel& model) {
  std::vector<double> shares(model.types.size());
  std::ranges::transform(model.types, shares.begin(), &BehaviourType::share);
  return shares;
}

double chance_under_belief(const BehaviourModel& responders, std::span<const double> belief,
                           const Option& offer) {
  double chance = 0;
  for (int type = 0; type < std::ssize(responders.types); ++type) {
    const double share = belief.empty() ? responders.types[type].share : belief[type];
    chance += share * responders.p_accept({offer.own, offer.other}, type);
  }
  return chance;
}

int best_offer(const BehaviourModel& responders, const Prospects& prospects, std::span<const double> belief) {
  const auto tie_break = [](const Option& option) { return std::pair(option.other, -chips_moved(option)); };
  int best = prospects.no_deal;
  double most = 0;
  for (int index = 0; index < std::ssize(prospects.options); ++index) {
    const Option& option = prospects.options[index];
    // Most options would not lead even if they were sure to be accepted.
    if (option.own <= 0 || option.own < most) continue;
    const double expected = option.own * chance_under_belief(responders, belief, option);
    if (expected == 0 || expected < most) continue;
    if (expected > most || tie_break(option) > tie_break(prospects.options[best])) best = index;
    most = expected;
  }
  return best;
}

/// None unless this seat made the last offer, and is told the answer.
std::optional<bool> answer_to_own_offer(const View& view) {
  if (!view.ending || view.history.empty() || view.history.back().by == view.side) return std::nullopt;
  if (view.ending->fate != Fate::agreed && view.ending->fate != Fate::rejected) return std::nullopt;
  return view.ending->fate == Fate::agreed;
}

class LearnedAgent final : public Agent {
 public:
  explicit LearnedAgent(BehaviourModel responders)
      : responders_(std::move(responders)), prior_(shares_of_types(responders_)) {}

  Act act(const Turn& turn) override {
    const Prospects prospects(turn.view);
    if (must_answer(turn.view)) return answer(prospects.options[*prospects.offered].own > 0);
    const auto known = beliefs_.find(turn.partner);
    return prospects.propose(
        best_offer(responders_, prospects, known == beliefs_.end() ? prior_ : known->second));
  }

  void observe(const Turn& ended) override {
    const std::optional<bool> accepted = answer_to_own_offer(ended.view);
    if (!accepted || prior_.size() == 1) return;
    const Prospects prospects(ended.view);
    const Option& offer = prospects.options[*prospects.offered];
    std::vector<double>& belief = beliefs_.try_emplace(ended.partner, prior_).first->second;
    for (int type = 0; type < std::ssize(belief); ++type) {
      const double chance = responders_.p_accept({offer.own, offer.other}, type);
      belief[type] *= std::max(least_answer_chance, *accepted ? chance : 1 - chance);
    }
    const double total = std::accumulate(belief.begin(), belief.end(), 0.0);
    for (double& share : belief) share /= total;
  }

 private:
  BehaviourModel responders_;
  std::vector<double> prior_;
  std::map<int, std::vector<double>> beliefs_;  ///< By partner.
};

}  // namespace

OfferOutlook weigh_offers(const BehaviourModel& responders, const Prospects& prospects,
                          std::span<const double> belief) {
  const std::vector<Option>& options = prospects.options;
  OfferOutlook outlook{std::vector<double>(options.size()), std::vector<double>(options.size()),
                       best_offer(responders, prospects, belief)};
  for (int index = 0; index < std::ssize(options); ++index) {
    if (index == prospects.no_deal) continue;
    outlook.p_accept[index] = chance_under_belief(responders, belief, options[index]);
    outlook.expected_benefit[index] = outlook.p_accept[index] * options[index].own;
  }
  return outlook;
}

std::unique_ptr<Agent> learned_agent(const BehaviourModel& responders) {
  return std::make_unique<LearnedAgent>(responders);
}

}  // namespace ctlab
