#include "experiments/study/study_zones.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/schedule/seat_labels.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/files/csv.hpp"

namespace ctlab {

namespace {

constexpr int max_zone_seats = 2 * Study::max_seats;
constexpr std::size_t max_seat_digits = 6;
constexpr auto ways_to_name_seats =
    R"(a label such as "pc7", a range such as "pc1..pc16", or a start such as "pc*")";

struct NumberedSeat {
  std::string stem;
  std::string digits;
};

NumberedSeat split_off_number(std::string_view text) {
  const std::string label = lower_case(csv_trim(text));
  const std::size_t number = label.find_last_not_of("0123456789") + 1;
  return {label.substr(0, number), label.substr(number)};
}

/// The labels, or the one start, that an entry stands for.
std::vector<std::string> seats_named(const TomlTable& zones, const std::string& zone,
                                     const std::string& entry) {
  const std::string text = lower_case(csv_trim(entry));
  const auto refuse = [&](std::string_view cause) {
    zones.fail(zone, fmt::format(R"("{}" {}; write {})", entry, cause, ways_to_name_seats));
  };
  const std::size_t dots = text.find("..");
  const std::size_t star = text.find('*');
  if (text.empty()) refuse("names no seat");
  if (text.find(',') != std::string::npos)
    refuse("has a comma, but each entry of a list needs its own quotes");
  if (star != std::string::npos && (star + 1 != text.size() || dots != std::string::npos))
    refuse("has a * that does not end a label's start");
  if (dots == std::string::npos) return {text};

  const NumberedSeat first = split_off_number(text.substr(0, dots));
  const NumberedSeat last = split_off_number(text.substr(dots + 2));
  const auto usable = [](const std::string& digits) {
    return !digits.empty() && digits.size() <= max_seat_digits;
  };
  if (!usable(first.digits) || !usable(last.digits) || (!last.stem.empty() && last.stem != first.stem))
    refuse("has ends that are not the same word with two numbers");
  const int from = std::stoi(first.digits);
  const int count = std::stoi(last.digits) - from + 1;
  if (count < 1) refuse("runs backwards");
  if (count > max_zone_seats) refuse(fmt::format("has more seats than the limit of {}", max_zone_seats));
  std::vector<std::string> labels(count);
  for (int i = 0; i < count; ++i)
    labels[i] = fmt::format("{}{:0{}}", first.stem, from + i, first.digits.size());
  return labels;
}

/// Every label and start, as written, with its zone.
std::vector<std::pair<std::string, int>> list_zone_seats(const TomlTable& zones,
                                                         const std::vector<std::string>& names) {
  std::vector<std::pair<std::string, int>> seats;
  for (int zone = 0; zone < std::ssize(names); ++zone) {
    for (const std::string& entry :
         zones.texts(names[zone], R"(a list of seats such as ["pc1..pc8", "pc12"])")) {
      for (std::string& seat : seats_named(zones, names[zone], entry))
        seats.emplace_back(std::move(seat), zone);
      if (std::ssize(seats) > max_zone_seats)
        zones.fail(names[zone],
                   fmt::format("the zones have more seats than the limit of {}", max_zone_seats));
    }
  }
  return seats;
}

/// Returns how many seats each zone holds.
std::vector<int> enter_zone_seats(const TomlTable& zones, Assignment& assignment) {
  const auto seats = list_zone_seats(zones, assignment.zones);
  const auto refuse_overlap = [&](const std::string& seat, int zone, int rival) {
    if (zone == rival) return;
    zones.fail(assignment.zones[zone],
               fmt::format(R"("{}" is in the zones "{}" and "{}"; a seat can be in one)", seat,
                           assignment.zones[rival], assignment.zones[zone]));
  };
  std::vector<int> sizes(assignment.zones.size());
  for (const auto& [seat, zone] : seats) {
    const auto [entry, fresh] = assignment.zone_seats.emplace(seat_key(seat), zone);
    refuse_overlap(seat, zone, entry->second);
    if (fresh) sizes[zone] = seat.ends_with('*') ? Study::max_seats : sizes[zone] + 1;
  }
  for (const auto& [seat, zone] : seats) {
    for (std::size_t size = 0; size <= seat.size(); ++size) {
      const auto start = assignment.zone_seats.find(seat.substr(0, size) + "*");
      if (start != assignment.zone_seats.end()) refuse_overlap(seat, zone, start->second);
    }
  }
  return sizes;
}

}  // namespace

void read_zones(const TomlTable& section, Study& study) {
  Assignment& assignment = study.assignment;
  assignment.unzoned = section.choice<Assignment::Unzoned>("unzoned", assignment.unzoned);
  const TomlTable zones = section.table("zones");
  assignment.zones = zones.keys();
  const std::size_t conditions = study.conditions.size();
  if (assignment.zones.empty() || assignment.zones.size() % conditions != 0) {
    section.fail(
        section.has("zones") ? "zones" : "by",
        fmt::format(R"({} conditions need {} zones, or a multiple, and there are {}; give each a line )"
                    R"(such as zones.window = "pc1..pc16")",
                    conditions, conditions, assignment.zones.size()));
  }
  std::vector<int> sizes = enter_zone_seats(zones, assignment);
  if (const auto empty = std::ranges::find(sizes, 0); empty != sizes.end()) {
    const std::string& name = assignment.zones[empty - sizes.begin()];
    zones.fail(name, fmt::format(R"(zone "{}" has no seats; list them, or remove it)", name));
  }
  if (assignment.unzoned == Assignment::Unzoned::anywhere) return;

  // Zones of like size are drawn together, and a condition may get the smallest of every such set.
  std::ranges::sort(sizes);
  std::int64_t fewest = 0;
  for (std::size_t rank = 0; rank < sizes.size(); rank += conditions) fewest += sizes[rank];
  if (const int needed = study.open_seats() / static_cast<int>(conditions); fewest < needed) {
    section.fail("zones",
                 fmt::format("a condition has {} participants, but may draw zones with seats for {}; "
                             "add seats, each {}",
                             needed, fewest, ways_to_name_seats));
  }
}

}  // namespace ctlab
