#include "tests/lab-client/desk.hpp"

#include <imgui.h>

#include <stdexcept>

#include "game/lens.hpp"
#include "game/trails_scenario.hpp"

namespace ctlab::client {

Desk::Desk(float width, float height) {
  ImGui::CreateContext();
  configure_imgui();
  ImGui::GetIO().DisplaySize = {width, height};
  seat_.hear(wire::Welcome{.label = "A1"}, now_);
}

Desk::~Desk() { ImGui::DestroyContext(); }

void Desk::draw() {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  fonts_.prepare(scale_for(size.x, size.y), 1);
  layout = {};
  Frame frame{fonts_, now_, &layout.landmarks, std::nullopt, &assets_};
  ImGui::NewFrame();
  fill_display([&](Box area) {
    if (!seat_.screen()) return;
    if (const auto command = seat_.draw(Canvas(frame, seat_.texts(), area)))
      (std::holds_alternative<wire::Trace>(command->action) ? traced : sent).push_back(*command);
  });
  for (const wire::Fetch& fetch : assets_.take_fetches()) fetches.push_back(fetch);
  ImGui::Render();
  redraw_in = frame.redraw_in;
}

void Desk::wait(Millis time) {
  now_ += time;
  for (int frame = 0; frame < 3; ++frame) draw();
}

void Desk::hear(const News& news) {
  seat_.hear(news, now_);
  if (const auto* message = std::get_if<wire::ServerMessage>(&news)) assets_.hear(*message);
  wait(0);
}

void Desk::show(const wire::Screen& screen, bool settle) {
  hear(screen);
  if (settle) wait(Seat::settling_time);
}

void Desk::click(Point point) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(point.x, point.y);
  draw();
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
  draw();
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  wait(0);
}

void Desk::click(const std::string& name) {
  if (!layout.has(name)) throw std::runtime_error("no " + name + " on the screen: " + layout.texts());
  click(layout.find(name)->centre());
}

void Desk::drag(Point from, Point to) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(from.x, from.y);
  draw();
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
  draw();
  io.AddMousePosEvent(to.x, to.y);
  wait(0);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
  wait(0);
}

void Desk::type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  wait(0);
}

void Desk::press(int key, int modifier) {
  for (const bool down : {true, false}) {
    if (modifier != 0) ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(modifier), down);
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(key), down);
    wait(0);
  }
}

void Desk::paste(const std::string& text) {
  ImGui::SetClipboardText(text.c_str());
  press(ImGuiKey_V, ImGuiMod_Ctrl);
}

Game small_game() {
  return {.board = Board({"RGB", "BRG", "GBR"}),
          .goal = {2, 2},
          .players = {{{0, 0}, Chips::parse("GGRB")}, {{1, 1}, Chips::parse("GY")}}};
}

View view_after(const Game& game, ViewKind kind, Side side, const std::vector<Act>& acts, Feedback feedback) {
  Bargain bargain(std::make_shared<TrailsScenario>(game));
  for (const Act& act : acts) bargain.play(bargain.checked({*bargain.turn(), act}));
  Lens lens{.kind = kind};
  lens.feedback = feedback;
  for (int outcome = bargain.scenario().outcome_count(); outcome > 0; --outcome)
    lens.cell_order.push_back(outcome - 1);
  return lens.view(bargain, side);
}

}  // namespace ctlab::client
