#include "lab-client/web/input.hpp"

#include <emscripten/bind.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <map>
#include <string>

namespace ctlab::client {
namespace {

using emscripten::val;

/// A page may read the clipboard only while the user pastes.
std::string pasted;

void move_pointer(float x, float y, bool touch) {
  ImGui::GetIO().AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  ImGui::GetIO().AddMousePosEvent(x, y);
}

void remove_pointer() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

void press_pointer(bool down, bool shift) {
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, down && shift);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

void turn_wheel(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }

/// Presses and releases at once: the browser repeats a held key, and none can stick when the focus leaves.
/// False if the client has no use for the key.
bool strike_key(const std::string& name, bool control, bool shift) {
  static const std::map<std::string, ImGuiKey> keys{{"ArrowLeft", ImGuiKey_LeftArrow},
                                                    {"ArrowRight", ImGuiKey_RightArrow},
                                                    {"ArrowUp", ImGuiKey_UpArrow},
                                                    {"ArrowDown", ImGuiKey_DownArrow},
                                                    {"Home", ImGuiKey_Home},
                                                    {"End", ImGuiKey_End},
                                                    {"Backspace", ImGuiKey_Backspace},
                                                    {"Delete", ImGuiKey_Delete},
                                                    {"Enter", ImGuiKey_Enter},
                                                    {"Escape", ImGuiKey_Escape},
                                                    {"Tab", ImGuiKey_Tab},
                                                    {"KeyA", ImGuiKey_A},
                                                    {"KeyC", ImGuiKey_C},
                                                    {"KeyV", ImGuiKey_V},
                                                    {"KeyX", ImGuiKey_X},
                                                    {"KeyY", ImGuiKey_Y},
                                                    {"KeyZ", ImGuiKey_Z}};
  const auto key = keys.find(name);
  if (key == keys.end()) return false;
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, control);
  io.AddKeyEvent(ImGuiMod_Shift, shift);
  io.AddKeyEvent(key->second, true);
  for (const ImGuiKey held : {key->second, ImGuiMod_Ctrl, ImGuiMod_Shift}) io.AddKeyEvent(held, false);
  return true;
}

void type_text(const std::string& text) { ImGui::GetIO().AddInputCharactersUTF8(text.c_str()); }

void paste_text(const std::string& text) {
  pasted = text;
  strike_key("KeyV", true, false);
}

/// Where the text cursor is, or null if no field is being typed in.
val caret() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.WantTextInputNextFrame != 1) return val::null();
  val point = val::object();
  point.set("x", context.PlatformImeData.InputPos.x);
  point.set("y", context.PlatformImeData.InputPos.y);
  return point;
}

std::string pointer_shape() {
  const ImGuiMouseCursor shape = ImGui::GetMouseCursor();
  return shape == ImGuiMouseCursor_Hand        ? "pointer"
         : shape == ImGuiMouseCursor_TextInput ? "text"
                                               : "default";
}

}  // namespace

void connect_clipboard() {
  ImGuiIO& io = ImGui::GetIO();
  io.GetClipboardTextFn = [](void* /*unused*/) { return pasted.c_str(); };
  io.SetClipboardTextFn = [](void* /*unused*/, const char* text) {
    val::module_property("copyText")(std::string(text));
  };
}

bool input_waits() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

EMSCRIPTEN_BINDINGS(input) {
  emscripten::function("movePointer", move_pointer);
  emscripten::function("removePointer", remove_pointer);
  emscripten::function("pressPointer", press_pointer);
  emscripten::function("turnWheel", turn_wheel);
  emscripten::function("strikeKey", strike_key);
  emscripten::function("typeText", type_text);
  emscripten::function("pasteText", paste_text);
  emscripten::function("caret", caret);
  emscripten::function("pointerShape", pointer_shape);
  emscripten::function("inputWaits", input_waits);
}

}  // namespace ctlab::client
