// Two games small enough to solve by hand, and a few rounds on them.
#pragma once

#include "analysis/data/pool.hpp"
#include "analysis/data/rounds_file.hpp"
#include "formats/files/game_file.hpp"

namespace ctlab::testing {

// Benefits to proposer and responder, by give/take, with * for the equilibrium offers:
//   a:  R/ -10 10    /G 115 -10    R/G 105 0 *    /GG 125 -125    R/GG 115 -115
//   b:  B/ -10 115   Y/ -10 10     BY/ -20 125    /G 115 -10      B/G 105 105 *   Y/G 105 0 *   BY/G 95 115
inline const std::string worked_games =
    R"({"id": "a", "board": ["RGB"], "goal": [0, 1], "proposer": {"at": [0, 0], "chips": "R"},)"
    R"( "responder": {"at": [0, 2], "chips": "GG"}})"
    "\n"
    R"({"id": "b", "board": ["RGBY"], "goal": [0, 1], "proposer": {"at": [0, 0], "chips": "BY"},)"
    R"( "responder": {"at": [0, 3], "chips": "G", "goal": [0, 2]}})"
    "\n";

inline const std::string worked_rounds =
    R"(condition,practice,game,proposer,responder,offer,give,take,response
task,1,a,p1,p2,made,,GG,accept
task,0,a,p1,p2,made,R,G,accept
task,0,b,p2,p1,made,B,G,accept
task,0,b,p1,p2,made,BY,G,reject
task,0,a,p2,p1,none,,,
task,0,b,p1,p2,timeout,,,
task,0,b,p2,p1,made,Y,G,timeout
table,0,a,q1,q2,made,,G,reject
table,0,b,q2,q1,made,Y,G,accept
)";

/// The seven columns that every file needs; a test adds its own.
inline const std::string least_header = "condition,game,proposer,responder,give,take,response";

inline Rounds worked(const std::string& rounds, const std::string& file_name = "rounds.csv") {
  return parse_rounds(rounds, file_name, parse_games(worked_games, "games.jsonl"));
}

}  // namespace ctlab::testing
