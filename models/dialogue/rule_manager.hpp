// The manager that needs no corpus.
#pragma once

#include "game/seed.hpp"
#include "models/dialogue/choices.hpp"

namespace ctlab::dialogue {

/// Each from 0 to 1.
struct Temper {
  double firmness = 0.5;
  double talkativeness = 0.5;
};

[[nodiscard]] Temper temper_of(Seed seed);

/// Above 0 for every open choice and for no other. They need not sum to 1.
[[nodiscard]] ByChoice<double> rule_weights(const Position& at, const Choices& choices, const Temper& temper);

}  // namespace ctlab::dialogue
