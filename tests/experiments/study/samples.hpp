// Small studies for tests.
#pragma once

#include "experiments/study/study_file.hpp"

namespace ctlab::testing {

/// Four lines.
inline std::string condition_section(const std::string& name, const std::string& view = "task",
                                     int seats = 4) {
  return "[[conditions]]\nname = \"" + name + "\"\nview = \"" + view +
         "\"\nseats = " + std::to_string(seats) + "\n";
}

inline Study study_of(const std::string& toml, StudyFiles others = {}) {
  others["study.toml"] = toml;
  return parse_study(others);
}

/// The proposer reaches the goal alone, and no exchange helps both: the equilibrium benefits are 0 and 0.
inline const std::string worked_example =
    R"({"id": "worked", "board": ["RGB", "BRG", "GBR"], "goal": [2, 2], )"
    R"("proposer": {"at": [0, 0], "chips": "GGRB"}, "responder": {"at": [1, 1], "chips": "GY"}})"
    "\n";

/// Each holds the chip that the other needs. Swapping lifts the proposer from -5 to 100; the responder too.
inline const std::string swap_example =
    R"({"id": "swap", "board": ["RB", "BG"], "goal": [0, 0], )"
    R"("proposer": {"at": [0, 1], "chips": "G"}, "responder": {"at": [1, 0], "chips": "R", "goal": [1, 1]}})"
    "\n";

}  // namespace ctlab::testing
