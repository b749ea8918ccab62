// ctlab dialogue play
#include "cli/dialogue_play.hpp"

#include <fmt/format.h>

#include "experiments/dialogue/parsers.hpp"
#include "formats/files/csv_writer.hpp"
#include "formats/files/file.hpp"
#include "formats/files/listing_file.hpp"
#include "game/error.hpp"
#include "game/random.hpp"
#include "models/dialogue/model_file.hpp"
#include "models/dialogue/self_play.hpp"

namespace ctlab::cli {

namespace {

constexpr int most_played_dialogues = 100'000;

struct PlayArguments {
  std::string listings;
  std::string model;
  std::string parser;
  BySide<std::string> managers;
  int dialogues = 3;
  std::uint64_t seed = 1;
  bool csv = false;
};

BySide<dialogue::DialogueAgentSettings> playing_agents(const PlayArguments& arguments) {
  dialogue::DialogueAgentSettings trained;
  if (!arguments.model.empty()) {
    trained.model = std::make_shared<dialogue::DialogueModel>(
        dialogue::parse_dialogue_model(read_file(arguments.model), arguments.model));
    if (!trained.model->talker)
      throw InputError(arguments.model +
                       " holds only a parser; train it without --only, or give it as --parser");
    trained.parser = {trained.model, &trained.model->parser};
  }
  if (!arguments.parser.empty())
    trained.parser = dialogue::open_parser(arguments.parser, dialogue::Waiting::patient).parser;
  BySide<dialogue::DialogueAgentSettings> agents{trained, trained};
  for (const Side side : both_sides) {
    const std::string& name = arguments.managers[side];
    if (name == "rules") agents[side].model = nullptr;
    if (name == "rules" || name.empty()) continue;
    const auto kind = from_name<dialogue::ManagerKind>(name);
    if (!kind || !trained.model) {
      throw UsageError(fmt::format(R"(--{} takes "rules", or with --model {}; not "{}")", trade_of(side),
                                   list_of_names<dialogue::ManagerKind>(), name));
    }
    agents[side].manager = *kind;
  }
  return agents;
}

void print_transcript(const Listing& listing, const dialogue::Transcript& transcript) {
  fmt::print("{}: listed at {}, the buyer hopes for {}\n", listing.title, listing.written(listing.price),
             listing.written(listing.target.value()));
  for (const dialogue::SpokenLine& line : transcript.lines)
    fmt::print("  {:6}  {:13}  {}\n", trade_of(line.by), dialogue::name_of(line.act.intent), line.text);
  fmt::print("  The {} offers {}, and the {} {}.\n\n", trade_of(transcript.offered_by),
             listing.written(transcript.offer), trade_of(other(transcript.offered_by)),
             transcript.accepted ? "accepts" : "rejects");
}

void print_labelled_rows(const dialogue::Transcript& transcript) {
  const std::string end(dialogue::end_mark);
  for (const dialogue::SpokenLine& line : transcript.lines)
    fmt::print("{}", format_csv_row({line.text, std::string(dialogue::name_of(line.act.intent))}));
  fmt::print("{}", format_csv_row({end, end}));
}

int run_dialogue_play(const PlayArguments& arguments) {
  if (arguments.dialogues < 1 || arguments.dialogues > most_played_dialogues)
    throw UsageError(fmt::format("--dialogues runs from 1 to {}", most_played_dialogues));
  const BySide<dialogue::DialogueAgentSettings> agents = playing_agents(arguments);
  const std::vector<Listing> listings =
      (arguments.listings.empty() ? built_in_listings() : read_listings(arguments.listings)).listings;
  const std::vector<int> order =
      Random(derive(arguments.seed, "listings")).permutation(static_cast<int>(listings.size()));
  if (arguments.csv) fmt::print("text,meta_text\n");
  for (int i = 0; i < arguments.dialogues; ++i) {
    const Listing& listing = listings[order[i % order.size()]];
    const dialogue::Transcript transcript =
        dialogue::play_dialogue(agents, listing, derive(arguments.seed, i));
    if (arguments.csv) {
      print_labelled_rows(transcript);
    } else {
      print_transcript(listing, transcript);
    }
  }
  return 0;
}

}  // namespace

Command dialogue_play_command() {
  const auto arguments = std::make_shared<PlayArguments>();
  return {.name = "play",
          .summary = "Let two agents haggle, and print what they say",
          .example = "ctlab dialogue play --model model.json --seller utility",
          .arguments =
              {{"--listings", &arguments->listings, "CSV or CraigslistBargain JSON; else the built-in ones"},
               {"--model", &arguments->model, "A trained model; without one, rules and built-in templates"},
               {"--buyer", &arguments->managers[buyer_side],
                "Its manager: rules, or the model's supervised (the default), utility, fairness or length"},
               {"--seller", &arguments->managers[seller_side], "As --buyer"},
               {"--parser", &arguments->parser,
                "In place of the model's: rules, a model or a transformer's folder"},
               {"--dialogues", &arguments->dialogues, "How many to play"},
               {"--seed", &arguments->seed, "For the order of listings, and all that the agents draw"},
               {"--csv", &arguments->csv, "Print simulated labelled dialogues, as `train` reads them"}},
          .run = [arguments] { return run_dialogue_play(*arguments); }};
}

}  // namespace ctlab::cli
