#include "lab-client/native/desktop.hpp"

#include <unistd.h>

#include <array>
#include <iostream>
#include <stdexcept>

namespace ctlab::client {

void tell_user(const std::string& text, Tone tone) {
  (tone == Tone::plain ? std::cout : std::cerr) << text << std::flush;
}

std::string host_name() {
  std::array<char, 256> name{};
  if (gethostname(name.data(), name.size() - 1) != 0) {
    throw std::runtime_error("this PC does not give its name; use --label");
  }
  return name.data();
}

}  // namespace ctlab::client
