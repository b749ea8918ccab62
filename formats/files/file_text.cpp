#include "formats/files/file_text.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "formats/files/file.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr std::size_t largest_held_file = 4096 * megabyte;

std::string_view map_file(const std::filesystem::path& file, std::size_t size) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  void* start = descriptor < 0 ? MAP_FAILED : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  const int cause = errno;
  if (descriptor >= 0) close(descriptor);
  if (start == MAP_FAILED) {
    throw InputError(fmt::format("{}: cannot read it: {}", file.string(), std::strerror(cause)));
  }
  return {static_cast<const char*>(start), size};
}

}  // namespace

std::string to_utf8(std::string_view bytes, const std::string& encoding, const std::string& file_name) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError(fmt::format("there is no encoding \"{}\"; iconv --list names them", encoding));
  }
  std::string text;
  std::array<char, 65536> block;
  char* from = const_cast<char*>(bytes.data());
  std::size_t left = bytes.size();
  for (bool valid = true; valid && left > 0;) {
    char* to = block.data();
    std::size_t room = block.size();
    valid = iconv(converter, &from, &left, &to, &room) != static_cast<std::size_t>(-1) || errno == E2BIG;
    text.append(block.data(), to);
  }
  iconv_close(converter);
  if (left == 0) return text;
  throw InputError(fmt::format("{}:{}: this is not {} text; save the file as \"CSV UTF-8\"", file_name,
                               std::ranges::count(text, '\n') + 1, encoding));
}

FileText::FileText(const std::filesystem::path& file, const std::string& encoding) {
  std::error_code no_size;  // A pipe has none.
  const std::size_t size = std::filesystem::file_size(file, no_size);
  if (!no_size && size > 0 && encoding.empty()) {
    mapped_ = map_file(file, size);
    return;
  }
  held_ = read_file(file, largest_held_file);
  if (!encoding.empty()) held_ = to_utf8(held_, encoding, file.string());
}

FileText::~FileText() {
  if (!mapped_.empty()) munmap(const_cast<char*>(mapped_.data()), mapped_.size());
}

void FileText::release_before(std::size_t position) {
  const std::size_t end = std::min(position, mapped_.size()) / megabyte * megabyte;
  if (end > released_) madvise(const_cast<char*>(mapped_.data()) + released_, end - released_, MADV_DONTNEED);
  released_ = end;
}

}  // namespace ctlab
