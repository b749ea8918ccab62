// The desktop window and its main loop, which draws only when something has changed.
#pragma once

#include <functional>
#include <string>

#include "lab-client/ui/canvas.hpp"

struct GLFWwindow;

namespace ctlab::client {

struct WindowShape {
  int width = 0;  ///< Zero suits the monitor.
  int height = 0;
  bool kiosk = false;  ///< Fills the main monitor whatever the size, and closes only on Ctrl+Shift+F12.
};

class Window {
 public:
  /// Throws std::runtime_error if there is no display or no OpenGL.
  explicit Window(const WindowShape& shape);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Calls `draw` for each frame, until the window is closed. If `layout_file` is not empty, that file always
  /// lists what the latest frame shows.
  void run(const std::function<void(Frame&, Box)>& draw, const std::string& layout_file);
  void set_title(const std::string& title);
  /// Asks for a frame, from any thread.
  static void wake();

 private:
  /// False if the frame was not shown.
  bool render(Frame& frame, const std::function<void(Frame&, Box)>& draw);

  GLFWwindow* window_ = nullptr;
  Fonts fonts_;
  Assets assets_;
  std::string title_;
};

}  // namespace ctlab::client
