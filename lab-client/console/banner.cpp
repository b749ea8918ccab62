#include <algorithm>

#include "game/phrases.hpp"
#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {
namespace {

struct Headline {
  std::string name;
  Icon icon = Icon::clock;
  Tone tone;
  std::string title;
  std::string hint;  ///< Without one, a bar shows the progress.
};

Headline headline_of(const Controls& controls) {
  const wire::Overview& overview = controls.overview();
  const std::string played =
      std::to_string(overview.rounds_ended) + " of " + counted(overview.rounds_planned, "round") + " played";
  if (!controls.online && overview.state != RoomState::complete) {
    return {"offline", Icon::attention, tone::danger, "No connection to the server",
            controls.awaited
                ? "Trying again. Your last order will be delivered as soon as it answers."
                : "Trying again; what you see is out of date. If the server has stopped, start it "
                  "with the same command, and the session resumes."};
  }
  if (!overview.fault.empty()) {
    return {"fault", Icon::attention, tone::danger, "The session file cannot be written, so play has stopped",
            capitalised(overview.fault) +
                ". Nothing confirmed is lost. Free some space on the server's disk, "
                "and play goes on by itself."};
  }
  switch (overview.state) {
    case RoomState::lobby:
      return {"lobby", Icon::clock, tone::calm,
              "Not started: " + std::to_string(overview.seats_ready) + " of " +
                  std::to_string(overview.seats_wanted) + " participants are ready",
              capitalised(overview.start_note)};
    case RoomState::running:
      return {"running", Icon::arrow, tone::calm, "Running: " + played};
    case RoomState::paused:
      return {"paused", Icon::pause, tone::caution, "Paused: " + played,
              "Every clock stands still, and every screen is hidden."};
    case RoomState::complete:
      break;
  }
  return {"complete", Icon::tick, tone::good, "Complete: " + played,
          controls.online
              ? "Pay by seat. ctlab payments writes the receipts, and ctlab export the data."
              : "The server has stopped. ctlab payments writes the receipts, and ctlab export the data."};
}

void room_orders(const Canvas& canvas, Box& box, Controls& controls) {
  const RoomState state = controls.overview().state;
  const bool can = controls.online;
  const auto main_button = [&](const char* name, const char* label, Tone tone) {
    return tool(canvas, box.cut_right(116, 16).centred(116, 44), {name, label, can, tone, true});
  };
  if (state == RoomState::lobby && main_button("room.start", "Start", tone::calm))
    controls.ask(OrderKind::start);
  if (state == RoomState::running && main_button("room.pause", "Pause", tone::calm))
    controls.given = wire::Order{.kind = OrderKind::pause};
  if (state == RoomState::paused && main_button("room.resume", "Resume", tone::caution))
    controls.given = wire::Order{.kind = OrderKind::resume};

  const auto ask = [&](OrderKind kind, const char* label) {
    if (tool(canvas, box.cut_right(92, 8).centred(92, 36), {"room." + name_of(kind), label, can}))
      controls.ask(kind);
  };
  if (state == RoomState::running || state == RoomState::paused) {
    ask(OrderKind::move_on, "Move on");
    ask(OrderKind::add_time, "Add time");
  }
  ask(OrderKind::message, "Message");
  box.cut_right(8);
}

}  // namespace

void banner_panel(const Canvas& canvas, Box box, Controls& controls) {
  const Headline headline = headline_of(controls);
  const bool alarm = headline.tone.ink == tone::danger.ink;
  Box inside = card(canvas, box).inset(0, -6);
  canvas.mark("state." + headline.name, box);
  if (alarm) {
    canvas.fill(box, headline.tone.ink, theme::card_radius);
  } else if (headline.tone.ink != tone::calm.ink) {
    canvas.fill(box, headline.tone.wash, theme::card_radius);
    canvas.outline(box, mix(headline.tone.ink, theme::white, 0.5F), theme::card_radius);
  }
  badge(canvas, inside.cut_left(40, 14).centre(), 20, headline.icon, alarm ? headline.tone.ink : theme::white,
        alarm ? theme::white : headline.tone.ink);
  if (!alarm && controls.online) room_orders(canvas, inside, controls);

  const float hint_height =
      std::clamp(canvas.height_of(headline.hint, Font::small, inside.width), 19.F, inside.height - 26);
  inside = inside.centred(inside.width, 26 + hint_height);
  canvas.text(inside.cut_top(26), headline.title, {Font::heading, alarm ? theme::white : theme::text});
  if (!headline.hint.empty()) {
    canvas.paragraph(inside, headline.hint, {Font::small, alarm ? theme::white : theme::muted});
    return;
  }
  const wire::Overview& overview = controls.overview();
  Box bar = inside.centred(inside.width, 8);
  canvas.fill(bar, theme::line, 4);
  bar.width *=
      std::min(1.F, static_cast<float>(overview.rounds_ended) / std::max(1, overview.rounds_planned));
  if (bar.width > 0) canvas.fill({bar.x, bar.y, std::max(bar.width, 8.F), 8}, theme::accent, 4);
}

}  // namespace ctlab::client::console
