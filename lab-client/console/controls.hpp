// What the console's panels share: the room as last heard of, and what the experimenter is doing.
#pragma once

#include "lab-client/console/roster.hpp"
#include "lab-client/seat.hpp"

namespace ctlab::client::console {

using OrderKind = wire::Order::Kind;
using RoomState = wire::Overview::State;

/// An order that is being filled in, or confirmed.
struct Dialog {
  wire::Order order;
  std::optional<wire::SeatRow> about;  ///< As it was when the dialog opened; none for the whole room.
  std::string seconds = "60";
  bool place_chosen = false;
  bool focused = false;
  bool sent = false;
  std::string refusal;
};

enum class Tab { seats, charts, log };

struct Controls {
  Roster roster;
  bool online = false;
  Tab tab = Tab::seats;
  bool relisted = false;  ///< The list should scroll back to its top.
  Seat mirror;
  bool enlarged = false;
  std::optional<Dialog> dialog;
  std::optional<wire::Order> given;    ///< In this frame.
  std::optional<wire::Order> awaited;  ///< Sent, and still without its receipt.
  std::string refusal;                 ///< Of an order that has no dialog to show it in.

  [[nodiscard]] const wire::Overview& overview() const { return roster.overview(); }
  [[nodiscard]] bool can_order() const { return online && !awaited; }
  void list(const Listing& listing) {
    roster.list(listing);
    relisted = true;
  }
  /// Opens the dialog for an order to the room, or to the selected seat.
  void ask(OrderKind kind) {
    dialog = Dialog{.order = {.kind = kind, .questionnaire = kind == OrderKind::end}};
  }
  void ask_of_seat(OrderKind kind) {
    dialog = Dialog{.order = {.kind = kind, .seat = roster.selected_name()}, .about = *roster.selected()};
  }
};

}  // namespace ctlab::client::console
