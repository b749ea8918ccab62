#include "lab-client/seat.hpp"

#include <algorithm>
#include <utility>

#include "game/overloaded.hpp"
#include "lab-client/chat/chat.hpp"
#include "lab-client/haggling/haggling.hpp"
#include "lab-client/negotiation/draft.hpp"
#include "lab-client/panels/traces.hpp"

namespace ctlab::client {
namespace {

constexpr Millis refusal_shown_for = 6000;
/// They are all sent at once on reconnecting, and the server cuts off a flood.
constexpr int max_offline_traces = 100;

bool same_round(const wire::Page& before, const wire::Page& after) {
  const auto* first = std::get_if<wire::RoundPage>(&before);
  const auto* second = std::get_if<wire::RoundPage>(&after);
  return first != nullptr && second != nullptr && first->period == second->period &&
         first->practice == second->practice && first->view.side == second->view.side &&
         first->view.game == second->view.game && first->view.brief == second->view.brief &&
         first->view.options == second->view.options && first->view.listing == second->view.listing;
}

template <class Kind>
bool says(const wire::Action& action) {
  const auto* say = std::get_if<wire::Say>(&action);
  return say != nullptr && std::holds_alternative<Kind>(say->remark);
}

bool asks_for_rating(const wire::Page& page) {
  const auto* round = std::get_if<wire::RoundPage>(&page);
  return round != nullptr && awaits_likeness(round->view);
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
        offline_traces_ = 0;
        online_ = true;
      },
      [&](const wire::Wording& wording) {
        texts_ = {wording.texts, wording.font};
      },
      [&](const wire::Screen& screen) { show(screen, now); },
      [&](const wire::Receipt& receipt) { settle(receipt, now); },
      [&](const wire::Goodbye&) { go_offline(now); },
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
                 [&](const Offline&) { go_offline(now); },
                 [&](const Numbered& numbered) { number(numbered); },
                 [](const BadAddress&) {},
             },
             news);
}

void Seat::show(const wire::Screen& screen, Millis now) {
  if (!screen_ || !same_round(screen_->page, screen.page)) round_ = {};
  if (!screen_ || screen_->step != screen.step || screen_->page.index() != screen.page.index()) {
    // A page that nobody here asked for may be a substitute's, who must not find another's answers.
    if (screen_ && !sending_ && screen_->page != screen.page) page_ = {};
    page_.turn_to(screen.page);
    const auto* round = std::get_if<wire::RoundPage>(&screen.page);
    // Saved notes come back as a new step of the same page, which must go on taking clicks.
    const bool saved =
        round_.preferences.saving && round != nullptr && round->phase == wire::Phase::elicitation;
    if (!saved) shown_at_.reset();
    sending_ = false;
    awaited_.reset();
    // The other's talk does not take away a final offer that is about to be confirmed.
    if (round == nullptr || !round_.confirming || !may_end_talk(round->view, round_.confirming->kind))
      round_.confirming.reset();
    // In a negotiation, the next offer is mostly a change of the last.
    if (round != nullptr && !round->view.course) set_draft(round_.thinking, round->view, {});
    // The log takes a turn's advice as seen.
    if (round != nullptr && round->advised && round->view.turn == round->view.side) round_.browsing.tab = 0;
  }
  // The result takes the question's place within the step.
  if (screen_ && asks_for_rating(screen_->page) && !asks_for_rating(screen.page)) shown_at_.reset();
  screen_ = screen;
  std::erase_if(screen_->notices,
                [&](const wire::Notice& notice) { return dismissed_.contains(notice.number); });
  received_at_ = now;
  lost_at_.reset();
}

void Seat::go_offline(Millis now) {
  online_ = false;
  if (!lost_at_) lost_at_ = now;
}

void Seat::number(const Numbered& numbered) {
  const bool message = !unnumbered_.empty() && unnumbered_.front();
  if (!unnumbered_.empty()) unnumbered_.pop_front();
  if (message) {
    if (round_.chat.outgoing) round_.chat.outgoing->sequence = numbered.sequence;
    return;
  }
  decision_ = numbered.sequence;
  if (screen_ && numbered.step == screen_->step) awaited_ = numbered.sequence;
}

