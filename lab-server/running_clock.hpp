// The session's running time. It stands still while the session cannot go on, so that counts against nobody.
#pragma once

#include <optional>

#include "formats/wire/screen.hpp"

namespace ctlab {

class RunningClock {
 public:
  /// It starts stopped.
  explicit RunningClock(Millis elapsed) : elapsed_(elapsed) {}

  [[nodiscard]] Millis read(Millis machine_time) const {
    return elapsed_ + (since_ ? machine_time - *since_ : 0);
  }

  void set_running(bool running, Millis machine_time) {
    elapsed_ = read(machine_time);
    since_ = running ? std::optional(machine_time) : std::nullopt;
  }

 private:
  Millis elapsed_;
  std::optional<Millis> since_;
};

}  // namespace ctlab
