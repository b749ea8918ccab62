#include "lab-client/seat.hpp"

#include <algorithm>

#include "game/overloaded.hpp"
#include "lab-client/panels/traces.hpp"

namespace ctlab::client {
namespace {

constexpr Millis refusal_shown_for = 6000;

bool same_round(const wire::Page& before, const wire::Page& after) {
  const auto* first = std::get_if<wire::RoundPage>(&before);
  const auto* second = std::get_if<wire::RoundPage>(&after);
  return first != nullptr && second != nullptr && first->period == second->period &&
         first->practice == second->practice && first->view.side == second->view.side &&
         first->view.game == second->view.game && first->view.options == second->view.options;
}

}  // namespace

bool is_aside(const wire::Action& action) {
  return std::holds_alternative<wire::Help>(action) || std::holds_alternative<wire::Dismiss>(action) ||
         std::holds_alternative<wire::Trace>(action);
}

void Seat::hear(const News& news, Millis now) {
  const Overloaded from_server{
      [&](const wire::Welcome& welcome) {
        label_ = welcome.label;
        online_ = true;
      },
      [&](const wire::Wording& wording) {
        texts_ = {wording.texts, wording.font};
      },
      [&](const wire::Screen& screen) { show(screen, now); },
      [&](const wire::Receipt& receipt) { settle(receipt, now); },
      [&](const wire::Goodbye&) { online_ = false; },
      [&](const wire::Mirror& mirror) {
        label_ = mirror.seat;
        online_ = true;
        texts_ = {mirror.wording.texts, mirror.wording.font};
        show(mirror.screen, now);
        if (const auto* page = std::get_if<wire::RoundPage>(&mirror.screen.page))
          round_.thinking = retrace(mirror.traces, page->view);
      },
      [](const auto&) {},
  };
  std::visit(Overloaded{
                 [&](const wire::ServerMessage& message) { std::visit(from_server, message); },
                 [&](const Offline&) { online_ = false; },
                 [&](const Numbered& numbered) {
                   if (screen_ && numbered.step == screen_->step) awaited_ = numbered.sequence;
                 },
                 [](const BadAddress&) {},
             },
             news);
}

void Seat::show(const wire::Screen& screen, Millis now) {
  if (!screen_ || !same_round(screen_->page, screen.page)) round_ = {};
  if (!screen_ || screen_->step != screen.step) {
    shown_at_.reset();
    sending_ = false;
    awaited_.reset();
    round_.confirming.reset();
    round_.thinking.draft = {};
    round_.thinking.cell.reset();
  }
  screen_ = screen;
  received_at_ = now;
}

void Seat::settle(const wire::Receipt& receipt, Millis now) {
  if (!receipt.refusal.empty()) refused_at_ = now;
  if (receipt.sequence == awaited_) sending_ = false;
}

SeatStatus Seat::status(Millis now) const {
  SeatStatus status{label_, screen_->time_left, online_ && !sending_};
  if (status.time_left && !screen_->paused) {
    status.time_left = std::max<Millis>(0, *status.time_left - (now - received_at_));
  }
  if (refused_at_ && now - *refused_at_ < refusal_shown_for) status.notice = "notice.refused";
  // At the end the server may well have stopped.
  if (!online_ && !std::holds_alternative<wire::EndPage>(screen_->page))
    status.notice = "notice.reconnecting";
  return status;
}

std::optional<wire::Command> Seat::draw(const Canvas& canvas) {
  const Millis now = canvas.now();
  if (!shown_at_ && !screen_->paused) shown_at_ = now;
  const Millis shown_for = now - shown_at_.value_or(now);
  const bool settled = shown_for >= settling_time;
  if (shown_at_ && !settled) canvas.redraw_in(settling_time - shown_for);
  if (refused_at_ && now - *refused_at_ < refusal_shown_for)
    canvas.redraw_in(*refused_at_ + refusal_shown_for - now);

  const std::optional<wire::Action> action =
      screen_panel(settled && !sending_ ? canvas : canvas.read_only(), *screen_, status(now), round_);
  if (!action) return std::nullopt;
  sending_ = true;
  awaited_.reset();
  refused_at_.reset();
  return wire::Command{.step = screen_->step, .action = *action, .response_ms = shown_for};
}

}  // namespace ctlab::client
