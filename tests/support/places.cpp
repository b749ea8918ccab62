#include "tests/support/places.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

namespace ctlab::testing {

namespace fs = std::filesystem;

fs::path source_path(const std::string& relative) { return fs::path(CTLAB_SOURCE_DIR) / relative; }

std::string program(const std::string& name) { return fs::path(CTLAB_BIN_DIR) / name; }

std::optional<fs::path> reference_file(const std::string& relative) {
  const fs::path file = source_path("../shared") / relative;
  if (fs::exists(file)) return file;
  std::cout << "SKIPPED: a test needs the reference file " << relative << "\n";
  return std::nullopt;
}

std::string contents_of(const fs::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

Scratch::Scratch() {
  std::string pattern = fs::temp_directory_path() / "ctlab-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& contents) const {
  fs::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << contents;
  return path(name);
}

}  // namespace ctlab::testing
