// A headless Chromium, spoken to in the DevTools protocol.
#pragma once

#include <cstdio>
#include <memory>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace ctlab::browser {

using Json = nlohmann::json;

/// The one name that the browser can resolve, to loopback. Pages at 127.0.0.1 count as secure and get
/// functions that a lab's plain http:// address does not.
inline const std::string lab_host = "lab.test";

class Chromium {
 public:
  /// With a profile of its own, and `flags` beyond the usual ones.
  explicit Chromium(const std::vector<std::string>& flags = {});
  ~Chromium();

  /// The result of a command, which goes to the browser itself if `session` is empty. Throws if it fails.
  Json call(const std::string& session, const std::string& method, const Json& parameters = Json::object());
  /// The parameters of that session's events of one kind, up to the latest call.
  [[nodiscard]] std::vector<Json> events(const std::string& session, const std::string& method) const;

 private:
  using Pipe = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  Json receive();

  testing::Scratch folder_;
  Pipe commands_;
  Pipe replies_;
  testing::Process process_;
  std::string unread_;
  std::vector<Json> events_;
  int calls_ = 0;
};

}  // namespace ctlab::browser
