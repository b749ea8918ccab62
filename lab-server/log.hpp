// Where the hub keeps its session: a file, or in tests, memory that fails on request.
#pragma once

#include "experiments/store/session_file.hpp"

namespace ctlab {

class Log {
 public:
  virtual ~Log() = default;

  [[nodiscard]] virtual StoredSession read() const = 0;
  /// All or nothing. Throws if it could not be made durable.
  virtual void append(std::span<const Entry> entries, Millis clock) = 0;
  /// Throws unless there is room to go on for a good while, and not only for one small write.
  virtual void prove_room() = 0;
  /// Called when a period has ended.
  virtual void checkpoint() = 0;
};

}  // namespace ctlab
