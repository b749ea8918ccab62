// A field for an answer. Dear ImGui does the editing unseen. It cannot wrap lines, so the text is drawn here,
// and so is whatever depends on where a character stands.
#include <imgui.h>
#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>

#include "lab-client/ui/canvas.hpp"
#include "lab-client/ui/line_breaks.hpp"

namespace ctlab::client {
namespace {

constexpr float typed_pitch = 24;
constexpr float typed_margin = 12;

/// A text in lines, with places in it as byte offsets.
struct Typed {
  const Canvas& canvas;
  Box box;
  std::string_view text;
  std::vector<std::string_view> lines;

  Typed(const Canvas& on, Box field, std::string_view value)
      : canvas(on),
        box(field.inset(typed_margin, 10)),
        text(value),
        lines(break_lines(text, box.width,
                          [&](std::string_view part) { return on.width_of(part, Font::body); })) {}

  [[nodiscard]] int start(std::size_t row) const { return static_cast<int>(lines[row].data() - text.data()); }

  /// The left edge and the middle of the character there.
  [[nodiscard]] Point point(int offset) const {
    std::size_t row = lines.size() - 1;
    while (row > 0 && start(row) > offset) --row;
    const float x = canvas.width_of(text.substr(start(row), offset - start(row)), Font::body);
    return {box.x + std::min(x, box.width + typed_margin / 2), box.y + (row + 0.5F) * typed_pitch};
  }

  [[nodiscard]] int offset(Point at) const {
    const auto row =
        static_cast<std::size_t>(std::clamp((at.y - box.y) / typed_pitch, 0.F, lines.size() - 1.F));
    float x = box.x;
    std::string_view rest = lines[row];
    for (std::string_view next = rest; !next.empty(); rest = next) {
      take_character(next);
      const float width = canvas.width_of(rest.substr(0, rest.size() - next.size()), Font::body);
      if (at.x < x + width / 2) break;
      x += width;
    }
    return static_cast<int>(rest.data() - text.data());
  }
};

/// What Dear ImGui's callback is given, and what it leaves behind.
struct Editing {
  const Canvas& canvas;
  Box box;
  std::size_t max_bytes = 0;
  Point mouse;
  int cursor = 0;  ///< At first, the previous frame's.
  int anchor = 0;  ///< The other end of the selection.
  bool active = false;
  const Canvas::Revision* revise = nullptr;
  bool entered = false;
};

/// While a field is active, Dear ImGui's copy of the text is the one that counts. The cursor keeps its
/// distance from the end.
void apply_revision(ImGuiInputTextCallbackData& data, const Editing& editing) {
  std::string text(data.Buf, data.BufTextLen);
  (*editing.revise)(text, editing.entered);
  if (text == data.Buf) return;
  const int behind = data.BufTextLen - data.CursorPos;
  data.DeleteChars(0, data.BufTextLen);
  if (!text.empty()) data.InsertChars(0, text.c_str());
  data.SelectionStart = data.SelectionEnd = data.CursorPos = std::max(0, data.BufTextLen - behind);
}

/// Whether Enter was pressed. Dear ImGui does not get to see it, since it would leave the field.
bool take_enter() {
  bool pressed = false;
  for (const ImGuiKey key : {ImGuiKey_Enter, ImGuiKey_KeypadEnter}) {
    pressed = pressed || ImGui::IsKeyPressed(key, false);
    ImGui::SetKeyOwner(key, ImGui::GetID("enter"), ImGuiInputFlags_LockThisFrame);
  }
  return pressed;
}

/// Takes back the end of what was just typed or pasted, in whole characters.
void hold_to_limit(ImGuiInputTextCallbackData& data, int max_bytes) {
  if (data.BufTextLen <= max_bytes) return;
  int from = std::max(0, data.CursorPos - (data.BufTextLen - max_bytes));
  while (from > 0 && (data.Buf[from] & 0xC0) == 0x80) --from;
  data.DeleteChars(from, data.CursorPos - from);
}

/// Where a click, or a key that goes by the lines as they are seen, puts the cursor.
std::optional<int> cursor_by_sight(const Typed& typed, const Editing& editing) {
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return typed.offset(editing.mouse);
  if (ImGui::GetIO().KeyCtrl) return std::nullopt;
  const Point at = typed.point(std::min(editing.cursor, static_cast<int>(typed.text.size())));
  if (ImGui::IsKeyPressed(ImGuiKey_UpArrow)) return typed.offset({at.x, at.y - typed_pitch});
  if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) return typed.offset({at.x, at.y + typed_pitch});
  if (ImGui::IsKeyPressed(ImGuiKey_Home)) return typed.offset({typed.box.x, at.y});
  if (ImGui::IsKeyPressed(ImGuiKey_End)) return typed.offset({typed.box.right() + typed_margin, at.y});
  return std::nullopt;
}

int after_editing(ImGuiInputTextCallbackData* data) {
  Editing& editing = *static_cast<Editing*>(data->UserData);
  hold_to_limit(*data, static_cast<int>(editing.max_bytes));
  if (editing.revise != nullptr) apply_revision(*data, editing);
  const Typed typed(editing.canvas, editing.box, {data->Buf, static_cast<std::size_t>(data->BufTextLen)});
  if (const std::optional<int> cursor = cursor_by_sight(typed, editing)) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool dragging = io.MouseDown[0] && !io.MouseClicked[0];
    data->SelectionStart = dragging || io.KeyShift ? std::min(editing.anchor, data->BufTextLen) : *cursor;
    data->SelectionEnd = data->CursorPos = *cursor;
    if (io.MouseDown[0] && io.MouseClickedLastCount[0] > 1) {
      const std::string_view before = typed.text.substr(0, *cursor);
      data->SelectionStart = static_cast<int>(before.find_last_of(" \n") + 1);
      data->SelectionEnd = data->CursorPos =
          static_cast<int>(std::min(typed.text.find_first_of(" \n", *cursor), typed.text.size()));
    }
  }
  editing.cursor = data->CursorPos;
  editing.anchor = !data->HasSelection()                     ? data->CursorPos
                   : data->SelectionStart == data->CursorPos ? data->SelectionEnd
                                                             : data->SelectionStart;
  editing.active = true;
  return 0;
}

