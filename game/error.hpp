#pragma once

#include <stdexcept>

namespace ctlab {

/// Input that its author can correct. The message names the place, the cause and, where there is one, the
/// cure.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ctlab
