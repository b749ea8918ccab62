// Files that belong together, put into a folder that may also hold somebody's own.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ctlab {

/// The files are written aside, and replace an earlier set only when all are on disk. However it is
/// interrupted, the folder holds whole files of one set, and the file added last only if it holds them all.
class FileSet {
 public:
  /// Makes the folder, and waits for any other process that is writing a set into it.
  explicit FileSet(const std::filesystem::path& folder);
  ~FileSet();
  FileSet(const FileSet&) = delete;
  FileSet& operator=(const FileSet&) = delete;

  /// Where to write the file `name` for now. The first must be a CSV file.
  [[nodiscard]] std::filesystem::path add(const std::string& name);
  /// Returns the files' paths. Throws InputError, and changes nothing, if a file in the way is not from
  /// ctlab.
  std::vector<std::filesystem::path> publish();

 private:
  void refuse_foreign_files() const;

  std::filesystem::path folder_;
  std::filesystem::path aside_;
  std::vector<std::string> names_;
  int descriptor_ = -1;
};

}  // namespace ctlab
