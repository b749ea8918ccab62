#include "lab-client/connection/address.hpp"

#include <algorithm>

#include "game/error.hpp"

namespace ctlab {

Address parse_address(const std::string& url) {
  const auto refuse = [&] {
    return InputError('"' + url + "\" is not an address such as ws://192.168.0.2:8080");
  };
  std::string rest = url;
  if (const std::size_t end = url.find("://"); end != std::string::npos) {
    if (url.substr(0, end) != "ws" && url.substr(0, end) != "http") throw refuse();
    rest = url.substr(end + 3);
  }
  const std::size_t slash = std::min(rest.find('/'), rest.size());
  Address address{.host = rest.substr(0, slash), .port = "80", .authority = rest.substr(0, slash)};
  address.path = slash < rest.size() ? rest.substr(slash) : "/";
  // An IPv6 host stands in brackets, and has colons of its own.
  if (const std::size_t colon = address.host.find_last_of(":]");
      colon != std::string::npos && address.host[colon] == ':') {
    address.port = address.host.substr(colon + 1);
    address.host.erase(colon);
  }
  if (address.host.size() > 2 && address.host.front() == '[') {
    address.host = address.host.substr(1, address.host.size() - 2);
  }
  const bool numeric = !address.port.empty() && address.port.size() <= 5 &&
                       address.port.find_first_not_of("0123456789") == std::string::npos;
  if (address.host.empty() || url.find(' ') != std::string::npos || !numeric ||
      std::stoi(address.port) > 65535) {
    throw refuse();
  }
  return address;
}

}  // namespace ctlab
