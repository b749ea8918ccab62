// The form that asks where, and as whom, to join.
#pragma once

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

struct JoinForm {
  std::string address;
  std::string code;
  std::string label;
  std::string problem;  ///< The key of a text that says why the last attempt failed.
  bool focused = false;
  std::string outside_id;    ///< From a link; it is never typed.
  bool asks_address = true;  ///< A browser knows it.
};

/// True when the participant asks to join.
bool join_panel(const Canvas& canvas, JoinForm& form);

}  // namespace ctlab::client
