// What a side can give as its reason, when that is true, and which alternatives meet it. The view is a task
// view.
//
//            goal                       problem                           threat
// Trails     "My goal is at row         "I lack a chip of the colour      "I cannot spare my chips of the
//            `subject`, column          `subject` to reach my goal"       colour `subject`"
//            `detail`"                  (a place in Game::colors)
// A domain   "On issue `subject`,       "On issue `subject`, value        "Giving way on issue `subject`
//            value `detail` is best     `detail` is worst for me"         would cost me most"
//            for me"
// A graph    "I pursue goal `subject`"  "Without a deal, my goal          "Your latest offer threatens
//                                       `subject` is not achieved"        my goal `subject`"
#pragma once

#include "game/view.hpp"

namespace ctlab {

/// Every claim that could be made, true or not.
[[nodiscard]] std::vector<Claim> possible_claims(const View& view);

/// Of `view.side`, which makes it. The claim is a possible one.
[[nodiscard]] bool is_true(const View& view, const Claim& claim);

/// Whether `terms` give `claimant` what the claim asks for, as both sides can tell; its standing offer is the
/// latest in the view.
[[nodiscard]] bool meets(const View& view, Side claimant, const Claim& claim, const Terms& terms);

/// The last claim in the history, or null.
[[nodiscard]] const Claim* latest_claim(const std::vector<Move>& history);

/// For tables and reports, in English: "My goal is at row 2, column 3". Rows and columns count from 1.
[[nodiscard]] std::string describe_claim(const View& view, const Claim& claim);

}  // namespace ctlab
