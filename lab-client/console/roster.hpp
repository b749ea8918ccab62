// The latest overview, and which of its seats are listed, in which order, and selected.
#pragma once

#include "formats/wire/console_words.hpp"

namespace ctlab::client::console {

enum class Filter { all, playing, spare, help, offline, holding_up };
constexpr auto names(Filter /*unused*/) {
  return words("all", "playing", "spare", "help", "offline", "holding-up");
}

enum class Column { status, seat, id, condition, screen, there, left, points, pay };
constexpr auto names(Column /*unused*/) {
  return words("status", "seat", "id", "condition", "screen", "there", "left", "points", "pay");
}

struct Listing {
  Filter filter = Filter::all;
  std::string search;  ///< Part of a label, id, condition or screen, in any case.
  Column column = Column::status;
  bool reversed = false;
  bool operator==(const Listing&) const = default;
};

/// It sorts when the overview or the listing changes, so a frame costs only its visible rows.
class Roster {
 public:
  void update(wire::Overview overview);
  void list(const Listing& listing);

  [[nodiscard]] const wire::Overview& overview() const { return overview_; }
  [[nodiscard]] const Listing& listing() const { return listing_; }
  /// Indices into the overview's seats.
  [[nodiscard]] const std::vector<int>& listed() const { return listed_; }
  [[nodiscard]] const wire::Alert& alert(int seat) const { return alerts_.at(seat); }
  [[nodiscard]] int count(Filter filter) const { return counts_.at(static_cast<std::size_t>(filter)); }

  /// The selection follows the person through the start, and to another PC.
  void select(int seat);
  [[nodiscard]] const wire::SeatRow* selected() const;
  /// What the server takes to mean the selected person and nobody else; empty if nothing does.
  [[nodiscard]] const std::string& selected_name() const { return selected_name_; }

 private:
  [[nodiscard]] bool passes(int seat, Filter filter) const;
  void sort();

  wire::Overview overview_;
  std::vector<wire::Alert> alerts_;
  std::array<int, names(Filter{}).size()> counts_{};
  Listing listing_;
  std::vector<int> listed_;
  std::optional<int> selected_;
  std::string selected_name_;
};

/// Somebody else could be seated at this PC now.
[[nodiscard]] bool is_free(const wire::SeatRow& row);

}  // namespace ctlab::client::console
