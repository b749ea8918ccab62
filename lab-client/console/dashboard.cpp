#include "lab-client/console/dashboard.hpp"

#include <algorithm>
#include <utility>

#include "game/overloaded.hpp"
#include "game/phrases.hpp"
#include "lab-client/console/forfeits.hpp"
#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {
namespace {

void tabbed_card(const Canvas& canvas, Box box, Controls& controls) {
  Box inside = card(canvas, box);
  Box bar = inside.cut_top(34, 8);
  if (const auto tab = segments(canvas, bar.cut_left(210, 24),
                                {{"tab.seats", "Seats"}, {"tab.charts", "Charts"}, {"tab.log", "Log"}},
                                static_cast<int>(controls.tab))) {
    controls.tab = static_cast<Tab>(*tab);
  }
  switch (controls.tab) {
    case Tab::seats:
      if (!controls.overview().seats.empty())
        filters_panel(canvas, bar.cut_right(std::min(bar.width, 480.F)), controls);
      return seats_panel(canvas, inside, controls);
    case Tab::charts:
      return charts_panel(canvas, inside, controls.overview());
    case Tab::log:
      return log_panel(canvas, inside.inset(0, 4), "log.full", controls.overview());
  }
}

}  // namespace

void Dashboard::hear(const News& news, Millis now) {
  if (std::holds_alternative<Offline>(news)) controls_.online = false;
  const auto* message = std::get_if<wire::ServerMessage>(&news);
  if (message == nullptr) return;
  std::visit(Overloaded{[&](const wire::Welcome& /*welcome*/) { watched_ = ""; },
                        [&](const wire::Overview& overview) {
                          // Another console may have turned Pause into Resume.
                          if (ready_ && overview.state != controls_.overview().state)
                            settled_at_ = now + settling_time;
                          controls_.roster.update(overview);
                          ready_ = controls_.online = true;
                        },
                        [&](const wire::Mirror& mirror) {
                          // One of the seat that was selected before may still be on its way.
                          const wire::SeatRow* row = controls_.roster.selected();
                          if (row != nullptr && row->label == mirror.seat) controls_.mirror.hear(news, now);
                        },
                        [&](const wire::Receipt& receipt) { settle(receipt); }, [](const auto& /*other*/) {}},
             *message);
}

void Dashboard::settle(const wire::Receipt& receipt) {
  // One order is awaited at a time, so the receipt is that one's.
  controls_.awaited.reset();
  std::optional<Dialog>& dialog = controls_.dialog;
  if (!dialog || !dialog->sent) {
    controls_.refusal = receipt.refusal;
  } else if (receipt.refusal.empty()) {
    dialog.reset();
  } else {
    dialog->sent = false;
    dialog->refusal = receipt.refusal;
  }
}

void Dashboard::draw_panels(const Canvas& canvas) {
  const Box all = canvas.bounds();
  Box box = all.centred(std::min(all.width - 2 * theme::padding, 1500.F), all.height);
  box.cut_bottom(theme::gap);
  title_panel(canvas, box.cut_top(48), controls_);
  banner_panel(canvas, box.cut_top(76, theme::gap), controls_);
  Box right = box.cut_right(std::min(box.width * 0.325F, 420.F), theme::gap);
  alerts_panel(canvas, box.cut_top(46, theme::gap), controls_);
  if (const std::string forfeits = forfeits_in_words(controls_.overview()); !forfeits.empty())
    forfeits_panel(canvas, box.cut_top(40, theme::gap), forfeits, controls_);
  tabbed_card(canvas, box, controls_);
  person_panel(canvas, right.cut_top(person_panel_height(right.width), theme::gap), controls_);
  Box log = card(canvas, right);
  canvas.text(log.cut_top(20, 4), "Log", {Font::small_strong});
  log_panel(canvas, log, "log.latest", controls_.overview());
}

std::vector<wire::ClientMessage> Dashboard::draw(const Canvas& canvas) {
  controls_.enlarged &= controls_.roster.selected() != nullptr;
  const bool had_dialog = controls_.dialog.has_value();
  const bool refused = !controls_.refusal.empty();
  const bool enlarged = controls_.enlarged;
  draw_panels(had_dialog || refused || enlarged ? canvas.read_only() : canvas);
  if (refused) {
    refusal_panel(canvas, controls_);
  } else if (had_dialog) {
    dialog_panel(canvas, controls_);
  } else if (enlarged) {
    enlarged_mirror_panel(canvas, controls_);
  }

  std::vector<wire::ClientMessage> messages;
  if (controls_.dialog && !had_dialog) settled_at_ = canvas.now() + settling_time;
  const std::optional<wire::Order> order = std::exchange(controls_.given, std::nullopt);
  if (order && controls_.can_order() && canvas.now() >= settled_at_) {
    messages.emplace_back(*order);
    controls_.awaited = order;
    if (controls_.dialog) controls_.dialog->sent = true;
  }
  if (const std::string& name = controls_.roster.selected_name(); name != watched_) {
    messages.emplace_back(wire::Watch{name});
    watched_ = name;
    controls_.mirror = {};
    canvas.redraw_in(0);
  }
  return messages;
}

std::string Dashboard::title() const {
  const int calls = controls_.roster.count(Filter::help);
  if (!controls_.overview().fault.empty()) return "DISK FAULT · ctlab console";
  return (calls > 0 ? counted(calls, "call for help", "calls for help") + " · " : "") + "ctlab console";
}

}  // namespace ctlab::client::console
