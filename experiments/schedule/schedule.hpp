// Who meets whom, when, in which role and on which game.
#pragma once

#include <string>
#include <vector>

#include "experiments/study/study.hpp"

namespace ctlab {

struct Pairing {
  BySide<int> slots;  ///< Into Schedule::slots.
  int game = 0;       ///< Into Study::games.
  bool operator==(const Pairing&) const = default;
};

/// A member of the group who is in no pair sits the period out.
struct Period {
  int number = 1;  ///< From 1, through all blocks; practice periods are counted apart.
  bool practice = false;
  int condition = 0;  ///< Into Study::conditions.
  std::vector<Pairing> pairs;
  bool operator==(const Period&) const = default;
};

/// People who meet only each other, and move from period to period together.
struct Group {
  std::vector<int> slots;
  std::vector<Period> periods;
  bool operator==(const Group&) const = default;
};

/// A place in the schedule.
struct Slot {
  int group = 0;
  std::string label;  ///< Of the seat that starts in it; empty where the server plays it.
  std::string agent;  ///< Whom the server has play it; empty for a simulated participant.
  bool operator==(const Slot&) const = default;
};

struct Schedule {
  std::vector<Slot> slots;
  std::vector<Group> groups;
  bool operator==(const Schedule&) const = default;
};

/// Draws the schedule for the seats present, whose order does not matter. Labels that get no slot are extras.
/// Throws InputError, with the cause, if the study cannot start with them.
[[nodiscard]] Schedule make_schedule(const Study& study, std::vector<std::string> labels, Seed session_seed);

/// So many labels that fit any design: those of bots.
[[nodiscard]] std::vector<std::string> rehearsal_labels(int count);

}  // namespace ctlab
