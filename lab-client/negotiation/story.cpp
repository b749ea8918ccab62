#include "lab-client/negotiation/panels.hpp"

namespace ctlab::client {
namespace {

constexpr float story_heading = 30;
constexpr float note_heading = 20;
constexpr Point note_margin{10, 6};

/// As if it scrolled, so that a scroll bar changes no line.
float story_width(float card_width) { return card_width - 2 * theme::padding - Canvas::scrollbar_width; }

float note_height(const Canvas& canvas, const Brief& brief, float width) {
  if (brief.note.empty()) return 0;
  return note_heading + canvas.height_of(brief.note, Font::small, width - 2 * note_margin.x) +
         2 * note_margin.y;
}

float shared_height(const Canvas& canvas, const Brief& brief, float width) {
  return brief.story.empty() ? 0 : canvas.height_of(brief.story, Font::small, width) + 8;
}

}  // namespace

float story_height(const Canvas& canvas, const Brief& brief, float width) {
  const float text =
      shared_height(canvas, brief, story_width(width)) + note_height(canvas, brief, story_width(width));
  return text == 0 ? 0 : text + story_heading + 2 * theme::gap + 2;
}

void story_panel(const Canvas& canvas, Box box, const Brief& brief) {
  const float width = story_width(box.width);
  const float shared = shared_height(canvas, brief, width);
  const float note = note_height(canvas, brief, width);
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(story_heading - 4, 4), canvas.say("story.title"), {Font::heading});
  canvas.layer("story", inside, shared + note, [&](Box all) {
    if (shared > 0) canvas.paragraph(all.cut_top(shared), brief.story, {Font::small});
    if (note == 0) return;
    Box well = all.cut_top(note);
    canvas.fill(well, theme::well, theme::radius);
    well = well.inset(note_margin.x, note_margin.y);
    canvas.text(well.cut_top(note_heading), canvas.say("story.note"), {Font::small_strong});
    canvas.paragraph(well, brief.note, {Font::small});
  });
}

}  // namespace ctlab::client
