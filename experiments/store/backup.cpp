#include "experiments/store/backup.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "game/error.hpp"

namespace ctlab {

namespace {

namespace fs = std::filesystem;

constexpr int wait_for_writer_ms = 5000;

std::int64_t events_in(const fs::path& file) {
  return SQLite::Database(file.string(), SQLite::OPEN_READONLY, wait_for_writer_ms)
      .execAndGet("SELECT coalesce(max(number), 0) FROM events")
      .getInt64();
}

void write_copy(const fs::path& from, const fs::path& to) {
  const std::string partial = to.string() + ".part";
  try {
    if (to.has_parent_path()) fs::create_directories(to.parent_path());
    fs::remove(partial);
    SQLite::Database source(from.string(), SQLite::OPEN_READONLY, wait_for_writer_ms);
    SQLite::Statement copy(source, "VACUUM INTO ?");
    copy.bind(1, partial);
    copy.exec();
    fs::rename(partial, to);
  } catch (const std::exception& error) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw InputError(fmt::format("cannot copy {} to {}: {}", from.string(), to.string(), error.what()));
  }
}

}  // namespace

void copy_session(const fs::path& from, const fs::path& to) {
  if (fs::exists(to)) throw InputError(to.string() + " exists, and is never overwritten; name a new file");
  write_copy(from, to);
}

fs::path backup_path(const fs::path& file, const std::string& session_id, const fs::path& folder) {
  return (folder.empty() ? file.parent_path() / "backups" : folder) /
         fmt::format("{}-{}.db", file.stem().string(), session_id);
}

void refresh_backup(const fs::path& from, const fs::path& to) {
  if (const std::int64_t reached = fs::exists(to) ? events_in(to) : 0; reached > events_in(from)) {
    fs::rename(to, fs::path(to).replace_extension(fmt::format("up-to-event-{}.db", reached)));
  }
  write_copy(from, to);
}

}  // namespace ctlab