void edit_unseen(const std::string& label, Box at, std::string& value, bool one_line, Editing& editing) {
  // Escape would undo all that was typed since the click.
  ImGui::SetKeyOwner(ImGuiKey_Escape, ImGui::GetID("escape"));
  if (editing.revise != nullptr && ImGui::GetActiveID() == ImGui::GetID(label.c_str()))
    editing.entered = take_enter();
  ImGui::PushStyleColor(ImGuiCol_Text, 0);
  ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, 0);
  ImGui::SetCursorScreenPos({at.x, at.y});
  const ImGuiInputTextFlags flags =
      ImGuiInputTextFlags_CallbackAlways | (one_line ? ImGuiInputTextFlags_CtrlEnterForNewLine : 0);
  ImGui::InputTextMultiline(label.c_str(), &value, {at.width, at.height}, flags, after_editing, &editing);
  ImGui::PopStyleColor(2);
}

}  // namespace

float Canvas::typing_height(const std::string& value, float width, int least_lines) const {
  const Typed typed(*this, {0, 0, width, 0}, value);
  return std::max<std::size_t>(typed.lines.size(), least_lines) * typed_pitch + 20;
}

void Canvas::typing(const std::string& name, Box box, std::string& value, std::size_t max_bytes,
                    bool one_line) const {
  field(name, box, value, max_bytes, one_line, nullptr);
}

void Canvas::compose(const std::string& name, Box box, std::string& value, std::size_t max_bytes, bool focus,
                     const Revision& revise) const {
  if (focus && composing_) {
    ImGui::SetWindowFocus();  // Dear ImGui 1.90.1 ignores the next call in any other window than the focused
                              // one.
    ImGui::SetKeyboardFocusHere();
    redraw_in(0);
  }
  field(name, box, value, max_bytes, true, &revise);
}

void Canvas::field(const std::string& name, Box box, std::string& value, std::size_t max_bytes, bool one_line,
                   const Revision* revise) const {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID cursor_key = ImGui::GetID((name + " cursor").c_str());
  const ImGuiID anchor_key = ImGui::GetID((name + " anchor").c_str());
  const int cursor_before = storage.GetInt(cursor_key);
  const ImVec2 mouse = ImGui::GetMousePos();
  Editing editing{*this,         box,
                  max_bytes,     (Point{mouse.x, mouse.y} - origin_) * (1 / scale_),
                  cursor_before, storage.GetInt(anchor_key)};
  editing.revise = revise;
  const std::size_t size_before = value.size();
  if (revise != nullptr ? composing_ : interactive_) {
    mark(name, box);
    edit_unseen("##" + name, place(box), value, one_line, editing);
    storage.SetInt(cursor_key, editing.cursor);
    storage.SetInt(anchor_key, editing.anchor);
  }
  if (revise != nullptr && !editing.active) (*revise)(value, false);
  if (value.size() != size_before) redraw_in(0);  // The field may have to grow.
  fill(box, theme::white, theme::radius);
  outline(box, editing.active ? theme::accent : theme::edge, theme::radius, editing.active ? 2 : 1);

  const Typed typed(*this, box, value);
  const auto within = [&](int offset) { return std::min(offset, static_cast<int>(value.size())); };
  const Point from = typed.point(within(std::min(editing.cursor, editing.anchor)));
  const Point to = typed.point(within(std::max(editing.cursor, editing.anchor)));
  Box rows = typed.box;
  for (const std::string_view line : typed.lines) {
    const Box row = rows.cut_top(typed_pitch);
    if (editing.active && row.bottom() > from.y && row.y < to.y) {
      const float left = row.y < from.y ? from.x : row.x;
      const float right = row.bottom() > to.y ? to.x : row.x + width_of(line, Font::body);
      if (right > left) fill({left, row.y, right - left, row.height}, rgb(0x2F55A4, 60));
    }
    text(row, std::string(line));
  }
  if (!editing.active) return;
  const Box caret = Box::around(typed.point(within(editing.cursor)), 1.5F, typed_pitch - 4);
  fill(caret, theme::text);
  const Box room = place(caret.inset(0, -2 * typed_pitch));
  ImGui::GetCurrentContext()->PlatformImeData.InputPos = place(Point{caret.x, caret.y});
  if (editing.cursor != cursor_before && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    ImGui::ScrollToRect(ImGui::GetCurrentWindow(), {room.x, room.y, room.right(), room.bottom()},
                        ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent);
  }
}

}  // namespace ctlab::client
