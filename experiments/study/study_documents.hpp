// The Markdown of one part of a visit, with the images and placeholders that it names.
#pragma once

#include "experiments/content/markdown.hpp"
#include "experiments/study/study_folder.hpp"

namespace ctlab {

class PartReader {
 public:
  explicit PartReader(StudyFolder& folder) : folder_(folder) {}

  /// The files that `key` names: one, a list, or none for `false`.
  [[nodiscard]] std::vector<NamedFile> files(const TomlTable& table, std::string_view key, std::size_t limit);

  [[nodiscard]] wire::Document document(const NamedFile& file);
  /// From the text of `key`, in a table of `file`.
  [[nodiscard]] wire::Document document(const NamedFile& file, const TomlTable& table, std::string_view key);

  [[nodiscard]] const PartSource& source() const { return source_; }

 private:
  wire::Document parse(std::string_view text, const NamedFile& file, std::function<std::string(int)> place);
  std::string image(const NamedFile& beside, const std::string& address);

  StudyFolder& folder_;
  PartSource source_;
};

}  // namespace ctlab
