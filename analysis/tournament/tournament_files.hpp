// The folder that a tournament leaves.
#pragma once

#include "analysis/tournament/tournament_report.hpp"

namespace ctlab {

[[nodiscard]] std::string standings_as_json(const std::vector<PlayedPart>& parts,
                                            const std::vector<Standings>& standings);

/// Throws InputError if the folder cannot be written, or somebody else's file is in the way. Call it before
/// the matches, which may take hours.
void check_tournament_folder(const std::filesystem::path& folder);

/// Returns the page's path.
std::filesystem::path save_tournament(const std::vector<PlayedPart>& parts,
                                      const std::vector<Standings>& standings, const std::string& json,
                                      const Report& report, const std::filesystem::path& folder);

}  // namespace ctlab
