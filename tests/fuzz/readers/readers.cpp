#include "tests/fuzz/readers/readers.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "game/error.hpp"

namespace ctlab::testing {

std::vector<Reader> all_readers() {
  std::vector<Reader> readers = message_readers();
  std::ranges::move(file_readers(), std::back_inserter(readers));
  return readers;
}

bool accepts(const Reader& reader, std::string_view input) {
  try {
    reader.read(input);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string_view take_part(std::string_view& input, char separator) {
  const std::string_view part = input.substr(0, input.find(separator));
  input.remove_prefix(std::min(input.size(), part.size() + 1));
  return part;
}

void insist(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken: " + promise);
}

}  // namespace ctlab::testing
