#include "lab-client/console/sign_in.hpp"

#include <algorithm>
#include <utility>

#include "lab-client/console/look.hpp"

namespace ctlab::client::console {

bool sign_in_panel(const Canvas& canvas, SignIn& form) {
  const float card_height = (form.problem.empty() ? 284 : 354) + (form.asks_address ? 88 : 0);
  Box inside = card(canvas, canvas.bounds().centred(480, card_height)).inset(20, 22);
  canvas.text(inside.cut_top(34, 4), "Experimenter's console", {Font::title});
  canvas.text(
      inside.cut_top(24, 20),
      form.asks_address ? "ctlab serve prints the address and the secret." : "ctlab serve prints the secret.",
      {Font::body, theme::muted});

  const bool first_frame = !std::exchange(form.focused, true);
  const bool address_first = form.address.empty();
  bool entered = false;
  if (form.asks_address) {
    canvas.text(inside.cut_top(20, 4), "Server address", {Font::small_strong});
    entered = canvas.edit("sign-in.address", inside.cut_top(theme::button_height, 16), form.address,
                          first_frame && address_first);
  }
  canvas.text(inside.cut_top(20, 4), "Secret", {Font::small_strong});
  entered |= canvas.edit("sign-in.secret", inside.cut_top(theme::button_height, 16), form.secret,
                         first_frame && !address_first, /*hidden=*/true);
  if (!form.problem.empty()) {
    const Box note = inside.cut_top(54);
    canvas.mark("sign-in.problem", note);
    canvas.fill(note, theme::caution_wash, theme::radius);
    const float height = std::min(44.F, canvas.height_of(form.problem, Font::small, note.width - 28));
    canvas.paragraph(note.centred(note.width - 28, height), form.problem, {Font::small, theme::caution});
  }
  const bool complete = !form.address.empty() && !form.secret.empty();
  const bool pressed = button(canvas, "sign-in.button", inside.cut_bottom(theme::button_height),
                              "Open the console", Look::primary, complete);
  return pressed || (entered && complete);
}

}  // namespace ctlab::client::console
