// ctlab predict
#include <fmt/format.h>

#include "cli/command.hpp"
#include "formats/files/file.hpp"
#include "formats/files/game_file.hpp"
#include "models/agents/prediction.hpp"

namespace ctlab::cli {

namespace {

struct PredictArguments {
  std::string model;
  std::string games;
};

void warn_of_model(const TrainedModel& model, const std::string& file) {
  if (model.provenance && model.provenance->simulated)
    fmt::print(stderr, "Warning: {} was trained on simulated data, not on people.\n", file);
  if (!model.sides.proposer.model)
    fmt::print(stderr, "Warning: {} has no proposers, so p_offer is null.\n", file);
  if (!model.sides.responder.model)
    fmt::print(stderr, "Warning: {} has no responders, so p_accept and best are null.\n", file);
}

int run_predict(const PredictArguments& arguments) {
  const TrainedModel model = parse_model(read_file(arguments.model, max_model_file_size), arguments.model);
  const std::vector<Game> games = parse_games(read_file(arguments.games), arguments.games);
  warn_of_model(model, arguments.model);
  int unseen = 0;
  for (const Game& game : games) {
    const Prediction prediction = predict_game(model, game);
    fmt::print("{}\n", prediction.json);
    unseen += prediction.best_unseen ? 1 : 0;
  }
  if (unseen > 0) {
    fmt::print(stderr,
               "Warning: in {} of {} games the best offer is unlike any that responders were seen to answer. "
               "It is marked \"unseen\", and its p_accept is an extrapolation.\n",
               unseen, games.size());
  }
  return 0;
}

}  // namespace

Command predict_command() {
  const auto arguments = std::make_shared<PredictArguments>();
  return {.name = "predict",
          .summary = "Print each exchange's chance of being offered and accepted, and the best offer",
          .example = "ctlab predict model.json games.jsonl > predictions.jsonl",
          .arguments = {{"MODEL", &arguments->model, "A model file from ctlab train", required},
                        {"GAMES", &arguments->games, "A file of games, one JSON object a line", required}},
          .run = [arguments] { return run_predict(*arguments); }};
}

}  // namespace ctlab::cli
