#include "lab-client/console/roster.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <tuple>

namespace ctlab::client::console {
namespace {

using Seats = std::vector<wire::SeatRow>;

bool mentions(const wire::SeatRow& row, const std::string& search) {
  const std::string text =
      row.label + ' ' + row.participant + ' ' + row.condition + ' ' + name_of(row.doing) + ' ' + row.detail;
  const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
  return std::search(text.begin(), text.end(), search.begin(), search.end(), alike) != text.end();
}

/// Rows without a value come last. The numbers that matter most come first.
std::tuple<double, std::string_view> sort_key(const wire::SeatRow& row, const wire::Alert& alert, int place,
                                              Column column) {
  constexpr double last = std::numeric_limits<double>::max();
  switch (column) {
    case Column::status:
      return {alert.rank() + (row.participant.empty() ? 0.5 : 0) + (wire::is_done(row) ? 0.25 : 0), {}};
    case Column::seat:
      return {static_cast<double>(place), {}};
    case Column::id:
      return {row.participant.empty() ? last : row.participant.size(), row.participant};
    case Column::condition:
      return {row.condition.empty() ? last : 0, row.condition};
    case Column::screen:
      return {static_cast<int>(row.doing), row.detail};
    case Column::there:
      return {wire::is_done(row) ? last : -row.time_there, {}};
    case Column::left:
      return {row.time_left ? *row.time_left : last, {}};
    case Column::points:
      return {-row.points, {}};
    case Column::pay:
      break;
  }
  return {row.pay ? -*row.pay : last, {}};
}

/// Whoever sits at a PC shares its label with those who sat there before.
std::optional<int> find_again(const Seats& seats, const wire::SeatRow& person) {
  std::optional<int> found;
  for (int i = 0; i < static_cast<int>(seats.size()); ++i) {
    const bool same = person.participant.empty() ? seats[i].label == person.label
                                                 : seats[i].participant == person.participant;
    if (same && (!found || !seats[*found].online)) found = i;
  }
  return found;
}

/// An id stays with the person, but the server reads a name as a label first.
std::string name_for_server(const Seats& seats, const wire::SeatRow& row) {
  const auto labelled = [&](const std::string& name) {
    return std::count_if(seats.begin(), seats.end(), [&](const auto& other) { return other.label == name; });
  };
  if (!row.participant.empty() && labelled(row.participant) == 0) return row.participant;
  return row.online || labelled(row.label) == 1 ? row.label : "";
}

}  // namespace

bool is_free(const wire::SeatRow& row) {
  return row.online && !row.computer && (row.participant.empty() || wire::is_done(row));
}

void Roster::update(wire::Overview overview) {
  const std::optional<int> again = selected_ ? find_again(overview.seats, *selected()) : std::nullopt;
  overview_ = std::move(overview);
  alerts_ = wire::alerts_of(overview_);
  selected_.reset();
  selected_name_.clear();
  if (again) select(*again);
  counts_ = {};
  for (int seat = 0; seat < static_cast<int>(alerts_.size()); ++seat) {
    for (std::size_t filter = 0; filter < counts_.size(); ++filter)
      counts_[filter] += passes(seat, static_cast<Filter>(filter)) ? 1 : 0;
  }
  sort();
}

void Roster::list(const Listing& listing) {
  listing_ = listing;
  sort();
}

void Roster::select(int seat) {
  selected_ = seat;
  selected_name_ = name_for_server(overview_.seats, overview_.seats.at(seat));
}

const wire::SeatRow* Roster::selected() const { return selected_ ? &overview_.seats[*selected_] : nullptr; }

bool Roster::passes(int seat, Filter filter) const {
  const wire::SeatRow& row = overview_.seats[seat];
  switch (filter) {
    case Filter::playing:
      return !row.participant.empty() && !wire::is_done(row);
    case Filter::spare:
      return row.participant.empty() && overview_.state != wire::Overview::State::lobby;
    case Filter::help:
      return alerts_[seat].help;
    case Filter::offline:
      return alerts_[seat].offline;
    case Filter::holding_up:
      return alerts_[seat].holding_up;
    case Filter::all:
      break;
  }
  return true;
}

void Roster::sort() {
  const Seats& seats = overview_.seats;
  listed_.clear();
  for (int seat = 0; seat < static_cast<int>(seats.size()); ++seat) {
    if (passes(seat, listing_.filter) && mentions(seats[seat], listing_.search)) listed_.push_back(seat);
  }
  const auto key = [&](int seat) { return sort_key(seats[seat], alerts_[seat], seat, listing_.column); };
  std::stable_sort(listed_.begin(), listed_.end(),
                   [&](int a, int b) { return listing_.reversed ? key(b) < key(a) : key(a) < key(b); });
}

}  // namespace ctlab::client::console
