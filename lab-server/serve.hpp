// Starts or resumes a session, and serves it until told to stop.
#pragma once

#include <optional>
#include <string>

#include "game/seed.hpp"

namespace ctlab {

struct ServeOptions {
  std::string study;
  std::string db;
  std::string listen = "127.0.0.1";
  int port = 8080;
  std::string public_url;    ///< Where a reverse proxy offers the server; empty without one.
  std::string code;          ///< Random if empty.
  std::string secret;        ///< The console's; random if empty.
  std::string backup;        ///< A folder; "backups" beside the session file if empty.
  std::optional<Seed> seed;  ///< Fresh if none.
  bool pilot = false;
  bool auto_start = false;
  bool exit_when_done = false;
};

void serve(const ServeOptions& options);

}  // namespace ctlab
