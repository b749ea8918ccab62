#include "lab-client/ui/canvas.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ctlab::client {
namespace {

constexpr float design_width = 1024;
constexpr float design_height = 768;

ImVec2 top_left(Box box) { return {box.x, box.y}; }
ImVec2 bottom_right(Box box) { return {box.right(), box.bottom()}; }

/// Call after the current window's widgets. A press that turns into a drag is taken from its widget.
void scroll_by_dragging(float threshold) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const ImGuiID drag = window.GetID("drag");
  float& scroll_at_press = *window.StateStorage.GetFloatRef(drag, -1);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    scroll_at_press = -1;
    if (context.ActiveId == drag) ImGui::ClearActiveID();
  } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    // A field to type in is a window of its own, in which a drag selects.
    const bool here = context.HoveredWindow == &window && window.InnerRect.Contains(ImGui::GetMousePos());
    scroll_at_press = here ? window.Scroll.y : -1;
  } else if (const float moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).y;
             scroll_at_press >= 0 && (context.ActiveId == drag || std::abs(moved) > threshold)) {
    ImGui::SetActiveID(drag, &window);
    ImGui::SetScrollY(std::max(0.F, scroll_at_press - moved));
  }
}

}  // namespace

float scale_for(float width, float height) {
  return std::max(0.1F, std::min(width / design_width, height / design_height));
}

Canvas::Canvas(Frame& frame, const Texts& texts, Box area)
    : frame_(&frame),
      texts_(&texts),
      origin_{area.x, area.y},
      scale_(scale_for(area.width, area.height)),
      bounds_{0, 0, area.width / scale_, area.height / scale_} {
  if (texts.font.empty() || frame.assets == nullptr) return;
  if (const std::string* file = frame.assets->bytes(texts.font)) frame.fonts.fall_back_on(*file);
}

bool Canvas::awaits_font() const {
  return frame_->assets != nullptr && frame_->assets->on_its_way(texts_->font);
}

const Picture* Canvas::picture(const std::string& asset) const {
  return frame_->assets != nullptr ? frame_->assets->picture(asset) : nullptr;
}

Canvas Canvas::read_only() const {
  Canvas copy = without_clicks();
  copy.composing_ = false;
  return copy;
}

Canvas Canvas::without_clicks() const {
  Canvas copy = *this;
  copy.interactive_ = false;
  return copy;
}

Canvas Canvas::at_least(float width) const {
  const float share = std::min(1.F, bounds_.width / std::max(width, 1.F));
  // A mirror shares the console's fonts, which must stay as they are.
  if (interactive_ && frame_->fonts.shrink(share)) redraw_in(0);
  Canvas copy = *this;
  copy.scale_ *= share;
  copy.bounds_ = {0, 0, bounds_.width / share, bounds_.height / share};
  return copy;
}

void Canvas::copy(const std::string& words) const {
  if (interactive_) ImGui::SetClipboardText(words.c_str());
}

void Canvas::redraw_in(Millis delay) const {
  frame_->redraw_in = std::min(frame_->redraw_in.value_or(delay), delay);
}

ImVec2 Canvas::place(Point point) const {
  return {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
}

Box Canvas::place(Box box) const {
  const ImVec2 from = place(Point{box.x, box.y});
  const ImVec2 to = place(Point{box.right(), box.bottom()});
  const float x = std::round(from.x);
  const float y = std::round(from.y);
  return {x, y, std::round(to.x) - x, std::round(to.y) - y};
}

void Canvas::fill(Box box, Ink ink, float radius) const {
  const Box at = place(box);
  ImGui::GetWindowDrawList()->AddRectFilled(top_left(at), bottom_right(at), ink, radius * scale_);
}

void Canvas::outline(Box box, Ink ink, float radius, float thickness) const {
  const float width = std::max(1.F, std::round(thickness * scale_));
  const Box at = place(box).inset((width - 1) / 2);
  ImGui::GetWindowDrawList()->AddRect(top_left(at), bottom_right(at), ink, radius * scale_ - width / 2, 0,
                                      width);
}

void Canvas::disc(Point centre, float radius, Ink ink) const {
  ImGui::GetWindowDrawList()->AddCircleFilled(place(centre), radius * scale_, ink);
}

void Canvas::ring(Point centre, float radius, Ink ink, float thickness) const {
  ImGui::GetWindowDrawList()->AddCircle(place(centre), radius * scale_, ink, 0, thickness * scale_);
}

void Canvas::stroke(const std::vector<Point>& points, Ink ink, float thickness) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Point point : points) list.PathLineTo(place(point));
  list.PathStroke(ink, 0, thickness * scale_);
}

void Canvas::polygon(const std::vector<Point>& points, Ink ink) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Point point : points) list.PathLineTo(place(point));
  list.PathFillConvex(ink);
}

void Canvas::fade(Box box, Ink ink) const {
  const Box at = place(box);
  const Ink clear = ink & ~IM_COL32_A_MASK;
  ImGui::GetWindowDrawList()->AddRectFilledMultiColor(top_left(at), bottom_right(at), clear, clear, ink, ink);
}

