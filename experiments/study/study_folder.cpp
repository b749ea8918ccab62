#include "experiments/study/study_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr auto study_key = "study.toml";
constexpr auto parent_key = "_parent";
constexpr std::size_t max_study_size = 256 * megabyte;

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
  const std::string written = table.text(key);
  if (written.empty() || written.find('\0') != std::string::npos) {
    table.fail(key, fmt::format("{} must name a file", key));
  }
  try {
    return read(written, limit);
  } catch (const InputError& error) {
    table.fail(key, error.what());
  }
}

NamedFile StudyFolder::read(std::string written, std::size_t limit, const NamedFile* beside) {
  std::replace(written.begin(), written.end(), '\\', '/');
  if (written.empty() || written.find('\0') != std::string::npos) throw InputError("this is no file's name");
  const char* start = beside == nullptr ? "the study file's folder" : "this file's folder";
  if (written.starts_with('/') || written.substr(1, 2) == ":/") {
    throw InputError(
        fmt::format("\"{}\" ties the study to one computer; give the path from {}", written, start));
  }
  const std::filesystem::path from =
      std::filesystem::path(beside == nullptr ? "" : beside->path).parent_path();
  const std::filesystem::path path = (from / written).lexically_normal();
  if (path == study_key || *path.begin() == parent_key) {
    throw InputError(fmt::format("the name \"{}\" is reserved; choose another", path.begin()->string()));
  }
  const std::filesystem::path file = study_file_.parent_path() / path;
  NamedFile found{.path = path.generic_string(), .shown = file.string(), .stored = stored_name(path)};
  const bool known = read_.contains(found.stored);
  try {
    found.bytes = fetch(found.stored, file, limit);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}; paths start at {}", error.what(), start));
  }
  bytes_read_ += known ? 0 : found.bytes.size();
  if (bytes_read_ > max_study_size) {
    throw InputError(fmt::format("with {}, the study's files pass the limit of {} MB; use smaller ones",
                                 found.shown, max_study_size / megabyte));
  }
  return found;
}

}  // namespace ctlab
