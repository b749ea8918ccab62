// A page with one thing to say.
#pragma once

#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

struct Notice {
  std::string name;  ///< In the layout.
  Icon icon = Icon::clock;
  std::string title;
  std::string hint;
  std::string detail;  ///< Small print, if any.
  std::string button;  ///< Its text's key, if there is one.
};

/// True if the button was pressed.
bool notice_panel(const Canvas& canvas, Box box, const Notice& notice);

}  // namespace ctlab::client
