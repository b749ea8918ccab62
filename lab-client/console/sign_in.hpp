// The form that asks for the server and the console's secret.
#pragma once

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client::console {

struct SignIn {
  std::string address;
  std::string secret;
  std::string problem;  ///< Why the last attempt failed.
  bool focused = false;
  bool asks_address = true;  ///< A browser knows it.
};

/// True when the experimenter asks to open the console.
bool sign_in_panel(const Canvas& canvas, SignIn& form);

}  // namespace ctlab::client::console
