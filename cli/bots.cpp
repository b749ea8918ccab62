#include "lab-server/bots/bots.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "formats/files/file.hpp"

namespace ctlab::cli {

Command bots_command() {
  struct Arguments : BotOptions {
    bool json = false;
    int think_ms = 0;
    int patience_s = 30;
    std::string populations_file;
  };
  const auto given = std::make_shared<Arguments>();
  return {
      .name = "bots",
      .summary = "Seat simulated participants in a running server",
      .example = "ctlab bots ws://127.0.0.1:8080 --code K7MQ2X --count 32 --seed 1",
      .arguments = {{"ADDRESS", &given->url, "The server's address", required},
                    {"--code", &given->code, "The session's code", required},
                    {"--count", &given->count, "How many", required},
                    {"--seed", &given->seed, "Fixes who they are and what they choose"},
                    {"--think", &given->think_ms, "Mean milliseconds before each decision"},
                    {"--first", &given->first,
                     "The number of the first label, bot-001; for a second group of bots"},
                    {"--populations", &given->populations_file,
                     "How they behave, such as a study's populations.toml; else as in the published study"},
                    {"--json", &given->json, "Print the result as JSON"},
                    {"--patience", &given->patience_s,
                     "Seconds to keep trying while the server cannot be reached"}},
      .run = [given] {
        if (given->count < 1 || given->count > 10000) throw UsageError("--count must be from 1 to 10000");
        if (given->first < 1 || given->first > 1000000) throw UsageError("--first must be from 1 to 1000000");
        if (given->think_ms < 0) throw UsageError("--think cannot be negative");
        given->think = given->think_ms;
        given->patience = Millis{given->patience_s} * 1000;
        const std::string& file = given->populations_file;
        given->populations = file.empty() ? default_populations() : parse_populations(read_file(file), file);
        run_bots(*given);
        fmt::print(stderr, "The session is complete.\n");
        if (given->json) fmt::print("{{\"complete\": true, \"bots\": {}}}\n", given->count);
        return 0;
      }};
}

}  // namespace ctlab::cli
