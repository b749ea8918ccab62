// What a dialog asks before an order is given, and what it says will happen.
#pragma once

#include "lab-client/console/controls.hpp"

namespace ctlab::client::console {

struct Question {
  std::string title;
  std::string consequence;
  std::string button;
  bool final = false;  ///< Nothing undoes it.
};

[[nodiscard]] Question question_for(const Dialog& dialog, const wire::Overview& overview);

}  // namespace ctlab::client::console
