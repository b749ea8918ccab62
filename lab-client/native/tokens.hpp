// Seats' secrets, kept in the user's state folder so that a restarted client returns to its seat.
#pragma once

#include <boost/interprocess/sync/file_lock.hpp>
#include <string>

namespace ctlab::client {

class Tokens {
 public:
  /// The address plays no part, since a session may move to another server.
  /// Windows that are open together get different tokens, and so different seats. If the folder cannot be
  /// written it warns, and the token lasts as long as the program.
  std::string token(const std::string& code, const std::string& label);

 private:
  std::string claim(const std::string& name);

  std::string name_;
  std::string token_;
  boost::interprocess::file_lock lock_;
};

}  // namespace ctlab::client
