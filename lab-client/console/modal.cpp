#include <imgui.h>

#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {

bool modal(const Canvas& canvas, float width, float height, const std::function<void(Box)>& draw) {
  canvas.layer("modal", canvas.bounds(), 0, [&](Box all) {
    if (ImGui::IsWindowAppearing()) ImGui::SetWindowFocus();  // Else no field in it can take the keyboard.
    canvas.fill(all, theme::shade);
    draw(card(canvas, all.centred(width, height)));
  });
  return ImGui::IsKeyPressed(ImGuiKey_Escape, false);
}

}  // namespace ctlab::client::console
