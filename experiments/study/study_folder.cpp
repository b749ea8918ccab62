#include "experiments/study/study_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr auto study_key = "study.toml";
constexpr auto parent_key = "_parent";

std::string stored_name(const std::filesystem::path& path) {
  std::filesystem::path name;
  for (const std::filesystem::path& part : path) name /= part == ".." ? parent_key : part;
  return name.generic_string();
}

}  // namespace

std::string_view StudyFolder::fetch(const std::string& name, const std::filesystem::path& file,
                                    std::size_t limit) {
  if (const auto known = read_.find(name); known != read_.end()) return known->second;
  if (stored_ == nullptr) return read_.emplace(name, read_file(file, limit)).first->second;
  const auto found = stored_->find(name);
  if (found == stored_->end()) throw InputError(file.string() + ": it is not among the study's files");
  return read_.insert(*found).first->second;
}

TomlTable StudyFolder::read_study() {
  std::error_code unreadable;  // Reading reports it.
  if (stored_ == nullptr && std::filesystem::is_directory(study_file_, unreadable)) study_file_ /= study_key;
  return TomlTable::parse(fetch(study_key, study_file_, max_toml_size), study_file_.string());
}

NamedFile StudyFolder::read(const TomlTable& table, std::string_view key, std::size_t limit) {
  std::string written = table.text(key);
  std::replace(written.begin(), written.end(), '\\', '/');
  const std::filesystem::path path = std::filesystem::path(written).lexically_normal();
  if (written.empty() || written.find('\0') != std::string::npos) {
    table.fail(key, fmt::format("{} must name a file", key));
  }
  if (path.is_absolute() || written.substr(1, 2) == ":/") {
    table.fail(key, fmt::format("\"{}\" ties the study to one computer; give the path from the study file's "
                                "folder",
                                written));
  }
  if (path == study_key || *path.begin() == parent_key) {
    table.fail(key, fmt::format("the name \"{}\" is reserved; choose another", path.begin()->string()));
  }
  const std::filesystem::path file = study_file_.parent_path() / path;
  try {
    return {path.generic_string(), file.string(), fetch(stored_name(path), file, limit)};
  } catch (const InputError& error) {
    table.fail(key, fmt::format("{}; paths start at the study file's folder", error.what()));
  }
}

}  // namespace ctlab
