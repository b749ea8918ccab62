// The card on which the pages outside a round are read: a column that scrolls, above a row of buttons.
#pragma once

#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

/// About eighty characters.
constexpr float column_width = 660;

struct Sheet {
  float height = 0;               ///< Of the column.
  std::function<void(Box)> draw;  ///< Is given the column.
  bool has_buttons = true;        ///< Without any, the card is no taller than it must be.
};

/// The places of the buttons.
struct SheetButtons {
  Box back;
  Box onward;
  Look onward_look = Look::primary;  ///< Plain while there is more below, which then stands out.
};

/// `scroll_to` is how far down the column to go. It is used once; the "more" button sets it again.
SheetButtons sheet_panel(const Canvas& canvas, Box box, const Sheet& sheet, std::optional<float>& scroll_to);

}  // namespace ctlab::client
