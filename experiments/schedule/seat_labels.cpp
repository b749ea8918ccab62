#include "experiments/schedule/seat_labels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/study/spelling.hpp"
#include "formats/files/csv.hpp"

namespace ctlab {

namespace {

constexpr auto label_digits = "0123456789";

}  // namespace

std::string seat_key(std::string_view label) {
  std::string key = lower_case(csv_trim(label));
  const std::size_t number = key.find_last_not_of(label_digits) + 1;
  while (number + 1 < key.size() && key[number] == '0') key.erase(number, 1);
  return key;
}

bool is_bot_label(std::string_view label) {
  return label.starts_with("bot-") && label.size() > 4 && label.find_last_not_of(label_digits) == 3;
}

std::optional<int> zone_of(const Assignment& assignment, std::string_view label) {
  const auto& seats = assignment.zone_seats;
  if (const auto named = seats.find(seat_key(label)); named != seats.end()) return named->second;
  if (is_bot_label(label)) return std::nullopt;
  const std::string lower = lower_case(csv_trim(label));
  for (std::size_t size = 0; size <= lower.size(); ++size) {
    if (const auto start = seats.find(lower.substr(0, size) + "*"); start != seats.end())
      return start->second;
  }
  return std::nullopt;
}

std::string some_labels(std::vector<std::string> labels) {
  constexpr std::size_t shown = 5;
  std::ranges::sort(labels);
  const std::string more = labels.size() > shown ? fmt::format(" and {} more", labels.size() - shown) : "";
  labels.resize(std::min(labels.size(), shown));
  return fmt::format("\"{}\"{}", fmt::join(labels, "\", \""), more);
}

}  // namespace ctlab
