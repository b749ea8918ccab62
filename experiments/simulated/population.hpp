// How simulated participants behave, and how much they differ, as read from a file that users edit.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "game/view.hpp"

namespace ctlab {

/// A trait that is normal across participants.
struct Trait {
  double mean = 0;
  double sd = 0;
};

/// With p and r an exchange's benefits: a responder accepts with chance logistic(willingness + sensitivity
/// r), and a proposer chooses by softmax of precision * P(accept) * (p + kindness r).
struct Population {
  Trait precision;
  Trait kindness;
  Trait willingness;
  Trait sensitivity;
};

/// One for each ViewKind.
using Populations = std::array<Population, 3>;

/// Throws InputError, naming `file_name` and the line.
[[nodiscard]] Populations parse_populations(std::string_view toml, const std::string& file_name);

/// Those of the published study's folder.
[[nodiscard]] const Populations& default_populations();

}  // namespace ctlab
