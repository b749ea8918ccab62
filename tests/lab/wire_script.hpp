// A session as the messages that crossed the wire, one a line: "A > ..." is from seat A, and "A < ..." to it.
#pragma once

#include "tests/lab/fake_lab.hpp"

namespace ctlab::testing {

struct WireLine {
  char seat = 'A';
  bool from_client = false;
  std::string message;
};

/// Passes over lines of any other form.
std::vector<WireLine> lines_of_script(std::string_view script);

/// Fills the lab's seats, and lets them play as simulated participants while the console Z watches.
std::string record_script(FakeLab& lab);

/// Sends the clients' lines. A seat's first must be a greeting, or it is passed over.
std::map<char, FakeSeat*> replay_script(FakeLab& lab, const std::vector<WireLine>& lines);

}  // namespace ctlab::testing
