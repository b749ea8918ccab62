// The files that a study names, on disk or in memory, and a record of those that were read.
#pragma once

#include <filesystem>

#include "experiments/study/study.hpp"
#include "experiments/study/toml_table.hpp"
#include "formats/files/file.hpp"

namespace ctlab {

constexpr std::size_t max_toml_size = megabyte;

struct NamedFile {
  std::string path;        ///< Relative to the study file.
  std::string shown;       ///< For messages.
  std::string_view bytes;  ///< Owned by the StudyFolder.
  std::string stored;      ///< Its key in StudyFiles.
};

class StudyFolder {
 public:
  explicit StudyFolder(std::filesystem::path study_file) : study_file_(std::move(study_file)) {}
  /// `stored` must outlive the object.
  explicit StudyFolder(const StudyFiles* stored) : stored_(stored) {}

  [[nodiscard]] TomlTable read_study();
  /// The file that `key` names. Refuses one of more than `limit` bytes.
  [[nodiscard]] NamedFile read(const TomlTable& table, std::string_view key, std::size_t limit);
  /// By a path from the study file's folder, or from that of `beside`. Its errors lack a place.
  [[nodiscard]] NamedFile read(std::string written, std::size_t limit, const NamedFile* beside = nullptr);

  [[nodiscard]] const StudyFiles& files_read() const { return read_; }

 private:
  std::string_view fetch(const std::string& name, const std::filesystem::path& file, std::size_t limit);

  std::filesystem::path study_file_ = "study.toml";
  const StudyFiles* stored_ = nullptr;
  StudyFiles read_;
  std::size_t bytes_read_ = 0;
};

}  // namespace ctlab
