// Simulated participants on real sockets.
#pragma once

#include <string>

#include "experiments/simulated/population.hpp"
#include "formats/wire/screen.hpp"
#include "game/seed.hpp"

namespace ctlab {

struct BotOptions {
  std::string url;
  std::string code;
  int count = 1;
  int first = 1;  ///< The number in the first bot's label.
  Seed seed = 1;
  Millis think = 0;         ///< The mean wait before a decision.
  Millis patience = 60000;  ///< How long to go on trying while the server cannot be reached.
  Populations populations;
};

/// Returns when the session is complete. Throws InputError if a bot is turned away, or runs out of patience.
void run_bots(const BotOptions& options);

}  // namespace ctlab
