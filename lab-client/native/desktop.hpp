// What differs between desktops. posix/ and windows/ each implement it.
#pragma once

#include <filesystem>
#include <string>

namespace ctlab::client {

enum class Tone { plain, fault };

/// Shows text to whoever started the program: in their terminal, or on Windows in a box if there is none.
void tell_user(const std::string& text, Tone tone);

/// As the system gives it, which may be with a domain.
[[nodiscard]] std::string host_name();

/// On Windows, MinGW would read a plain string's bytes as Latin-1.
[[nodiscard]] inline std::filesystem::path utf8_path(const std::string& text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace ctlab::client
