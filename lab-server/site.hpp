// The HTTP side, without sockets: the browser client's files, and who may open a WebSocket.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab-server/limits.hpp"

namespace ctlab {

/// Where participants reach the server through a reverse proxy.
struct PublicUrl {
  std::string origin;  ///< Such as "https://lab.example.org", as a browser writes it.
  std::string prefix;  ///< With a slash at each end.

  /// Throws InputError.
  [[nodiscard]] static PublicUrl parse(const std::string& url);
};

struct Request {
  std::string method;
  std::string target;
  std::string from;  ///< The socket's other end.
  bool from_loopback = false;
  bool upgrade = false;
  std::map<std::string, std::string> headers;  ///< By their names in lower case.

  [[nodiscard]] std::string header(const std::string& name) const;
};

struct Response {
  int status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string_view body;  ///< Lives as long as the site.
};

class Site {
 public:
  /// Reads the folder's files at once, so that no request ever names a path on the disk.
  Site(const std::filesystem::path& folder, std::optional<PublicUrl> public_url);

  [[nodiscard]] bool has_client() const { return files_.contains("index.html"); }
  /// None if the request may become a WebSocket.
  [[nodiscard]] std::optional<Response> answer(const Request& request, Millis now);
  /// The participant's own address, also behind a proxy on this machine.
  [[nodiscard]] std::string address_of(const Request& request) const;

 private:
  struct File {
    std::string bytes;
    std::string tag;
  };

  [[nodiscard]] bool trusts_origin(const Request& request) const;
  [[nodiscard]] Response file_for(const Request& request) const;

  std::map<std::string, File> files_;
  std::optional<PublicUrl> public_url_;
  std::map<std::string, limits::Meter> meters_;
};

/// share/ctlab/web beside the program's bin folder, in a build and in an installation alike.
[[nodiscard]] std::filesystem::path browser_client_folder();

}  // namespace ctlab
