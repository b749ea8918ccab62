#include "models/agents/human_like.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "game/random.hpp"
#include "models/agents/prospects.hpp"

namespace ctlab {

namespace {

constexpr int raking_passes = 50;

void scale_to_sum(std::vector<double>& values, double wanted) {
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  for (double& value : values) value *= wanted / sum;
}

/// By person, the chance of each type given all of that person's decisions.
std::map<int, std::vector<double>> type_posteriors(const BehaviourModel& model,
                                                   const std::vector<MenuChoice>& decisions) {
  std::vector<double> log_shares;
  log_shares.reserve(model.types.size());
  for (const BehaviourType& type : model.types) log_shares.push_back(std::log(type.share));
  std::map<int, std::vector<double>> beliefs;
  for (const MenuChoice& decision : decisions) {
    std::vector<double>& logs = beliefs.try_emplace(decision.person, log_shares).first->second;
    for (int type = 0; type < std::ssize(logs); ++type)
      logs[type] += model.log_probabilities(*decision.menu, type)[decision.item()];
  }
  for (auto& [person, belief] : beliefs) {
    const double largest = std::ranges::max(belief);
    for (double& value : belief) value = std::exp(value - largest);
    scale_to_sum(belief, 1);
  }
  return beliefs;
}

class HumanLikeAgent final : public Agent {
 public:
  HumanLikeAgent(const TrainedModel& model, Seed seed)
      : models_{model.sides.proposer.model, model.sides.responder.model} {
    std::vector<double> chances;
    for (const auto& row : type_pair_chances(model)) chances.insert(chances.end(), row.begin(), row.end());
    const int pair = Random(derive(seed, "type")).weighted(chances);
    const auto columns = static_cast<int>(models_.responder->types.size());
    types_ = {pair / columns, pair % columns};
  }

  Act act(const Turn& turn) override {
    const Prospects prospects(turn.view);
    Random random(turn.seed);
    if (must_answer(turn.view)) {
      const Option& offer = prospects.options[*prospects.offered];
      return answer(random.chance(models_.responder->p_accept({offer.other, offer.own}, types_.responder)));
    }
    const Menu menu = proposer_menu(prospects);
    return prospects.propose(random.weighted(models_.proposer->p_offer(menu, types_.proposer)));
  }

 private:
  BySide<std::shared_ptr<const BehaviourModel>> models_;
  BySide<int> types_;
};

}  // namespace

Menu proposer_menu(const Prospects& prospects) {
  std::vector<DealBenefit> benefits;
  benefits.reserve(prospects.options.size());
  for (const Option& option : prospects.options) benefits.push_back({option.own, option.other});
  return {benefits, prospects.no_deal};
}

TypePairs count_type_pairs(const TrainedModel& model, const Decisions& data) {
  const BehaviourModel* proposers = model.sides.proposer.model.get();
  const BehaviourModel* responders = model.sides.responder.model.get();
  if (proposers == nullptr || responders == nullptr) return {};
  if (proposers->types.size() == 1 || responders->types.size() == 1) return {};
  const auto as_responder = type_posteriors(*responders, data.responder);
  TypePairs pairs;
  for (const auto& [person, as_proposer] : type_posteriors(*proposers, data.proposer)) {
    const auto found = as_responder.find(person);
    if (found == as_responder.end()) continue;
    pairs.resize(proposers->types.size(), std::vector<double>(responders->types.size()));
    for (std::size_t row = 0; row < pairs.size(); ++row) {
      for (std::size_t column = 0; column < pairs[row].size(); ++column)
        pairs[row][column] += as_proposer[row] * found->second[column];
    }
  }
  return pairs;
}

TypePairs type_pair_chances(const TrainedModel& model) {
  const std::vector<BehaviourType>& rows = model.sides.proposer.model->types;
  const std::vector<BehaviourType>& columns = model.sides.responder.model->types;
  TypePairs chances = model.type_pairs;
  chances.resize(rows.size(), std::vector<double>(columns.size()));
  // One more person, of independent types, keeps every pair possible.
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column)
      chances[row][column] += rows[row].share * columns[column].share;
  }
  // Iterative proportional fitting.
  for (int pass = 0; pass < (model.type_pairs.empty() ? 0 : raking_passes); ++pass) {
    for (std::size_t row = 0; row < rows.size(); ++row) scale_to_sum(chances[row], rows[row].share);
    for (std::size_t column = 0; column < columns.size(); ++column) {
      double sum = 0;
      for (const auto& row : chances) sum += row[column];
      for (auto& row : chances) row[column] *= columns[column].share / sum;
    }
  }
  return chances;
}

std::unique_ptr<Agent> human_like_agent(const TrainedModel& model, Seed seed) {
  return std::make_unique<HumanLikeAgent>(model, seed);
}

}  // namespace ctlab