void Seat::settle(const wire::Receipt& receipt, Millis now) {
  if (round_.chat.outgoing && round_.chat.outgoing->sequence == receipt.sequence)
    settle_message(round_.chat, receipt.refusal.empty(), now);
  if (!receipt.refusal.empty() && receipt.sequence == decision_) refused_at_ = now;
  if (receipt.sequence == awaited_) sending_ = false;
}

SeatStatus Seat::status(Millis now) const {
  SeatStatus status{label_, screen_->time_left, online_ && !sending_};
  status.online = online_;
  status.locked = now < settles_at_ || (sending_ && screen_->notices.empty() && !round_.preferences.saving);
  if (const auto* round = std::get_if<wire::RoundPage>(&screen_->page))
    status.negotiation_time_left = round->time_left;
  // Offline, the window cannot know whether the server's clock runs.
  const Millis passed = screen_->paused ? 0 : lost_at_.value_or(now) - received_at_;
  for (std::optional<Millis>* clock : {&status.time_left, &status.negotiation_time_left}) {
    if (*clock) *clock = std::max<Millis>(0, **clock - passed);
  }
  if (refused_at_ && now - *refused_at_ < refusal_shown_for) status.notice = "notice.refused";
  // At the end the server may well have stopped.
  if (!online_ && !std::holds_alternative<wire::EndPage>(screen_->page))
    status.notice = "notice.reconnecting";
  return status;
}

void Seat::queue(const wire::Action& action, Millis now) {
  if (std::holds_alternative<wire::Help>(action)) {
    if (now < help_again_at_) return;
    help_again_at_ = now + settling_time;
  } else if (const auto* dismiss = std::get_if<wire::Dismiss>(&action)) {
    dismissed_.insert(dismiss->notice);
    screen_->notices.erase(screen_->notices.begin());
  } else if (std::holds_alternative<wire::Trace>(action)) {
    if (!online_ && ++offline_traces_ > max_offline_traces) return;
  } else if (says<Emotion>(action) || says<Message>(action)) {
    // It leaves the step as it is, so the draft and the buttons need not wait for its receipt.
    refused_at_.reset();
  } else {
    sending_ = true;
    awaited_.reset();
    refused_at_.reset();
  }
  unsent_.push_back({.step = screen_->step, .action = action, .response_ms = now - shown_at_.value_or(now)});
}

void Seat::trace(const Thinking& before, Millis now) {
  const auto* page = std::get_if<wire::RoundPage>(&screen_->page);
  if (page == nullptr || before == round_.thinking) return;
  const std::vector<wire::Trace> old = traces_of(before, page->view);
  for (const wire::Trace& trace : traces_of(round_.thinking, page->view)) {
    if (std::find(old.begin(), old.end(), trace) == old.end()) queue(trace, now);
  }
}

std::optional<wire::Command> Seat::draw(const Canvas& canvas) {
  if (online_ && canvas.awaits_font()) {
    // Without words, which could not be read yet.
    badge(canvas, canvas.bounds().centre(), 36, Icon::clock, theme::accent, theme::accent_wash);
    canvas.mark("loading", canvas.bounds());
    return std::nullopt;
  }
  const Millis now = canvas.now();
  if (!shown_at_ && !screen_->paused) {
    shown_at_ = now;
    settles_at_ = now + settling_time;
  }
  const int notice = screen_->notices.empty() ? 0 : screen_->notices.front().number;
  if (std::exchange(covered_by_, notice) != notice) settles_at_ = now + settling_time;
  if (now < settles_at_) canvas.redraw_in(settles_at_ - now);
  if (refused_at_ && now - *refused_at_ < refusal_shown_for)
    canvas.redraw_in(*refused_at_ + refusal_shown_for - now);

  const Thinking before = round_.thinking;
  const std::optional<wire::Action> action = screen_panel(canvas, *screen_, status(now), round_, page_);
  trace(before, now);
  if (std::optional<Outgoing>& message = round_.chat.outgoing;
      message && !std::exchange(message->queued, true))
    queue(wire::Say{Message{message->text}}, now);
  if (action) queue(*action, now);
  if (unsent_.empty()) return std::nullopt;
  wire::Command command = std::move(unsent_.front());
  unsent_.pop_front();
  if (!is_aside(command.action)) unnumbered_.push_back(says<Message>(command.action));
  canvas.redraw_in(0);
  return command;
}

}  // namespace ctlab::client
