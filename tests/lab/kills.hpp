// A real server that is killed again and again while real bots play.
#pragma once

#include <string>

namespace ctlab::testing {

struct KillTrial {
  int kills_in_play = 0;  ///< Those after which the session was still unfinished.
  int rounds = 0;
  bool same_rounds = false;  ///< As in an undisturbed session with the same seeds.
};

KillTrial kill_during_play(int kills, int periods);

}  // namespace ctlab::testing
