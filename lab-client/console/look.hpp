// The inks, words and small widgets that only the console uses.
#pragma once

#include "formats/wire/console.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client::console {

struct Tone {
  Ink ink = 0;
  Ink wash = 0;
};

namespace tone {
constexpr Tone calm{theme::accent, theme::accent_wash};
constexpr Tone good{rgb(0x16704A), rgb(0xDFF3E8)};
constexpr Tone caution{theme::caution, theme::caution_wash};
constexpr Tone danger{rgb(0xB3261E), rgb(0xFCE8E6)};
constexpr Tone help{rgb(0x7B2FA3), rgb(0xF3E6FA)};
}  // namespace tone

/// The ground of a hold-up, which is common, and so quieter than the other alerts.
constexpr Ink amber = rgb(0xFBDD9D);

struct Tool {
  std::string name;  ///< In the layout.
  std::string label;
  bool enabled = true;
  Tone tone = tone::calm;
  bool filled = false;
};

/// A compact button.
bool tool(const Canvas& canvas, Box box, const Tool& tool);

/// One line, ended by an ellipsis if it is too long. Returns its width.
float elided(const Canvas& canvas, Box box, std::string line, Style style);

/// What stands in for a list or chart that has nothing to show.
void empty_state(const Canvas& canvas, Box box, const std::string& title, const std::string& hint);

/// With a capital first letter.
/// "A3 (P07)".
[[nodiscard]] std::string title_of(const wire::SeatRow& row);

}  // namespace ctlab::client::console
