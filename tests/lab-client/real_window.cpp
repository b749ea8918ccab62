#include "tests/lab-client/real_window.hpp"

#include <sstream>
#include <stdexcept>

#include "lab-client/ui/line_breaks.hpp"

namespace ctlab::client {
namespace {

std::vector<std::string> client_command(std::vector<std::string> arguments, const std::string& layout_file) {
  arguments.insert(arguments.begin(),
                   {testing::program("ctlab-client"), "--size", "1024x768", "--layout-file", layout_file});
  return arguments;
}

}  // namespace

Layout parse_layout(const std::string& text) {
  Layout layout;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) {
    Landmark& landmark = layout.landmarks.emplace_back();
    Box& box = landmark.box;
    std::istringstream(line) >> landmark.name >> box.x >> box.y >> box.width >> box.height;
    landmark.text = line.substr(line.rfind('\t') + 1);
  }
  return layout;
}

Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "2048x768x24", "-nolisten", "tcp", "-noreset"}),
      variable_("DISPLAY=:" + server_.await("^([0-9]+)\n")) {}

std::string Display::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  testing::Process tool(arguments, {variable_, "LC_ALL=C.UTF-8"});
  if (tool.wait() != 0) throw std::runtime_error("xdotool " + arguments[1] + " failed: " + tool.err());
  const std::string out = tool.out();
  return out.substr(0, out.find('\n'));
}

void Display::add_keys(std::string_view text) const {
  std::ostringstream keymap;
  keymap << R"(xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" }; )"
         << R"(xkb_compat { include "complete" }; xkb_symbols { include "pc+us" )";
  for (int key = 150; !text.empty();) {
    const unsigned character = take_character(text);
    if (character > '~')
      keymap << "key <I" << std::dec << key++ << "> { [U" << std::hex << character << "] }; ";
  }
  const testing::Scratch folder;
  testing::Process tool(
      {"xkbcomp", folder.write("keymap", keymap.str() + "}; };"), variable_.substr(variable_.find(':'))});
  if (tool.wait() != 0) throw std::runtime_error("xkbcomp failed: " + tool.err());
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
    layout = parse_layout(testing::contents_of(folder_.path("layout")));
    return !layout.names(prefix).empty() || !process_.running();
  });
  if (layout.names(prefix).empty()) {
    throw std::runtime_error("no " + prefix + " on the screen: " + layout.texts() + "\n" + process_.err());
  }
  for (const Landmark& landmark : layout.landmarks) {
    if (landmark.name == "missing-glyph") missing_glyphs += landmark.text + '|';
  }
  return layout;
}

void RealWindow::click(const std::string& name) {
  const Point at = await(name).find(name).value().centre();
  // It arrives with a move, as a hand does: GLFW reports none if the pointer jumps back to where it left.
  display_.xdotool({"mousemove", "--window", id_, std::to_string(static_cast<int>(at.x) - 1),
                    std::to_string(static_cast<int>(at.y)), "mousemove_relative", "1", "0", "mousedown", "1",
                    "sleep", "0.2", "mouseup", "1"});
}

void RealWindow::scroll_to(const std::string& name) {
  for (Layout layout = await("page."); !layout.has(name); layout = await("page.")) {
    click("page.more");
    testing::eventually([&] { return await("page.").texts() != layout.texts(); });
  }
}

void RealWindow::paste(const std::string& text) {
  testing::Process owner({"xclip", "-quiet", "-selection", "clipboard", folder_.write("clipboard", text)},
                         {display_.variable()});
  owner.await("(Waiting)");
  const std::string before = await("text").texts();
  display_.xdotool({"key", "--delay", "60", "ctrl+v"});
  testing::eventually([&] { return await("text").texts() != before; });
}

void RealWindow::type(const std::string& name, const std::string& text) {
  // A busy window may take several events in one frame, so each gets a moment of its own.
  display_.xdotool({"windowfocus", "--sync", id_});
  click(name);
  display_.xdotool({"sleep", "0.2", "keydown", "ctrl", "sleep", "0.1", "key", "--delay", "60", "a", "sleep",
                    "0.1", "keyup", "ctrl", "sleep", "0.1"});
  display_.xdotool({"type", "--delay", "60", text});
}

std::string RealWindow::title() const { return display_.xdotool({"getwindowname", id_}); }

}  // namespace ctlab::client
