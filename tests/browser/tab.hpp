// The browser client in one tab, worked by the input events of a real mouse, finger and keyboard.
#pragma once

#include "tests/browser/chromium.hpp"
#include "tests/lab-client/layout.hpp"

namespace ctlab::browser {

using client::Layout;

/// A screen, in CSS pixels.
struct Device {
  int width = 1024;
  int height = 768;
  int density = 1;
  bool touch = false;
};

class Tab {
 public:
  /// Opens in front of the browser's other tabs. `await` and `click` need `layout` among the link's
  /// parameters.
  Tab(Chromium& chromium, const std::string& link, Device device = {});

  void reload();
  void close();
  void bring_to_front();
  /// As when the window is resized, or the tablet turned.
  void change_to(Device device);

  /// Waits until a name that starts with `prefix` is on the screen, and returns that frame. Throws if none
  /// comes.
  Layout await(const std::string& prefix);
  /// The same, for a text.
  Layout await_text(const std::string& text);
  /// Waits until a JavaScript expression is true, and throws if it never is.
  void await_script(const std::string& condition);
  /// Waits until so much has passed on the page's clock.
  void await_passing(Millis time);

  /// Waits for the widget, and clicks its centre; on a touch screen, taps it.
  void click(const std::string& name);
  void swipe(client::Point from, client::Point to);
  /// Key by key, into the field that was last clicked.
  void type(std::string_view text);
  /// As an input method does: shows each letter of `spelling`, then puts `text` in its place.
  void compose(const std::string& spelling, const std::string& text);
  void press_enter();
  /// With Control held.
  void press_control(char letter);

  Json evaluate(const std::string& script);
  /// What the browser shows at a point, as 0xAABBGGRR.
  client::Ink ink_at(client::Point point);
  /// Keeps a picture, if CTLAB_SCREENSHOTS names a folder for it.
  void photograph(const std::string& name);

  /// Of every request and WebSocket so far.
  std::vector<std::string> addresses();
  /// Exceptions, errors and warnings, among them what the content security policy blocked.
  std::vector<std::string> complaints();
  std::vector<Json> events(const std::string& method);

 private:
  Json call(const std::string& method, const Json& parameters = Json::object());
  void emulate(Device device);
  void load(const std::string& method, const Json& parameters);
  Layout await_layout(const std::string& wanted, const std::function<bool(const Layout&)>& holds);
  std::string screenshot();

  Chromium& chromium_;
  Device device_;
  std::string target_;
  std::string session_;
};

}  // namespace ctlab::browser
