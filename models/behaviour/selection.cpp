#include "models/behaviour/selection.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "models/behaviour/training.hpp"
#include "models/behaviour/validation.hpp"

namespace ctlab {

namespace {

double loss_by_lot(const std::vector<MenuChoice>& decisions) {
  double total = 0;
  for (const MenuChoice& decision : decisions) total += std::log(decision.menu->options());
  return total / static_cast<double>(decisions.size());
}

ModelSpec untested_choice(const std::vector<ModelSpec>& specs) {
  const auto social = std::ranges::find(specs, "social", &ModelSpec::name);
  return social == specs.end() ? specs.front() : *social;
}

}  // namespace

std::vector<ModelSpec> default_specs(Side side) {
  if (side == Side::proposer) return model_specs(side, 2);
  // A lapse rate near zero costs types little, so they are not tried without one.
  std::vector<ModelSpec> specs = model_specs(side, 1);
  for (ModelSpec spec : model_specs(side, 2)) {
    spec.lapses = true;
    specs.push_back(spec);
  }
  specs.push_back({find_model_kind(side, "social"), 3, true});
  return specs;
}

TrainedSide train_side(Side side, const Decisions& data, const SelectionOptions& options) {
  if (data[side].empty()) throw std::invalid_argument("there are no decisions to train on");
  const std::vector<ModelSpec> specs = options.specs.empty() ? default_specs(side) : options.specs;
  for (const ModelSpec& spec : specs) {
    if (spec.kind->side != side || (spec.lapses && side != Side::responder)) {
      throw std::invalid_argument("the model \"" + spec.name() + "\" is not one of this side");
    }
  }
  TrainedSide trained{.spec = untested_choice(specs), .chance_loss = loss_by_lot(data[side])};
  if (const auto validation = validate_models(specs, data, {options.folds, options.seed, options.threads})) {
    trained.spec = specs[validation->best];
    trained.folds = validation->folds;
    trained.candidates.reserve(specs.size());
    for (std::size_t i = 0; i < specs.size(); ++i) {
      trained.candidates.push_back({specs[i], mean_full_loss(validation->by_model[i])});
    }
    if (specs.size() == 1) {
      trained.held_out_loss = trained.candidates.front().loss;
    } else if (!validation->nested.empty()) {
      trained.held_out_loss = mean_full_loss(validation->nested);
    }
  }
  trained.model = train_model(trained.spec, data, {.seed = options.seed, .threads = options.threads});
  trained.spec.types = static_cast<int>(trained.model.types.size());
  return trained;
}

}  // namespace ctlab
