// A server's address, as people type it.
#pragma once

#include <string>

namespace ctlab {

struct Address {
  std::string host;
  std::string port;
  std::string authority;  ///< Host and port as written.
  std::string path;
};

/// Takes ws://host:port/path; the scheme may also be http:// or left out. Throws InputError for anything
/// else.
[[nodiscard]] Address parse_address(const std::string& url);

}  // namespace ctlab
