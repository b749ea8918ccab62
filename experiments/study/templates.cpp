#include "experiments/study/templates.hpp"

#include <fmt/format.h>

#include "experiments/study/shipped.hpp"
#include "formats/wire/texts.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

/// Copies in each file named as "../TEMPLATE/FILE", and makes the study file name the copy.
void copy_borrowed_files(StudyFiles& files) {
  std::string& study = files.at("study.toml");
  for (const auto& [path, bytes] : shipped_study_files()) {
    const std::string borrowed = fmt::format("\"../{}\"", path);
    const std::string own = path.substr(path.find('/') + 1);
    for (auto at = study.find(borrowed); at != std::string::npos; at = study.find(borrowed)) {
      study.replace(at, borrowed.size(), fmt::format("\"{}\"", own));
      files.emplace(own, bytes);
    }
  }
}

std::string texts_as_comments() {
  std::string lines = "#\n# These are the usual texts. To change one, remove its # and edit it.\n";
  std::string_view section;
  for (const auto& [key, text] : wire::default_texts()) {
    const std::string_view first_part = std::string_view(key).substr(0, key.find('.'));
    if (first_part != section) lines += '\n';
    section = first_part;
    lines += fmt::format("# {:?} = {:?}\n", key, text);
  }
  return lines;
}

}  // namespace

std::vector<StudyTemplate> study_templates() {
  std::vector<StudyTemplate> found;
  for (const auto& [path, bytes] : shipped_study_files()) {
    const std::string folder = path.substr(0, path.find('/'));
    if (path != folder + "/study.toml") continue;
    const std::string_view heading = bytes.substr(0, bytes.find('\n'));
    found.push_back({folder, std::string(heading.substr(heading.find_first_not_of("# ")))});
  }
  return found;
}

StudyFiles template_files(const std::string& name) {
  StudyFiles files;
  for (const auto& [path, bytes] : shipped_study_files()) {
    if (path.starts_with(name + "/")) files.emplace(path.substr(name.size() + 1), bytes);
  }
  if (!files.contains("study.toml")) {
    std::vector<std::string> known;
    for (const StudyTemplate& study : study_templates()) known.push_back(study.name);
    throw InputError(
        fmt::format("there is no template \"{}\"; choose from {}", name, fmt::join(known, ", ")));
  }
  copy_borrowed_files(files);
  if (files.contains("texts.toml")) files["texts.toml"] += texts_as_comments();
  return files;
}

}  // namespace ctlab
