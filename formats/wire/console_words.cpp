#include "formats/wire/console_words.hpp"

#include <algorithm>

namespace ctlab::wire {

bool is_done(const SeatRow& row) {
  using Doing = SeatRow::Doing;
  return row.doing == Doing::finished || row.doing == Doing::declined || row.doing == Doing::extra ||
         row.doing == Doing::dropped;
}

std::vector<Alert> alerts_of(const Overview& overview) {
  std::map<int, int> group_sizes;
  for (const SeatRow& row : overview.seats) group_sizes[row.group] += is_done(row) ? 0 : 1;
  const bool lobby = overview.state == Overview::State::lobby;
  std::vector<Alert> alerts;
  alerts.reserve(overview.seats.size());
  for (const SeatRow& row : overview.seats) {
    const bool many_wait = row.holding_up > std::max(1, group_sizes[row.group] / 2);
    alerts.push_back({.help = row.help,
                      .offline = !row.online && !is_done(row) && (lobby || row.group > 0),
                      .holding_up = many_wait || (row.holding_up > 0 && row.time_there >= Alert::long_wait)});
  }
  return alerts;
}

std::string describe(const Order& order) {
  using Kind = Order::Kind;
  const std::string whom = !order.seat.empty()       ? order.seat
                           : order.condition.empty() ? "everybody"
                                                     : "condition " + order.condition;
  switch (order.kind) {
    case Kind::start:
      return "Started the session";
    case Kind::pause:
      return "Paused the session";
    case Kind::resume:
      return "Resumed the session";
    case Kind::add_time:
      return "Added " + std::to_string(order.seconds) + " s for " + whom;
    case Kind::move_on:
      return "Moved " + whom + " on";
    case Kind::move:
      return "Moved " + whom + " to " + order.other;
    case Kind::drop:
      return "Dropped " + whom;
    case Kind::substitute:
      return "Seated a substitute for " + whom + (order.other.empty() ? "" : " at " + order.other);
    case Kind::message:
      return "Told " + whom + ": " + order.text;
    case Kind::helped:
      return "Helped " + whom;
    case Kind::adjust:
      return "Adjusted the pay of " + whom + " by " + order.amount + ": " + order.text;
    case Kind::withdraw:
      return "Recorded that " + whom + " withdrew consent";
    case Kind::end:
      break;
  }
  return order.questionnaire ? "Ended play early, keeping the questionnaire" : "Ended the session early";
}

std::string format_duration(Millis time) {
  const Millis seconds = std::max<Millis>(time, 0) / 1000;
  const auto part = [](Millis count) { return (count < 10 ? ":0" : ":") + std::to_string(count); };
  if (seconds < 3600) return std::to_string(seconds / 60) + part(seconds % 60);
  return std::to_string(seconds / 3600) + part(seconds / 60 % 60) + part(seconds % 60);
}

}  // namespace ctlab::wire
