#include "models/behaviour/validation.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "game/random.hpp"
#include "models/behaviour/training.hpp"
#include "models/parallel.hpp"

namespace ctlab {

namespace {

constexpr int inner_folds = 3;
constexpr int starts_in_fold = 2;

/// log(exp(a) + exp(b))
double add_logs(double a, double b) { return std::max(a, b) + std::log1p(std::exp(-std::abs(a - b))); }

/// The log of the mean of exp(log_of_type(type)), weighted by a belief that is given in logs.
double log_under_belief(const std::vector<double>& belief, const auto& log_of_type) {
  double total = belief[0] + log_of_type(0);
  for (int type = 1; type < std::ssize(belief); ++type)
    total = add_logs(total, belief[type] + log_of_type(type));
  return total;
}

/// `logs` holds the log-probabilities by type, then by item.
double mean_pair_loss(const MenuChoice& decision, const std::vector<double>& belief,
                      const std::vector<std::vector<double>>& logs) {
  const Menu& menu = *decision.menu;
  if (menu.options() == 1) return std::numbers::ln2;
  const int chosen = decision.item();
  double total = 0;
  for (int item = 0; item < std::ssize(menu.items()); ++item) {
    const int rivals = menu.items()[item].options - (item == chosen ? 1 : 0);
    total -= rivals * log_under_belief(belief, [&](int type) {
               return logs[type][chosen] - add_logs(logs[type][chosen], logs[type][item]);
             });
  }
  return total / (menu.options() - 1);
}

BehaviourModel train_for_block(const ModelSpec& spec, const Decisions& training, const HeldOutBlock& block) {
  return train_model(spec, training, {.seed = block.seed, .starts = starts_in_fold, .threads = 1});
}

/// The first of equals, which is the simplest.
int least_loss(const std::vector<DecisionLosses>& by_model) {
  return static_cast<int>(std::ranges::min_element(by_model, {}, mean_full_loss) - by_model.begin());
}

/// One block of each inner fold is enough to choose by.
std::optional<int> choose_within(const std::vector<ModelSpec>& specs, const Decisions& data, Seed seed) {
  const std::vector<MenuChoice>& decisions = data[specs.front().kind->side];
  std::vector<HeldOutBlock> blocks = held_out_blocks(decisions, inner_folds, seed);
  if (blocks.empty()) return std::nullopt;
  blocks.erase(std::ranges::unique(blocks, {}, &HeldOutBlock::fold).begin(), blocks.end());
  std::vector<DecisionLosses> by_model(specs.size(), DecisionLosses(decisions.size()));
  for (const HeldOutBlock& block : blocks) {
    const Decisions training = training_data(data, block);
    for (std::size_t i = 0; i < specs.size(); ++i) {
      score_block(train_for_block(specs[i], training, block), decisions, block, by_model[i]);
    }
  }
  return least_loss(by_model);
}

}  // namespace

double mean_full_loss(const DecisionLosses& losses) {
  double total = 0;
  for (const DecisionLoss& loss : losses) total += loss.full;
  return total / static_cast<double>(losses.size());
}

void score_block(const BehaviourModel& model, const std::vector<MenuChoice>& decisions,
                 const HeldOutBlock& block, DecisionLosses& losses) {
  const int types = static_cast<int>(model.types.size());
  std::vector<double> prior(types);
  for (int type = 0; type < types; ++type) prior[type] = std::log(model.types[type].share);
  std::map<int, std::vector<double>> beliefs;
  std::vector<std::vector<double>> logs(types);
  for (std::size_t i = 0; i < decisions.size(); ++i) {
    const MenuChoice& decision = decisions[i];
    if (!block.has_person(decision) || (types == 1 && !block.has_game(decision))) continue;
    std::vector<double>& belief = beliefs.try_emplace(decision.person, prior).first->second;
    for (int type = 0; type < types; ++type) logs[type] = model.log_probabilities(*decision.menu, type);
    const auto log_of_choice = [&](int type) { return logs[type][decision.item()]; };
    const double predicted = log_under_belief(belief, log_of_choice);
    if (block.has_game(decision)) losses[i] = {-predicted, mean_pair_loss(decision, belief, logs)};
    for (int type = 0; type < types; ++type) belief[type] += log_of_choice(type) - predicted;
  }
}

std::optional<Validation> validate_models(const std::vector<ModelSpec>& specs, const Decisions& data,
                                          const ValidationOptions& options) {
  if (specs.empty()) return std::nullopt;
  const Side side = specs.front().kind->side;
  const std::vector<MenuChoice>& decisions = data[side];
  const std::vector<HeldOutBlock> blocks = held_out_blocks(decisions, options.folds, options.seed);
  if (blocks.empty()) return std::nullopt;

  Validation result{.folds = blocks.back().fold + 1};
  result.by_model.assign(specs.size(), DecisionLosses(decisions.size()));
  std::vector<std::optional<int>> chosen(blocks.size());
  std::vector<double> trained_on(blocks.size());
  parallel_for(static_cast<int>(blocks.size()), options.threads, [&](int number) {
    const HeldOutBlock& block = blocks[number];
    const Decisions training = training_data(data, block);
    trained_on[number] = static_cast<double>(training[side].size());
    for (std::size_t i = 0; i < specs.size(); ++i) {
      score_block(train_for_block(specs[i], training, block), decisions, block, result.by_model[i]);
    }
    chosen[number] = choose_within(specs, training, derive(block.seed, "inner"));
  });
  for (const double count : trained_on) result.training_share += count;
  result.training_share /= static_cast<double>(blocks.size() * decisions.size());
  result.best = least_loss(result.by_model);

  if (std::ranges::count(chosen, std::optional<int>()) > 0) return result;
  result.nested.resize(decisions.size());
  for (std::size_t number = 0; number < blocks.size(); ++number) {
    for (std::size_t i = 0; i < decisions.size(); ++i) {
      if (blocks[number].holds(decisions[i])) result.nested[i] = result.by_model[*chosen[number]][i];
    }
  }
  return result;
}

std::optional<DecisionLosses> transfer_losses(const ModelSpec& spec, const Decisions& source,
                                              const Decisions& tested, const ValidationOptions& options) {
  const std::vector<MenuChoice>& decisions = tested[spec.kind->side];
  const std::vector<HeldOutBlock> blocks = held_out_blocks(decisions, options.folds, options.seed);
  if (blocks.empty()) return std::nullopt;
  DecisionLosses losses(decisions.size());
  for (const HeldOutBlock& block : blocks) {
    const Decisions training = training_data(source, block);
    if (training[spec.kind->side].empty()) return std::nullopt;
    score_block(train_for_block(spec, training, block), decisions, block, losses);
  }
  return losses;
}

}  // namespace ctlab
