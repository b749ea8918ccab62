// The real client on a virtual display, worked by a real mouse.
#pragma once

#include "tests/lab-client/layout.hpp"
#include "tests/support/process.hpp"

namespace ctlab::client {

/// From the text that `--layout-file` writes.
Layout parse_layout(const std::string& text);

/// An Xvfb with room for two windows side by side.
class Display {
 public:
  Display();
  /// Runs xdotool, and returns what it prints.
  std::string xdotool(std::vector<std::string> arguments) const;
  /// Gives each character beyond ASCII a key. xdotool would lend it one too briefly for a busy window.
  void add_keys(std::string_view text) const;
  [[nodiscard]] const std::string& variable() const { return variable_; }

 private:
  testing::Process server_;
  std::string variable_;
};

class RealWindow {
 public:
  /// `place` is 0 for the left half of the display, and 1 for the right.
  RealWindow(const Display& display, int place, const std::string& state_folder,
             std::vector<std::string> arguments);

  /// Waits until a name that starts with `prefix` is on the screen, and returns that frame. Throws if none
  /// comes.
  Layout await(const std::string& prefix);
  /// Waits for the widget, and clicks its centre.
  void click(const std::string& name);
  /// Presses "More below" until the widget is on the screen.
  void scroll_to(const std::string& name);
  /// Clicks the field, and types over what it holds.
  void type(const std::string& name, const std::string& text);
  /// Into the field that was last clicked, by way of the display's clipboard.
  void paste(const std::string& text);
  [[nodiscard]] std::string title() const;

  /// The lines with a character that no font had, in all the frames that were awaited.
  std::string missing_glyphs;

 private:
  const Display& display_;
  testing::Scratch folder_;
  testing::Process process_;
  std::string id_;
};

}  // namespace ctlab::client
