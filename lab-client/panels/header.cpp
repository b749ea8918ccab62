#include "lab-client/panels/screen.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

void header_panel(const Canvas& canvas, Box box, const wire::Screen& screen, const SeatStatus& status) {
  constexpr Millis little_time = 10'000;
  constexpr float widest_part = 200;
  box = box.inset(4, 0).centred(box.width - 8, 28);
  if (const auto* page = std::get_if<wire::RoundPage>(&screen.page)) {
    const std::string title =
        canvas.say(page->practice ? "header.practice" : "header.round",
                   {{"number", std::to_string(page->period)}, {"count", std::to_string(page->periods)}});
    box.cut_left(canvas.text({box.x, box.y, 260, box.height}, title, {Font::heading}), 20);
  }
  const auto part = [&](const std::string& text, Ink ink, Ink ground) {
    const Box room{box.right() - widest_part, box.y, widest_part, box.height};
    box.cut_right(pill(canvas, room, text, {Font::small_strong, ink, Align::right}, ground), 8);
  };
  if (!status.label.empty())
    part(canvas.say("header.seat", {{"label", status.label}}), theme::muted, theme::white);
  if (screen.total) {
    part(canvas.say("header.total", {{"points", format_score(*screen.total)}}), theme::text, theme::white);
  }
  if (status.time_left) {
    const bool little = *status.time_left <= little_time;
    part(canvas.say("header.time", {{"time", format_clock(*status.time_left)}}),
         little ? theme::caution : theme::text, little ? theme::caution_wash : theme::white);
    if (!screen.paused && *status.time_left > 0) canvas.redraw_in((*status.time_left - 1) % 1000 + 1);
  }
  if (status.notice.empty()) return;
  pill(canvas, box, canvas.say(status.notice), {Font::small_strong, theme::caution}, theme::caution_wash);
  canvas.mark(status.notice, box);
}

}  // namespace ctlab::client
