// The console's real panels with a mouse, keys and a clock, but no window and no server.
#pragma once

#include "lab-client/console/dashboard.hpp"
#include "tests/lab-client/layout.hpp"

namespace ctlab::client::console {

class ConsoleDesk {
 public:
  explicit ConsoleDesk(const wire::Overview& overview);
  ~ConsoleDesk();

  /// Unless told not to, each waits until the console takes orders again.
  void hear(const News& news, bool settle = true);
  /// Throws if there is no such thing on the screen.
  void click(const std::string& name, bool settle = true);
  /// Into the field that has the keyboard.
  void type(const std::string& text);
  void press_enter();
  void press_escape();
  void scroll(const std::string& over, float notches);
  /// Answers the one order that has been sent since the last call, and returns it. Throws without just one.
  wire::Order answer(const std::string& refusal = "");

  Layout layout;
  std::optional<Millis> redraw_in;
  std::vector<wire::Order> orders;
  std::vector<std::string> watches;

 private:
  void draw();
  void wait(bool settle);
  void press(int key);
  void point_at(const std::string& name);

  Fonts fonts_;
  Texts texts_;
  Dashboard dashboard_;
  Millis now_ = 1'000'000;
};

}  // namespace ctlab::client::console
