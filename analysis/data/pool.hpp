// Several session files and folders as one set of rounds.
#pragma once

#include <filesystem>

#include "analysis/data/rounds.hpp"

namespace ctlab {

struct PoolOptions {
  bool mix_kinds = false;    ///< Allow main, pilot and simulated sessions together.
  bool mix_designs = false;  ///< Allow sessions of different studies together.
};

/// From a session file, or from a folder with rounds.csv and games.jsonl. Throws InputError.
[[nodiscard]] Rounds load_rounds(const std::filesystem::path& path);

/// Games or domains with the same content become one, whatever their ids, and those never played go. Throws
/// InputError, showing the difference, for a session given twice or a mix that was not asked for.
[[nodiscard]] Rounds pool(std::vector<Rounds> parts, const PoolOptions& options = {});

/// The two above, for the paths that a command was given.
[[nodiscard]] Rounds load_pooled(const std::vector<std::string>& paths, const PoolOptions& options);

}  // namespace ctlab
