// Files and folders that tests use.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace ctlab::testing {

/// A path in the checkout.
std::filesystem::path source_path(const std::string& relative);

/// A built program, such as "ctlab".
std::string program(const std::string& name);

/// A file of the reference material beside the checkout. Without it, prints that the test is skipped.
std::optional<std::filesystem::path> reference_file(const std::string& relative);

std::string contents_of(const std::filesystem::path& file);

/// An empty folder, removed with the object.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::string path(const std::string& name = "") const { return folder_ / name; }
  /// Writes a file, with its folders, and returns its path.
  std::string write(const std::string& name, const std::string& contents) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace ctlab::testing
