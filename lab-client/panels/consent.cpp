#include "lab-client/panels/pages.hpp"
#include "lab-client/ui/document.hpp"

namespace ctlab::client {
namespace {

void confirm_declining(const Canvas& canvas, Box box, Reader& reader) {
  const std::string hint = canvas.say("consent.confirm.hint");
  const float hint_height = std::min(canvas.height_of(hint, Font::body, dialog_width), 200.F);
  dialog(canvas, "declining", box, 104 + hint_height, [&](Box inside) {
    canvas.text(inside.cut_top(32, 6), canvas.say("consent.confirm.title"), {Font::title});
    canvas.paragraph(inside.cut_top(hint_height), hint, {Font::body, theme::muted});
    const Box row = inside.cut_bottom(theme::button_height);
    if (button(canvas, "confirm.no", row.column(0, 2, theme::gap), canvas.say("confirm.no"), Look::plain))
      reader.state.declining = false;
    if (button(canvas, "confirm.yes", row.column(1, 2, theme::gap), canvas.say("consent.confirm.yes"),
               Look::plain, reader.can_send)) {
      reader.action = wire::Consent{false};
      reader.state.declining = false;
    }
  });
}

}  // namespace

void consent_panel(const Canvas& canvas, Box box, const wire::ConsentPage& page, Reader& reader) {
  const bool asking = reader.state.declining;
  const Canvas below = asking ? canvas.read_only() : canvas;
  canvas.mark("consent", box);
  const Sheet sheet{document_height(canvas, page.text, column_width),
                    [&](Box column) { draw_document(canvas, column, page.text); }};
  const SheetButtons buttons = sheet_panel(below, box, sheet, reader.state.scroll_to);
  // Alike, since consent must be given freely.
  if (button(below, "consent.decline", buttons.back, canvas.say("consent.decline"), Look::plain,
             reader.can_send))
    reader.state.declining = true;
  if (button(below, "consent.agree", buttons.onward, canvas.say("consent.agree"), Look::plain,
             reader.can_send))
    reader.action = wire::Consent{true};
  if (asking) confirm_declining(canvas, box, reader);
}

}  // namespace ctlab::client
