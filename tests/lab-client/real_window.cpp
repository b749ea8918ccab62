#include "tests/lab-client/real_window.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ctlab::client {
namespace {

std::vector<std::string> client_command(std::vector<std::string> arguments, const std::string& layout_file) {
  arguments.insert(arguments.begin(),
                   {testing::program("ctlab-client"), "--size", "1024x768", "--layout-file", layout_file});
  return arguments;
}

Layout read_layout(const std::string& file) {
  Layout layout;
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    Landmark& landmark = layout.landmarks.emplace_back();
    Box& box = landmark.box;
    std::istringstream(line) >> landmark.name >> box.x >> box.y >> box.width >> box.height;
    landmark.text = line.substr(line.rfind('\t') + 1);
  }
  return layout;
}

}  // namespace

Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "2048x768x24", "-nolisten", "tcp", "-noreset"}),
      variable_("DISPLAY=:" + server_.await("^([0-9]+)\n")) {}

std::string Display::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  testing::Process tool(arguments, {variable_});
  if (tool.wait() != 0) throw std::runtime_error("xdotool " + arguments[1] + " failed: " + tool.err());
  const std::string out = tool.out();
  return out.substr(0, out.find('\n'));
}

RealWindow::RealWindow(const Display& display, int place, const std::string& state_folder,
                       std::vector<std::string> arguments)
    : display_(display),
      process_(client_command(std::move(arguments), folder_.path("layout")),
               {display.variable(), "XDG_STATE_HOME=" + state_folder, "LIBGL_ALWAYS_SOFTWARE=1"}) {
  await("text");
  id_ =
      display.xdotool({"search", "--sync", "--all", "--onlyvisible", "--pid", std::to_string(process_.id())});
  display.xdotool({"windowmove", id_, std::to_string(place * 1024), "0"});
}

Layout RealWindow::await(const std::string& prefix) {
  Layout layout;
  testing::eventually([&] {
    layout = read_layout(folder_.path("layout"));
    return !layout.names(prefix).empty() || !process_.running();
  });
  if (layout.names(prefix).empty()) {
    throw std::runtime_error("no " + prefix + " on the screen: " + layout.texts() + "\n" + process_.err());
  }
  return layout;
}

void RealWindow::click(const std::string& name) {
  const Point at = await(name).find(name).value().centre();
  display_.xdotool({"mousemove", "--window", id_, std::to_string(static_cast<int>(at.x)),
                    std::to_string(static_cast<int>(at.y)), "mousedown", "1", "sleep", "0.2", "mouseup",
                    "1"});
}

void RealWindow::type(const std::string& name, const std::string& text) {
  click(name);
  display_.xdotool({"windowfocus", "--sync", id_, "key", "--delay", "60", "ctrl+a"});
  display_.xdotool({"type", "--delay", "60", text});
}

std::string RealWindow::title() const { return display_.xdotool({"getwindowname", id_}); }

}  // namespace ctlab::client
