// The text of a file of any size, without holding it in memory.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ctlab {

/// `bytes` in an encoding that iconv knows, as UTF-8. Failures are InputErrors that name the file.
[[nodiscard]] std::string to_utf8(std::string_view bytes, const std::string& encoding,
                                  const std::string& file_name);

/// A file mapped into memory. A pipe, or a file in another `encoding` than UTF-8, is held whole.
class FileText {
 public:
  explicit FileText(const std::filesystem::path& file, const std::string& encoding = "");
  ~FileText();
  FileText(const FileText&) = delete;
  FileText& operator=(const FileText&) = delete;

  [[nodiscard]] std::string_view text() const { return mapped_.empty() ? held_ : mapped_; }
  /// Gives back the memory behind a reader that has come to `position`. The text stays readable.
  void release_before(std::size_t position);

 private:
  std::string_view mapped_;
  std::string held_;
  std::size_t released_ = 0;
};

}  // namespace ctlab
