#include "analysis/export/file_set.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>

#include "game/error.hpp"

namespace ctlab {

namespace {

namespace fs = std::filesystem;

/// Later versions may add columns, so only the first two are read.
std::string first_columns_of(const fs::path& file) {
  std::string start(64, '\0');
  if (fs::is_regular_file(file)) std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start.substr(0, start.find(',', start.find(',') + 1));
}

void save_to_disk(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  const int error = descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  if (error != 0)
    throw InputError(fmt::format("{}: cannot write it: {}", file.string(), std::strerror(error)));
}

/// Ctrl-C and the like wait until it is gone.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;

 private:
  sigset_t before_{};
};

}  // namespace

FileSet::FileSet(const fs::path& folder) : folder_(folder), aside_(folder / ".ctlab-unfinished") {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error)
    throw InputError(fmt::format("{}: cannot make this folder: {}", folder_.string(), error.message()));
  descriptor_ = open(folder_.c_str(), O_RDONLY | O_CLOEXEC);
  // Some network drives cannot lock, which is no reason to refuse them.
  flock(descriptor_, LOCK_EX);
  fs::remove_all(aside_, error);
  fs::create_directory(aside_, error);
  if (!error) return;
  close(descriptor_);
  throw InputError(fmt::format("{}: cannot write there: {}", folder_.string(), error.message()));
}

FileSet::~FileSet() {
  std::error_code ignored;
  fs::remove_all(aside_, ignored);
  close(descriptor_);
}

fs::path FileSet::add(const std::string& name) {
  fs::path file = aside_ / names_.emplace_back(name);
  fs::create_directories(file.parent_path());
  return file;
}

/// A CSV file is known by its first columns, and the others by standing beside the set's first or last file.
/// Any other table may be from another set, as payments.csv is.
void FileSet::refuse_foreign_files() const {
  const auto is_our_table = [&](const std::string& name) {
    return name.ends_with(".csv") && first_columns_of(folder_ / name) == first_columns_of(aside_ / name);
  };
  const bool earlier_set = is_our_table(names_.front()) || is_our_table(names_.back());
  for (const std::string& name : names_) {
    const fs::path file = folder_ / name;
    const bool ours =
        fs::is_regular_file(file) && (name.ends_with(".csv") ? is_our_table(name) : earlier_set);
    if (fs::exists(file) && !ours) {
      throw InputError(file.string() +
                       " is in the way, and is not as ctlab writes it; move it, or name another folder");
    }
  }
}

std::vector<fs::path> FileSet::publish() {
  refuse_foreign_files();
  for (const std::string& name : names_) {
    save_to_disk(aside_ / name);
    fs::create_directories((folder_ / name).parent_path());
  }
  const SignalsHeld held;
  for (auto name = names_.rbegin(); name != names_.rend(); ++name) fs::remove(folder_ / *name);
  fsync(descriptor_);
  std::vector<fs::path> files;
  files.reserve(names_.size());
  for (const std::string& name : names_) fs::rename(aside_ / name, files.emplace_back(folder_ / name));
  fsync(descriptor_);
  return files;
}

}  // namespace ctlab
