// A tournament's results for people to read.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/tournament/standings.hpp"

namespace ctlab {

/// `standings` has one for each part.
[[nodiscard]] Report make_tournament_report(const std::vector<PlayedPart>& parts,
                                            const std::vector<Standings>& standings);

/// A sentence for each of an agent's commonest reasons.
[[nodiscard]] std::vector<std::string> forfeit_sentences(const Fixtures& fixtures,
                                                         const std::vector<Forfeits>& forfeits);

}  // namespace ctlab
