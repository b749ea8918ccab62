// ctlab train
#include "analysis/training/train.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "analysis/data/pool.hpp"
#include "cli/command.hpp"
#include "formats/files/file.hpp"

namespace ctlab::cli {

namespace {

constexpr int most_trained_types = 6;

struct TrainArguments {
  std::vector<std::string> data;
  std::string out;
  std::string facing;
  BySide<std::string> models;
  bool json = false;
  PoolOptions pooling;
  TrainOptions training;
};

TrainOptions checked_training(const TrainArguments& arguments) {
  TrainOptions options = arguments.training;
  if (options.threads < 0) throw UsageError("--threads must be 0 or more");
  if (!arguments.facing.empty()) {
    options.facing = from_name<Facing>(arguments.facing);
    if (!options.facing) throw UsageError("--facing must be " + list_of_names<Facing>());
  }
  for (const Side side : both_sides) {
    ModelRequest& request = options.models[side];
    if (request.types && (*request.types < 1 || *request.types > most_trained_types))
      throw UsageError(fmt::format("--{}-types must be from 1 to {}", name_of(side), most_trained_types));
    request.kind = find_model_kind(side, arguments.models[side]);
    if (request.kind == nullptr && !arguments.models[side].empty())
      throw UsageError(fmt::format("--{}s must be one of {}", name_of(side), model_names(side)));
  }
  return options;
}

int run_train(const TrainArguments& arguments) {
  const TrainOptions options = checked_training(arguments);
  const Rounds data = load_pooled(arguments.data, arguments.pooling);
  if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "Training...\n");
  const TrainedModel model = train_on_rounds(data, options);
  const std::string file = format_model(model);
  write_file(arguments.out, file);

  fmt::print("{}",
             arguments.json ? file : fmt::format("{}\nModel: {}\n", describe_training(model), arguments.out));
  std::fflush(stdout);
  for (const std::string& note : data.notes) fmt::print(stderr, "Note: {}\n", note);
  for (const std::string& note : model.provenance.value_or(Provenance{}).notes)
    fmt::print(stderr, "Warning: {}\n", note);
  return 0;
}

}  // namespace

Command train_command() {
  const auto arguments = std::make_shared<TrainArguments>();
  TrainOptions& training = arguments->training;
  return {
      .name = "train",
      .summary = "Learn how people offer and answer, and write a model file for agents",
      .example = "ctlab train monday.db --condition task --out model.json",
      .arguments =
          {{"DATA", &arguments->data, "Session files, or folders with rounds.csv and games.jsonl", required},
           {"--out", &arguments->out, "The model file to write", required},
           {"--condition", &training.condition, "The condition to learn from; by default, all pooled"},
           {"--facing", &arguments->facing, "Use decisions made facing people (the default), agents or both"},
           {"--proposers", &arguments->models.proposer,
            "Their model, in place of the best by cross-validation: " + model_names(Side::proposer)},
           {"--responders", &arguments->models.responder, "Likewise: " + model_names(Side::responder)},
           {"--proposer-types", &training.models.proposer.types, "The number of types of proposer"},
           {"--responder-types", &training.models.responder.types, "The number of types of responder"},
           {"--lapses", &training.models.responder.lapses, "Fit a rate at which responders answer at random"},
           {"--json", &arguments->json, "Print the model file in place of the summary"},
           {"--threads", &training.threads, "0 uses every core; the model is the same"},
           {"--mix-kinds", &arguments->pooling.mix_kinds, "Pool main, pilot and simulated sessions"},
           {"--mix-designs", &arguments->pooling.mix_designs, "Pool sessions of different studies"},
           {"--seed", &training.seed, "For folds and starts"}},
      .run = [arguments] { return run_train(*arguments); }};
}

}  // namespace ctlab::cli
