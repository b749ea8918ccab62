#include "experiments/study/templates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "experiments/study/shipped.hpp"
#include "experiments/study/study_texts.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

/// Copies in each file named as "../TEMPLATE/FILE", with its images, and makes the others name the copy.
void copy_borrowed_files(StudyFiles& files) {
  StudyFiles copies;
  for (const auto& [path, bytes] : shipped_study_files()) {
    const std::string borrowed = "../" + path;
    const std::string own = path.substr(path.find('/') + 1);
    for (auto& [name, text] : files) {
      if (text.find(borrowed) == std::string::npos) continue;
      boost::replace_all(text, borrowed, own);
      copies.emplace(own, bytes);
    }
  }
  for (const auto& [path, bytes] : shipped_study_files()) {
    const std::string own = path.substr(path.find('/') + 1);
    const auto shows = [&](const auto& copy) {
      return copy.second.find("](" + own + ")") != std::string::npos;
    };
    if (std::ranges::any_of(copies, shows)) files.emplace(own, bytes);
  }
  files.merge(copies);
}

std::string texts_as_comments() {
  std::string lines = "#\n# These are the usual texts. To change one, remove its # and edit it.\n";
  std::string_view section;
  for (const auto& [key, text] : changeable_texts()) {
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
  std::ranges::sort(found, {}, &StudyTemplate::name);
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
