// A console without a window: each call connects to a running server, does one thing and hangs up.
#pragma once

#include <functional>

#include "formats/wire/console.hpp"

namespace ctlab {

/// Every call throws InputError if the secret is wrong, or the server has not answered for `patience`.
struct Remote {
  std::string url;
  std::string secret;
  Millis patience = 5000;

  [[nodiscard]] wire::Overview overview() const;
  /// Returns once the order is on the server's disk. Throws InputError with the refusal.
  void give(const wire::Order& order) const;
  /// Calls `show` with the seat's screen, and with each change, for as long as it returns true.
  void watch(const std::string& seat, const std::function<bool(const wire::Mirror&)>& show) const;
};

}  // namespace ctlab
