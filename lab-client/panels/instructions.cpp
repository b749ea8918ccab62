#include "lab-client/panels/pages.hpp"
#include "lab-client/ui/document.hpp"

namespace ctlab::client {

void instructions_panel(const Canvas& canvas, Box box, const wire::InstructionsPage& page, Reader& reader) {
  canvas.mark("instructions." + std::to_string(page.page), box);
  const Sheet sheet{document_height(canvas, page.text, column_width),
                    [&](Box column) { draw_document(canvas, column, page.text); }};
  const SheetButtons buttons = sheet_panel(canvas, box, sheet, reader.state.scroll_to);
  if (page.page > 1 &&
      button(canvas, "page.back", buttons.back, canvas.say("page.back"), Look::plain, reader.can_send)) {
    reader.action = wire::Back{};
  }
  const char* onward = page.page < page.pages ? "page.next" : "page.last";
  if (button(canvas, "page.next", buttons.onward, canvas.say(onward), buttons.onward_look, reader.can_send))
    reader.action = wire::Continue{};
}

}  // namespace ctlab::client
