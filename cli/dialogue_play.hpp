#pragma once

#include "cli/command.hpp"

namespace ctlab::cli {

Command dialogue_play_command();

}  // namespace ctlab::cli
