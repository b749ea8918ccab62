#include "game/overloaded.hpp"
#include "lab-client/chat/chat.hpp"
#include "lab-client/panels/screen.hpp"

namespace ctlab::client {
namespace {

std::string page_title(const Canvas& canvas, const wire::Page& page) {
  const auto counted = [&](const char* key, int number, int count) {
    return canvas.say(key, {{"number", std::to_string(number)}, {"count", std::to_string(count)}});
  };
  return std::visit(Overloaded{
                        [&](const wire::RoundPage& round) {
                          return counted(round.practice ? "header.practice" : "header.round", round.period,
                                         round.periods);
                        },
                        [&](const wire::InstructionsPage& text) {
                          return counted("header.instructions", text.page, text.pages);
                        },
                        [&](const wire::QuestionsPage& sheet) {
                          return canvas.say(sheet.quiz ? "header.quiz" : "header.questionnaire");
                        },
                        [&](const wire::ConsentPage&) { return canvas.say("header.consent"); },
                        [](const auto&) { return std::string(); },
                    },
                    page);
}

/// Cuts its room off the right of `box`. True if it was pressed.
bool help_button(const Canvas& canvas, Box& box, bool called, bool enabled) {
  const std::string name = called ? "help.cancel" : "help.call";
  const std::string label = canvas.say(name);
  const std::string news = called ? canvas.say("help.coming") : "";
  const float label_width = std::min(canvas.width_of(label, Font::small_strong), 140.F) + 28;
  const float news_width = called ? std::min(canvas.width_of(news, Font::small_strong), 160.F) + 22 : 0;
  Box whole = box.cut_right(label_width + news_width, 8).inset(0, -3);
  const float radius = whole.height / 2;
  if (called) {
    canvas.fill(whole, theme::accent, radius);
    canvas.mark("help.coming", whole);
  }
  const Box place = whole.cut_right(label_width);
  const Touch touch = canvas.touch(name, place, enabled);
  const Ink ink = enabled ? theme::accent : theme::faint;
  canvas.fill(place, touch.hovered ? theme::accent_wash : theme::white, radius);
  canvas.outline(place, enabled || called ? theme::accent : theme::line, radius);
  canvas.text(place.inset(13, 0), label, {Font::small_strong, ink, Align::centre});
  whole.cut_left(14);
  if (called) canvas.text(whole.cut_left(news_width - 21), news, {Font::small_strong, theme::white});
  return touch.clicked;
}

}  // namespace

bool header_panel(const Canvas& canvas, Box box, const wire::Screen& screen, const SeatStatus& status) {
  constexpr Millis little_time = 10'000;
  constexpr float widest_part = 200;
  box = box.inset(4, 0).centred(box.width - 8, 28);
  // After the end the server may well have stopped, and a button that cannot work would look like a fault.
  const bool gone = !status.online && std::holds_alternative<wire::EndPage>(screen.page);
  const bool pressed = !gone && help_button(canvas, box, screen.help && status.online, status.online);

  const auto part = [&](const std::string& text, Ink ink, Ink ground) {
    const Box room{box.right() - widest_part, box.y, widest_part, box.height};
    box.cut_right(pill(canvas, room, text, {Font::small_strong, ink, Align::right}, ground), 8);
  };
  if (!status.label.empty())
    part(canvas.say("header.seat", {{"label", status.label}}), theme::muted, theme::white);
  // Beside a payment, which may count only some rounds, another total would confuse.
  const auto* end = std::get_if<wire::EndPage>(&screen.page);
  // It would tell the score before the rating.
  const auto* round = std::get_if<wire::RoundPage>(&screen.page);
  const bool rating = round != nullptr && awaits_likeness(round->view);
  if (screen.total && !rating && status.notice.empty() && (end == nullptr || !end->payment)) {
    part(canvas.say("header.total", {{"points", format_score(*screen.total)}}), theme::text, theme::white);
  }
  if (status.time_left) {
    const bool little = *status.time_left <= little_time;
    part(canvas.say("header.time", {{"time", format_clock(*status.time_left)}}),
         little ? theme::caution : theme::text, little ? theme::caution_wash : theme::white);
    if (status.online && !screen.paused && *status.time_left > 0)
      canvas.redraw_in((*status.time_left - 1) % 1000 + 1);
  }
  if (const std::string title = page_title(canvas, screen.page); !title.empty()) {
    const float room = status.notice.empty() ? box.width : box.width * 0.42F;
    box.cut_left(canvas.text({box.x, box.y, room, box.height}, title, {Font::heading}), 16);
  }
  if (!status.notice.empty()) {
    pill(canvas, box, canvas.say(status.notice), {Font::small_strong, theme::caution}, theme::caution_wash);
    canvas.mark(status.notice, box);
  }
  return pressed;
}

}  // namespace ctlab::client
