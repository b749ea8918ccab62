// ctlab dialogue
#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/dialogue_play.hpp"
#include "experiments/dialogue/parsers.hpp"
#include "formats/files/csv_writer.hpp"
#include "formats/files/file.hpp"
#include "models/dialogue/model_file.hpp"
#include "models/dialogue/talker.hpp"

namespace ctlab::cli {

namespace {

struct DialogueArguments {
  std::vector<std::string> files;
  std::string file;
  std::string model;
  std::string only;
  std::uint64_t seed = 1;
  bool simulated = false;
};

std::vector<dialogue::Dialogue> read_dialogues(const std::string& file, dialogue::Labels labels) {
  return dialogue::parse_dialogue_file(read_file(file, dialogue::max_dialogue_file_bytes), file, labels);
}

int run_dialogue_train(const DialogueArguments& arguments) {
  if (!arguments.only.empty() && arguments.only != "parser") {
    throw UsageError(fmt::format("--only takes parser, not \"{}\"", arguments.only));
  }
  std::vector<dialogue::Dialogue> dialogues;
  std::size_t utterances = 0;
  for (const std::string& file : arguments.files) {
    std::error_code absent;
    if (std::filesystem::equivalent(file, arguments.model, absent)) {
      throw UsageError(fmt::format("--out would overwrite the dialogues in {}; give another name", file));
    }
    for (dialogue::Dialogue& each : read_dialogues(file, dialogue::Labels::required)) {
      utterances += each.texts.size();
      if (!each.texts.empty()) dialogues.push_back(std::move(each));
    }
  }
  const dialogue::DialogueModel model =
      arguments.only.empty()
          ? dialogue::train_dialogue_model(dialogues, arguments.seed, arguments.simulated)
          : dialogue::DialogueModel{dialogue::train_linear_parser(dialogues), nullptr, arguments.simulated};
  write_file(arguments.model, dialogue::print_dialogue_model(model));
  fmt::print("Trained the parser{} on {} utterances in {} dialogues, and wrote {}\n",
             model.talker ? " and four managers" : "", utterances, dialogues.size(), arguments.model);
  if (model.talker) {
    fmt::print("The generator keeps {} utterances as templates, beside the built-in ones.\n",
               model.talker->generator.learned().size());
  }
  return 0;
}

void print_speech_acts(const dialogue::Parser& parser, const std::vector<dialogue::Dialogue>& dialogues) {
  const std::string end(dialogue::end_mark);
  fmt::print("intent,price,text\n");
  for (const dialogue::Dialogue& each : dialogues) {
    const std::vector<dialogue::SpeechAct> acts = parser.parse(each.texts);
    for (std::size_t i = 0; i < acts.size(); ++i) {
      const dialogue::SpeechAct& act = acts[i];
      fmt::print("{}", format_csv_row({std::string(dialogue::name_of(act.intent)),
                                       act.price ? CsvCell(*act.price) : CsvCell(), each.texts[i]}));
    }
    if (each.closed) fmt::print("{}", format_csv_row({end, CsvCell(), end}));
  }
}

int run_dialogue_parse(const DialogueArguments& arguments) {
  const std::vector<dialogue::Dialogue> dialogues = read_dialogues(arguments.file, dialogue::Labels::ignored);
  const std::string name = arguments.model.empty() ? "rules" : arguments.model;
  print_speech_acts(*dialogue::open_parser(name, dialogue::Waiting::patient).parser, dialogues);
  return 0;
}

}  // namespace

Command dialogue_command() {
  const auto arguments = std::make_shared<DialogueArguments>();
  const Command train{
      .name = "train",
      .summary = "Learn from labelled dialogues",
      .example = "ctlab dialogue train labelled.csv --out model.json",
      .arguments = {{"FILE", &arguments->files,
                     "CSV with columns text and meta_text; a row <end> closes each dialogue", required},
                    {"--out", &arguments->model, "The model file to write", required},
                    {"--only", &arguments->only, "Build one part: parser"},
                    {"--seed", &arguments->seed, "For the training of the managers"},
                    {"--simulated", &arguments->simulated,
                     "The dialogues are of `dialogue play`, not of people"}},
      .run = [arguments] { return run_dialogue_train(*arguments); }};
  const Command parse{.name = "parse",
                      .summary = "Print the intent and price of every utterance, as CSV",
                      .example = "ctlab dialogue parse chat.csv --model model.json",
                      .arguments = {{"FILE", &arguments->file,
                                     "CSV with a column text; a row <end> closes each dialogue", required},
                                    {"--model", &arguments->model,
                                     "A trained model, or a transformer's folder; without one, by rules"}},
                      .run = [arguments] { return run_dialogue_parse(*arguments); }};
  return {.name = "dialogue",
          .summary = "Parse bargaining talk, and train agents that haggle in words",
          .example = "ctlab dialogue parse chat.csv",
          .subcommands = {train, parse, dialogue_play_command()}};
}

}  // namespace ctlab::cli
