#include <random>

#include "lab-client/connection/network.hpp"

namespace ctlab {

std::string random_token() {
  std::random_device system;
  std::string token;
  while (token.size() < 32) token += "0123456789abcdef"[system() % 16];
  return token;
}

}  // namespace ctlab
