// Domains and profiles in the XML of TU Delft's Genius. Every failure is an InputError with the file and
// line.
#pragma once

#include <string_view>

#include "formats/files/file.hpp"
#include "game/domain.hpp"

namespace ctlab {

constexpr std::size_t max_genius_size = 16 * megabyte;
/// The values into which a real-valued issue is cut, both ends included.
constexpr int default_real_grid = 21;

/// With what a profile needs to be matched to it.
struct GeniusDomain {
  struct Detail {
    int index = 0;
    bool real = false;
    std::vector<double> numbers;  ///< Its values, unless the issue is discrete.
  };

  Domain domain;
  std::vector<Detail> details;  ///< By issue.
};

struct GeniusProfile {
  Profile profile;
  std::vector<std::string> warnings;
};

[[nodiscard]] GeniusDomain parse_genius_domain(std::string_view xml, const std::string& file_name,
                                               int real_grid = default_real_grid);

[[nodiscard]] GeniusProfile parse_genius_profile(std::string_view xml, const std::string& file_name,
                                                 const GeniusDomain& domain);

}  // namespace ctlab
