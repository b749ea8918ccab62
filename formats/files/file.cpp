#include "formats/files/file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

#include "game/error.hpp"

namespace ctlab {

namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

InputError file_error(const std::filesystem::path& file, std::string_view verb, std::string_view cause) {
  return InputError(fmt::format("{}: cannot {} it: {}", file.string(), verb, cause));
}

bool is_database(const std::filesystem::path& file) {
  constexpr std::string_view signature = "SQLite format 3";
  std::array<char, signature.size()> start{};
  const OpenFile in(std::fopen(file.c_str(), "rb"));
  return in &&
         std::string_view(start.data(), std::fread(start.data(), 1, start.size(), in.get())) == signature;
}

}  // namespace

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
  const OpenFile in(std::fopen(file.c_str(), "rb"));
  if (!in) throw file_error(file, "read", std::strerror(errno));
  const auto too_large = [&] {
    return file_error(file, "read", fmt::format("it is larger than the limit of {} MB", limit / megabyte));
  };
  std::string bytes;
  std::error_code no_size;  // A pipe has none.
  if (const auto size = std::filesystem::file_size(file, no_size); !no_size) {
    if (size > limit) throw too_large();
    bytes.reserve(size);
  }
  std::array<char, 65536> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), in.get())) {
    bytes.append(block.data(), count);
    if (bytes.size() > limit) throw too_large();
  }
  if (std::ferror(in.get()) != 0) throw file_error(file, "read", std::strerror(errno));
  return bytes;
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  if (is_database(file)) throw file_error(file, "write", "it is a session file, which is never overwritten");
  std::error_code error;
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
  if (error) throw file_error(file, "write", error.message());
  const std::string partial = fmt::format("{}.{}.part", file.string(), getpid());
  const OpenFile out(std::fopen(partial.c_str(), "wb"));
  if (out && std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
      std::fflush(out.get()) == 0 && std::rename(partial.c_str(), file.c_str()) == 0) {
    return;
  }
  const std::string cause = std::strerror(errno);
  std::filesystem::remove(partial, error);
  throw file_error(file, "write", cause);
}

}  // namespace ctlab