void Canvas::image(Box box, const Picture& picture) const {
  const Box at = place(box);
  ImGui::GetWindowDrawList()->AddImage(picture.texture, top_left(at), bottom_right(at));
  mark("image", box);
}

void Canvas::note(const std::string& name, Box box, const std::string& words) const {
  if (frame_->layout == nullptr) return;
  const Box at = place(box);
  const ImVec2 centre{at.centre().x, at.centre().y};
  if (ImGui::IsRectVisible(centre, centre)) frame_->layout->push_back({name, at, words});
}

void Canvas::mark(const std::string& name, Box box) const { note(name, box, ""); }

Touch Canvas::touch(const std::string& name, Box box, bool enabled) const {
  if (!enabled || !interactive_) return {};
  mark(name, box);
  const Box at = place(box);
  ImGui::SetCursorScreenPos(top_left(at));
  const bool clicked =
      ImGui::InvisibleButton(name.c_str(), {std::max(1.F, at.width), std::max(1.F, at.height)});
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (clicked) redraw_in(0);
  return {hovered, hovered && ImGui::IsItemActive(), clicked};
}

Point Canvas::pointer() const {
  const ImVec2 at = ImGui::GetMousePos();
  return (Point{at.x, at.y} - origin_) * (1 / scale_);
}

bool Canvas::edit(const std::string& name, Box box, std::string& value, bool focus, bool hidden) const {
  mark(name, box);
  const Box at = place(box);
  fill(box, theme::white, theme::radius);
  ImGui::PushFont(frame_->fonts.face(Font::body));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {12 * scale_, (at.height - ImGui::GetFontSize()) / 2});
  ImGui::SetCursorScreenPos(top_left(at));
  ImGui::SetNextItemWidth(at.width);
  if (focus) ImGui::SetKeyboardFocusHere();
  const bool entered =
      ImGui::InputText(("##" + name).c_str(), &value,
                       (interactive_ ? ImGuiInputTextFlags_EnterReturnsTrue : ImGuiInputTextFlags_ReadOnly) |
                           (hidden ? ImGuiInputTextFlags_Password : ImGuiInputTextFlags_None));
  const bool active = ImGui::IsItemActive();
  ImGui::PopStyleVar();
  ImGui::PopFont();
  outline(box, active ? theme::accent : theme::edge, theme::radius, active ? 2 : 1);
  if (frame_->fonts.need(value, Font::body) || focus) redraw_in(0);
  return entered;
}

void Canvas::layer(const std::string& name, Box box, float content_height,
                   const std::function<void(Box)>& draw, std::optional<float> scroll_to) const {
  const Box at = place(box);
  const bool scrolls = content_height > box.height + 0.5F;
  ImGui::SetCursorScreenPos(top_left(at));
  ImGui::SetNextWindowContentSize({0, scrolls ? content_height * scale_ : at.height});
  if (scroll_to) ImGui::SetNextWindowScroll({0, std::max(0.F, *scroll_to * scale_)});
  ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, (scrollbar_width - 2) * scale_);
  if (ImGui::BeginChild(name.c_str(), {at.width, at.height}, ImGuiChildFlags_None,
                        scrolls ? ImGuiWindowFlags_None : ImGuiWindowFlags_NoScrollbar)) {
    draw({box.x, box.y - ImGui::GetScrollY() / scale_, box.width - (scrolls ? scrollbar_width : 0),
          std::max(content_height, box.height)});
    if (scrolls) scroll_by_dragging(14 * scale_);
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

void Canvas::feed(const std::string& name, Box box, float content_height,
                  const std::function<void(Box)>& draw) const {
  const float beyond = (content_height - box.height) * scale_;
  float& before = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID((name + " beyond").c_str()));
  const bool changed = std::exchange(before, beyond) != beyond;
  layer(name, box, content_height, draw, changed ? std::optional(content_height) : std::nullopt);
}

void configure_imgui() {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // Blinking would need frames while nothing happens.

  ImGui::StyleColorsLight();
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.ScrollbarRounding = 24;
  style.CircleTessellationMaxError = 0.1F;
  const auto set = [&](ImGuiCol part, Ink ink) { style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ink); };
  set(ImGuiCol_WindowBg, theme::page);
  set(ImGuiCol_Text, theme::text);
  set(ImGuiCol_TextSelectedBg, rgb(0x2F55A4, 60));
  set(ImGuiCol_FrameBg, 0);
  set(ImGuiCol_NavHighlight, 0);
  set(ImGuiCol_ScrollbarBg, theme::well);
  set(ImGuiCol_ScrollbarGrab, theme::edge);
  set(ImGuiCol_ScrollbarGrabHovered, theme::faint);
  set(ImGuiCol_ScrollbarGrabActive, theme::muted);
}

void fill_display(const std::function<void(Box)>& draw) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::Begin("display", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  draw({0, 0, size.x, size.y});
  ImGui::End();
}

}  // namespace ctlab::client
