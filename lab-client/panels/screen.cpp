#include "lab-client/panels/screen.hpp"

#include <algorithm>

#include "game/overloaded.hpp"
#include "lab-client/panels/notice.hpp"
#include "lab-client/panels/panels.hpp"

namespace ctlab::client {

std::optional<wire::Action> screen_panel(const Canvas& canvas, const wire::Screen& screen,
                                         const SeatStatus& status, RoundState& state) {
  // Nearly the same picture on every monitor, so that the monitor is no treatment.
  const Box all = canvas.bounds();
  Box box = all.centred(std::min(all.width - 2 * theme::padding, 1160.F), std::min(all.height, 840.F));
  box.cut_bottom(theme::gap);
  header_panel(canvas, box.cut_top(48), screen, status);

  const auto notice = [&](const std::string& name, Icon icon, const std::string& hint) {
    notice_panel(canvas, box, {name, icon, canvas.say(name + ".title"), canvas.say(hint)});
  };
  if (screen.paused && !std::holds_alternative<wire::EndPage>(screen.page)) {
    // It hides the round, which would otherwise give time to think that the clock does not count.
    notice("paused", Icon::pause, "paused.hint");
    return std::nullopt;
  }
  std::optional<wire::Action> action;
  std::visit(
      Overloaded{
          [&](const wire::LobbyPage&) { notice("lobby", Icon::clock, "lobby.hint"); },
          [&](const wire::WaitPage& page) { notice("wait", Icon::clock, "wait." + name_of(page.reason)); },
          [&](const wire::EndPage&) { notice("end", Icon::tick, "end.hint"); },
          [&](const wire::RoundPage& page) {
            Round round{page, state, status.can_send};
            round_page(canvas, box, round);
            action = round.action;
          },
          [](const auto&) {},
      },
      screen.page);
  return action;
}

}  // namespace ctlab::client
