// What `ctlab serve` says first: where the session stands, and how people get to it.
#pragma once

#include "experiments/store/session_file.hpp"
#include "lab-server/serve.hpp"

namespace ctlab {

struct Opening {
  int port = 0;
  std::string secret;
  std::filesystem::path backup;
  bool resumed = false;
  bool has_browser_client = false;
};

[[nodiscard]] std::string banner(const StoredSession& stored, const ServeOptions& options,
                                 const Opening& opening);

}  // namespace ctlab
