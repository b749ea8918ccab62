#include "formats/wire/payment.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/error.hpp"

namespace ctlab {

std::string Currency::number(Money amount) const {
  std::string digits = std::to_string(std::abs(amount));
  if (decimals > 0) {
    digits.insert(0, std::max(0, decimals + 1 - static_cast<int>(digits.size())), '0');
    digits.insert(digits.size() - decimals, ".");
  }
  return amount < 0 ? "-" + digits : digits;
}

Money Currency::parse(const std::string& typed) const {
  const std::size_t start = typed.starts_with('-') || typed.starts_with('+') ? 1 : 0;
  const std::size_t mark = std::min(typed.find_first_of(".,"), typed.size());
  const std::size_t places = typed.size() - std::min(mark + 1, typed.size());
  std::string digits = typed.substr(start, mark - start) + typed.substr(typed.size() - places);
  if (digits.empty() || digits.size() > 12 || digits.find_first_not_of("0123456789") != std::string::npos ||
      static_cast<int>(places) > decimals) {
    throw InputError('"' + typed + "\" is not an amount such as " + number(250) + " or " + number(-100));
  }
  digits.append(decimals - places, '0');
  return typed.starts_with('-') ? -std::stoll(digits) : std::stoll(digits);
}

}  // namespace ctlab
