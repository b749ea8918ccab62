// What panels draw on: a part of a Dear ImGui window, in design units.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lab-client/ui/assets.hpp"
#include "lab-client/ui/box.hpp"
#include "lab-client/ui/fonts.hpp"
#include "lab-client/ui/texts.hpp"
#include "lab-client/ui/theme.hpp"

struct ImVec2;

namespace ctlab::client {

/// Something on the screen, in window coordinates: a widget that can be used now, a landmark, or a text.
struct Landmark {
  std::string name;  ///< "text" for a text.
  Box box;
  std::string text;
};

/// What the canvases of one frame share.
struct Frame {
  Fonts& fonts;
  Millis now = 0;                           ///< On a monotonic clock.
  std::vector<Landmark>* layout = nullptr;  ///< If given, it receives all that is drawn.
  std::optional<Millis> redraw_in;          ///< When the picture next changes by itself.
  Assets* assets = nullptr;                 ///< Without it there are no images, and no study's font.
  std::function<void(const std::string&)> open_link;  ///< Only a browser has one.
};

enum class Align { left, centre, right };

struct Style {
  Font font = Font::body;
  Ink ink = theme::text;
  Align align = Align::left;
  bool italic = false;
};

struct Touch {
  bool hovered = false;
  bool held = false;
  bool clicked = false;
};

/// Window coordinates a design unit, for an area of that size.
[[nodiscard]] float scale_for(float width, float height);

class Canvas {
 public:
  /// Over `area` of the current window, which is in window coordinates.
  Canvas(Frame& frame, const Texts& texts, Box area);

  /// The same canvas, on which widgets look as they do but take no input.
  [[nodiscard]] Canvas read_only() const;
  /// The same, but a field of `compose` goes on taking keys.
  [[nodiscard]] Canvas without_clicks() const;
  /// The same area, drawn smaller if it would be narrower than `width`.
  [[nodiscard]] Canvas at_least(float width) const;
  /// A whole screen of its own, scaled into `box`.
  [[nodiscard]] Canvas inner(Box box, const Texts& texts) const { return {*frame_, texts, place(box)}; }

  [[nodiscard]] Box bounds() const { return bounds_; }
  [[nodiscard]] Millis now() const { return frame_->now; }
  [[nodiscard]] std::string say(const std::string& key, Fillings fillings = {}) const {
    return texts_->say(key, fillings);
  }
  void redraw_in(Millis delay) const;
  void copy(const std::string& words) const;
  [[nodiscard]] bool opens_links() const { return bool(frame_->open_link); }
  void open_link(const std::string& link) const { frame_->open_link(link); }
  /// Whether the study's font is still being fetched.
  [[nodiscard]] bool awaits_font() const;
  /// Null until it has been fetched, and if it cannot be shown.
  [[nodiscard]] const Picture* picture(const std::string& asset) const;

  void fill(Box box, Ink ink, float radius = 0) const;
  /// Inside the box.
  void outline(Box box, Ink ink, float radius, float thickness = 1) const;
  void disc(Point centre, float radius, Ink ink) const;
  void ring(Point centre, float radius, Ink ink, float thickness) const;
  void stroke(const std::vector<Point>& points, Ink ink, float thickness) const;
  /// Convex, and clockwise.
  void polygon(const std::vector<Point>& points, Ink ink) const;
  /// From clear at the top to `ink` at the bottom.
  void fade(Box box, Ink ink) const;
  void image(Box box, const Picture& picture) const;

  /// One line, in the middle of the box's height, and smaller if it is too long. Returns its width.
  float text(Box box, const std::string& line, Style style = {}) const;
  /// Wrapped lines from the top of the box, smaller if they are too many. Returns their height.
  float paragraph(Box box, const std::string& lines, Style style = {}) const;
  [[nodiscard]] float width_of(std::string_view line, Font font) const;
  [[nodiscard]] float height_of(const std::string& lines, Font font, float width) const;

  /// Makes the box clickable. `name` is the program's own, and unique on the screen.
  [[nodiscard]] Touch touch(const std::string& name, Box box, bool enabled = true) const;
  /// Where the mouse or finger is. It means something only over a box that is hovered or clicked.
  [[nodiscard]] Point pointer() const;
  /// Names a box in the layout.
  void mark(const std::string& name, Box box) const;
  /// A line of typing. True when Enter is pressed in it.
  bool edit(const std::string& name, Box box, std::string& value, bool focus, bool hidden = false) const;
  /// A field whose lines wrap, in a box of `typing_height`. In `one_line`, Enter ends the typing.
  void typing(const std::string& name, Box box, std::string& value, std::size_t max_bytes,
              bool one_line) const;
  /// May rewrite a field's text, once in every frame. `entered` says that Enter was pressed in it.
  using Revision = std::function<void(std::string& text, bool entered)>;
  /// A field like that of `typing`, which keeps the cursor after Enter. `focus` gives it the keyboard.
  void compose(const std::string& name, Box box, std::string& value, std::size_t max_bytes, bool focus,
               const Revision& revise) const;
  [[nodiscard]] float typing_height(const std::string& value, float width, int least_lines) const;

  /// Runs `draw` clipped to `box` and over all drawn before. If `content_height` is more than the box's it
  /// scrolls, also by dragging, and `draw` gets the moved box. `scroll_to` is how far down the content to go.
  void layer(const std::string& name, Box box, float content_height, const std::function<void(Box)>& draw,
             std::optional<float> scroll_to = std::nullopt) const;
  /// A layer that goes to its end whenever the content or the box changes in height.
  void feed(const std::string& name, Box box, float content_height,
            const std::function<void(Box)>& draw) const;
  /// What a layer that scrolls takes from its content's width.
  static constexpr float scrollbar_width = 16;

 private:
  [[nodiscard]] ImVec2 place(Point point) const;
  /// In window coordinates, with whole edges.
  [[nodiscard]] Box place(Box box) const;
  [[nodiscard]] float measure(std::string_view line, Font font, float size) const;
  [[nodiscard]] std::vector<std::string_view> wrap(const std::string& lines, Font font, float size,
                                                   float width) const;
  void put(std::string_view line, Box box, Style style, float size) const;
  void note(const std::string& name, Box box, const std::string& words) const;
  void field(const std::string& name, Box box, std::string& value, std::size_t max_bytes, bool one_line,
             const Revision* revise) const;

  Frame* frame_;
  const Texts* texts_;
  Point origin_;
  float scale_;
  Box bounds_;
  bool interactive_ = true;
  bool composing_ = true;
};

/// Sets up the current Dear ImGui context for the client.
void configure_imgui();

/// Runs `draw` in a bare Dear ImGui window that fills the display, and gives it that area.
void fill_display(const std::function<void(Box)>& draw);

}  // namespace ctlab::client
