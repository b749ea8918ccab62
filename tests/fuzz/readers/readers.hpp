// Every reader of outside input that we wrote, in the one form that the fuzzer and the tests share.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ctlab::testing {

struct Reader {
  std::string name;
  /// May throw InputError. Any other exception is a bug, as is a crash.
  std::function<void(std::string_view)> read;
  /// Inputs that `read` accepts.
  std::function<std::vector<std::string>()> seeds;
};

std::vector<Reader> message_readers();
std::vector<Reader> file_readers();
std::vector<Reader> all_readers();

/// Whether the reader accepted the input.
bool accepts(const Reader& reader, std::string_view input);

/// Removes the first part from `input`, with the separator.
std::string_view take_part(std::string_view& input, char separator);

/// Throws std::logic_error.
void insist(bool holds, const std::string& promise);

}  // namespace ctlab::testing
