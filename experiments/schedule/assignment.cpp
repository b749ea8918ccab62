#include "experiments/schedule/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/schedule/seat_labels.hpp"
#include "game/error.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

using Labels = std::vector<std::string>;

/// Sorting first undoes the order of arrival.
Labels draw_lots(Labels labels, Seed session_seed) {
  std::sort(labels.begin(), labels.end());
  if (!labels.empty() && labels.front().empty()) throw InputError("a seat has no label");
  if (const auto twice = std::adjacent_find(labels.begin(), labels.end()); twice != labels.end()) {
    throw InputError(fmt::format("two seats are labelled \"{}\"; rename one", *twice));
  }
  Random(derive(session_seed, "assignment")).shuffle(labels);
  return labels;
}

void insist_on_enough(const Study& study, const Labels& labels, int least) {
  if (std::ssize(labels) >= least) return;
  throw InputError(fmt::format("the study needs {}{} participant{} and has {}; wait for {} more",
                               least < study.open_seats() ? "at least " : "", least, least == 1 ? "" : "s",
                               labels.size(), least - std::ssize(labels)));
}

std::string take_label(Labels& labels) {
  std::string label = std::move(labels.back());
  labels.pop_back();
  return label;
}

/// Each zone's condition. Zones of like size are drawn together, one to each condition, to keep them even.
std::vector<int> draw_zones(const std::vector<Labels>& zones, int conditions, Seed seed) {
  Random random(seed);
  std::vector<int> by_size = random.permutation(static_cast<int>(zones.size()));
  std::ranges::stable_sort(by_size, std::greater{}, [&](int zone) { return zones[zone].size(); });
  std::vector<int> drawn(zones.size());
  std::vector<int> turn;
  for (int rank = 0; rank < std::ssize(zones); ++rank) {
    if (rank % conditions == 0) turn = random.permutation(conditions);
    drawn[by_size[rank]] = turn[rank % conditions];
  }
  return drawn;
}

Seating seat_by_zone(const Study& study, const Labels& lots, int least, Seed seed) {
  using Unzoned = Assignment::Unzoned;
  const Assignment& assignment = study.assignment;
  const int conditions = static_cast<int>(study.conditions.size());
  Seating seating{.labels = std::vector<Labels>(conditions)};
  std::vector<std::optional<int>> homes;
  std::vector<Labels> zones(assignment.zones.size());
  Labels floating;
  for (const std::string& label : lots) {
    if (const auto zone = homes.emplace_back(zone_of(assignment, label))) {
      zones[*zone].push_back(label);
    } else {
      (assignment.unzoned == Unzoned::anywhere || is_bot_label(label) ? floating : seating.unzoned)
          .push_back(label);
    }
  }
  if (assignment.unzoned == Unzoned::refuse && !seating.unzoned.empty()) {
    throw InputError(fmt::format("no zone of the study has the seat{} {}; join again under a label of a zone",
                                 seating.unzoned.size() == 1 ? "" : "s", some_labels(seating.unzoned)));
  }

  const std::vector<int> drawn = draw_zones(zones, conditions, seed);
  for (std::size_t i = 0; i < lots.size(); ++i) {
    if (homes[i]) seating.labels[drawn[*homes[i]]].push_back(lots[i]);
  }
  const auto emptiest = [&] { return std::ranges::min_element(seating.labels, {}, &Labels::size); };
  for (std::string& label : floating) emptiest()->push_back(std::move(label));

  const int each = std::min(static_cast<int>(emptiest()->size()), most_playing(study) / conditions);
  if (each * conditions < least) {
    Labels short_zones;
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
      if (drawn[zone] == emptiest() - seating.labels.begin()) short_zones.push_back(assignment.zones[zone]);
    }
    throw InputError(
        fmt::format("each condition needs at least {} participants, and that of zone {} has {}; "
                    "seat more there",
                    (least + conditions - 1) / conditions, some_labels(short_zones), each));
  }
  seating.layout = layout_for(study, each * conditions);
  for (int cohort = 0; cohort < conditions; ++cohort) {
    seating.labels[cohort].resize(seating.layout.cohorts[cohort].people());
    // Or the seats in no zone, which came last, would share a group.
    Random(derive(seed, cohort)).shuffle(seating.labels[cohort]);
  }
  return seating;
}

/// Bots take the places whose seats are absent, so that the schedule can be rehearsed.
void fill_by_label(std::vector<Slot>& slots, const Labels& lots) {
  std::map<std::string, std::string> present;
  for (const std::string& label : lots) present.emplace(seat_key(label), label);
  std::vector<Slot*> empty;
  for (Slot& slot : slots) {
    if (slot.label.empty()) continue;
    if (auto found = present.extract(seat_key(slot.label))) {
      slot.label = std::move(found.mapped());
    } else {
      empty.push_back(&slot);
    }
  }
  Labels bots;
  for (const std::string& label : lots) {
    if (is_bot_label(label) && present.erase(seat_key(label)) != 0) bots.push_back(label);
  }
  if (bots.size() < empty.size()) {
    Labels absent;
    for (const Slot* slot : empty) absent.push_back(slot->label);
    throw InputError(fmt::format("the schedule needs the seat{} {}; wait for them",
                                 absent.size() == 1 ? "" : "s", some_labels(absent)));
  }
  for (Slot* slot : empty) slot->label = take_label(bots);
}

}  // namespace

Seating assign_seats(const Study& study, Labels labels, Seed session_seed) {
  for (const Condition& condition : study.conditions) {
    if (const auto obstacle = matching_obstacle(study, condition)) throw InputError(*obstacle);
  }
  labels = draw_lots(std::move(labels), session_seed);
  const int least = least_present(study);
  insist_on_enough(study, labels, least);
  if (study.assignment.by == Assignment::By::zone)
    return seat_by_zone(study, labels, least, derive(session_seed, "zones"));

  Seating seating{.layout = layout_for(study, static_cast<int>(labels.size()))};
  for (const Cohort& cohort : seating.layout.cohorts) {
    seating.labels.emplace_back(labels.end() - cohort.people(), labels.end());
    labels.resize(labels.size() - cohort.people());
  }
  return seating;
}

std::vector<Slot> fill_written_places(const Study& study, Labels labels, Seed session_seed) {
  labels = draw_lots(std::move(labels), session_seed);
  std::vector<Slot> slots = study.written.value().places->slots;
  if (study.assignment.by == Assignment::By::label) {
    fill_by_label(slots, labels);
    return slots;
  }
  insist_on_enough(study, labels, study.open_seats());
  for (Slot& slot : slots) {
    if (!slot.label.empty()) slot.label = take_label(labels);
  }
  return slots;
}

}  // namespace ctlab
