// The code or link that a remote participant takes back to the recruiting service.
#include "lab-client/panels/pages.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {
namespace {

constexpr float copyable_height = 96;
constexpr float return_height = 52;
constexpr float completion_gap = 16;

void draw_copyable(const Canvas& canvas, Box box, const std::string& name, const std::string& words,
                   Font font, PageState& state) {
  canvas.fill(box, theme::accent_wash, theme::card_radius);
  Box inside = box.inset(24, 14);
  const Box copy = inside.cut_right(130, theme::gap).centred(130, 48);
  canvas.text(inside.cut_top(24, 2), canvas.say(name), {Font::small, theme::muted});
  canvas.mark(name, inside);
  canvas.text(inside, words, {font});
  if (button(canvas, "completion.copy", copy,
             canvas.say(state.copied ? "completion.copied" : "completion.copy"), Look::plain)) {
    canvas.copy(words);
    state.copied = true;
  }
}

bool offers_return(const Canvas& canvas, const wire::Completion& completion) {
  return !completion.link.empty() && canvas.opens_links();
}

/// Outside a browser a link can only be copied, and then only where no code serves instead.
bool shows_copyable(const Canvas& canvas, const wire::Completion& completion) {
  return !completion.code.empty() || (!completion.link.empty() && !canvas.opens_links());
}

}  // namespace

float completion_height(const Canvas& canvas, const wire::Completion& completion) {
  return (shows_copyable(canvas, completion) ? copyable_height + completion_gap : 0) +
         (offers_return(canvas, completion) ? return_height + completion_gap : 0);
}

void completion_panel(const Canvas& canvas, Box box, const wire::Completion& completion, PageState& state) {
  if (!completion.code.empty()) {
    draw_copyable(canvas, box.cut_top(copyable_height, completion_gap), "completion.code", completion.code,
                  Font::title, state);
  } else if (shows_copyable(canvas, completion)) {
    draw_copyable(canvas, box.cut_top(copyable_height, completion_gap), "completion.link", completion.link,
                  Font::body, state);
  }
  if (offers_return(canvas, completion) && button(canvas, "completion.open", box.cut_top(return_height),
                                                  canvas.say("completion.open"), Look::primary))
    canvas.open_link(completion.link);
}

}  // namespace ctlab::client
