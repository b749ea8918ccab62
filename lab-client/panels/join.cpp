#include "lab-client/panels/join.hpp"

#include <algorithm>
#include <utility>

#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

bool join_panel(const Canvas& canvas, JoinForm& form) {
  const Box box =
      canvas.bounds().centred(480, (form.problem.empty() ? 388 : 452) + (form.asks_address ? 88 : 0));
  Box inside = card(canvas, box).inset(20, 22);
  canvas.text(inside.cut_top(34, 4), canvas.say("join.title"), {Font::title});
  canvas.text(inside.cut_top(24, 20), canvas.say("join.hint"), {Font::body, theme::muted});

  const bool first_frame = !std::exchange(form.focused, true);
  const bool address_first = form.address.empty() || form.problem == "join.bad-address";
  bool entered = false;
  const auto field = [&](const char* key, std::string& value, bool focus) {
    canvas.text(inside.cut_top(20, 4), canvas.say(key), {Font::small_strong});
    entered |= canvas.edit(key, inside.cut_top(theme::button_height, 16), value, first_frame && focus);
  };
  if (form.asks_address) field("join.address", form.address, address_first);
  field("join.code", form.code, !address_first);
  field("join.label", form.label, false);

  if (!form.problem.empty()) {
    const Box note = inside.cut_top(54);
    canvas.fill(note, theme::caution_wash, theme::radius);
    const std::string problem = canvas.say(form.problem);
    const float height = std::min(44.F, canvas.height_of(problem, Font::small, note.width - 28));
    canvas.paragraph(note.centred(note.width - 28, height), problem, {Font::small, theme::caution});
    canvas.mark(form.problem, note);
  }
  const bool complete = !form.address.empty() && !form.code.empty();
  const bool pressed = button(canvas, "join.button", inside.cut_bottom(theme::button_height),
                              canvas.say("join.button"), Look::primary, complete);
  return pressed || (entered && complete);
}

}  // namespace ctlab::client
