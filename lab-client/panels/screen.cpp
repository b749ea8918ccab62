#include "lab-client/panels/screen.hpp"

#include <algorithm>

#include "game/overloaded.hpp"
#include "lab-client/chat/chat.hpp"
#include "lab-client/panels/notice.hpp"
#include "lab-client/panels/panels.hpp"

namespace ctlab::client {
namespace {

std::optional<wire::Action> page_panel(const Canvas& canvas, Box box, const wire::Screen& screen,
                                       const SeatStatus& status, RoundState& round_state,
                                       PageState& page_state) {
  const auto notice = [&](const std::string& name, Icon icon, const std::string& hint) {
    notice_panel(canvas, box, {name, icon, canvas.say(name + ".title"), canvas.say(hint)});
  };
  if (screen.paused && !std::holds_alternative<wire::EndPage>(screen.page)) {
    // It hides the round, which would otherwise give time to think that the clock does not count.
    notice("paused", Icon::pause, "paused.hint");
    return std::nullopt;
  }
  Reader reader{page_state, status.can_send};
  std::visit(
      Overloaded{
          [&](const wire::LobbyPage&) { notice("lobby", Icon::clock, "lobby.hint"); },
          [&](const wire::WaitPage& page) { notice("wait", Icon::clock, "wait." + name_of(page.reason)); },
          [&](const wire::ConsentPage& page) { consent_panel(canvas, box, page, reader); },
          [&](const wire::InstructionsPage& page) { instructions_panel(canvas, box, page, reader); },
          [&](const wire::QuestionsPage& page) { questions_panel(canvas, box, page, reader); },
          [&](const wire::EndPage& page) { end_panel(canvas, box, page, page_state); },
          [&](const wire::RoundPage& page) {
            Round round{page, round_state, status.can_send, std::nullopt, status.negotiation_time_left};
            round_page(canvas, box, round);
            reader.action = round.action;
          },
      },
      screen.page);
  return reader.action;
}

}  // namespace

std::optional<wire::Action> screen_panel(const Canvas& window, const wire::Screen& screen,
                                         const SeatStatus& status, RoundState& round, PageState& page) {
  // Nearly the same picture on every monitor, so that the monitor is no treatment. Chat stands beside that
  // picture, so that it takes nothing from it.
  const auto* round_shown = std::get_if<wire::RoundPage>(&screen.page);
  const bool chat = round_shown != nullptr && has_chat_column(*round_shown);
  const Canvas canvas = window.at_least(chat ? 1024 + least_chat_column : 0);
  const Box all = canvas.bounds();
  Box box = all.centred(std::min(all.width - 2 * theme::padding, 1160 + (chat ? most_chat_column : 0)),
                        std::min(all.height, 840 * all.height / window.bounds().height));
  if (screen.disclosure == wire::Disclosure::none) {
    box.cut_bottom(theme::gap);
  } else {
    const std::string key = "disclosure." + name_of(screen.disclosure);
    const Box foot = box.cut_bottom(24);
    canvas.text(foot, canvas.say(key), {Font::small_strong, theme::muted, Align::centre});
    canvas.mark(key, foot);
  }
  const bool help_pressed = header_panel(canvas, box.cut_top(48), screen, status);

  const bool covered = !screen.notices.empty();
  const Canvas body = status.locked ? canvas.without_clicks() : canvas;
  std::optional<wire::Action> action =
      page_panel(covered ? canvas.read_only() : body, box, screen, status, round, page);
  if (covered && message_panel(body, box, screen.notices.front()))
    action = wire::Dismiss{screen.notices.front().number};
  if (help_pressed) action = wire::Help{!screen.help};
  return action;
}

}  // namespace ctlab::client
