#include "tests/lab-client/console_desk.hpp"

#include <imgui.h>

#include <stdexcept>
#include <utility>

namespace ctlab::client::console {

ConsoleDesk::ConsoleDesk(const wire::Overview& overview) {
  ImGui::CreateContext();
  configure_imgui();
  ImGui::GetIO().DisplaySize = {1024, 768};
  dashboard_.hear(wire::Welcome{.label = "console"}, now_);
  hear(overview);
}

ConsoleDesk::~ConsoleDesk() { ImGui::DestroyContext(); }

void ConsoleDesk::draw() {
  fonts_.prepare(1, 1);
  layout = {};
  Frame frame{fonts_, now_, &layout.landmarks};
  ImGui::NewFrame();
  fill_display([&](Box area) {
    for (const wire::ClientMessage& message : dashboard_.draw(Canvas(frame, texts_, area))) {
      if (const auto* order = std::get_if<wire::Order>(&message)) orders.push_back(*order);
      if (const auto* watch = std::get_if<wire::Watch>(&message)) watches.push_back(watch->seat);
    }
  });
  ImGui::Render();
  redraw_in = frame.redraw_in;
}

void ConsoleDesk::wait(bool settle) {
  draw();
  if (settle) now_ += Dashboard::settling_time;
  for (int frame = 0; frame < 3; ++frame) draw();
}

void ConsoleDesk::hear(const News& news, bool settle) {
  dashboard_.hear(news, now_);
  wait(settle);
}

void ConsoleDesk::point_at(const std::string& name) {
  if (!layout.has(name)) throw std::runtime_error("no " + name + " on the screen: " + layout.texts());
  const Point at = layout.find(name)->centre();
  ImGui::GetIO().AddMousePosEvent(at.x, at.y);
  draw();
}

void ConsoleDesk::click(const std::string& name, bool settle) {
  point_at(name);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
  draw();
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  wait(settle);
}

void ConsoleDesk::scroll(const std::string& over, float notches) {
  point_at(over);
  ImGui::GetIO().AddMouseWheelEvent(0, -notches);
  wait(true);
}

void ConsoleDesk::type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  wait(true);
}

void ConsoleDesk::press(int key) {
  ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(key), true);
  draw();
  ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(key), false);
  wait(true);
}

void ConsoleDesk::press_enter() { press(ImGuiKey_Enter); }

void ConsoleDesk::press_escape() { press(ImGuiKey_Escape); }

wire::Order ConsoleDesk::answer(const std::string& refusal) {
  if (orders.size() != 1)
    throw std::runtime_error(std::to_string(orders.size()) + " orders: " + layout.texts());
  hear(wire::Receipt{.refusal = refusal});
  return std::exchange(orders, {}).front();
}

}  // namespace ctlab::client::console
